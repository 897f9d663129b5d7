#include <algorithm>
#include <array>

#include "compare/diagnosis.hpp"

namespace gdparity::compare {
namespace {

struct Cure {
  std::string_view id;
  std::string_view cpp;
  std::string_view csharp;
};

constexpr auto kCures = std::to_array<Cure>({
    {"rounding-tie",
     "Use gd::roundi or gd::roundf, whose halves go away from zero, not std::nearbyint, lrint or "
     "floor(x + 0.5). For snapped, whose halves go up, use gd::snappedf.",
     "Use Math.Round(x, MidpointRounding.AwayFromZero): Math.Round(x) and Mathf.Round send halves "
     "to the even number. For snapped use Math.Floor(x / step + 0.5) * step."},
    {"truncation",
     "Round as the original does: gd::roundi, gd::floori or gd::ceili. A cast, like int(), and / "
     "cut toward zero; >> goes down. Use gd::posmod and gd::fposmod for posmod and fposmod, not %.",
     "Round as the original does: Math.Round(x, MidpointRounding.AwayFromZero), Math.Floor or "
     "Math.Ceiling. A cast and / cut toward zero; >> goes down. posmod is ((a % b) + b) % b."},
    {"float-width",
     "A GDScript float is a double: drop float variables and the f from literals. Only vector "
     "components are float32, at every step: use gd::Vector2 and its relatives.",
     "A GDScript float is a double: drop float variables, MathF and the f from literals. Only "
     "vector components are float, at every step: cast a scalar to float before it meets one."},
    {"last-bit",
     "Keep the original's order of operations and each step's width, and build with "
     "-ffp-contract=off (gdparity::port sets it). Use gd::lerpf and gd::Vector2's methods, not "
     "std::lerp, hypot or a reciprocal.",
     "Keep the original's order of operations and each step's width. Write a + (b - a) * t, not "
     "double.Lerp, and avoid FusedMultiplyAdd, System.Numerics' methods and reciprocals."},
    {"int-width",
     "A GDScript int is a std::int64_t, in every intermediate result. Keep each & 0xFFFFFFFF of "
     "the original, and read randi() and hash() as unsigned.",
     "A GDScript int is a long, in every intermediate result. Keep each & 0xFFFFFFFF of the "
     "original, and read randi() and hash() as uint."},
    {"stream-offset",
     "Find the draw or element that one side has extra, just before the first mismatch. "
     "randi_range(n, n) draws nothing and rng.randf() twice; gd::RandomNumberGenerator does alike.",
     "Find the draw or element that one side has extra, just before the first mismatch. "
     "randi_range(n, n) draws nothing and rng.randf() twice."},
    {"order",
     "Use gd::sort_custom, not std::sort or stable_sort, and gd::Dictionary, not std::map or "
     "unordered_map. Draw into named variables: C++ evaluates arguments in any order.",
     "List.Sort and OrderBy place tied keys otherwise than Godot's sort. SortedDictionary, and "
     "Dictionary after a removal, lose the order of insertion: keep a list of the keys."},
    {"signed-zero",
     "Keep the original's form: -x and 0 - x, or a clamp and a max, give different zeros. Do not "
     "round through an integer, and do not build with -ffast-math.",
     "Keep the original's form: -x and 0 - x give different zeros, and Math.Max and Math.Min order "
     "them where Godot does not. Do not round through an integer."},
    {"lossy-text",
     R"(Print bits on both sides: printf("f64:%016llx", std::bit_cast<unsigned long long>(x)).)",
     R"(Print bits on both sides: $"f64:{BitConverter.DoubleToInt64Bits(x):x16}".)"},
    {"rng-draws",
     "Draw as often as the original, through gd::RandomNumberGenerator or gd::GlobalRandom. "
     "rng.randf() takes two draws, randi_range(n, n) none, and a wide randi_range may draw again.",
     "Draw as often as the original. rng.randf() takes two draws, randi_range(n, n) none, and a "
     "wide randi_range may draw again. Check && and || around rolls."},
    {"wrong-generator",
     "Use gd::RandomNumberGenerator with set_seed for a generator object, and gd::GlobalRandom for "
     "the global functions: their floats differ.",
     "Use the RandomNumberGenerator of gdparity's C# binding, not System.Random: Godot's is PCG32 "
     "on stream 1442695040888963407, with its own ways to make floats and ranges."},
    {"libm",
     "Run the port on Godot's C library, or record where the port runs. `gdparity gate libm` "
     "accepts a probe's floats that are up to 4 ULP apart. gd::portable does not agree with Godot.",
     "Math.Sin and its relatives call the platform's C library. Run the port where Godot ran. "
     "`gdparity gate libm` accepts a probe's floats that are up to 4 ULP apart."},
});

}  // namespace

Cause make_cause(std::string_view id, std::string evidence) {
  const Cure& cure = kCures.at(std::ranges::find(kCures, id, &Cure::id) - kCures.begin());
  return {std::string(id), std::move(evidence), std::string(cure.cpp), std::string(cure.csharp)};
}

}  // namespace gdparity::compare
