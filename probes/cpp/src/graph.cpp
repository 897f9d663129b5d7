#include "graph.hpp"

#include "classes.hpp"
#include "gdparity/driver/object.hpp"
#include "gdparity/protocol/object.hpp"
#include "request_paths.hpp"

namespace gdparity::detail {
namespace {

/// An error that already names its path.
struct FieldError : Error {
  using Error::Error;
};

/// Every pointer to one object gives the same address and class here.
std::pair<void*, const Class*> root_of(void* object, const Class* type) {
  for (; type->base != nullptr; type = type->base) {
    object = type->to_base(object);
  }
  return {object, type};
}

std::shared_ptr<void> unowned(void* object) { return {std::shared_ptr<void>(), object}; }

}  // namespace

Graph& Graph::current() {
  thread_local Graph graph;
  return graph;
}

void Graph::close() {
  if (!nodes_.empty()) {
    std::vector<std::pair<std::weak_ptr<void>, const Class*>> made;
    for (const Node& node : nodes_) {
      if (node.source != nullptr && node.object.use_count() > 1) {
        made.emplace_back(node.object, node.type);
      }
    }
    nodes_.clear();
    by_source_.clear();
    by_address_.clear();
    for (const auto& [weak, type] : made) {
      if (const std::shared_ptr<void> survivor = weak.lock()) {
        for (const Slot& slot : slots_of(survivor.get(), *type)) {
          slot.codec->clear(slot.address);
        }
      }
    }
  }
  if (!uncarried_.empty()) {
    uncarried_.clear();
  }
  signals_.clear();
  request_ = nullptr;
  ++request_number_;
  reads_inputs_ = true;
  writes_signal_ = false;
  depth_ = 0;
}

std::vector<std::shared_ptr<void>> Graph::release() {
  std::vector<std::shared_ptr<void>> objects;
  for (Node& node : nodes_) {
    objects.push_back(node.object);
    node.source = nullptr;
  }
  by_source_.clear();
  return objects;
}

const Value* Graph::follow(const Value& value) const {
  if (!is_ref(value)) {
    return &value;
  }
  const Value& path = value[kRefKey];
  return request_ != nullptr && path.is_text() ? value_at(*request_, path.as_text()) : nullptr;
}

const Value& Graph::in_full(const Value& value) const {
  const Value* full = follow(value);
  if (full == nullptr || is_ref(*full)) {
    throw Error("the request has no object at " + step_of(value[kRefKey]));
  }
  if (!full->is_dictionary()) {
    throw Error("expected an object, found " + std::string(full->type_name()),
                full->is_null() ? "Hold it by pointer." : "");
  }
  return *full;
}

std::size_t Graph::node_of(const Value& source) {
  const auto [found, is_new] = by_source_.try_emplace(&source, nodes_.size());
  if (is_new) {
    nodes_.push_back({.source = &source});
  }
  return found->second;
}

void Graph::attach(std::size_t node, std::shared_ptr<void> object, const Class& type) {
  by_address_.emplace(root_of(object.get(), &type).first, node);
  nodes_[node].object = std::move(object);
  nodes_[node].type = &type;
}

void Graph::adopt(const Value& source, void* object, const Class& type) {
  attach(node_of(in_full(source)), unowned(object), type);
}

void Graph::blame(const Value& value, const Error& error) const {
  const std::string path = request_ != nullptr ? path_of(*request_, &value) : "";
  if (path.empty()) {
    throw error;
  }
  throw FieldError(path + ": " + error.problem(), error.cure());
}

void Graph::fill(const Value& value, void* object, const Class& type) {
  const Value& source = in_full(value);
  if (++depth_ > kMaxNesting) {
    throw Error("the objects nest too deeply", "Hold those that form a cycle by pointer.");
  }
  Slots slots = slots_of(object, type);
  std::size_t next = 0;
  for (const auto& [key, field] : source.as_dictionary()) {
    if (Slot* slot = find_variable(slots, key.as_text(), next)) {
      try {
        slot->codec->read(std::exchange(slot->address, nullptr), field);
      } catch (const FieldError&) {
        throw;
      } catch (const Error& error) {
        blame(field, error);
      }
    }
  }
  for (const Slot& slot : slots) {
    if (slot.codec->listen != nullptr && reads_inputs_) {
      slot.codec->listen(slot.address, {&source, slot.name, request_number_});
    }
  }
  if (reads_inputs_ && request_ != nullptr && request_->operation == Operation::kCall &&
      is_object(source)) {
    remember_uncarried(source, slots);
  }
  --depth_;
}

Graph::Node* Graph::node_behind(const Value& reference) {
  const Value& target = reference[kRefKey];
  if (target.is_int()) {
    if (static_cast<std::size_t>(target.as_int()) >= nodes_.size()) {
      throw Error("a Value still holds an object of an earlier request", "Keep the pointer.");
    }
    return &nodes_[target.as_int()];
  }
  const auto found = by_source_.find(follow(reference));
  return found != by_source_.end() && nodes_[found->second].object ? &nodes_[found->second]
                                                                   : nullptr;
}

std::shared_ptr<void> Graph::read(const Value& value, const Class& wanted) {
  if (value.is_null()) {
    return nullptr;
  }
  const Node* node = is_ref(value) ? node_behind(value) : nullptr;
  if (node == nullptr || !node->object) {
    const Value& source = in_full(value);
    const bool is_input = reads_inputs_ || &source != &value;
    const std::size_t index = is_input ? node_of(source) : nodes_.size();
    node = is_input ? &nodes_[index] : &nodes_.emplace_back();
    if (!node->object) {
      const Class& type = choose_class(source, wanted);
      std::shared_ptr<void> object = type.make();
      if (!object) {
        throw Error("the port's " + std::string(type.name) + " cannot be made",
                    "Give it a default constructor, or name its subclasses with GDPARITY_CLASS.");
      }
      attach(index, std::move(object), type);
      fill(source, node->object.get(), type);
    }
  }
  void* object = upcast(node->object.get(), *node->type, wanted);
  if (object == nullptr) {
    throw Error("the port holds one object both as " + std::string(node->type->name) + " and as " +
                    std::string(wanted.name),
                "Name its class and its base with GDPARITY_CLASS.");
  }
  return {node->object, object};
}

std::shared_ptr<gd::Object> Graph::read_any(const Value& value) {
  const Class& any = class_of<gd::Object>();
  const Value* full = follow(value);
  const bool is_known = full != nullptr && is_object(*full) && &choose_class(*full, any) != &any;
  return is_known ? std::static_pointer_cast<gd::Object>(read(value, any)) : nullptr;
}

Value Graph::stand_in(std::shared_ptr<void> object, const Class& type) {
  const auto root = root_of(object.get(), &type);
  std::size_t index = nodes_.size();
  for (auto [known, last] = by_address_.equal_range(root.first); known != last; ++known) {
    const Node& node = nodes_[known->second];
    if (root_of(node.object.get(), node.type) == root) {
      index = known->second;
    }
  }
  if (index == nodes_.size()) {
    nodes_.emplace_back();
    attach(index, std::move(object), type);
  } else if (Node& node = nodes_[index]; node.source == nullptr && node.object.use_count() == 0) {
    // Nothing kept the last object at this address alive, so this may be another.
    node.object = std::move(object);
    node.type = &type;
  }
  return Dictionary{{kRefKey, index}};
}

Value Graph::snapshot(void* adapter, const Class& type) {
  Value state = stand_in(unowned(adapter), type);
  expand(state, std::string(kOut));
  std::erase_if(state.as_dictionary(),
                [](const auto& entry) { return entry.first.as_text() == kClassKey; });
  return state;
}

std::shared_ptr<void> read_shared(const Value& value, const Class& wanted) {
  return Graph::current().read(value, wanted);
}

void read_fields(const Value& value, void* object, const Class& type) {
  Graph::current().fill(value, object, type);
}

}  // namespace gdparity::detail
