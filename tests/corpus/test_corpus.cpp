#include "compare/verdict.hpp"
#include "formats/run.hpp"
#include "support/sandbox.hpp"

namespace gdparity::test {
namespace {

struct Mistake {
  std::string name;
  std::string probe;
  /// Empty where no cause may be claimed.
  std::string cause;
  std::string evidence = {};
};

const std::vector<Mistake> kMistakes = {
    {"halves-to-even", "heal", "rounding-tie"},
    {"floor-of-half-more", "heal", "rounding-tie"},
    {"round-for-snap", "snap", "rounding-tie"},
    {"cast-for-round", "heal", "truncation"},
    {"cast-for-floor", "tile", "truncation"},
    {"floored-division", "average", "truncation"},
    {"rounded-division", "average", "truncation"},
    {"percent-for-posmod", "wrap_index", "truncation"},
    {"fmod-for-fposmod", "heading", "truncation"},
    {"float-variables", "dodge", "float-width"},
    {"float-literal", "dodge", "float-width"},
    {"float32-lerp", "blend", "float-width"},
    {"vector-in-double", "distance", "float-width"},
    {"percent-in-float32", "percent", "float-width"},
    // Both sides store float32, so the evidence is that of a last bit; float-width comes second.
    {"movement-in-double", "move", "last-bit"},
    {"reordered-product", "dodge", "last-bit"},
    {"two-product-lerp", "blend", "last-bit"},
    {"fused-multiply-add", "blend", "last-bit"},
    {"times-reciprocal", "direction", "last-bit"},
    {"other-c-library", "aim", "libm"},
    {"zero-minus", "recoil", "signed-zero"},
    {"int-overflow", "gold", "int-width"},
    {"missing-mask", "mix", "int-width"},
    {"signed-hash", "mix", "int-width"},
    {"mersenne-twister", "dungeon", "wrong-generator"},
    {"other-stream", "dungeon", "wrong-generator", "stream 54"},
    {"seed-as-state", "dungeon", "wrong-generator", "taken as its state"},
    {"seed-as-stream-too", "dungeon", "wrong-generator", "as the stream too"},
    {"seed-as-increment-too", "dungeon", "wrong-generator", "as the increment too"},
    {"seed-and-stream-swapped", "dungeon", "wrong-generator", "swapped"},
    {"unshifted-stream", "dungeon", "wrong-generator", "with Godot's stream number"},
    {"no-seeding", "dungeon", "wrong-generator", "taken as its state"},
    {"no-last-step", "dungeon", "wrong-generator", "without the last step"},
    {"unsigned-32-bit-seed", "dungeon", "wrong-generator", "cut to 32"},
    {"signed-32-bit-seed", "dungeon", "wrong-generator", "cut to a signed 32"},
    {"randf-from-one-draw", "chance", "wrong-generator"},
    {"extra-draw", "dungeon", "stream-offset"},
    {"equal-bounds-draw", "two_rolls", "stream-offset"},
    {"global-equal-bounds-draw", "roll", "rng-draws"},
    {"no-rejection", "ticket", "rng-draws"},
    {"no-short-circuit", "critical", "rng-draws"},
    {"argument-order", "spawn", "order"},
    {"shuffle-upward", "deal", "order"},
    {"std-sort", "turn_order", "order"},
    {"stable-sort", "turn_order", "order"},
    {"sorted-map", "toggle", "order"},
    {"hashed-map", "toggle", "order"},
    {"reused-slot", "toggle", "order"},
    {"mistyped-constant", "dodge", ""},
    {"lost-parentheses", "dodge", ""},
    {"swapped-ends", "blend", ""},
    {"level-minus-one", "cost", ""},
    {"one-too-many", "cost", ""},
    {"missing-clamp", "cost", ""},
    {"hash-of-bytes", "name_hash", ""},
    {"exclusive-bound", "roll", ""},
    {"never-removed", "toggle", ""},
};

// One test, because all of the mistakes are held against one recording.
TEST(Corpus, EachMistakeIsCaughtInItsProbeAndNamed) {
  const Sandbox box;
  box.copy("tests/corpus/godot", "godot");
  box.copy("tests/corpus/gdparity.json", "gdparity.json");
  ASSERT_THAT(box.run("gdparity record"), Exits(0, ""));
  const std::string verify = " gdparity verify --out run.json --port corpus-port";
  ASSERT_THAT(box.run(verify), Exits(0, "pass"));

  for (const Mistake& mistake : kMistakes) {
    SCOPED_TRACE(mistake.name);
    EXPECT_EQ(box.run("MISTAKE=" + mistake.name + verify).exit, mistake.cause == "libm" ? 3 : 1);
    std::vector<Item> caught = compare::read_run(box.path("run.json")).items;
    std::erase_if(caught, [](const Item& item) {
      return item.counts[Status::kFailed] + item.counts[Status::kNotComparable] == 0;
    });
    EXPECT_EQ(caught.size(), 1U);
    for (const Item& item : caught) {
      const Cause first = item.causes.empty() ? Cause() : item.causes[0];
      EXPECT_EQ(item.name, mistake.probe);
      EXPECT_EQ(first.id, mistake.cause) << first.evidence;
      EXPECT_THAT(first.evidence, testing::HasSubstr(mistake.evidence));
    }
  }
}

}  // namespace
}  // namespace gdparity::test
