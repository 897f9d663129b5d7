#include "runner/original.hpp"
#include "support/sandbox.hpp"

namespace gdparity::runner {
namespace {

using test::Exits;
using testing::HasSubstr;

constexpr const char* kRules = R"gd(static func f(x: int) -> Variant:
	match x:
		1: return 1 / (x - 1)
		2: push_warning("a warning")
		3: push_error("the game's own")
		4: printerr("ERROR: only text\nWARNING: more")
		5: print("ERROR: no\n   at: f (res://r.gd:1)")
		6: assert(false, "two\nWARNING: lines")
		7: return Vector2.ONE.slide(Vector2.ZERO)
	return x
)gd";

class Engines : public testing::Test, public test::Sandbox {
 protected:
  Engines() {
    test::need_godot();
    test::set_variable("XDG_CACHE_HOME", path("cache").string());
    godot_ = find_godot("");
    settings("");
    write("game/r.gd", kRules);
    write("gdparity.json", R"({"gdparity": 1, "game": "game", "probes": [{"name": "f",
      "call": "res://r.gd:f", "inputs": {"x": "int"}, "cases": 0, "examples": [[0], [2]]}]})");
  }

  void settings(const std::string& text) const {
    write("game/project.godot", "config_version=5\n" + text + '\n');
  }

  /// The error of each case, or "".
  std::vector<std::string> errors() const {
    const Original original(godot_, read_project(path()), 0);
    const std::unique_ptr<Session> session = original.session();
    original.start(*session);
    std::vector<std::string> found;
    for (const int x : {0, 1, 2, 3, 4, 5, 6, 7, 0}) {
      found.push_back(session->ask(Operation::kCall, "f", {x}).error.value_or(""));
    }
    return found;
  }

  Godot godot_;
};

TEST_F(Engines, StandardErrorTiesAnErrorToItsCaseAsTheLoggerDoes) {
  settings("[application]\nrun/disable_stderr=true\nconfig/disable_project_settings_override=true");
  for (const bool is_oldest : {false, true}) {
    godot_.has_logger = godot_.has_logger && !is_oldest;
    godot_.reads_input = !is_oldest;
    EXPECT_THAT(errors(),
                testing::ElementsAre("", HasSubstr("res://r.gd:3: Division by zero"), "", "", "",
                                     "", HasSubstr("res://r.gd:8: "), HasSubstr("normalized"), ""));
  }
}

TEST_F(Engines, AGameThatKeepsItsErrorsFromTheLogIsRefused) {
  godot_.has_logger = false;
  settings("[debug]\nfile_logging/log_path.editor=\"user://mine.log\"");
  EXPECT_THAT([&] { errors(); }, testing::ThrowsMessage<Error>(HasSubstr("would go unseen")));
}

TEST_F(Engines, AGameThatForbidsOverridesAndShowsItsDataFolderIsRecorded) {
  settings(
      "[application]\nconfig/use_hidden_project_data_directory=false\n"
      "config/disable_project_settings_override=true\n"
      "[debug]\ngdscript/warnings/untyped_declaration=2\ngdscript/warnings/unsafe_method_access=2");
  write("game/r.gd", std::string("class_name R\n") + kRules);
  write("game/godot/cache.txt", "");
  write("game/override.cfg", "[application]\nrun/main_scene=\"res://unread.tscn\"\n");
  const test::Outcome outcome = run("gdparity record");
  EXPECT_THAT(outcome, Exits(0, "Recorded"));
  EXPECT_THAT(outcome.out + outcome.err, testing::Not(HasSubstr("unread.tscn")));
  EXPECT_THAT(read("references/gdparity.lock"), testing::Not(HasSubstr("cache.txt")));
}

TEST_F(Engines, OverridesCannotBeForbiddenBeforeGodot46) {
  settings("[application]\nconfig/disable_project_settings_override=true");
  write("game/override.cfg", "[game]\nhp=9\n");
  for (const std::string version : {"4.4.1.stable", "4.6.stable"}) {
    godot_.version = version;
    const GameCopy copy(godot_, read_project(path()).games[0]);
    EXPECT_EQ(fs::exists(copy.folder() / "override.cfg"), version == "4.4.1.stable");
  }
}

