#pragma once

#include "gdparity/driver/object_class.hpp"

namespace gdparity::detail {

/// The object as a `wanted`, or null if that is neither its class nor a base of it.
void* upcast(void* object, const Class& type, const Class& wanted);

/// The class to make for an object of a request that the port takes as a `wanted`.
const Class& choose_class(const Value& object, const Class& wanted);

/// An object's fields, those of its bases first.
Slots slots_of(void* object, const Class& type);

/// The variable of this name, or null. The search starts at `next`, as the orders mostly agree.
Slot* find_variable(Slots& slots, std::string_view name, std::size_t& next);

}  // namespace gdparity::detail
