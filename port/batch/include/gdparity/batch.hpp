#pragma once

#include <cstdint>
#include <span>

#include <gdparity/godot.hpp>

/// Many calls at once, on the widest vector instructions that the processor has. Every function
/// gives the same bits, and leaves a generator in the same state, as a loop over the scalar call.
namespace gd::batch {

/// Fills `out` with `rng.randi()`.
void randi(RandomNumberGenerator& rng, std::span<std::uint32_t> out);
void randi(GlobalRandom& rng, std::span<std::uint32_t> out);

/// Fills `out` with `rng.randf()`, which is a float32 from either generator.
void randf(RandomNumberGenerator& rng, std::span<float> out);
void randf(GlobalRandom& rng, std::span<float> out);

/// Fills `out` with `rng.randi_range(from, to)`.
void randi_range(RandomNumberGenerator& rng, std::int64_t from, std::int64_t to,
                 std::span<std::int32_t> out);
void randi_range(GlobalRandom& rng, std::int64_t from, std::int64_t to,
                 std::span<std::int32_t> out);

}  // namespace gd::batch
