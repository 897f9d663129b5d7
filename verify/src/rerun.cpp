#include "verify/rerun.hpp"

#include <fmt/core.h>

#include "compare/ticks.hpp"
#include "formats/shell.hpp"
#include "gdparity/protocol/value_json.hpp"
#include "runner/inputs.hpp"
#include "runner/port.hpp"
#include "runner/queries.hpp"
#include "verify/case_judge.hpp"
#include "verify/inventory.hpp"

namespace gdparity {
namespace {

const Holding& choose_one(const Inventory& inventory, const VerifyOptions& options, Unit unit) {
  std::vector<const Holding*> chosen;
  for (const Holding& holding : inventory.holdings) {
    if (holding.subject != nullptr && holding.unit == unit &&
        passes_filters(options.filters, holding.name, holding.name)) {
      chosen.push_back(&holding);
    }
  }
  if (chosen.size() != 1) {
    throw Error(fmt::format("a rerun needs one {}, and {} fit",
                            unit == Unit::kCases ? "probe" : "vector", chosen.size()),
                "Name it with --filter.");
  }
  if (const std::optional<std::string> flaw = chosen.front()->flaw()) {
    throw Error(*flaw);
  }
  return *chosen.front();
}

/// Sends the requests and saves them. Returns the last answer, or the first with an error.
Answer send(const Project& project, const VerifyOptions& options, const Holding& holding,
            const std::vector<Query>& queries, Rerun& rerun) {
  build_port(project, options.port);
  const Port port = find_port(project, options.port);
  const fs::path file = fs::absolute(project.work_folder() / (holding.name + ".requests"));
  std::string text;
  for (std::size_t index = 0; index < queries.size(); ++index) {
    kPortWire.write(text, static_cast<std::int64_t>(index + 1), queries[index]);
  }
  write_file(file, text);
  rerun.debug_command = port.command + ' ' + shell_quoted(file.string());

  const std::unique_ptr<Session> session = port.session();
  if (const std::optional<Failure> failure = start_port(*session, port)) {
    return Reply(*failure).answer();
  }
  Answer answer;
  for (std::size_t index = 0; index < queries.size() && !answer.error; ++index) {
    const Query& query = queries[index];
    answer =
        session->ask(query.operation, query.name, parse_value(query.in).as_array(), query.seed);
  }
  return answer;
}

}  // namespace

Rerun rerun_case(const Project& project, const VerifyOptions& options, std::int64_t number) {
  const Inventory inventory(project);
  const Holding& holding = choose_one(inventory, options, Unit::kCases);
  DumpReader dump(holding.file());
  if (number < 1 || number > static_cast<std::int64_t>(dump.header().cases)) {
    throw Error(fmt::format("\"{}\" has no case {}", holding.name, number),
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
  std::vector<Query> queries(1);
  set_call(queries[0], holding.name, expected.in,
           expected.seed.value_or(seed_of_case(seed_of_name(holding.name), number - 1)));
  Rerun rerun{.input_names = holding.subject->probe()->input_names};
  const Answer answer = send(project, options, holding, queries, rerun);
  Item item;
  CaseJudge judge(item, holding.subject->rules);
  judge.add(number, expected, case_from(expected.in, queries[0].seed, answer),
            [&](Example& example) { example.label = fmt::format("case {}", number); });
  judge.finish();
  if (!item.examples.empty()) {
    rerun.example = item.examples.front();
  }
  return rerun;
}

Rerun rerun_tick(const Project& project, const VerifyOptions& options, std::int64_t tick) {
  const Inventory inventory(project);
  const Holding& holding = choose_one(inventory, options, Unit::kVectors);
  TraceReader trace(holding.file());
  std::vector<Query> queries;
  for (std::int64_t number = 0; number <= std::max<std::int64_t>(tick, 0); ++number) {
    if (tick < 0 || !trace.next()) {
      throw Error(fmt::format("\"{}\" has no tick {}", holding.name, tick),
                  fmt::format("Its ticks are 0 to {}.", holding.entry().size - 1));
    }
    if (number == 0 || number == tick) {
      set_tick(queries.emplace_back(), trace);
    } else if (number == tick - 1) {
      queries.push_back({.operation = Operation::kRestore,
                         .in = to_json(Array{trace.state(), trace.tick().rng.value_or(0)})});
    }
  }
  Rerun rerun;
  Answer answer = send(project, options, holding, queries, rerun);
  TickComparer comparer(holding.subject->rules);
  if (answer.error) {
    rerun.example = {.status = Status::kErrored,
                     .label = fmt::format("tick {}", tick),
                     .message = *answer.error};
  } else {
    const Tick actual = tick_from(queries.back(), answer);
    rerun.example = comparer.compare(trace.tick(), trace.state(), actual, answer.out);
  }
  return rerun;
}

}  // namespace gdparity
