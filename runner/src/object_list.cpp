#include "object_list.hpp"

#include <map>
#include <utility>

#include "formats/path.hpp"

namespace gdparity::runner {
namespace {

class ObjectList {
 public:
  /// Where a value stands: in which object, by which keys from its fields, and under which names.
  struct Spot {
    std::int64_t parent = -1;
    Array steps;
    std::string path;
    std::string slot;
    /// The name of the global that stands exactly here.
    std::string global;

    Spot into(const Value& key) const {
      Spot inner{parent, steps, join_path(path, path_step(key)), slot};
      inner.steps.push_back(key);
      return inner;
    }
  };

  /// Leaves null where an object or a reference stood.
  void take_from(Value& value, const Spot& spot) {
    if (value.kind() == Value::Kind::kArray) {
      for (std::size_t index = 0; index < value.as_array().size(); ++index) {
        if (Value& element = value.as_array()[index]; is_container(element)) {
          take_from(element, spot.into(index));
        }
      }
    } else if (value.is_dictionary() && value.find("@ref") != nullptr) {
      references_.emplace_back(spot, std::exchange(value, {})["@ref"]);
    } else if (value.is_dictionary() && value.find("@class") != nullptr) {
      take_object(std::exchange(value, {}), spot);
    } else if (value.is_dictionary()) {
      for (auto& [key, mapped] : value.as_dictionary()) {
        if (is_container(mapped)) {
          take_from(mapped, spot.into(key));
        }
      }
    }
  }

  Value finish(Value values) {
    Array references;
    for (const auto& [spot, target] : references_) {
      const auto found = target.is_text() ? indices_.find(target.as_text()) : indices_.end();
      const std::int64_t index = found != indices_.end() ? found->second : -1;
      if (index >= 0 && !spot.global.empty()) {
        objects_[index].as_array()[kGlobalColumn] = spot.global;
      }
      references.emplace_back(Array{spot.parent, spot.steps, spot.path, index});
    }
    Array graph(3);
    graph[0] = std::move(values);
    graph[1] = std::move(objects_);
    graph[2] = std::move(references);
    return graph;
  }

 private:
  static constexpr std::size_t kGlobalColumn = 4;

  static bool is_container(const Value& value) {
    return value.kind() == Value::Kind::kArray || value.is_dictionary();
  }

  void take_object(Value object, const Spot& spot) {
    const std::int64_t index = std::ssize(objects_);
    indices_[spot.path] = index;
    objects_.emplace_back(Array{spot.parent, spot.steps, spot.path, spot.slot, spot.global,
                                object["@class"], object.get("@path", "")});
    std::erase_if(object.as_dictionary(), [](const auto& field) {
      return field.first == Value("@class") || field.first == Value("@path");
    });
    for (auto& [key, field] : object.as_dictionary()) {
      if (is_container(field)) {
        const std::string step = path_step(key);
        take_from(field,
                  {index, Array{key}, join_path(spot.path, step), join_path(spot.slot, step)});
      }
    }
    objects_[index].as_array().push_back(std::move(object));
  }

  Array objects_;
  std::map<std::string, std::int64_t> indices_;
  std::vector<std::pair<Spot, Value>> references_;
};

}  // namespace

Value list_objects(Array in, Dictionary state) {
  ObjectList list;
  for (auto& [key, value] : state) {
    const std::string& name = key.as_text();
    const bool is_global = name != "self" && name != "out";
    list.take_from(value, {-1, Array{1, key}, path_step(key), name, is_global ? name : ""});
  }
  for (std::size_t index = 0; index < in.size(); ++index) {
    const std::string name = std::to_string(index);
    list.take_from(in[index], {-1, Array{0, index}, name, name});
  }
  Array values(2);
  values[0] = std::move(in);
  values[1] = std::move(state);
  return list.finish(std::move(values));
}

}  // namespace gdparity::runner
