#include "audit/audits.hpp"
#include "compare/values.hpp"
#include "formats/path.hpp"
#include "formats/value_text.hpp"

namespace gdparity::commands {
namespace {

/// Values that the game has had come first. A large step follows, for a hash that rounds.
Array other_values(const SnapshotField& field, const Value& value) {
  Array others = field.values;
  if (value.is_bool()) {
    others.emplace_back(!value.as_bool());
  } else if (value.is_text()) {
    others.emplace_back(value.as_text() + "x");
  }
  for (const int step : {1, -1, 1001}) {
    if (value.is_int()) {
      others.emplace_back(static_cast<std::uint64_t>(value.as_int()) + step);
    } else if (value.kind() == Value::Kind::kFloat32) {
      others.emplace_back(value.as_float32() + static_cast<float>(step));
    } else if (value.is_float()) {
      others.emplace_back(value.as_float() + step);
    }
  }
  std::erase_if(others, [&](const Value& other) { return compare::same(other, value); });
  return others;
}

/// What a new game is like once it has been given a state.
Answer restored(const AuditedSimulation& audited, const Scenario& scenario, const Value& state) {
  const Answer reset = audited.session.ask(Operation::kReset, audited.simulation.name,
                                           Array{scenario.start}, *scenario.seed);
  return reset.error ? reset : audited.session.ask(Operation::kRestore, {}, Array{state});
}

enum class Sight : std::uint8_t { kUnknown, kSeen, kBlind };

/// Changes one value in several ways. Only a change that the game takes over says anything.
Sight try_path(const AuditedSimulation& audited, const SnapshotField& field,
               const SeenState& moment, const std::string& path, Difference& unseen) {
  const Value* value = find_path(moment.state, path);
  const Answer before = restored(audited, *moment.scenario, moment.state);
  const Value* was = find_path(before.out, path);
  if (value == nullptr || was == nullptr || !before.hash) {
    return Sight::kUnknown;
  }
  Sight sight = Sight::kUnknown;
  for (const Value& other : other_values(field, *value)) {
    Value changed = moment.state;
    *find_path(changed, path) = other;
    const Answer after = restored(audited, *moment.scenario, changed);
    const Value* is = find_path(after.out, path);
    if (is == nullptr || !after.hash || compare::same(*is, *was)) {
      continue;
    }
    if (!compare::same(*before.hash, *after.hash)) {
      return Sight::kSeen;
    }
    if (std::exchange(sight, Sight::kBlind) != Sight::kBlind) {
      unseen = {path, *was, *is};
    }
  }
  return sight;
}

/// Tries the field's first place and its last, since a hash may cover only the head of a list.
Sight try_field(const AuditedSimulation& audited, const SnapshotField& field, Difference& unseen) {
  const Sight first =
      try_path(audited, field, *field.first, paths_of(field, field.first->state).front(), unseen);
  return first == Sight::kBlind
             ? first
             : std::max(first, try_path(audited, field, *field.last,
                                        paths_of(field, field.last->state).back(), unseen));
}

/// Whether the hash is one that step() keeps and restore() leaves as it was.
bool is_hash_stale(const AuditedSimulation& audited, const SeenState& moment) {
  const Answer after = restored(audited, *moment.scenario, moment.state);
  const Playback played(audited.session, audited.simulation, *moment.scenario);
  return moment.tick < played.size() &&
         played.tick(moment.tick).expected.answer().hash != after.hash;
}

}  // namespace

void audit_hash(const AuditedSimulation& audited, const SnapshotFields& fields, Check& check) {
  const std::vector<SnapshotField> leaves = fields.leaves();
  if (leaves.empty()) {
    return check.skip("no scenario gave a snapshot");
  }
  const SeenState& any = *leaves.front().first;
  if (const Answer answer = restored(audited, *any.scenario, any.state); !answer.hash) {
    return check.skip(answer.error.value_or("the adapter has no state_hash()"));
  }
  std::vector<std::string> blind;
  std::vector<std::string> unknown;
  std::vector<Difference> changes;
  bool sees_any = false;
  for (const SnapshotField& field : leaves) {
    Difference unseen;
    const Sight sight = try_field(audited, field, unseen);
    if (sight == Sight::kSeen) {
      sees_any = true;
      check.pass();
    } else if (sight == Sight::kUnknown) {
      unknown.push_back(field.path);
    } else {
      blind.push_back(field.path);
      changes.push_back(std::move(unseen));
    }
  }
  if (!sees_any && !blind.empty() && is_hash_stale(audited, *leaves.front().last)) {
    check.skip("restore() does not bring state_hash() up to date");
    return check.add(Finding::Level::kGap, audited.simulation.name,
                     "after restore() the state hash is still the old one, so it was not audited",
                     "Work the hash out in state_hash(), or again in restore().");
  }
  for (std::size_t count = 0; count < blind.size(); ++count) {
    check.fail("");
  }
  for (std::size_t count = 0; count < unknown.size(); ++count) {
    check.skip("restore() takes no other value for " + listed(unknown));
  }
  if (!blind.empty()) {
    check.add(Finding::Level::kProven, audited.simulation.name,
              fmt::format("the state hash ignores {} of {}: {}", counted(blind.size()),
                          counted(leaves.size(), "field"), listed(blind)),
              "Mix each into the hash, or two games that differ there will seem to be in step. A "
              "value that no rule reads can leave the snapshot instead.",
              std::move(changes));
  }
}

}  // namespace gdparity::commands
