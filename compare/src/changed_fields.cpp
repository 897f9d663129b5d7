#include <algorithm>

#include "compare/objects.hpp"
#include "compare/values.hpp"
#include "formats/path.hpp"
#include "gdparity/protocol/object.hpp"
#include "message_view.hpp"

namespace gdparity::compare {
namespace {

void drop_unchanged(Value& now, const Value& before);

void drop_unchanged_entries(Dictionary& entries, const Value& before, bool are_fields) {
  std::erase_if(entries, [&](const auto& entry) {
    const Value* earlier = are_fields && !is_marker(entry.first)
                               ? find_child(before, reference_step(entry.first))
                               : nullptr;
    return earlier != nullptr && same(*earlier, entry.second);
  });
  for (auto& [key, value] : entries) {
    if (const Value* earlier = key.is_text() ? before.find(key.as_text()) : nullptr) {
      drop_unchanged(value, *earlier);
    }
  }
}

void drop_unchanged_elements(Array& now, const Array& before) {
  for (std::size_t index = 0; index < std::min(now.size(), before.size()); ++index) {
    drop_unchanged(now[index], before[index]);
  }
}

void drop_unchanged(Value& now, const Value& before) {
  if (now.kind() == Value::Kind::kArray && before.kind() == Value::Kind::kArray) {
    drop_unchanged_elements(now.as_array(), before.as_array());
  } else if (now.is_dictionary() && before.is_dictionary() && is_object(now) == is_object(before) &&
             (!is_object(now) || is_of_same_class(now, before))) {
    drop_unchanged_entries(now.as_dictionary(), before, is_object(now));
  }
}

}  // namespace

void keep_only_changes(Case& item) {
  for (auto& [name, now] : item.changes) {
    const auto before = std::ranges::find(item.state, name, &Dictionary::value_type::first);
    if (before != item.state.end() && is_of_same_class(now, before->second)) {
      drop_unchanged_entries(now.as_dictionary(), before->second, true);
      std::erase_if(now.as_dictionary(), [](const auto& entry) { return is_marker(entry.first); });
    }
  }
  std::erase_if(item.changes, [](const auto& entry) { return entry.second == Dictionary{}; });
  if (item.args) {
    drop_unchanged_elements(*item.args, item.in);
  }
}

}  // namespace gdparity::compare
