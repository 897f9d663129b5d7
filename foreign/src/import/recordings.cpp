#include <algorithm>

#include <map>

#include "base/lists.hpp"
#include "import/replay.hpp"

namespace gdparity::foreign {
namespace {

class RecordingFinder {
 public:
  explicit RecordingFinder(const FieldNames& names)
      : dx_(names("dx")),
        action_(names("action")),
        frame_(names("frame")),
        length_(names("length")) {}

  std::vector<ReplayRows> found;
  /// The paths of the other lists of objects, by their keys.
  std::map<std::string_view, std::vector<std::string>> passed_over;

  void search(const Node& node, const std::string& path) {
    if (node.is_object()) {
      owners_.push_back(&node);
      for (const Node& member : node.members()) {
        search(member, join_path(path, path_step(member.key())));
      }
      owners_.pop_back();
    } else if (node.is_array()) {
      const std::vector<Node>& rows = node.elements();
      if (const Node* row = first_row(node); row != nullptr || is_idle(node)) {
        found.push_back({&node, path, owners_, row != nullptr && is_held_row(*row)});
        return;
      }
      const std::size_t found_before = found.size();
      for (std::size_t index = 0; index < rows.size(); ++index) {
        search(rows[index], join_path(path, std::to_string(index)));
      }
      if (found.size() == found_before && !rows.empty() && rows.front().is_object()) {
        passed_over[node.key()].push_back(path);
      }
    }
  }

 private:
  bool is_held_row(const Node& row) const { return find_member(row, dx_) != nullptr; }
  bool is_event(const Node& row) const {
    return find_member(row, action_) != nullptr && find_member(row, frame_) != nullptr;
  }
  /// A game in which nobody touched anything still has a length, and no rows in another list.
  bool is_idle(const Node& list) const {
    return list.elements().empty() && (list.key() == "frames" || list.key() == "events") &&
           find_member(*owners_.back(), length_) != nullptr &&
           std::ranges::all_of(owners_.back()->members(), [this](const Node& member) {
             return !member.is_array() || first_row(member) == nullptr;
           });
  }
  const Node* first_row(const Node& list) const {
    return find_first(list.elements(),
                      [this](const Node& row) { return is_held_row(row) || is_event(row); });
  }

  const std::string dx_, action_, frame_, length_;
  std::vector<const Node*> owners_;
};

}  // namespace

const Node* find_member(const Node& node, std::string_view name) {
  if (const Node* member = node.is_object() ? node.find(name) : nullptr) {
    return member;
  }
  const Node* found = &node;
  for (PathSteps steps(name); found != nullptr && !steps.done();) {
    const std::string_view step = steps.next();
    if (found->is_array()) {
      const std::size_t index = parse_integer<std::size_t>(step).value_or(SIZE_MAX);
      found = index < found->elements().size() ? &found->elements()[index] : nullptr;
    } else {
      found = found->is_object() ? found->find(step) : nullptr;
    }
  }
  return found;
}

std::vector<ReplayRows> find_recordings(const Node& root, const FieldNames& names) {
  RecordingFinder finder(names);
  finder.search(root, "");
  for (ReplayRows& recording : finder.found) {
    recording.namesakes = std::exchange(finder.passed_over[recording.rows->key()], {});
  }
  return std::move(finder.found);
}

}  // namespace gdparity::foreign
