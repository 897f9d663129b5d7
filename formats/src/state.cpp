#include "formats/state.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "formats/value_text.hpp"
#include "gdparity/protocol/value_json.hpp"

namespace gdparity {
namespace {

constexpr std::size_t kLargestUnindexed = 64;

std::string key_text(const Value& key) { return key.is_text() ? key.as_text() : describe(key); }

}  // namespace

State::KeyIndex* State::index_of(const Value& parent, std::string_view prefix) {
  if (!parent.is_dictionary() || parent.as_dictionary().size() <= kLargestUnindexed) {
    return nullptr;
  }
  auto found = indexes_.find(prefix);
  if (found == indexes_.end()) {
    found = indexes_.emplace(prefix, KeyIndex()).first;
    const Dictionary& entries = parent.as_dictionary();
    for (std::size_t position = 0; position < entries.size(); ++position) {
      found->second.emplace(key_text(entries[position].first), position);
    }
  }
  return &found->second;
}

Value* State::child(Value& parent, std::string_view step, std::string_view prefix) {
  const KeyIndex* index = index_of(parent, prefix);
  if (index == nullptr) {
    return const_cast<Value*>(find_child(parent, step));
  }
  const auto found = index->find(std::string(step));
  return found == index->end() ? nullptr : &parent.as_dictionary()[found->second].second;
}

const Value* State::find(std::string_view path) {
  Value* value = &value_;
  for (PathSteps steps(path); value != nullptr && !steps.done();) {
    const std::string_view step = steps.next();
    value = child(*value, step, steps.prefix());
  }
  return value;
}

std::optional<Value> State::apply(std::string_view path, std::optional<Value> value) {
  PathSteps steps(path);
  Value* parent = &value_;
  std::string_view step = steps.next();
  Value* target = child(*parent, step, steps.prefix());
  for (int depth = 1; target != nullptr && !steps.done() && depth < kMaxNesting; ++depth) {
    parent = target;
    step = steps.next();
    target = child(*parent, step, steps.prefix());
  }
  if (!steps.done() || (target == nullptr && !value)) {
    throw Error(fmt::format("the state has no {}{}", steps.prefix(), step));
  }
  if (target == nullptr) {
    insert(*parent, step, steps.prefix(), std::move(*value));
    return std::nullopt;
  }
  if (!indexes_.empty() && (target->is_dictionary() || target->is_array())) {
    forget_indexes(std::string(path) + '.');
  }
  std::optional<Value> old = std::move(*target);
  if (value) {
    *target = std::move(*value);
  } else {
    erase(*parent, *target, step, steps.prefix());
  }
  return old;
}

void State::insert(Value& parent, std::string_view step, std::string_view prefix, Value value) {
  if (parent.is_array() && step == std::to_string(parent.as_array().size())) {
    parent.as_array().push_back(std::move(value));
    return;
  }
  if (!parent.is_dictionary()) {
    throw Error(fmt::format("{}{} cannot be added to {}", prefix, step, describe(parent, 40)));
  }
  Dictionary& entries = parent.as_dictionary();
  if (KeyIndex* index = index_of(parent, prefix)) {
    index->emplace(step, entries.size());
  }
  const bool has_int_keys = !entries.empty() && entries.front().first.is_int();
  entries.emplace_back(has_int_keys ? decode_word(step) : Value(step), std::move(value));
}

void State::erase(Value& parent, const Value& target, std::string_view step,
                  std::string_view prefix) {
  if (parent.is_array()) {
    Array& elements = parent.as_array();
    if (&target != &elements.back()) {
      forget_indexes(std::string(prefix));
    }
    elements.erase(elements.begin() + (&target - elements.data()));
    return;
  }
  Dictionary& entries = parent.as_dictionary();
  KeyIndex* index = index_of(parent, prefix);
  if (index == nullptr) {
    std::erase_if(entries, [&](const auto& entry) { return &entry.second == &target; });
    return;
  }
  const std::size_t position = index->extract(std::string(step)).mapped();
  if (position + 1 != entries.size()) {
    entries[position] = std::move(entries.back());
    (*index)[key_text(entries[position].first)] = position;
  }
  entries.pop_back();
  if (entries.size() <= kLargestUnindexed) {
    indexes_.erase(std::string(prefix));
  }
}

void State::forget_indexes(const std::string& prefix) {
  auto index = indexes_.lower_bound(prefix);
  while (index != indexes_.end() && index->first.starts_with(prefix)) {
    index = indexes_.erase(index);
  }
}

}  // namespace gdparity
