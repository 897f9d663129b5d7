#include "support/sandbox.hpp"

namespace gdparity::test {
namespace {

using testing::HasSubstr;
using testing::Not;

// One project holds all of our GDScript, and one untyped script that shows the check can fail.
TEST(GDScript, EveryDeclarationHasAType) {
  const Sandbox box;
  box.copy("probes/engine/adapters", "game");
  box.copy("examples/arena/godot", "game");
  box.copy("probes/godot", "game/tool");
  box.copy("probes/godot", "game/.gdparity");
  box.copy("tests/gdscript/load_all.gd", "load_all.gd");
  box.write("game/planted.gd", "var untyped = 1\n");
  box.write("game/project.godot",
            read_file(source_folder() / "examples/arena/godot/project.godot") +
                "\n[debug]\ngdscript/warnings/untyped_declaration=2\n"
                "gdscript/warnings/directory_rules={}\n");
  box.godot("--path game --import --lsp-port 0 --dap-port 0");
  const Outcome outcome =
      box.godot("--path game --script \"" + box.path("load_all.gd").string() + '"');
  EXPECT_EQ(std::ranges::count(lines_with(outcome.err, "SCRIPT ERROR"), '\n'), 1) << outcome;
  EXPECT_THAT(outcome.err, HasSubstr("res://planted.gd:1"));
  EXPECT_THAT(outcome.out, HasSubstr("loaded "));
  EXPECT_THAT(outcome.out, Not(HasSubstr("loaded 1 ")));
}

}  // namespace
}  // namespace gdparity::test
