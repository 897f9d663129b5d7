#include "support/sandbox.hpp"

namespace gdparity::test {
namespace {

using testing::HasSubstr;
using testing::Not;

// One project holds all of our GDScript, and one untyped script that shows the check can fail.
TEST(GDScript, EveryDeclarationHasAType) {
  const Sandbox box;
  box.copy("probes/engine/godot", "game");
  box.copy("examples/arena/godot", "game");
  box.copy("probes/godot", "game/tool");
  box.copy("probes/godot/guard", "game/.gdparity/guard");
  box.copy("tests/gdscript/load_all.gd", "load_all.gd");
  box.write("game/planted.gd", "var untyped = 1\n");
  box.write("game/project.godot",
            read_file(source_folder() / "examples/arena/godot/project.godot") +
                "\n[debug]\ngdscript/warnings/untyped_declaration=2\n"
                "gdscript/warnings/directory_rules={}\n");
  const Outcome outcome = box.run(R"(
    export HOME="$PWD/home" XDG_DATA_HOME= XDG_CONFIG_HOME=
    "$GODOT" --headless --path game --import --lsp-port 0 --dap-port 0 >import.log 2>&1
    "$GODOT" --headless --path game --script "$PWD/load_all.gd" 2>&1 | tee log | grep -c 'SCRIPT ERROR'
    cat log)");
  EXPECT_THAT(outcome.out, testing::StartsWith("1\n"));
  EXPECT_THAT(outcome.out, HasSubstr("res://planted.gd:1"));
  EXPECT_THAT(outcome.out, HasSubstr("loaded "));
  EXPECT_THAT(outcome.out, Not(HasSubstr("loaded 1 ")));
}

}  // namespace
}  // namespace gdparity::test
