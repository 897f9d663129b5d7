#include "formats/child_index.hpp"

#include <algorithm>
#include <bit>

#include "formats/value_text.hpp"

namespace gdparity::inline formats {
namespace {

bool is_spelled(const Value& key, std::string_view step) { return describe(key) == step; }

inline bool is_named(const Value& key, std::string_view step) {
  if (key.kind() != Value::Kind::kString && !key.is_text()) {
    return is_spelled(key, step);
  }
  // In this large unit g++ would call `==`, though most sizes differ.
  const std::string& text = key.as_text();
  return text.size() == step.size() &&
         std::string::traits_type::compare(text.data(), step.data(), step.size()) == 0;
}

/// FNV-1a: keys are short, so a call to the library's hash would cost more than the hashing.
std::size_t hash_of(std::string_view step) {
  std::uint64_t hash = 0xcbf29ce484222325;
  for (const char character : step) {
    hash = (hash ^ static_cast<unsigned char>(character)) * 0x100000001b3;
  }
  return hash ^ hash >> 32;
}

}  // namespace

std::size_t ChildIndex::find(const Value& container, std::string_view step) {
  if (!container.is_dictionary()) {
    const Value* child = find_child(container, step);
    return child == nullptr ? kNone : child - container.as_array().data();
  }
  const Dictionary& entries = container.as_dictionary();
  if (entries.size() <= kLargestSmall) {
    for (std::size_t position = 0; position < entries.size(); ++position) {
      if (is_named(entries[position].first, step)) {
        return position;
      }
    }
    return kNone;
  }
  if (slots_.size() < 2 * entries.size()) {
    slots_.assign(std::bit_ceil(3 * entries.size()), 0);
    for (std::size_t position = 0; position < entries.size(); ++position) {
      if (!is_hole(position)) {
        enter(entries, position);
      }
    }
  }
  const std::size_t mask = slots_.size() - 1;
  for (std::size_t slot = hash_of(step) & mask; slots_[slot] != 0; slot = (slot + 1) & mask) {
    const std::size_t position = slots_[slot] - 1;
    if (is_named(entries[position].first, step) && !is_hole(position)) {
      return position;
    }
  }
  return kNone;
}

void ChildIndex::enter(const Dictionary& entries, std::size_t position) {
  const Value& key = entries[position].first;
  const std::size_t mask = slots_.size() - 1;
  std::size_t slot = (key.is_text() ? hash_of(key.as_text()) : hash_of(describe(key))) & mask;
  while (slots_[slot] != 0 && !is_hole(slots_[slot] - 1)) {
    slot = (slot + 1) & mask;
  }
  slots_[slot] = position + 1;
}

ChildIndex& ChildIndex::make_below(std::size_t position) {
  if (position >= below_.size()) {
    below_.resize(position + 1);
  }
  return below_[position];
}

void ChildIndex::release(Value& child, std::size_t position) {
  if (position < below_.size()) {
    below_[position].tidy(child);
    below_[position] = {};
  }
}

void ChildIndex::append(Dictionary& entries, Value key, Value value) {
  entries.emplace_back(std::move(key), std::move(value));
  if (!slots_.empty()) {
    enter(entries, entries.size() - 1);
  }
}

void ChildIndex::erase(Value& container, std::size_t position) {
  const auto erase_from = [position](auto& items) {
    if (position < items.size()) {
      items.erase(items.begin() + position);
    }
  };
  if (!container.is_dictionary()) {
    erase_from(container.as_array());
    return erase_from(below_);
  }
  Dictionary& entries = container.as_dictionary();
  if (entries.size() <= kLargestSmall) {
    erase_from(entries);
    return erase_from(below_);
  }
  holes_.resize(entries.size());
  holes_[position] = true;
  if (++hole_count_ > entries.size() / 2) {
    close_holes(entries);
  }
}

void ChildIndex::close_holes(Dictionary& entries) {
  const auto close_in = [this](auto& items) {
    const auto kept = std::remove_if(items.begin(), items.end(), [&](const auto& item) {
      return is_hole(&item - items.data());
    });
    items.erase(kept, items.end());
  };
  close_in(entries);
  close_in(below_);
  slots_.clear();
  holes_.clear();
  hole_count_ = 0;
}

void ChildIndex::tidy(Value& container) {
  if (!std::exchange(untidy_, false)) {
    return;
  }
  if (hole_count_ > 0) {
    close_holes(container.as_dictionary());
  }
  for (std::size_t position = 0; position < below_.size(); ++position) {
    if (below_[position].untidy_) {
      below_[position].tidy(child_at(container, position));
    }
  }
}

}  // namespace gdparity::inline formats
