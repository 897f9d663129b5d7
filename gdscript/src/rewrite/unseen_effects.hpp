#pragma once

#include <functional>

#include <gdscript/rewrite.hpp>
#include <gdscript/types.hpp>

namespace gdparity::gdscript {

/// Whether a container's method of this name changes it.
bool changes_container(std::string_view method);

/// Whether an engine's method of this name changes no property of its object.
bool leaves_object_alone(std::string_view method);

/// Lets the guard stop what no answer could hold: an effect in a later frame, inside one of the
/// engine's objects, or on the engine as a whole. It also lets the guard see each `connect`.
/// `is_routed` tells that the name is rewritten too.
void guard_unseen_effect(const Resolver& resolver, const Node& name, bool is_routed,
                         const std::function<std::string()>& place, Edits& edits);

}  // namespace gdparity::gdscript
