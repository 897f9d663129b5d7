#include "commands/rerun.hpp"

#include <fmt/core.h>

#include "base/shell.hpp"
#include "compare/ticks.hpp"
#include "gdparity/protocol/value_json.hpp"
#include "inputs/generate.hpp"
#include "runner/port.hpp"
#include "runner/queries.hpp"
#include "verify/case_judge.hpp"
#include "verify/inventory.hpp"

namespace gdparity::commands {
namespace {

const Reference& choose_one(const Inventory& inventory, const VerifyOptions& options, Unit unit) {
  std::vector<const Reference*> chosen;
  for (const Reference& reference : inventory.references) {
    if (reference.subject != nullptr && reference.unit == unit &&
        passes_filters(options.filters, reference.name, reference.name)) {
      chosen.push_back(&reference);
    }
  }
  if (chosen.size() != 1) {
    throw Error(fmt::format("a rerun needs one {}, and {} fit",
                            unit == Unit::kCases ? "probe" : "scenario", chosen.size()),
                "Name it with --filter.");
  }
  if (const std::optional<std::string> flaw = chosen.front()->flaw()) {
    throw Error(*flaw);
  }
  return *chosen.front();
}

/// Sends the requests and saves them. Returns the last answer, or the first with an error.
Answer send(const Project& project, const VerifyOptions& options, const Reference& reference,
            const std::vector<runner::Query>& queries, Rerun& rerun) {
  runner::build_port(project, options.port);
  const runner::Port port = runner::find_port(project, options.port);
  const fs::path file = fs::absolute(project.work_folder() / (reference.name + ".requests"));
  std::string text;
  for (std::size_t index = 0; index < queries.size(); ++index) {
    runner::kPortWire.write(text, static_cast<std::int64_t>(index + 1), queries[index]);
  }
  write_file(file, text);
  rerun.debug_command = port.command + ' ' + shell_quoted(file.string());

  const std::unique_ptr<runner::Session> session = port.session();
  if (const std::optional<runner::Failure> failure = runner::start_port(*session, port)) {
    return runner::Reply(*failure).answer();
  }
  Answer answer;
  for (std::size_t index = 0; index < queries.size() && !answer.error; ++index) {
    const runner::Query& query = queries[index];
    answer =
        session->ask(query.operation, query.name, parse_value(query.in).as_array(), query.seed);
  }
  return answer;
}

}  // namespace

Rerun rerun_case(const Project& project, const VerifyOptions& options, std::int64_t number) {
  const Inventory inventory(project);
  const Reference& reference = choose_one(inventory, options, Unit::kCases);
  DumpReader dump(reference.file());
  if (number < 1 || number > static_cast<std::int64_t>(dump.header().cases)) {
    throw Error(fmt::format("\"{}\" has no case {}", reference.name, number),
                fmt::format("Its cases are 1 to {}.", dump.header().cases));
  }
  for (std::int64_t skipped = 1; skipped < number; ++skipped) {
    dump.next_line();
  }
  const Case expected = dump.next().value();
  if (expected.error) {
    throw Error(
        fmt::format("case {} is excluded: the original raised {}", number, *expected.error));
  }
  std::vector<runner::Query> queries(1);
  runner::set_call(queries[0], reference.name, expected.in,
                   expected.seed.value_or(
                       inputs::seed_of_case(inputs::seed_of_name(reference.name), number - 1)));
  Rerun rerun{.input_names = reference.subject->probe()->input_names};
  const Answer answer = send(project, options, reference, queries, rerun);
  Item item;
  CaseJudge judge(item, reference.subject->rules);
  judge.add(number, expected, runner::case_from(expected.in, queries[0].seed, answer),
            [&](Example& example) { example.label = fmt::format("case {}", number); });
  judge.finish();
  if (!item.examples.empty()) {
    rerun.example = item.examples.front();
  }
  return rerun;
}

Rerun rerun_tick(const Project& project, const VerifyOptions& options, std::int64_t tick) {
  const Inventory inventory(project);
  const Reference& reference = choose_one(inventory, options, Unit::kScenarios);
  TraceReader trace(reference.file());
  std::vector<runner::Query> queries;
  for (std::int64_t number = 0; number <= std::max<std::int64_t>(tick, 0); ++number) {
    if (tick < 0 || !trace.next()) {
      throw Error(fmt::format("\"{}\" has no tick {}", reference.name, tick),
                  fmt::format("Its ticks are 0 to {}.", reference.entry().size - 1));
    }
    if (number == 0 || number == tick) {
      runner::set_tick(queries.emplace_back(), trace);
    } else if (number == tick - 1) {
      queries.push_back({.operation = Operation::kRestore,
                         .in = to_json(Array{trace.state(), trace.tick().rng.value_or(0)})});
    }
  }
  Rerun rerun;
  Answer answer = send(project, options, reference, queries, rerun);
  compare::TickComparer comparer(reference.subject->rules);
  if (answer.error) {
    rerun.example = {.status = Status::kErrored,
                     .label = fmt::format("tick {}", tick),
                     .message = *answer.error};
  } else {
    const Tick actual = runner::tick_from(queries.back(), answer);
    rerun.example = comparer.compare(trace.tick(), trace.state(), actual, answer.out);
  }
  return rerun;
}

}  // namespace gdparity::commands
