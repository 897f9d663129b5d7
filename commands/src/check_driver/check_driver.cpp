#include "commands/check_driver.hpp"

#include <algorithm>
#include <set>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "compare/values.hpp"
#include "formats/lock.hpp"
#include "gdparity/protocol/value_json.hpp"
#include "inputs/generate.hpp"
#include "runner/play.hpp"

namespace gdparity::commands {
namespace {

using Queries = std::vector<runner::Query>;
using Lines = std::vector<std::string>;

/// Of each probe's cases, and of each simulation's ticks.
constexpr int kSamples = 20;
const runner::Query kHello{Operation::kHello};
const runner::Query kUnknown{Operation::kCall, "no such probe"};

struct Examination {
  const runner::Port& port;
  const Project& project;
  /// It has said hello, and is only asked what it offers.
  const runner::Session& greeted;
};

struct DriverRule {
  const char* text;
  /// Throws if the rule is broken. Returns why it could not be tested, if so.
  std::string (*check)(const Examination&);
};

void require_none(const std::optional<runner::Failure>& failure) {
  if (failure) {
    throw Error(failure->text());
  }
}

/// A new process of the driver that has said hello. Whatever it does wrong throws.
class Talk {
 public:
  explicit Talk(const runner::Port& port, const std::string& file_ending = ".requests")
      : spec_{"it", [&port](const fs::path&) { return shell_launch(port.command, port.folder); },
              &runner::kPortWire, Seconds(port.timeout), file_ending},
        channel_(spec_) {
    send({kHello});
    receive(runner::kStartAllowance);
  }

  void send(const Queries& queries) { channel_.send(queries); }
  Lines receive(int timeouts = 1) {
    const runner::Channel::Answers& answers = channel_.receive(spec_.timeout * timeouts);
    require_none(answers.failure);
    return {answers.frames.begin(), answers.frames.end()};
  }
  Lines ask(const Queries& queries) {
    send(queries);
    return receive();
  }
  void finish() { require_none(channel_.finish()); }

