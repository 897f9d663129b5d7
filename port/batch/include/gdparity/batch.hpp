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

// The rest work element by element. Their spans must have one length, or they throw gd::Error, and
// may overlap: the result is as if every input had been read first. They allocate only when `out`
// starts inside an input, past its first element.

/// `out[i] = in[i].normalized()`.
void normalize(std::span<const Vector2> in, std::span<Vector2> out);
void normalize(std::span<const Vector3> in, std::span<Vector3> out);

/// `out[i] = noise.get_noise_2dv(points[i])`, and the same in 3D.
void get_noise_2d(const FastNoiseLite& noise, std::span<const Vector2> points,
                  std::span<float> out);
void get_noise_3d(const FastNoiseLite& noise, std::span<const Vector3> points,
                  std::span<float> out);

/// `out[i] = gd::portable::sin(in[i])`, and so on: correctly rounded, so not the C library's bits.
void sin(std::span<const float> in, std::span<float> out);
void sin(std::span<const double> in, std::span<double> out);
void cos(std::span<const float> in, std::span<float> out);
void cos(std::span<const double> in, std::span<double> out);
void tan(std::span<const float> in, std::span<float> out);
void tan(std::span<const double> in, std::span<double> out);
void asin(std::span<const float> in, std::span<float> out);
void asin(std::span<const double> in, std::span<double> out);
void acos(std::span<const float> in, std::span<float> out);
void acos(std::span<const double> in, std::span<double> out);
void atan(std::span<const float> in, std::span<float> out);
void atan(std::span<const double> in, std::span<double> out);
void atan2(std::span<const float> y, std::span<const float> x, std::span<float> out);
void atan2(std::span<const double> y, std::span<const double> x, std::span<double> out);
void exp(std::span<const float> in, std::span<float> out);
void exp(std::span<const double> in, std::span<double> out);
void log(std::span<const float> in, std::span<float> out);
void log(std::span<const double> in, std::span<double> out);
void pow(std::span<const float> x, std::span<const float> y, std::span<float> out);
void pow(std::span<const double> x, std::span<const double> y, std::span<double> out);

}  // namespace gd::batch
