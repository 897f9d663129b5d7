#pragma once

#include <string>

namespace gdparity {

/// Is a port's driver for the engine's probes, with the library set to this version of Godot.
int serve_engine_probes(const std::string& version);

}  // namespace gdparity
