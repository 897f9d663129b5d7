#include "runner/copy_slot.hpp"
#include "support/sandbox.hpp"

namespace gdparity::test {
namespace {

using namespace runner;

class Copy : public testing::Test, public Sandbox {
 protected:
  Copy() { write("top/game/project.godot", "config_version=5\n"); }

  /// Records a function with this body, and prints its reference.
  Outcome record(const std::string& body, const std::string& keys = {}) const {
    write("top/game/a.gd", "static func f(x: int) -> Variant:\n\t" + body + "\n");
    write("gdparity.json", R"({"gdparity": 1, "game": "top/game", )" + keys + R"("probes": [
      {"name": "f", "call": "res://a.gd:f", "inputs": {"x": "int"}, "cases": 0,
       "examples": [[0], [1], [2]]}]})");
    Outcome outcome = run("gdparity record");
    outcome.out += outcome.exit == 0 ? read("references/f.jsonl") : "";
    return outcome;
  }
};

TEST_F(Copy, HasHiddenFilesEmptyFoldersAndOutsideData) {
  write("top/game/.hidden/a.txt", "a");
  write("top/b.txt", "b");
  write("tables/c.txt", "c");
  fs::create_directory(path("top/game/empty"));
  const std::string body =
      R"(return FileAccess.get_file_as_string("res://.hidden/a.txt") + )"
      R"(FileAccess.get_file_as_string("res://../b.txt") + FileAccess.get_file_as_string()"
      R"(ProjectSettings.globalize_path("res://").path_join("../../tables/c.txt")) + )"
      R"(str(DirAccess.dir_exists_absolute("res://empty")))";
  const std::string data = R"("data": ["top/b.txt", "tables"], )";
  EXPECT_THAT(record(body, data), Exits(0, R"("out":"abctrue")"));
  EXPECT_THAT(read("references/gdparity.lock"), testing::HasSubstr("res://../../tables/c.txt"));
  fs::remove(path("top/b.txt"));
  EXPECT_THAT(record(body, data), Exits(2, "b.txt does not exist"));
}

TEST_F(Copy, IsImportedAgainWhenItsImporterChanges) {
  write("top/game/project.godot",
        "config_version=5\n[editor_plugins]\n"
        "enabled=PackedStringArray(\"res://addons/t/plugin.cfg\")\n");
  write("top/game/addons/t/plugin.cfg",
        "[plugin]\nname=\"t\"\ndescription=\"\"\nauthor=\"\"\nversion=\"1\"\nscript=\"t.gd\"\n");
  write("top/game/addons/t/t.gd", R"(@tool
extends EditorPlugin
class Table extends EditorImportPlugin:
	func _get_importer_name(): return "table"
	func _get_visible_name(): return "Table"
	func _get_recognized_extensions(): return ["txt"]
	func _get_save_extension(): return "res"
	func _get_resource_type(): return "Resource"
	func _get_import_options(_path, _preset): return []
	func _import(source, target, _options, _variants, _made):
		var table := Resource.new()
		table.set_meta("hp", int(FileAccess.get_file_as_string(source)) * 1)
		return ResourceSaver.save(table, target + ".res")
var importer := Table.new()
func _enter_tree(): add_import_plugin(importer)
func _exit_tree(): remove_import_plugin(importer)
)");
  write("top/game/hp.txt", "3");
  write("top/game/model.blend", "no Blender is set up");
  const std::string body = R"(return load("res://hp.txt").get_meta("hp"))";
  ASSERT_THAT(record(body), Exits(0, R"("out":3})"));
  replace("top/game/addons/t/t.gd", "* 1", "* 2");
  EXPECT_THAT(record(body), Exits(0, R"("out":6})"));
}

TEST_F(Copy, LeavesNoPathOfTheMachineInAReference) {
  EXPECT_THAT(record(R"(return x if x < 2 else Image.load_from_file()"
                     R"(ProjectSettings.globalize_path("res://no.png")).get_width())"),
              Exits(0, "'res://no.png'"));
  EXPECT_EQ(
      lines_with(read_all("references/") + read_all("references/gdparity.coverage/"), "/cache/"),
      "");
  EXPECT_THAT(record(R"(return ProjectSettings.globalize_path("res://"))"),
              Exits(2, "holds a path of this machine"));
}

TEST_F(Copy, TheCacheDropsWhatIsGoneOrOverItsBoundButNothingInUse) {
  set_variable("XDG_CACHE_HOME", path("cache").string());
  const auto game = [&](const std::string& name) {
    write(name + "/project.godot", "");
    return Game{.folder = path(name)};
  };
  const auto fill = [&](const std::string& name, std::uintmax_t size) {
    const CopySlot slot(game(name), size);
    fs::create_directories(slot.folder());
    return slot.folder();
  };
  constexpr std::uintmax_t kLarge = std::uintmax_t{6} << 30;
  const CopySlot busy(game("busy"), 0);
  fs::create_directories(busy.folder());
  const fs::path gone = fill("gone", 0);
  const fs::path old = fill("old", kLarge);
  fs::remove_all(path("gone"));
  fs::remove_all(path("busy"));
  const fs::path small = fill("small", 0);
  EXPECT_FALSE(fs::exists(gone.parent_path()));
  EXPECT_TRUE(fs::exists(old));
  fill("new", kLarge);
  EXPECT_FALSE(fs::exists(old));
  EXPECT_TRUE(fs::exists(small));
  EXPECT_TRUE(fs::exists(busy.folder()));
  set_variable("XDG_CACHE_HOME", "");
}

}  // namespace
}  // namespace gdparity::test
