#include <algorithm>

#include "classes.hpp"
#include "gdparity/protocol/object.hpp"
#include "graph.hpp"
#include "request_paths.hpp"

namespace gdparity::detail {
namespace {

/// A field of this name holds a node's children, and each travels as `$Name`.
constexpr std::string_view kChildren = "$";

void append_variables(const Slots& slots, Dictionary& fields) {
  for (const Slot& slot : slots) {
    if (slot.name == kChildren) {
      Value children = slot.codec->write(slot.address);
      for (auto& [name, child] : children.as_dictionary()) {
        fields.emplace_back(std::string(kChildren) + name.as_text(), std::move(child));
      }
    } else if (slot.address != nullptr && slot.codec->write != nullptr) {
      fields.emplace_back(slot.name, slot.codec->write(slot.address));
    }
  }
}

bool has_parts(const Value& value) {
  return value.is_dictionary() || value.kind() == Value::Kind::kArray;
}

}  // namespace

Value write_fields(void* object, const Class& type) {
  const Slots slots = slots_of(object, type);
  Dictionary fields;
  fields.reserve(slots.size() + 1);
  if (type.is_named) {
    fields.emplace_back(kClassKey, type.name);
  }
  append_variables(slots, fields);
  return fields;
}

Value write_shared(std::shared_ptr<void> object, const Class& type) {
  return Graph::current().stand_in(std::move(object), type);
}

void record_signal(const Emitter& emitter, Array arguments) {
  Graph::current().record(emitter, std::move(arguments));
}

Value Graph::echo(const Value& given) {
  if (is_object(given) || is_ref(given) || (given.is_dictionary() && by_source_.contains(&given))) {
    return Dictionary{{kRefKey, node_of(in_full(given))}};
  }
  if (given.is_dictionary()) {
    Dictionary entries;
    for (const auto& [key, value] : given.as_dictionary()) {
      entries.emplace_back(echo(key), echo(value));
    }
    return entries;
  }
  if (given.kind() == Value::Kind::kArray) {
    Array elements;
    for (const Value& element : given.as_array()) {
      elements.push_back(echo(element));
    }
    return elements;
  }
  return given;
}

Value Graph::fields_of(const Node& node) {
  if (node.source == nullptr) {
    return write_fields(node.object.get(), *node.type);
  }
  Slots slots = node.object ? slots_of(node.object.get(), *node.type) : Slots();
  Dictionary fields;
  fields.reserve(node.source->as_dictionary().size());
  std::size_t next = 0;
  for (const auto& [key, given] : node.source->as_dictionary()) {
    Slot* slot = find_variable(slots, key.as_text(), next);
    fields.emplace_back(key, slot != nullptr
                                 ? slot->codec->write(std::exchange(slot->address, nullptr))
                                 : echo(given));
  }
  append_variables(slots, fields);
  Value object = std::move(fields);
  mark_changes(*node.source, object);
  return object;
}

void Graph::remember_uncarried(const Value& source, const Slots& slots) {
  Dictionary fields;
  append_variables(slots, fields);
  for (auto& entry : fields) {
    entry.second = unfolded(std::move(entry.second));
  }
  if (!fields.empty()) {
    uncarried_[&source] = std::move(fields);
  }
}

Value Graph::unfolded(Value value) {
  std::vector<const Node*> met;
  unfold(value, met);
  return value;
}

void Graph::unfold(Value& value, std::vector<const Node*>& met) {
  if (const Node* node = is_ref(value) ? node_behind(value) : nullptr) {
    if (node->source == nullptr && std::find(met.begin(), met.end(), node) == met.end()) {
      met.push_back(node);
      value = Array{value, write_fields(node->object.get(), *node->type)};
      unfold(value.as_array().back(), met);
    }
  } else if (value.is_dictionary()) {
    for (auto& entry : value.as_dictionary()) {
      unfold(entry.second, met);
    }
  } else if (has_parts(value)) {
    for (Value& element : value.as_array()) {
      unfold(element, met);
    }
  }
}

bool Graph::is_blank_node(const Value& value, int depth) {
  const Node* node = is_ref(value) ? node_behind(value) : nullptr;
  if (node == nullptr || node->source != nullptr || depth > kMaxNesting) {
    return false;
  }
  const Slots slots = slots_of(node->object.get(), *node->type);
  const bool is_node = std::any_of(slots.begin(), slots.end(),
                                   [](const Slot& slot) { return slot.name == kChildren; });
  const std::shared_ptr<void> blank = is_node ? node->type->make() : nullptr;
  if (!blank) {
    return false;
  }
  const Value first = write_fields(blank.get(), *node->type);
  const Value now = write_fields(node->object.get(), *node->type);
  return std::all_of(now.as_dictionary().begin(), now.as_dictionary().end(), [&](auto& field) {
    const Value* before = first.find(field.first.as_text());
    return before != nullptr ? *before == field.second : is_blank_node(field.second, depth + 1);
  });
}

Array Graph::changed_fields(const Dictionary& before, const Value& now) {
  Array changed;
  auto earlier = before.begin();
  for (const auto& entry : now.as_dictionary()) {
    // Both have one order, so the search mostly ends where it starts.
    const auto has_name = [&](const auto& other) { return other.first == entry.first; };
    const auto found = std::find_if(earlier, before.end(), has_name);
    const bool was_there = found != before.end();
    earlier = was_there ? std::next(found) : earlier;
    const bool differs = was_there ? unfolded(entry.second) != found->second
                                   : entry.first.as_text().starts_with(kChildren);
    if (differs && ((was_there && !found->second.is_null()) || !is_blank_node(entry.second, 0))) {
      changed.push_back(entry.first);
    }
  }
  return changed;
}

void Graph::mark_changes(const Value& given, Value& now) {
  if (uncarried_.empty() || !has_parts(now) || now.kind() != given.kind() || is_ref(now)) {
    return;
  }
  // An object that is held by value is known only by its place.
  if (!now.is_dictionary()) {
    const std::size_t count = std::min(given.as_array().size(), now.as_array().size());
    for (std::size_t index = 0; index < count; ++index) {
      mark_changes(given.as_array()[index], now.as_array()[index]);
    }
    return;
  }
  const Dictionary& entries = given.as_dictionary();
  for (auto& entry : now.as_dictionary()) {
    const auto has_key = [&](const auto& other) { return other.first == entry.first; };
    if (has_parts(entry.second) && !is_ref(entry.second)) {
      if (const auto old = std::find_if(entries.begin(), entries.end(), has_key);
          old != entries.end()) {
        mark_changes(old->second, entry.second);
      }
    }
  }
  if (const auto known = uncarried_.find(&given); known != uncarried_.end()) {
    if (Array changed = changed_fields(known->second, now); !changed.empty()) {
      now.as_dictionary().emplace_back(kChangedKey, std::move(changed));
    }
  }
}

void Graph::expand(Value& value, std::string path) { expand_at(value, path, 0); }

void Graph::expand_at(Value& value, std::string& path, int depth) {
  if (Node* node = is_ref(value) ? node_behind(value) : nullptr) {
    const bool is_input = writes_signal_ && node->source != nullptr;
    if (is_input || !node->path.empty()) {
      value.as_dictionary()[0].second = is_input ? path_of(*request_, node->source) : node->path;
      return;
    }
    node->path = path;
    value = fields_of(*node);
  }
  const auto descend = [&](Value& part, const std::string& step) {
    if (depth + 4 > kMaxNesting) {
      throw Error("the port's objects nest more than " + std::to_string(depth) + " deep");
    }
    const std::size_t length = path.size();
    expand_at(part, path.append(1, '.').append(step), depth + 1);
    path.resize(length);
  };
  if (value.is_dictionary()) {
    for (auto& [key, part] : value.as_dictionary()) {
      if (has_parts(key)) {
        descend(key, "@key");
      }
      if (has_parts(part)) {
        descend(part, step_of(key));
      }
    }
  } else if (has_parts(value)) {
    Array& elements = value.as_array();
    for (std::size_t index = 0; index < elements.size(); ++index) {
      if (has_parts(elements[index])) {
        descend(elements[index], std::to_string(index));
      }
    }
  }
}

void Graph::forget_paths() {
  for (Node& node : nodes_) {
    node.path.clear();
  }
}

Value Graph::picture(const Value& name, void* global, const Class& type) {
  forget_paths();
  const std::size_t known = nodes_.size();
  Value fields = stand_in({std::shared_ptr<void>(), global}, type);
  expand(fields, name.as_text());
  const auto is_new = [&](const auto& entry) { return entry.second >= known; };
  std::erase_if(by_address_, is_new);
  std::erase_if(by_source_, is_new);
  nodes_.resize(known);
  forget_paths();
  return fields;
}

void Graph::listen(const Value& name, void* global, const Class& type) const {
  for (const Slot& slot : slots_of(global, type)) {
    if (slot.codec->listen != nullptr) {
      slot.codec->listen(slot.address, {&name, slot.name, request_number_});
    }
  }
}

void Graph::record(const Emitter& emitter, Array arguments) {
  if (emitter.request_number != request_number_ || request_ == nullptr || reads_inputs_) {
    return;
  }
  std::string path =
      emitter.object->is_text() ? emitter.object->as_text() : path_of(*request_, emitter.object);
  arguments.insert(arguments.begin(), path.append(1, '.').append(emitter.signal));
  Value signal = std::move(arguments);
  writes_signal_ = true;
  expand(signal, "signals." + std::to_string(signals_.size()));
  writes_signal_ = false;
  // A new object is written as it is now, and again wherever it turns up later.
  forget_paths();
  signals_.push_back(std::move(signal));
}

}  // namespace gdparity::detail
