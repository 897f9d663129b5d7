#pragma once

#include <memory>

#include "formats/scenario.hpp"

namespace gdparity::commands {

/// A state that a scenario went through.
struct SeenState {
  const Scenario* scenario = nullptr;
  std::int64_t tick = 0;
  Value state;
};

/// All that was seen at one path of the snapshots, where `*` stands for any index or number.
struct SnapshotField {
  std::string path;
  /// The first value and, if there was one, the first that differed from it.
  Array values;
  /// The first and the latest state that had it.
  std::shared_ptr<const SeenState> first;
  std::shared_ptr<const SeenState> last;
  /// Whether its list or Dictionary was seen both with and without it.
  bool comes_and_goes = false;
};

/// The fields of all the snapshots that it is shown.
class SnapshotFields {
 public:
  void add(SeenState moment);
  /// Those that hold a single value, such as a number or one part of a vector.
  std::vector<SnapshotField> leaves() const;

 private:
  struct Branch {
    std::string key;
    SnapshotField field;
    std::vector<Branch> branches;
    std::uint64_t visits = 0;
    /// How many of its parent's visits it was there for, and the latest of them.
    std::uint64_t presences = 0;
    std::uint64_t seen_in_visit = 0;
  };
  static void visit(Branch& branch, const Value& value, const std::shared_ptr<const SeenState>& at);
  static void collect(const Branch& branch, bool comes_and_goes,
                      std::vector<SnapshotField>& leaves);

  Branch root_;
};

/// The paths in a state that a field's path stands for, in order.
std::vector<std::string> paths_of(const SnapshotField& field, const Value& state);

}  // namespace gdparity::commands
