#include "audit/fields.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "compare/values.hpp"
#include "formats/path.hpp"
#include "gdparity/protocol/object.hpp"

namespace gdparity::commands {
namespace {

/// A Dictionary with more keys than this is taken for a table of things with names.
constexpr std::size_t kMostFields = 500;

bool is_leaf(const Value& value) {
  return value.is_text() ||
         !(value.is_dictionary() || value.is_array() || value.engine_type() != nullptr);
}

/// Calls `each(step, general step, part)`.
template <class Each>
void for_parts(const Value& value, const Each& each) {
  if (value.is_dictionary()) {
    for (const auto& [key, part] : value.as_dictionary()) {
      const std::string step = path_step(key);
      if (step == kClassKey || step == kPathKey || step == kRefKey) {
        continue;
      }
      const bool is_id = !key.is_text() || std::ranges::all_of(step, is_digit) ||
                         value.as_dictionary().size() > kMostFields;
      each(step, is_id ? "*" : step, part);
    }
    return;
  }
  for (std::size_t index = 0; index < value.as_array().size(); ++index) {
    const std::string step = part_step(value, index);
    each(step, value.is_array() ? "*" : step, value.as_array()[index]);
  }
}

void find_paths(const std::string& wanted, const Value& value, const std::string& path,
                const std::string& general, std::vector<std::string>& found) {
  if (is_leaf(value) && general == wanted) {
    found.push_back(path);
  } else if (!is_leaf(value) && wanted.starts_with(general)) {
    for_parts(value, [&](const std::string& step, const std::string& any, const Value& part) {
      find_paths(wanted, part, join_path(path, step), join_path(general, any), found);
    });
  }
}

}  // namespace

void SnapshotFields::add(SeenState moment) {
  const auto at = std::make_shared<const SeenState>(std::move(moment));
  visit(root_, at->state, at);
}

void SnapshotFields::visit(Branch& branch, const Value& value,
                           const std::shared_ptr<const SeenState>& at) {
  SnapshotField& field = branch.field;
  ++branch.visits;
  if (is_leaf(value)) {
    if (field.values.empty() ||
        (field.values.size() == 1 && !compare::same(field.values[0], value))) {
      field.values.push_back(value);
    }
    field.first = field.first ? field.first : at;
    field.last = at;
    return;
  }
  for_parts(value, [&](const std::string& /*step*/, const std::string& key, const Value& part) {
    auto next = std::ranges::find(branch.branches, key, &Branch::key);
    if (next == branch.branches.end()) {
      next = branch.branches.insert(next, {key, {join_path(field.path, key)}});
    }
    next->presences += std::exchange(next->seen_in_visit, branch.visits) != branch.visits ? 1 : 0;
    visit(*next, part, at);
  });
}

void SnapshotFields::collect(const Branch& branch, bool comes_and_goes,
                             std::vector<SnapshotField>& leaves) {
  if (!branch.field.values.empty()) {
    leaves.emplace_back(branch.field).comes_and_goes = comes_and_goes || !branch.branches.empty();
  }
  for (const Branch& next : branch.branches) {
    collect(next, next.presences < branch.visits, leaves);
  }
}

std::vector<SnapshotField> SnapshotFields::leaves() const {
  std::vector<SnapshotField> leaves;
  collect(root_, false, leaves);
  return leaves;
}

std::vector<std::string> paths_of(const SnapshotField& field, const Value& state) {
  std::vector<std::string> found;
  find_paths(field.path, state, "", "", found);
  return found;
}

}  // namespace gdparity::commands
