#include "message_view.hpp"

#include "base/text.hpp"
#include "gdparity/protocol/object.hpp"
#include "gdparity/protocol/value_json.hpp"

namespace gdparity::compare {
namespace {

/// References may lead through others, but a driver's mistake must not make that endless.
constexpr int kMostHops = 8;

const Value* entry_named(const Dictionary& entries, std::string_view name, std::size_t hint = 0) {
  for (std::size_t count = 0; count < entries.size(); ++count) {
    const auto& [key, value] = entries[(hint + count) % entries.size()];
    if (key.is_text() ? key.as_text() == name : to_json(key) == name) {
      return &value;
    }
  }
  return nullptr;
}

const Value* element_named(const Array& elements, std::string_view name) {
  const std::size_t index = parse_integer<std::size_t>(name).value_or(SIZE_MAX);
  return index < elements.size() ? &elements[index] : nullptr;
}

const Value* child_named(const Value* parent, std::string_view name, std::size_t hint = 0) {
  if (parent != nullptr && parent->is_dictionary()) {
    return entry_named(parent->as_dictionary(), name, hint);
  }
  return parent != nullptr && parent->is_array() ? element_named(parent->as_array(), name)
                                                 : nullptr;
}

/// Tries each way to take a first step off the path, since a key may hold dots.
Spot by_first_step(std::string_view path, const auto& take) {
  for (std::size_t dot = path.find('.');; dot = path.find('.', dot + 1)) {
    const bool is_last = dot == std::string_view::npos;
    const Spot found =
        take(path.substr(0, dot), is_last ? std::nullopt : std::optional(path.substr(dot + 1)));
    if (found.now != nullptr || is_last) {
      return found;
    }
  }
}

}  // namespace

std::string reference_step(const Value& key) {
  return key.is_text() ? key.as_text() : to_json(key);
}

bool is_marker(const Value& key) {
  return key.is_text() &&
         (key.as_text() == kClassKey || key.as_text() == kPathKey || key.as_text() == kChangedKey);
}

bool is_of_same_class(const Value& now, const Value& before) {
  if (!now.is_dictionary() || !is_object(before)) {
    return false;
  }
  const Value* named = now.find(kClassKey);
  return named == nullptr || *named == before[kClassKey];
}

Spot MessageView::in_request(const Value* now, const Value* before) const {
  const bool is_request = changes == nullptr;
  if (before != nullptr && is_ref(*before) && !is_request) {
    return {now, MessageView{state, in}.follow({before, before}).now};
  }
  return {now, before};
}

Spot MessageView::root(std::string_view name) const {
  if (name == kOut) {
    return {out};
  }
  if (const Value* before = element_named(in, name)) {
    return in_request(args != nullptr ? element_named(*args, name) : before, before);
  }
  const Value* before = entry_named(state, name);
  const Value* now = changes != nullptr ? entry_named(*changes, name) : nullptr;
  return in_request(now != nullptr ? now : before, before);
}

Spot MessageView::field(Spot object, const Value& key, std::size_t hint) const {
  const std::string step = key.is_text() ? "" : to_json(key);
  const std::string_view name = key.is_text() ? key.as_text() : step;
  const bool is_known = object.before != nullptr && is_of_same_class(*object.now, *object.before);
  const Value* before = is_known ? child_named(object.before, name, hint) : nullptr;
  const Value* now = child_named(object.now, name, hint);
  return in_request(now != nullptr ? now : before, before);
}

Spot MessageView::part(Spot container, const Value* part, std::string_view step) const {
  return in_request(part, child_named(container.before, step));
}

Spot MessageView::below(Spot parent, std::string_view path, int depth) const {
  parent = follow(parent, depth);
  if (parent.now == nullptr) {
    return {};
  }
  return by_first_step(path, [&](std::string_view step, std::optional<std::string_view> rest) {
    const Spot child = parent.before != nullptr && is_object(*parent.before)
                           ? field(parent, step, 0)
                           : part(parent, child_named(parent.now, step), step);
    return rest ? below(child, *rest, depth) : child;
  });
}

Spot MessageView::follow(Spot spot, int depth) const {
  if (spot.now == nullptr || !is_ref(*spot.now) || !(*spot.now)[kRefKey].is_text() ||
      depth == kMostHops) {
    return spot;
  }
  constexpr std::string_view kSignals = "signals.";
  std::string_view path = (*spot.now)[kRefKey].as_text();
  const bool is_in_signal = signals != nullptr && path.starts_with(kSignals);
  path.remove_prefix(is_in_signal ? kSignals.size() : 0);
  const Spot found =
      by_first_step(path, [&](std::string_view step, std::optional<std::string_view> rest) {
        const Spot first = is_in_signal ? Spot{element_named(*signals, step)} : root(step);
        return rest ? below(first, *rest, depth + 1) : first;
      });
  return found.now != nullptr && found.now->is_dictionary() ? follow(found, depth + 1) : spot;
}

}  // namespace gdparity::compare