 private:
  runner::DriverSpec spec_;
  runner::Channel channel_;
};

void require(bool holds, const runner::Query& query, std::string_view line) {
  if (!holds) {
    throw Error(fmt::format("to {} \"{}\" it answered {}", name_of(query.operation), query.name,
                            trimmed(line)));
  }
}

Answer read(const runner::Query& query, const std::string& line) {
  try {
    return runner::kPortWire.decode(line);
  } catch (const Error& error) {
    throw Error(fmt::format("its answer to {} \"{}\" cannot be read: {}", name_of(query.operation),
                            query.name, error.what()));
  }
}

std::string line_of(const Case& result) {
  std::string line;
  write_case(line, result);
  return std::string(trimmed(line));
}

bool has_decimal(std::string_view line) {
  bool is_in_text = false;
  for (std::size_t at = 1; at < line.size(); ++at) {
    if (line[at] == '\\') {
      ++at;
    } else if (line[at] == '"') {
      is_in_text = !is_in_text;
    } else if (!is_in_text && is_digit(line[at - 1]) &&
               (line[at] == '.' || lower_case(line[at]) == 'e')) {
      return true;
    }
  }
  return false;
}

/// Recorded inputs on which Godot raised no error, for the probes that the driver lists.
Queries sample_calls(const Examination& exam) {
  Queries queries;
  for (const Subject& subject : exam.project.subjects) {
    const fs::path file =
        exam.project.games[subject.game].references / reference_file(subject, Origin::kGodot);
    if (!exam.greeted.offers("probes", subject.name) || subject.probe() == nullptr ||
        !fs::exists(file)) {
      continue;
    }
    DumpReader dump(file);
    std::optional<Case> stored;
    for (int count = 0; count < kSamples && (stored = dump.next()); ++count) {
      if (!stored->error) {
        runner::set_call(queries.emplace_back(), subject.name, stored->in, stored->state,
                         stored->seed.value_or(0));
      }
    }
  }
  return queries;
}

/// The start of one scenario of each simulation that the driver lists.
Queries sample_ticks(const Examination& exam) {
  Queries queries;
  std::set<const Simulation*> sampled;
  for (const Subject& subject : exam.project.subjects) {
    const Simulation* simulation = exam.project.simulation_of(subject);
    if (simulation == nullptr || !sampled.insert(simulation).second) {
      continue;
    }
    const std::string& name = simulation->name;
    Scenario scenario = inputs::scenario_of(subject);
    scenario.seed = scenario.seed.value_or(0);
    scenario.ticks = std::min<std::int64_t>(scenario.ticks, kSamples);
    const runner::Session::Source next = runner::scenario_queries(name, scenario);
    for (runner::Query query; exam.greeted.offers("simulations", name) && next(query);) {
      queries.push_back(query);
    }
  }
  return queries;
}

Queries table_requests(const Examination& exam) {
  Queries queries;
  const Value names = exam.greeted.hello().get("constants", Array{});
  for (const Value& name : names.as_array()) {
    queries.push_back({Operation::kConstants, name.as_text()});
  }
  return queries;
}

std::string answers_in_order(const Examination& exam) {
  Talk(exam.port).ask({kHello, kHello, kHello});
  return {};
}

std::string takes_files_in_turn(const Examination& exam) {
  Talk talk(exam.port);
  talk.send({kHello});
  talk.send({kHello});
  talk.receive();
  talk.receive();
  return {};
}

std::string takes_any_path(const Examination& exam) {
  Talk(exam.port, " \xC3\xA9 \xE6\x97\xA5.requests").finish();
  return {};
}

std::string takes_long_lines(const Examination& exam) {
  runner::Query query = kUnknown;
  query.in = to_json(Array{std::string(100'000, 'x')});
  Talk(exam.port).ask({query, kHello});
  return {};
}

std::string refuses_unknown_names(const Examination& exam) {
  const Lines lines = Talk(exam.port).ask({kUnknown, kHello});
  require(read(kUnknown, lines[0]).error.has_value(), kUnknown, lines[0]);
  require(!read(kHello, lines[1]).error, kHello, lines[1]);
  return {};
}

std::string gives_tables(const Examination& exam) {
  const Queries queries = table_requests(exam);
  const Lines lines = Talk(exam.port).ask(queries);
  for (std::size_t index = 0; index < lines.size(); ++index) {
    require(read(queries[index], lines[index]).out.is_dictionary(), queries[index], lines[index]);
  }
  return queries.empty() ? "it lists no constants" : "";
}

std::string writes_bits(const Examination& exam) {
  Queries queries = table_requests(exam);
  append(queries, sample_calls(exam));
  append(queries, sample_ticks(exam));
  const Lines lines = Talk(exam.port).ask(queries);
  for (std::size_t index = 0; index < lines.size(); ++index) {
    read(queries[index], lines[index]);
    require(!has_decimal(lines[index]), queries[index], lines[index]);
  }
  return queries.empty() ? "it lists nothing that a project has recorded" : "";
}

std::string keeps_no_state(const Examination& exam) {
  const Queries queries = sample_calls(exam);
  const std::unique_ptr<runner::Session> session = exam.port.session();
  const auto results = runner::call_twice(*session, *session, queries);
  for (std::size_t index = 0; index < results.size(); ++index) {
    const auto& [cases, failure] = results[index];
    require_none(failure);
    require(compare::case_differences(cases[0], cases[1], {}).empty(), queries[index],
            line_of(cases[0]) + " and then " + line_of(cases[1]));
  }
  return queries.empty() ? "it lists no probe that a project has recorded" : "";
}

std::string resets_fully(const Examination& exam) {
  const Queries queries = sample_ticks(exam);
  Talk talk(exam.port);
  const Lines first = talk.ask(queries);
  const Lines second = talk.ask(queries);
  for (std::size_t index = 0; index < first.size(); ++index) {
    const Answer answer = read(queries[index], first[index]);
    require(answer.rng.has_value(), queries[index], first[index]);
    require(answer == read(queries[index], second[index]), queries[index],
            "otherwise after a second reset: " + second[index]);
  }
  return queries.empty() ? "it lists no simulation that a project declares" : "";
}

std::string applies_c_library(const Examination& exam) {
  // Every C library agrees on these.
  const Value numbers = Array{-0.0, 0x1.0000000000001p-40};
  const runner::Query query{Operation::kLibm, "sin", 0, to_json(Array{numbers})};
  const std::string line = Talk(exam.port).ask({query}).front();
  const Answer answer = read(query, line);
  require(answer.error || compare::same(answer.out, numbers), query, line);
  return answer.error ? "it declines, which it may" : "";
}

std::string exits_cleanly(const Examination& exam) {
  Talk(exam.port).finish();
  return {};
}

constexpr DriverRule kRules[] = {
    {"answers each request of a file once, in order and with its id, then writes `end`",
     answers_in_order},
    {"takes one file after another", takes_files_in_turn},
    {"reads a path with spaces, in UTF-8", takes_any_path},
    {"reads a request of 100 kB", takes_long_lines},
    {"answers a name that it does not know with an error, and goes on", refuses_unknown_names},
    {"gives each table of constants as a Dictionary", gives_tables},
    {"writes values that can be read, with floats as bits", writes_bits},
    {"gives a call the same answer whatever came before", keeps_no_state},
    {"gives each tick a snapshot and `rng`, and the same after a second reset", resets_fully},
    {"applies its C library's functions", applies_c_library},
    {"exits with 0 when its input ends", exits_cleanly},
};

}  // namespace

void check_driver(const runner::Port& port, const Project& project,
                  const std::function<void(const RuleResult&)>& report) {
  using Outcome = RuleResult::Outcome;
  const std::string greeting = "answers hello with its protocol and its names";
  const std::unique_ptr<runner::Session> session = port.session();
  const std::optional<runner::Failure> failure = runner::start_port(*session, port);
  report({greeting, failure ? Outcome::kBroken : Outcome::kKept, failure ? failure->text() : ""});
  session->stop();
  const Examination examination{port, project, *session};
  for (const DriverRule& rule : kRules) {
    RuleResult result{rule.text};
    try {
      result.detail = failure ? "hello comes first" : rule.check(examination);
      result.outcome = result.detail.empty() ? Outcome::kKept : Outcome::kUntested;
    } catch (const Error& error) {
      result = {rule.text, Outcome::kBroken, error.what()};
    }
    report(result);
  }
}

}  // namespace gdparity::commands
