#include <algorithm>

#include "audit/audits.hpp"
#include "formats/value_text.hpp"
#include "gdparity/protocol/value_json.hpp"

namespace gdparity::commands {
namespace {

/// How far successive rollbacks reach. Between them they undo every tick once.
constexpr std::int64_t kDepths[] = {1, 8, 3, 20, 2, 13, 5, 30};

struct Rollback {
  /// The game has reached `from`, and is put back to `to`.
  std::int64_t from = 0;
  std::int64_t to = 0;
};

struct Miss {
  Rollback latest;
  std::int64_t tick = 0;
  bool is_in_restore = false;
  runner::Played departure;
};

/// Plays up to `end` with these rollbacks, and requires each tick as it was without them.
std::optional<Miss> play_with(const AuditedSimulation& audited, const Playback& playback,
                              const std::vector<Rollback>& rollbacks, std::int64_t end) {
  const auto ticks = playback.ticks.begin();
  std::vector<runner::Query> queries;
  std::vector<std::size_t> restores;
  std::int64_t next = 0;
  for (const auto& [from, to] : rollbacks) {
    queries.insert(queries.end(), ticks + next, ticks + from + 1);
    restores.push_back(queries.size());
    queries.push_back({.operation = Operation::kRestore,
                       .in = to_json(Array{ticks[to].expected.answer().out}),
                       .number = to,
                       .expected = ticks[to].expected});
    next = to + 1;
  }
  queries.insert(queries.end(), ticks + next, ticks + end + 1);
  const auto departure = replay(audited.session, queries, audited.simulation.rules);
  if (!departure) {
    return std::nullopt;
  }
  const std::size_t index = std::min<std::size_t>(departure->matched, queries.size() - 1);
  const auto done = std::ranges::upper_bound(restores, index) - restores.begin();
  return Miss{rollbacks[std::max<std::ptrdiff_t>(done - 1, 0)], queries[index].number,
              queries[index].operation == Operation::kRestore, *departure};
}

/// The shortest single rollback that shows it too, if one does.
std::optional<Miss> alone(const AuditedSimulation& audited, const Playback& playback,
                          const Miss& miss) {
  const auto [from, to] = miss.latest;
  for (std::int64_t depth = 1; depth <= from - to; ++depth) {
    const std::int64_t end = std::max(from, miss.tick);
    if (auto smaller = play_with(audited, playback, {{from, from - depth}}, end)) {
      return smaller;
    }
  }
  return std::nullopt;
}

std::string cure_for(const Miss& miss) {
  const auto& differences = miss.departure.example->differences;
  if (miss.is_in_restore) {
    return "Make restore() put back everything that snapshot() takes.";
  }
  if (std::ranges::count(differences, "(generator)", &Difference::path) > 0) {
    return "The generator went on differently: put its state in the snapshot, and restore it. "
           "Godot cannot save the global one, so draw from a RandomNumberGenerator. If it is "
           "there already, a value that decides whether to draw is missing.";
  }
  return "A value that decides this is missing from the snapshot or is not restored, such as a "
         "cooldown, a counter or held input. Add it to snapshot() and restore().";
}

}  // namespace

bool audit_rollback(const AuditedSimulation& audited, const Scenario& scenario,
                    const Playback& playback, Check& check) {
  std::vector<Rollback> rollbacks;
  for (std::int64_t to = 0; to < scenario.ticks; to = rollbacks.back().from) {
    const std::int64_t depth = kDepths[rollbacks.size() % std::size(kDepths)];
    rollbacks.push_back({std::min(to + depth, scenario.ticks), to});
  }
  const std::optional<Miss> miss = play_with(audited, playback, rollbacks, scenario.ticks);
  if (!miss) {
    check.pass();
  } else if (miss->is_in_restore && miss->departure.is_absent) {
    return false;
  } else if (check.fail(fault_of(*miss->departure.example))) {
    const std::optional<Miss> smallest = alone(audited, playback, *miss);
    const Miss& shown = smallest ? *smallest : *miss;
    if (const std::string fault = fault_of(*shown.departure.example);
        fault != fault_of(*miss->departure.example) && !check.is_new(fault)) {
      return true;
    }
    const auto [from, to] = shown.latest;
    check.add(Finding::Level::kProven, scenario.name,
              fmt::format(
                  "{}at tick {}, go back {} to the snapshot of tick {}: {} differs in {}",
                  smallest ? "" : "after earlier rollbacks, ", from, counted(from - to, "tick"), to,
                  shown.is_in_restore ? "the restored state"
                                      : fmt::format("with the same commands, tick {}", shown.tick),
                  what_differs(*shown.departure.example)),
              cure_for(shown), shown.departure.example->differences);
  }
  return true;
}

}  // namespace gdparity::commands