TEST_F(Engines, WhatGodotsOwnErrorsWouldNotNameIsSaid) {
  settings("[application]\nconfig/features=PackedStringArray(\"4.3\", \"C#\")");
  write("game/Enemy.cs", "");
  write("game/hero.blend", "");
  write("game/hp.txt", "version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 3\n");
  const test::Outcome outcome = run("gdparity record");
  EXPECT_THAT(outcome, Exits(0, "was made for Godot 4.3"));
  EXPECT_THAT(outcome, Exits(0, "LFS pointers stand in place of res://hp.txt"));
  EXPECT_THAT(outcome, Exits(0, "cannot run C#, so what loads Enemy.cs"));
  EXPECT_THAT(outcome, Exits(0, "not imported, so what loads hero.blend"));
  settings("[application]\nconfig/features=PackedStringArray(\"4.6\", \"Double Precision\")");
  EXPECT_THAT(run("gdparity record"), Exits(2, "double precision"));
}

TEST_F(Engines, ADotnetBuildGetsTheGamesAssemblyIfThatIsCurrent) {
  godot_.has_dotnet = true;
  const std::string assembly = ".godot/mono/temp/bin/Debug/Game.dll";
  const auto copied = [&] {
    return read_file(GameCopy(godot_, read_project(path()).games[0]).folder() / assembly);
  };
  write("game/Enemy.cs", "");
  EXPECT_THAT(copied, testing::ThrowsMessage<Error>(HasSubstr("has not been built")));
  write("game/" + assembly, "code");
  EXPECT_EQ(copied(), "code");
  fs::last_write_time(path("game/Enemy.cs"),
                      fs::last_write_time(path("game/" + assembly)) + std::chrono::seconds(5));
  EXPECT_THAT(copied, testing::ThrowsMessage<Error>(HasSubstr("has not been built")));
}

TEST_F(Engines, DoctorNamesWhatDiffersFromAnotherVersion) {
  const std::string doctor =
      "gdparity doctor --filter global.smoothstep --filter Vector4.operators";
  EXPECT_THAT(run(doctor), Exits(3, "0 of 2 probes differ"));
  const test::Outcome older = run(doctor + " --as 4.3");
  EXPECT_THAT(older, Exits(1, "differs    global.smoothstep"));
  EXPECT_THAT(older, Exits(1, "a / x"));
  EXPECT_THAT(older.out, testing::Not(HasSubstr("a * x")));
  EXPECT_THAT(run("gdparity doctor --as 3.6"), Exits(2, "no version \"3.6\""));
  EXPECT_THAT(run("gdparity doctor --filter nothing"), Exits(2, "no probe"));
}

TEST(EngineVersions, AreReadFromWhatEachBuildPrints) {
  const Godot old = described_godot("godot", "4.4.1.stable.mono.official.49a5bc7b6");
  EXPECT_EQ(old.version, "4.4.1.stable");
  EXPECT_TRUE(old.has_dotnet && !old.has_logger);
  const Godot redot = described_godot("redot", "26.1.stable.official");
  EXPECT_TRUE(redot.has_logger && !redot.has_dotnet);
  EXPECT_EQ(minor_version(redot.version), 5);
  for (const char* line : {"4.1.4.stable.official", "3.6.stable", "4.6.stable.double.custom"}) {
    EXPECT_THROW(described_godot("godot", line), Error) << line;
  }
}

TEST(EngineVersions, VerifySaysWhenThePortFollowsAnother) {
  const test::Sandbox tiny;
  tiny.copy("tests/tiny/project");
  EXPECT_THAT(tiny.run("gdparity verify").out, testing::Not(HasSubstr("GODOT_VERSION")));
  tiny.replace("references/gdparity.lock", "4.6.3", "4.4.1");
  EXPECT_THAT(tiny.run("gdparity verify"), Exits(0, "GDPARITY_GODOT_VERSION=4.4"));
}

}  // namespace
}  // namespace gdparity::runner
