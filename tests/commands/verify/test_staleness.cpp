#include <fstream>
#include <random>
#include <thread>

#include "tiny_project.hpp"

namespace gdparity::test {
namespace {

using namespace std::string_literals;

class Stale : public TinyProject {
 protected:
  void declare(const std::string& keys) { box.replace("gdparity.json", "{", "{" + keys + ","); }
  void record() { ASSERT_THAT(tool("", "record"), Exits(0, "")); }
  Outcome check() { return tool("", "verify"); }
};

TEST_F(Stale, ChangingAddingOrRemovingAnyOneFileNeverPasses) {
  const std::map<std::string, std::string> extra = {
      {"game/raw/.gdignore", "#"},
      {"game/raw/level.png", "\x89PNG\r\n\x1a\n\0\1"s},
      {"game/raw/level.png.import", "[params]\n"},
      {"game/raw/build/CMakeCache.txt", "A=1\n"},
      {"game/raw/build/librules.so", "\177ELF\0\2"s},
      {"game/raw/LEVELS", "1 2 3\n"},
      {"game/.hidden/.env", "HP=3\n"},
      {"game/notes.md", "| hp | 3 |\n"},
      {"game/tools.json", R"({"tool": "gdparity", "hp": 3})"},
      {"game/sword.json", R"({"gdparity": 1, "kind": "sword"})"},
      {"adapters/notes.txt", "3\n"},
      {"tables/units.csv", "hp,3\n"},
      {"linked/deep.txt", "3\n"}};
  std::vector<std::string> names = {"game/project.godot", "game/rules.gd", "game/walker.gd"};
  for (const auto& [name, text] : extra) {
    box.write(name, text);
    names.push_back(name);
  }
  if (!box.link("../linked", "game/link")) {
    std::erase(names, "linked/deep.txt");
  }
  declare(R"("adapters": "adapters", "data": ["tables"])");
  record();
  std::mt19937 random(12);
  for (const std::string& name : names) {
    SCOPED_TRACE(name);
    const std::string text = box.read(name);
    std::string changed = text;
    char& byte = changed[random() % text.size()];
    byte = static_cast<char>(byte ^ (1 << random() % 8));
    box.write(name, changed);
    EXPECT_THAT(check(), Exits(1, "stale"));
    fs::remove(box.path(name));
    EXPECT_THAT(check(), Exits(1, "stale"));
    box.write(name, text);
    const std::string added = name + std::to_string(random() % 1000);
    box.write(added, text);
    EXPECT_THAT(check(), Exits(1, "stale"));
    fs::remove(box.path(added));
  }
  EXPECT_THAT(check(), Exits(0, "PASS"));

  fs::rename(box.path("game"), box.path("elsewhere"));
  for (const std::string command : {"verify", "audit --side port"}) {
    EXPECT_THAT(tool("", command).out, testing::HasSubstr("staleness went unchecked")) << command;
  }
  EXPECT_EQ(check().exit, 0);
  box.write("adapters/notes.txt", "4\n");
  box.write("tables/units.csv", "hp,4\n");
  EXPECT_THAT(check(), Exits(1, "res://../tables/units.csv, res://gdparity_adapters/notes.txt."));
}

TEST_F(Stale, AProjectWithinTheGameFindsIt) {
  box.replace("gdparity.json", R"("game": "game")", R"("game": "..")");
  for (const char* name : {"gdparity.json", "scenarios", "references"}) {
    box.move(name, "game/in");
  }
  box.write("game/new.gd", "#");
  EXPECT_THAT(box.run("cd game/in && gdparity verify"), Exits(1, "res://new.gd"));
}

TEST_F(Stale, LineEndsCountOnlyInBinariesAndInStrings) {
  box.write("game/table.txt", "a\nb\n");
  box.write("game/bytes.txt", "\1\n\2");
  box.write("game/plain.gd", "# it's\nconst A := \"\\\"\"\nconst B := ''\nconst C := '''\"'''\n");
  box.write("game/text.gd", "const A := \"\"\"a\"\nb\"\"\"\n");
  record();
  for (const std::string& name : box.names("game/")) {
    box.write(name, with_carriage_returns(box.read(name)));
  }
  box.write("game/bytes.txt", "\1\r\n\2");
  EXPECT_THAT(check(), Exits(1, "`record`: res://bytes.txt, res://text.gd."));
}

TEST_F(Stale, AnEditThatKeepsSizeAndTimeIsSeen) {
  const fs::path file = box.path("game/hp.txt");
  const auto edit = [&](const char* text) {
    const fs::file_time_type before = fs::last_write_time(file);
    std::ofstream(file, std::ios::binary) << text;
    fs::last_write_time(file, before);
  };
  box.write("game/hp.txt", "1\n");
  record();
  std::this_thread::sleep_for(Seconds(3));
  ASSERT_EQ(check().exit, 0);
  if (!kIsWindows) {
    ASSERT_THAT(box.read_all("../cache/gdparity/digests/"), testing::HasSubstr("game/hp.txt"));
  }
  edit("2\n");
  EXPECT_THAT(check(), Exits(1, "res://hp.txt"));
  // Within the same tick of the clock.
  edit("1\n");
  EXPECT_EQ(check().exit, 0);
  edit("2\n");
  EXPECT_THAT(check(), Exits(1, "res://hp.txt"));
}

TEST_F(Stale, AProjectMayLieInItsGame) {
  box.move("game/", ".");
  ASSERT_EQ(box.run("git init -q").exit, 0);
  box.replace("gdparity.json", R"("game": "game")", R"("game": ".", "ignore": ["port/*"])");
  record();
  box.write("port/main.cpp", "");
  box.replace("gdparity.json", "{", "{ // a note\n");
  ASSERT_EQ(box.run("gdparity verify --out run && gdparity gate exclude rules --reason x").exit, 0);
  for (const char* kind : {"html", "md", "junit", "text", "summary"}) {
    EXPECT_EQ(tool("", fmt::format("report run --format {0} --out report.{0}", kind)).exit, 0);
  }
  EXPECT_THAT(box.run("git add -A && gdparity verify"), Exits(0, "PASS"));
  box.write("references/hp.txt", "3");
  EXPECT_THAT(check(), Exits(1, "`record`: res://references/hp.txt."));
}

TEST_F(Stale, AnEditThatChangesNoResultChangesTwoLinesOfTheLock) {
  record();
  const auto edit = [&] { box.write("game/rules.gd", box.read("game/rules.gd") + "# a note\n"); };
  const std::string before = box.read("references/gdparity.lock");
  edit();
  ASSERT_EQ(box.run("gdparity record && gdparity verify").exit, 0);
  const std::string after = box.read("references/gdparity.lock");
  int changed = 0;
  for (std::string_view left = before, right = after; !left.empty() || !right.empty();) {
    changed += take_line(left) != take_line(right) ? 1 : 0;
  }
  EXPECT_EQ(changed, 2);
  edit();
  ASSERT_EQ(box.run("gdparity record --filter rules").exit, 0);
  EXPECT_THAT(verify(), Exits(1, "an older game"));
  EXPECT_EQ(run.counts()[Status::kPassed], 4U);
}

TEST_F(Stale, ALockOfVersion1IsJudgedByWhatItKnows) {
  const Sandbox stored;
  stored.copy("tests/stored/1");
  const std::string command = "MISTAKE='rich one-off' gdparity verify";
  stored.write("game/level.png", "new");
  EXPECT_THAT(stored.run(command), Exits(0, "lists only some kinds of the game's files"));
  stored.write("game/new.gd", "");
  EXPECT_THAT(stored.run(command), Exits(1, "`record`: res://new.gd."));
  fs::remove(stored.path("game/level.png"));
  const Outcome cured = stored.run("gdparity record && " + command);
  EXPECT_EQ(cured.exit, 0) << cured;
  EXPECT_THAT(cured.out, testing::Not(testing::HasSubstr("some kinds")));
}

}  // namespace
}  // namespace gdparity::test
