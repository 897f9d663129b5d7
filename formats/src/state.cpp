#include "formats/state.hpp"

#include "formats/value_text.hpp"
#include "gdparity/protocol/value_json.hpp"

namespace gdparity::inline formats {

/// Where a walk along a path ended: at its last step, or at the first that names nothing.
struct State::Spot {
  Value* parent;
  ChildIndex* index;
  std::string_view step;
  std::size_t position = ChildIndex::kNone;
};

State::Spot State::walk(std::string_view path, PathSteps& steps, bool may_leave_hole,
                        bool make_indexes) {
  Spot spot{&value_, &index_};
  for (int depth = 1;; ++depth) {
    if (may_leave_hole) {
      spot.index->mark_untidy();
    }
    spot.step = steps.next();
    spot.position = spot.index->find(*spot.parent, spot.step);
    if (spot.position == ChildIndex::kNone || steps.done() || depth == kMaxNesting) {
      return spot;
    }
    spot.parent = &child_at(*spot.parent, spot.position);
    spot.index =
        make_indexes ? &spot.index->make_below(spot.position) : spot.index->below(spot.position);
    if (spot.index == nullptr && !ChildIndex::is_small(*spot.parent)) {
      steps = PathSteps(path);
      return walk(path, steps, may_leave_hole, true);
    }
    spot.index = spot.index != nullptr ? spot.index : &no_index_;
  }
}

void State::insert(const Spot& spot, std::string_view path, Value value) {
  Value& parent = *spot.parent;
  if (parent.is_array() && spot.step == std::to_string(parent.as_array().size())) {
    parent.as_array().push_back(std::move(value));
    return;
  }
  if (!parent.is_dictionary()) {
    spot.index->tidy(parent);
    throw Error(fmt::format("{} cannot be added to {}", path, describe(parent, 40)));
  }
  Dictionary& entries = parent.as_dictionary();
  const bool has_int_keys = !entries.empty() && entries.front().first.is_int();
  spot.index->append(entries, has_int_keys ? decode_word(spot.step) : Value(spot.step),
                     std::move(value));
}

const Value* State::find(std::string_view path) {
  PathSteps steps(path);
  const Spot spot = walk(path, steps, false);
  if (spot.position == ChildIndex::kNone || !steps.done()) {
    return nullptr;
  }
  Value& found = child_at(*spot.parent, spot.position);
  if (ChildIndex* index = spot.index->below(spot.position)) {
    index->tidy(found);
  }
  return &found;
}

std::optional<Value> State::apply(std::string_view path, std::optional<Value> value) {
  PathSteps steps(path);
  const Spot spot = walk(path, steps, !value);
  const bool exists = spot.position != ChildIndex::kNone;
  if (!steps.done() || (!exists && !value)) {
    throw Error(fmt::format("the state has no {}{}", steps.prefix(), spot.step));
  }
  if (!exists) {
    insert(spot, path, std::move(*value));
    return std::nullopt;
  }
  if (!value && !spot.parent->is_dictionary() && !spot.parent->is_array()) {
    throw Error(fmt::format("{} cannot be deleted from a {}", path, spot.parent->type_name()));
  }
  Value& target = child_at(*spot.parent, spot.position);
  if (target.kind() >= Value::Kind::kArray) {
    spot.index->release(target, spot.position);
  }
  std::optional<Value> old = std::move(target);
  if (value) {
    target = std::move(*value);
  } else {
    spot.index->erase(*spot.parent, spot.position);
  }
  return old;
}

}  // namespace gdparity::inline formats
