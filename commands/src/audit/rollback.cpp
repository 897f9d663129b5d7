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
  struct Step {
    std::int64_t tick;
    /// How many rollbacks have begun.
    std::size_t done;
    bool is_restore = false;
  };
  std::vector<Step> steps;
  std::int64_t next = 0;
  for (std::size_t done = 0; done <= rollbacks.size(); ++done) {
    for (const std::int64_t last = done < rollbacks.size() ? rollbacks[done].from : end;
         next <= last;) {
      steps.push_back({next++, done});
    }
    if (done < rollbacks.size()) {
      steps.push_back({rollbacks[done].to, done + 1, true});
      next = rollbacks[done].to + 1;
    }
  }
  auto step = steps.begin();
  const auto queries = [&](runner::Query& query) {
    if (step == steps.end()) {
      return false;
    }
    query = playback.tick(step->tick);
    if (step++->is_restore) {
      query = {.operation = Operation::kRestore,
               .in = to_json(Array{query.expected.answer().out}),
               .number = query.number,
               .expected = query.expected};
    }
    return true;
  };
  const runner::Played played =
      runner::play_scenario(audited.session, queries, {audited.simulation.rules});
  if (!played.example) {
    return std::nullopt;
  }
  const Step& bad = steps[std::min<std::size_t>(played.matched, steps.size() - 1)];
  return Miss{rollbacks[std::max<std::size_t>(bad.done, 1) - 1], bad.tick, bad.is_restore, played};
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
