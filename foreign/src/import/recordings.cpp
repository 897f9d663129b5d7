#include <algorithm>
#include <map>

#include "base/lists.hpp"
#include "import/replay.hpp"

namespace gdparity::foreign {
namespace {

class RecordingFinder {
 public:
  explicit RecordingFinder(const RowNames& names) : names_(names) {}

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
      search_list(node, path);
    }
  }

 private:
  void search_list(const Node& list, const std::string& path) {
    const std::vector<Node>& rows = list.elements();
    if (const Node* row = first_input(list); row != nullptr || is_idle(list)) {
      const bool is_held = row != nullptr && names_.is_held(*row);
      found.push_back({&list, path, owners_, is_held ? RowShape::kHeld : RowShape::kEvents});
      return;
    }
    const std::size_t before = found.size();
    for (std::size_t index = 0; index < rows.size(); ++index) {
      search(rows[index], join_path(path, std::to_string(index)));
    }
    if (std::ranges::all_of(std::span(found).subspan(before), &ReplayRows::are_commands) &&
        std::ranges::any_of(rows, [this](const Node& row) { return names_.is_command(row); })) {
      found.resize(before);
      found.push_back({&list, path, owners_, RowShape::kCommands});
    } else if (found.size() == before && !rows.empty() && rows.front().is_object()) {
      passed_over[list.key()].push_back(path);
    }
  }

  /// A game in which nobody touched anything still has a length, and no rows in another list.
  bool is_idle(const Node& list) const {
    return list.elements().empty() && (list.key() == "frames" || list.key() == "events") &&
           find_member(*owners_.back(), names_.names("length")) != nullptr &&
           std::ranges::all_of(owners_.back()->members(), [this](const Node& member) {
             return !member.is_array() || first_input(member) == nullptr;
           });
  }
  const Node* first_input(const Node& list) const {
    bool has_commands = false;
    return find_first(list.elements(), [&](const Node& row) {
      // Among a game's own commands, one may happen to look like an event.
      const bool is_event = names_.is_event(row);
      has_commands |= !is_event && names_.is_command(row);
      return names_.is_held(row) || (is_event && !has_commands);
    });
  }

  const RowNames& names_;
  std::vector<const Node*> owners_;
};

}  // namespace

std::vector<ReplayRows> find_recordings(const Node& root, const RowNames& names) {
  RecordingFinder finder(names);
  finder.search(root, "");
  std::vector<ReplayRows>& found = finder.found;
  // Beside held input or events, other rows with a tick are checksums and the like.
  std::vector<std::string> others;
  if (!std::ranges::all_of(found, &ReplayRows::are_commands)) {
    std::erase_if(found, [&](const ReplayRows& each) {
      return each.are_commands() && (others.push_back(each.path), true);
    });
  }
  for (ReplayRows& recording : found) {
    recording.left_out = std::exchange(finder.passed_over[recording.rows->key()], {});
    append(recording.left_out, std::exchange(others, {}));
  }
  return std::move(found);
}

bool is_surely_recording(const Node& list, const RowNames& names, std::size_t enough_commands) {
  const std::vector<Node>& rows = list.elements();
  if (names.is_held(rows.back()) || names.is_event(rows.back())) {
    return true;
  }
  if (rows.size() != enough_commands || !rows.back().is_object()) {
    return false;
  }
  const std::vector<ReplayRows> found = find_recordings(list, names);
  return !found.empty() && found[0].rows == &list;
}

}  // namespace gdparity::foreign
