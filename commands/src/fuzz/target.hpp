#pragma once

#include "commands/fuzz.hpp"
#include "formats/gate.hpp"
#include "fuzz/both_sides.hpp"
#include "inputs/turns.hpp"
#include "verify/inventory.hpp"

namespace gdparity::commands {

/// What all targets of a run share.
struct Campaign {
  const Project& project;
  const FuzzOptions& options;
  const GateLists& gate;
  const Inventory& inventory;
  inputs::TimeLimit time = {};

  /// The seed of one target's inputs, which no filter or other target changes.
  std::uint64_t seed_for(const std::string& name) const;
  /// The command that runs one target's first cases again.
  std::string rerun(const std::string& name, std::int64_t cases) const;
  /// The entry that lists a probe or scenario as a known failure, or null.
  const GateEntry* known(const std::string& name) const { return find_known(gate, name); }
  /// The same, if it may be missing from the port.
  const GateEntry* known_as_missing(const std::string& name) const;
  /// The scenarios of a simulation.
  std::vector<const Reference*> scenarios_of(const Simulation& simulation) const;
};

/// A probe or simulation that is being fuzzed. Its results do not depend on how its cases are
/// divided into turns.
class Target {
 public:
  Target(const Campaign& campaign, BothSides& sides, Item& item)
      : campaign_(campaign), sides_(sides), item_(item) {}
  Target(const Target&) = delete;
  Target& operator=(const Target&) = delete;
  virtual ~Target() = default;

  /// Runs this many more cases, or at least this many ticks.
  virtual void advance(std::int64_t cases) = 0;
  /// Completes the item, and shrinks and saves a difference.
  virtual void finish() = 0;

  /// The marks that it has not reached, in the functions that it has entered.
  std::size_t unreached() const;

  /// What the original has run for it.
  MarkSet reached;
  std::int64_t done = 0;
  std::uint64_t original_errors = 0;
  /// It has all that it was asked for, or cannot usefully go on.
  bool is_over = false;
  /// How the original crashed or hung, if that cut it short.
  std::optional<std::string> original_failure;
  /// Once it has a new difference: the case up to which it goes on, for the diagnosis.
  std::optional<std::int64_t> enough;

 protected:
  void exclude(const std::string& error) {
    ++item_.counts[Status::kExcluded];
    if (original_errors++ == 0) {
      item_.reason = "the original raised an error: " + error;
    }
  }
  void note_saved(const fs::path& file) {
    item_.notes.push_back("saved in " + file.string() + "; `gdparity record` makes it a reference");
  }
  void note_unsaved() {
    item_.notes.emplace_back(
        campaign_.time.is_overdue()
            ? "the time ran out, so nothing was saved: run the difference again alone"
            : "the difference does not show when it is run again alone, so nothing was saved: one "
              "side keeps state between runs or is not deterministic; see `gdparity audit`");
  }

  const Campaign& campaign_;
  BothSides& sides_;
  Item& item_;
};

std::unique_ptr<Target> probe_target(const Campaign& campaign, BothSides& sides,
                                     const Reference& probe, Item& item);
std::unique_ptr<Target> simulation_target(const Campaign& campaign, BothSides& sides,
                                          const Simulation& simulation, Item& item);

}  // namespace gdparity::commands
