#pragma once

#include <gdparity/driver.hpp>

#include "arena/world.hpp"

/// A world as plain values, and back. Nothing that a later tick reads is left out.
namespace arena::Snapshots {

gdparity::Value take(World& world);
void restore(World& world, const gdparity::Value& saved);

}  // namespace arena::Snapshots
