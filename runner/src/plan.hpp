#pragma once

#include <map>

#include "runner/original.hpp"

namespace gdparity::runner {

/// What each name stands for in the game, for Godot's driver. Like a request, it holds no expected
/// value.
Value plan_of(const Project& project, std::size_t game, const GameCopy& copy,
              const WorkLimit& limit);

/// Whether some probe of the game may have objects.
bool needs_footprints(const Project& project, std::size_t game, const gdscript::Game& scripts);

/// The different sources of a probe's objects in each slot. The driver has them in the same order.
using SlotSources = std::map<std::string, std::vector<ObjectSource>>;
SlotSources sources_of(const Probe& probe);
Value source_plan(const ObjectSource& source);

bool takes_objects(const Probe& probe);
/// Whether it has no `self` key, and its text does not show it to be static or an adapter's.
bool may_lack_self(const Probe& probe, const gdscript::Game& scripts);

}  // namespace gdparity::runner
