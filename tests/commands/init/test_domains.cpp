#include "support/sandbox.hpp"

namespace gdparity::test {
namespace {

TEST(Proposals, GiveAParameterEachTypeThatItIsTestedForAndNestedLoopsSmallCounts) {
  const Sandbox box;
  box.write("game/project.godot", "config_version=5\n");
  box.write("game/rules.gd", R"(static func size_of(value: Variant) -> float:
	if value is Vector2:
		return value.x + 1
	if value is String:
		return value.length() + 2
	if value is Color:
		return value.r + 3
	return 0
static func cells(width: int, height: int) -> int:
	var count := 0
	for y in height:
		for x in range(width):
			count += x
	return count
)");
  ASSERT_THAT(box.run("gdparity init game && gdparity record"), Exits(0, "Recorded"));
  EXPECT_THAT(box.read("probes/rules.json"), testing::HasSubstr(R"("min": -2, "max": 12})"));
  for (const std::string sum : {"x + ", "() + ", "r + "}) {
    const std::string right = box.read("game/rules.gd");
    box.replace("game/rules.gd", sum, sum + "1");
    EXPECT_THAT(box.run("gdparity record --check"), Exits(1, "rules.size_of")) << sum;
    box.write("game/rules.gd", right);
  }
}

}  // namespace
}  // namespace gdparity::test
