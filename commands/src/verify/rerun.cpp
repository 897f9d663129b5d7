#include "commands/rerun.hpp"

#include "base/shell.hpp"
#include "gdparity/protocol/value_json.hpp"
#include "inputs/generate.hpp"
#include "runner/port.hpp"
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

/// Saves the requests for a debugger, and starts the port.
std::unique_ptr<runner::Session> prepare_rerun(const Project& project, const VerifyOptions& options,
                                               const Reference& reference,
                                               const std::vector<runner::Query>& queries,
                                               Rerun& rerun) {
  runner::build_port(project, options.port);
  const runner::Port port = runner::find_port(project, options.port);
  const fs::path file = fs::absolute(project.work_folder() / (reference.name + ".requests"));
  std::string text;
  for (std::size_t index = 0; index < queries.size(); ++index) {
    runner::kPortWire.write(text, static_cast<std::int64_t>(index + 1), queries[index]);
  }
  write_file(file, text);
  rerun.debug_command = port.command + ' ' + shell_quoted(file.string());

  std::unique_ptr<runner::Session> session = port.session();
  // One that does not start fails again on the first request, and is reported there.
  runner::start_port(*session, port);
  return session;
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
  std::vector<runner::Query> queries{{.name = reference.name, .number = number}};
  queries[0].seed = inputs::seed_of_case(inputs::seed_of_name(reference.name), number - 1);
  if (const std::string_view line = dump.next_line().value();
      !runner::set_recorded_call(queries[0], line)) {
    throw Error(fmt::format("case {} is excluded: the original raised {}", number,
                            parse_case(line).error.value()));
  }
  Rerun rerun{.input_names = reference.subject->probe()->input_names};
  Item item;
  CaseJudge judge(item, *reference.subject);
  runner::call_probe(*prepare_rerun(project, options, reference, queries, rerun),
                     runner::each_of(queries), [&](runner::Called& called) {
                       // No match either, and an error is what a rerun can show.
                       called.answer.absent = false;
                       judge.add(called);
                       return runner::Next::kGoOn;
                     });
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
  const runner::Session::Source next = runner::trace_queries(trace, true);
  std::vector<runner::Query> queries;
  for (std::int64_t number = 0; number <= std::max<std::int64_t>(tick, 0); ++number) {
    runner::Query query;
    if (tick < 0 || !next(query)) {
      throw Error(fmt::format("\"{}\" has no tick {}", reference.name, tick),
                  fmt::format("Its ticks are 0 to {}.", reference.entry().size - 1));
    }
    if (number == 0 || number == tick) {
      queries.push_back(std::move(query));
    } else if (number == tick - 1) {
      queries.push_back({.operation = Operation::kRestore,
                         .in = to_json(Array{trace.state(), trace.tick().rng.value_or(0)})});
    }
  }
  if (tick > 0) {
    queries.front().expected.clear();
  }
  Rerun rerun;
  const runner::Played played = runner::play_scenario(
      *prepare_rerun(project, options, reference, queries, rerun), runner::each_of(queries),
      {.rules = reference.subject->rules, .singly_from = 0});
  rerun.example = played.error ? Example{.status = Status::kErrored,
                                         .label = fmt::format("tick {}", tick),
                                         .message = *played.error}
                               : played.example;
  return rerun;
}

}  // namespace gdparity::commands
