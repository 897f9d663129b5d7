// The baselines of this folder: what engine.gd measured in Godot.
#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include <gdparity/ratios.hpp>

namespace gdparity::bench {

constexpr std::int64_t folded(std::int64_t checksum, std::int64_t value) {
  return (checksum * 31 + value) & 0xFFFFFFFF;
}

/// Registers "godot/NAME" for a line of the script's `part`. It fails unless the library's
/// `checksum` is Godot's.
void add_engine_baseline(const std::string& part, const std::string& name,
                         const std::function<std::int64_t()>& checksum);

}  // namespace gdparity::bench
