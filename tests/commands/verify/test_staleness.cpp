#include <random>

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
  fs::create_directory_symlink("../linked", box.path("game/link"));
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
  ASSERT_EQ(box.run("mkdir game/in && mv gdparity.json scenarios* references game/in").exit, 0);
  box.write("game/new.gd", "#");
  EXPECT_THAT(box.run("cd game/in && gdparity verify"), Exits(1, "res://new.gd"));
}

TEST_F(Stale, LineEndsCountOnlyInBinariesAndInStrings) {
  box.write("game/table.txt", "a\nb\n");
  box.write("game/bytes.txt", "\1\n\2");
  box.write("game/plain.gd", "# it's\nconst A := \"\\\"\"\nconst B := ''\nconst C := '''\"'''\n");
  box.write("game/text.gd", "const A := \"\"\"a\"\nb\"\"\"\n");
  record();
  ASSERT_EQ(box.run("sed -i 's/$/\\r/' game/table.txt game/*.gd game/project.godot").exit, 0);
  box.write("game/bytes.txt", "\1\r\n\2");
  EXPECT_THAT(check(), Exits(1, "`record`: res://bytes.txt, res://text.gd."));
}

TEST_F(Stale, AnEditThatKeepsSizeAndTimeIsSeen) {
  const std::string edit =
      "touch -r game/hp.txt then && echo 2 >game/hp.txt && touch -r then game/hp.txt";
  box.write("game/hp.txt", "1\n");
  record();
  ASSERT_THAT(box.run("sleep 3 && gdparity verify && cat $XDG_CACHE_HOME/gdparity/digests/*"),
              Exits(0, "game/hp.txt"));
  ASSERT_EQ(box.run(edit).exit, 0);
  EXPECT_THAT(check(), Exits(1, "res://hp.txt"));
  // Within the same tick of the clock.
  EXPECT_THAT(box.run("echo 1 >game/hp.txt && gdparity verify && " + edit + " && gdparity verify"),
              Exits(1, "res://hp.txt"));
}

TEST_F(Stale, AProjectMayLieInItsGame) {
  ASSERT_EQ(box.run("mv game/* . && git init -q").exit, 0);
  box.replace("gdparity.json", R"("game": "game")", R"("game": ".", "ignore": ["port/*"])");
  record();
  box.write("port/main.cpp", "");
  box.replace("gdparity.json", "{", "{ // a note\n");
  EXPECT_THAT(box.run("gdparity verify --out run && gdparity gate exclude rules --reason x && "
                      "for kind in html md junit text summary; do "
                      "gdparity report run --format $kind --out report.$kind; done && "
                      "git add -A && gdparity verify"),
              Exits(0, "PASS"));
  box.write("references/hp.txt", "3");
  EXPECT_THAT(check(), Exits(1, "`record`: res://references/hp.txt."));
}

TEST_F(Stale, AnEditThatChangesNoResultChangesTwoLinesOfTheLock) {
  record();
  const std::string edit =
      "cp references/gdparity.lock before && echo '# a note' >>game/rules.gd && ";
  EXPECT_THAT(box.run(edit + "gdparity record && gdparity verify && "
                             "echo lines: $(diff before references/gdparity.lock | grep -c '^>')"),
              Exits(0, "lines: 2\n"));
  ASSERT_EQ(box.run(edit + "gdparity record --filter rules").exit, 0);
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
