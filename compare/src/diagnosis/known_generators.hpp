#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace gdparity::compare {

/// A generator that ports reach for.
struct KnownGenerator {
  std::string_view name;
  /// One more than its largest draw.
  double range;
  std::vector<std::uint64_t> (*draws)(std::uint64_t seed, std::size_t count);
};

/// Godot's own comes first.
std::span<const KnownGenerator> known_generators();

}  // namespace gdparity::compare
