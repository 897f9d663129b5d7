#include <algorithm>
#include <charconv>

#include "import/replay.hpp"

namespace gdparity {
namespace {

class RecordingFinder {
 public:
  explicit RecordingFinder(const FieldNames& names)
      : dx_(names("dx")),
        action_(names("action")),
        frame_(names("frame")),
        length_(names("length")) {}

  std::vector<Recording> found;

  void search(const Node& node, const std::string& path) {
    if (node.is_object()) {
      owners_.push_back(&node);
      for (const Node& member : node.members()) {
        search(member, join_path(path, path_step(member.key())));
      }
      owners_.pop_back();
    } else if (node.is_array()) {
      const std::vector<Node>& rows = node.elements();
      const auto row = std::ranges::find_if(rows, [this](const Node& candidate) {
        return is_held_row(candidate) || is_event(candidate);
      });
      if (row != rows.end() || is_idle(node)) {
        found.push_back({&node, path, owners_, row != rows.end() && is_held_row(*row)});
        return;
      }
      for (std::size_t index = 0; index < rows.size(); ++index) {
        search(rows[index], join_path(path, std::to_string(index)));
      }
    }
  }

 private:
  bool is_held_row(const Node& row) const { return find_field(row, dx_) != nullptr; }
  bool is_event(const Node& row) const {
    return find_field(row, action_) != nullptr && find_field(row, frame_) != nullptr;
  }
  /// A game in which nobody touched anything still has a length.
  bool is_idle(const Node& list) const {
    return list.elements().empty() && (list.key() == "frames" || list.key() == "events") &&
           find_field(*owners_.back(), length_) != nullptr;
  }

  const std::string dx_, action_, frame_, length_;
  std::vector<const Node*> owners_;
};

}  // namespace

const Node* find_field(const Node& node, std::string_view name) {
  if (const Node* member = node.is_object() ? node.find(name) : nullptr) {
    return member;
  }
  const Node* found = &node;
  for (PathSteps steps(name); found != nullptr && !steps.done();) {
    const std::string_view step = steps.next();
    if (found->is_array()) {
      std::size_t index = SIZE_MAX;
      std::from_chars(step.data(), step.data() + step.size(), index);
      found = index < found->elements().size() ? &found->elements()[index] : nullptr;
    } else {
      found = found->is_object() ? found->find(step) : nullptr;
    }
  }
  return found;
}

std::vector<Recording> find_recordings(const Node& root, const FieldNames& names) {
  RecordingFinder finder(names);
  finder.search(root, "");
  return std::move(finder.found);
}

}  // namespace gdparity
