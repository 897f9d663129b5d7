#include "import/row_names.hpp"

#include "base/lists.hpp"
#include "formats/path.hpp"
#include "formats/value_text.hpp"

namespace gdparity::foreign {
namespace {

/// A stored row with a peer id among its keys is a list of pairs.
const Node* find_key(const Node& object, std::string_view name) {
  const std::vector<Node>& members = object.members();
  if (members.size() != 1 || members[0].key() != "$dict" || !members[0].is_array()) {
    return object.find(name);
  }
  const Node* pair = find_first(members[0].elements(), [&](const Node& each) {
    const Value key =
        each.is_array() && each.elements().size() == 2 ? each.elements()[0].value() : Value();
    return key.is_text() && key.as_text() == name;
  });
  return pair != nullptr ? &pair->elements()[1] : nullptr;
}

}  // namespace

const Node* find_member(const Node& node, std::string_view name) {
  const Node* found = node.is_object() ? find_key(node, name) : nullptr;
  if (found != nullptr || (node.is_object() && std::ranges::none_of(name, [](char sign) {
                             return sign == '.' || sign == '\\';
                           }))) {
    return found;
  }
  found = &node;
  for (PathSteps steps(name); found != nullptr && !steps.done();) {
    const std::string_view step = steps.next();
    // A stored vector's parts stand under its type's name.
    if (found->is_object() && found->members().size() == 1 && !found->has(step) &&
        found->members()[0].key().starts_with("$Vector")) {
      found = found->members().data();
    }
    if (found->is_array()) {
      const std::size_t index = parse_integer<std::size_t>(step).value_or(SIZE_MAX);
      found = index < found->elements().size() ? &found->elements()[index] : nullptr;
    } else {
      found = found->is_object() ? found->find(step) : nullptr;
    }
  }
  return found;
}

std::optional<std::int64_t> whole_number_of(const Node* node) {
  if (node == nullptr || node->is_array() || node->is_object()) {
    return std::nullopt;
  }
  const auto quoted = node->is_text() ? parse_integer<std::int64_t>(node->text()) : std::nullopt;
  return quoted ? quoted : whole_number(node->value());
}

std::string keys_text(const Node& node) {
  return node.is_object() && !node.members().empty()
             ? "the keys " + some_of(list_of<std::string>(node.members(), &Node::key), kNamesShown)
             : "no keys";
}

std::string RowNames::time_key(const Node& row) const {
  // Held input has always gone by "f", whatever else its rows have.
  const bool has_direction = find_member(row, dx) != nullptr;
  // Beside a command's tick, a frame is a sprite's or the screen's.
  if (!has_direction && whole_number_of(find_member(row, tick)) && !is_event(row)) {
    return tick;
  }
  for (const std::string* key :
       {has_direction ? &short_frame : &frame, has_direction ? &frame : &tick,
        has_direction ? &tick : &short_frame}) {
    if (find_member(row, *key) != nullptr) {
      return *key;
    }
  }
  return {};
}

bool RowNames::is_held(const Node& row) const {
  if (const bool has_dx = find_member(row, dx) != nullptr; !has_dx || asks_for_held) {
    return has_dx;
  }
  // Without "f", any further field makes it a game's own command.
  return find_member(row, dy) != nullptr &&
         (actions.empty() || find_member(row, actions) != nullptr) &&
         (find_member(row, short_frame) != nullptr ||
          (row.is_object() && row.members().size() <= (actions.empty() ? 3U : 4U)));
}

bool RowNames::is_event(const Node& row) const {
  return find_member(row, action) != nullptr && find_member(row, frame) != nullptr &&
         (asks_for_events || find_member(row, pressed) != nullptr);
}

bool RowNames::is_command(const Node& row) const {
  return !asks_for_held && !asks_for_events && whole_number_of(find_member(row, time_key(row)));
}

bool RowNames::is_aside(const Node& row) const {
  return row.is_object() && time_key(row).empty() && find_member(row, dx) == nullptr &&
         find_member(row, action) == nullptr;
}

}  // namespace gdparity::foreign
