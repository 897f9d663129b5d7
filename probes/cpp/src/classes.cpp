#include "classes.hpp"

#include <map>
#include <typeindex>

#include "gdparity/driver/object.hpp"
#include "gdparity/protocol/object.hpp"

namespace gdparity::detail {
namespace {

struct Registry {
  std::multimap<std::string_view, const Class*> by_name;
  std::map<std::type_index, const Class*> by_type;
};

Registry& registry() {
  static Registry classes;
  return classes;
}

bool derives_from(const Class* type, const Class& base) {
  return type != nullptr && (type == &base || derives_from(type->base, base));
}

void append_slots(void* object, const Class& type, Slots& slots) {
  if (type.base != nullptr) {
    append_slots(type.to_base(object), *type.base, slots);
  }
  type.list(object, slots);
}

using Generator = gd::RandomNumberGenerator;

void list_generator(void* object, Slots& slots) {
  static constexpr Codec kSeed{
      [](void* field, const Value& value) {
        static_cast<Generator*>(field)->set_seed(value.as_int());
      },
      [](const void* field) { return Value(static_cast<const Generator*>(field)->get_seed()); },
      nullptr, clear_field<Generator>};
  static constexpr Codec kState{
      [](void* field, const Value& value) {
        static_cast<Generator*>(field)->set_state(value.as_int());
      },
      [](const void* field) { return Value(static_cast<const Generator*>(field)->get_state()); },
      nullptr, clear_field<Generator>};
  add_slot(slots, "seed", object, kSeed);
  add_slot(slots, "state", object, kState);
}

}  // namespace

template <>
const Class& class_of<gd::RandomNumberGenerator>() {
  static constexpr Class kType{
      kGeneratorClass, true,
      nullptr,         nullptr,
      nullptr,         []() -> std::shared_ptr<void> { return std::make_shared<Generator>(); },
      list_generator};
  return kType;
}

template <>
const Class& class_of<gd::Object>() {
  static constexpr Class kType{"gd::Object",
                               false,
                               nullptr,
                               nullptr,
                               nullptr,
                               [] { return std::shared_ptr<void>(); },
                               [](void* /*object*/, Slots& /*slots*/) {}};
  return kType;
}

void add_slot(Slots& slots, const char* name, void* address, const Codec& codec) {
  slots.push_back({name, address, &codec});
}

bool register_class(const Class& type) {
  registry().by_name.emplace(type.name, &type);
  if (type.dynamic_type != nullptr) {
    registry().by_type.emplace(*type.dynamic_type, &type);
  }
  return true;
}

const Class* find_class(const std::type_info& type) {
  const auto found = registry().by_type.find(type);
  return found != registry().by_type.end() ? found->second : nullptr;
}

void* upcast(void* object, const Class& type, const Class& wanted) {
  if (&type == &wanted) {
    return object;
  }
  return type.base != nullptr ? upcast(type.to_base(object), *type.base, wanted) : nullptr;
}

const Class& choose_class(const Value& object, const Class& wanted) {
  const Value* name = object.find(kClassKey);
  if (name == nullptr || name->as_text() == wanted.name) {
    return wanted;
  }
  const auto [first, last] = registry().by_name.equal_range(name->as_text());
  for (auto named = first; named != last; ++named) {
    if (derives_from(named->second, wanted)) {
      return *named->second;
    }
  }
  // Making the base would leave the subclass's overrides untested.
  if (first != last && wanted.dynamic_type != nullptr && !derives_from(&wanted, *first->second)) {
    throw Error(
        "the port's " + name->as_text() + " is not known to be a " + std::string(wanted.name),
        "Name its base with GDPARITY_CLASS.");
  }
  return wanted;
}

Slots slots_of(void* object, const Class& type) {
  Slots slots;
  slots.reserve(16);
  append_slots(object, type, slots);
  return slots;
}

Slot* find_variable(Slots& slots, std::string_view name, std::size_t& next) {
  for (std::size_t tried = 0; tried < slots.size() && !name.starts_with('@'); ++tried) {
    next = next < slots.size() ? next : 0;
    Slot& slot = slots[next++];
    if (slot.name == name && slot.codec->read != nullptr) {
      return &slot;
    }
  }
  return nullptr;
}

}  // namespace gdparity::detail
