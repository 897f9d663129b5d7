#pragma once

#include "gdscript/analysis.hpp"
#include "runner/game_copy.hpp"

namespace gdparity::commands::capturing {

/// The function whose real calls a subject could take, or null.
const gdscript::Function* tapped_function(const Subject& subject, const gdscript::Game& scripts);

/// Hands the inputs of some functions' calls to probes/godot/capture.
class CaptureTaps {
 public:
  /// The subjects from `first_proposed` on may never become probes.
  CaptureTaps(const runner::GameCopy& copy, const std::vector<Subject>& subjects,
              std::size_t first_proposed);

  /// Writes the copy with the taps, and returns its folder.
  fs::path write_copy() const;
  /// What the taps' numbers stand for.
  Dictionary plan() const;

 private:
  struct Tap {
    const gdscript::Function* function = nullptr;
    bool is_probe = false;
    /// For each argument, whether every probe passes null for it.
    std::vector<bool> is_null = {};
    std::set<std::string> globals = {};
    /// The fields that the domains give the objects in each slot.
    std::map<std::string, std::set<std::string>> declared = {};
    gdscript::Reach reach = {};
    /// Statements that keep what the call may change, and an Array of all its values.
    std::string saving = {};
    std::string values = {};
    /// Whose field, and which, each value after the arguments is.
    Array saved = {};
    /// Whether it leaves its values where the functions that it calls find them.
    bool is_noted = false;
    std::size_t first_noted = 0;
  };

  void add_probe(const gdscript::Function& function, const Probe& probe, bool is_probe);
  void add_callees(Tap& tap);
  void add_values(Tap& tap);
  /// Each name that a field of the class has among the inputs, with an expression for it there.
  std::vector<std::pair<std::string, std::string>> places_of(const gdscript::Field& field,
                                                             const Tap& tap) const;
  Value plan_of(const Tap& tap) const;
  std::string hook(const gdscript::Mark& mark, std::uint32_t number) const;

  const runner::GameCopy& copy_;
  const gdscript::Analysis& analysis_;
  const gdscript::Marks& marks_;
  /// These two are by the functions' indices.
  std::map<std::size_t, Tap> taps_;
  /// It has every function that a tapped one can run: the taps that speak for it.
  std::map<std::size_t, Array> callers_;
  /// How many values are noted in all.
  std::size_t noted_ = 0;
};

}  // namespace gdparity::commands::capturing
