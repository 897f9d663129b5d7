#include "commands/rerun.hpp"

#include "base/shell.hpp"
#include "runner/port.hpp"
#include "verify/case_judge.hpp"
#include "verify/inventory.hpp"
#include "verify/recorded.hpp"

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

/// One way to reach a case or tick, in a port of its own.
struct Attempt {
  /// As they are saved for a debugger.
  std::string requests;
  std::optional<Example> example;
  /// False if the port went wrong on the way there.
  bool has_arrived = true;
};

class Rerunner {
 public:
  Rerunner(const Project& project, const VerifyOptions& options, const Reference& reference)
      : reference_(reference),
        port_(runner::find_port(project, options.port)),
        file_(fs::absolute(project.work_folder() / (reference.name + ".requests"))) {
    runner::build_port(project, options.port);
  }

  /// Sends the cases from `first` on, and judges the last.
  Attempt call(std::int64_t first, std::int64_t last) const {
    DumpReader dump(reference_.file());
    const runner::Session::Source next = recorded_calls(dump, reference_.name, first, last);
    Attempt attempt;
    runner::call_probe(*start(), noting(next, attempt), [&](runner::Called& called) {
      if (called.query.number == last) {
        // No match either, and an error is what a rerun can show.
        called.answer.absent = false;
        attempt.example = judge_alone(*reference_.subject, called);
      }
      return called.failure != nullptr ? runner::Next::kStop : runner::Next::kGoOn;
    });
    return attempt;
  }

  Attempt play(std::int64_t tick, bool restores) const {
    TraceReader trace(reference_.file());
    const runner::Session::Source next = recorded_ticks(trace, tick, restores);
    Attempt attempt;
    const runner::Played played =
        runner::play_scenario(*start(), noting(next, attempt),
                              {.rules = reference_.subject->rules,
                               .singly_from = restores ? 0 : static_cast<std::size_t>(tick)});
    attempt.has_arrived = played.matched >= tick;
    attempt.example = played.error ? Example{.status = Status::kErrored,
                                             .label = fmt::format("tick {}", tick),
                                             .message = *played.error}
                                   : played.example;
    return attempt;
  }

  /// Saves the requests for a debugger.
  Rerun result(const Attempt& attempt, std::string note = {}) const {
    write_file(file_, attempt.requests);
    const Probe* probe = reference_.subject->probe();
    return {attempt.example, probe != nullptr ? probe->input_names : std::vector<std::string>(),
            native_command(port_.command) + ' ' + shell_quoted(file_.string()), std::move(note)};
  }

 private:
  std::unique_ptr<runner::Session> start() const {
    std::unique_ptr<runner::Session> session = port_.session();
    // One that does not start fails again on the first request, and is reported there.
    runner::start_port(*session, port_);
    return session;
  }

  static runner::Session::Source noting(const runner::Session::Source& next, Attempt& attempt) {
    return runner::shown_to(next, [&attempt, id = std::int64_t{0}](runner::Query& query) mutable {
      runner::kPortWire.write(attempt.requests, ++id, query);
    });
  }

  const Reference& reference_;
  runner::Port port_;
  fs::path file_;
};

/// What a tick shows, whatever led to it.
std::string outcome_of(const Attempt& attempt) {
  std::vector<Example> shown;
  if (attempt.example) {
    shown.push_back(*attempt.example);
    if (std::optional<Divergence>& divergence = shown[0].divergence) {
      divergence->commands_before.clear();
    }
  }
  return examples_json(shown);
}

}  // namespace

Rerun rerun_case(const Project& project, const VerifyOptions& options, std::int64_t number) {
  const Inventory inventory(project);
  const Reference& reference = choose_one(inventory, options, Unit::kCases);
  const std::size_t cases = DumpReader(reference.file()).header().cases;
  if (number < 1 || std::cmp_greater(number, cases)) {
    throw Error(fmt::format("\"{}\" has no case {}", reference.name, number),
                fmt::format("Its cases are 1 to {}.", cases));
  }
  const Rerunner rerunner(project, options, reference);
  const Attempt alone = rerunner.call(number, number);
  if (!alone.example && number > 1) {
    if (const Attempt in_turn = rerunner.call(1, number); in_turn.example) {
      return rerunner.result(
          in_turn, "It matches when it runs alone, so the port keeps state from earlier cases.");
    }
  }
  return rerunner.result(alone);
}

Rerun rerun_tick(const Project& project, const VerifyOptions& options, std::int64_t tick) {
  const Inventory inventory(project);
  const Reference& reference = choose_one(inventory, options, Unit::kScenarios);
  if (tick < 0 || std::cmp_greater_equal(tick, reference.entry().size)) {
    throw Error(fmt::format("\"{}\" has no tick {}", reference.name, tick),
                fmt::format("Its ticks are 0 to {}.", reference.entry().size - 1));
  }
  const Rerunner rerunner(project, options, reference);
  const Attempt from_start = rerunner.play(tick, false);
  if (tick == 0) {
    return rerunner.result(from_start);
  }
  const Attempt restored = rerunner.play(tick, true);
  if (from_start.has_arrived && outcome_of(from_start) != outcome_of(restored)) {
    return rerunner.result(
        from_start,
        "It was played from the start, since the port's `restore` is missing or does not "
        "bring back all that this tick rests on.");
  }
  return rerunner.result(restored);
}

}  // namespace gdparity::commands
