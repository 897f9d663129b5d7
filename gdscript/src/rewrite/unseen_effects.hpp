#pragma once

#include <functional>

#include <gdscript/rewrite.hpp>
#include <gdscript/types.hpp>

namespace gdparity::gdscript {

/// Lets the guard stop a call whose effect no answer could hold: one that acts in a later frame, or
/// inside one of the engine's objects. `is_routed` tells that the callee is rewritten too.
void guard_unseen_effect(const Resolver& resolver, const Node& callee, bool is_routed,
                         const std::function<std::string()>& place, Edits& edits);

}  // namespace gdparity::gdscript
