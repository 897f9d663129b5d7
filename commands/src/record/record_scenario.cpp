#include <algorithm>

#include "formats/value_text.hpp"
#include "inputs/generate.hpp"
#include "record/recording.hpp"
#include "runner/original.hpp"

namespace gdparity::commands {
namespace {

void require_snapshot(const Subject& subject, const Value& snapshot, std::int64_t tick) {
  const auto has_text_key = [](const auto& entry) { return entry.first.is_text(); };
  if (!snapshot.is_dictionary() || snapshot.as_dictionary().empty() ||
      !std::ranges::all_of(snapshot.as_dictionary(), has_text_key)) {
    throw Refusal(
        subject, fmt::format("has the snapshot {} at tick {}", describe(snapshot, 60), tick),
        "An empty snapshot proves nothing: return the game's state, as a Dictionary with text "
        "keys.");
  }
}

}  // namespace

LockEntry record_scenario(runner::Session& session, const Recording& recording,
                          Progress& progress) {
  const Subject& subject = recording.subject;
  const Simulation& simulation = *recording.project.simulation_of(subject);
  std::optional<TraceReader> earlier;
  Scenario scenario;
  if (recording.inputs_from.empty()) {
    scenario = inputs::scenario_of(subject);
    scenario.seed = scenario.seed ? scenario.seed : recording.seed;
  } else {
    earlier.emplace(recording.inputs_from, false);
    scenario = {.seed = earlier->header().seed, .start = earlier->header().start};
  }
  TraceWriter trace(recording.file, {subject.name, simulation.name, scenario.seed.value(),
                                     scenario.start, recording.source});
  LockEntry entry{.name = subject.name};
  Value state;
  bool has_changed = false;
  const auto write = [&](const runner::Query& query, Answer& answer) {
    require_snapshot(subject, answer.out, query.number);
    if (entry.size++ == 0) {
      trace.write_state(runner::tick_from(query, answer), answer.out);
    } else {
      const std::vector<Change> changes = changes_between(state, answer.out);
      has_changed = has_changed || !changes.empty();
      trace.write_changes(runner::tick_from(query, answer), changes);
    }
    state = std::move(answer.out);
    progress.add(1);
    return true;
  };
  const auto refuse = [&](const runner::Query& query, const Answer& answer) -> bool {
    runner::require_process_key(simulation, answer);
    throw Refusal(subject,
                  fmt::format("raises an error at tick {}: {}", query.number, *answer.error),
                  "Mend the game, its adapter or the scenario.");
  };
  MarkSet marks;
  const auto note_marks = [&](const runner::Query& /*query*/, const runner::Reached& reached) {
    unite(marks, reached.marks);
  };
  const runner::Played played =
      runner::play_scenario(session,
                            earlier ? runner::trace_queries(*earlier, false)
                                    : runner::scenario_queries(simulation.name, scenario),
                            {.each = write, .on_error = refuse, .on_reached = note_marks});
  if (played.error) {
    throw Refusal(subject,
                  fmt::format("stops at tick {} or soon after: {}", entry.size, *played.error),
                  R"(Mend the game or its adapter, or raise "timeout".)");
  }
  trace.commit();
  if (recording.reached != nullptr) {
    (*recording.reached)[marks] = {1};
  }
  if (!has_changed) {
    entry.notes.emplace_back("its snapshot never changes, which proves little");
  }
  return entry;
}

}  // namespace gdparity::commands
