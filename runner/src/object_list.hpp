#pragma once

#include "gdparity/protocol/value.hpp"

namespace gdparity::runner {

/// Takes the objects out of a request's values, so that the driver need not search for them. It
/// gives [[in, state], objects, references], as probes/godot/driver/objects/builder.gd reads them.
///
/// An object's slot is its path without the steps into containers. It leads to its domain.
Value list_objects(Array in, Dictionary state);

}  // namespace gdparity::runner
