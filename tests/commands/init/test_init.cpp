#include "formats/project.hpp"
#include "manual.hpp"

namespace gdparity::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

const Probe& probe_named(const Project& project, const std::string& name) {
  return *std::ranges::find(project.subjects, name, &Subject::name)->probe();
}

void expect_proposals(const Project& project) {
  std::vector<std::string> names;
  std::ranges::transform(project.subjects, std::back_inserter(names), &Subject::name);
  ASSERT_THAT(names, ElementsAre("rules.bonus", "rules.roll", "rules.untyped", "rules.wave",
                                 "rules.sort", "rules.small_only", "rules.crashes_when_negative",
                                 "rules.größe", "same.twice", "same_2.twice", "rules.constants"));
  const Probe& bonus = probe_named(project, "rules.bonus");
  EXPECT_EQ(bonus.inputs[0].values, (Array{2, 5}));
  EXPECT_EQ(bonus.inputs[1].gdscript_type(), "Vector2i");
  EXPECT_EQ(bonus.inputs[2].parts[0].gdscript_type(), "float");
  EXPECT_THAT(probe_named(project, "rules.wave").rests_on, ElementsAre("sin"));
  EXPECT_EQ(probe_named(project, "rules.roll").inputs[0].min_int, -1000);
  EXPECT_EQ(probe_named(project, "rules.small_only").inputs[0].max_int, 10);
  EXPECT_EQ(probe_named(project, "rules.crashes_when_negative").inputs[0].min_int, 0);
}

TEST(Init, ProposesWhatItCanCallAndTheFirstRecordSucceeds) {
  const Sandbox box;
  box.copy("tests/commands/init/game", "game");
  box.write("game/broken.gd", "func oops(:\n");
  const std::string listing = "find game -printf '%p %s %T@\\n' | sort";
  const std::string before = box.run(listing).out;

  const Outcome outcome = box.run(R"(MARK="$PWD/mark" gdparity init game --folder parity)");
  ASSERT_THAT(outcome, Exits(0, "10 probes, 1 table of constants, and 10 functions"));
  EXPECT_THAT(outcome.out, HasSubstr("res://broken.gd:1"));
  EXPECT_FALSE(fs::exists(box.path("mark")));
  expect_proposals(read_project(box.path("parity")));
  for (const char* reason :
       {"`counts_calls`: a second run gives other results", "`unseeded`: a second run",
        "`always_fails`: most calls raise an error: res://rules.gd:", "`hp_of`: it takes `unit",
        "`spawn`: most calls", "`writes`: it may reach outside the game, through `FileAccess`",
        "`hurt`: it returns nothing", "`missing`: its object's `_init` takes arguments",
        "`zero`: with nothing set up, every result is `0`"}) {
    EXPECT_THAT(box.read("parity/adapters/README.md"), HasSubstr(reason));
  }
  EXPECT_THAT(box.read("parity/port/driver.cpp"),
              testing::AllOf(HasSubstr("[](gd::GlobalRandom& random, std::int64_t sides)"),
                             HasSubstr("[](std::vector<std::int64_t>& items)")));
  EXPECT_THAT(box.run("cd parity && gdparity record"), Exits(0, "5,000 cases"));
  EXPECT_EQ(box.run(listing).out, before);

  // Every skeleton compiles, and the entry under one records it.
  std::string skeletons;
  std::string entry;
  for (const Block& block : blocks_of(box.read("parity/adapters/README.md"))) {
    skeletons += block.info == "gdscript" ? block.text : "";
    entry = block.text.find("\"unit.hurt\"") != std::string::npos ? block.text : entry;
  }
  box.write("parity/adapters/adapter.gd", skeletons);
  box.replace("parity/gdparity.json", "\"probes\": [", "\"probes\": [" + entry + ',');
  ASSERT_THAT(box.run("cd parity && gdparity record --filter unit.hurt"), Exits(0, "500 cases"));
  EXPECT_THAT(box.read("parity/references/unit.hurt.jsonl.gz"),
              HasSubstr(R"({"in":[1,1],"out":{"hp":0}})"));
}

// Godot logs a missing resource only once, for whoever loads it first.
TEST(Init, AGameWithAMissingAssetIsRecordedAllTheSame) {
  const Sandbox box;
  box.write("game/project.godot", "config_version=5\n");
  box.write("game/main.tscn", R"([gd_scene format=3]
[ext_resource type="Script" path="res://a.gd" id="1"]
[node name="Main" type="Node"]
script = ExtResource("1")
)");
  box.write("game/noisy.gd", "static func _static_init() -> void:\n\tload(\"res://lost.ogg\")\n");
  for (const std::string name : {"a", "b"}) {
    box.write("game/" + name + ".gd",
              "extends Node\nconst Noisy := preload(\"noisy.gd\")\nconst N := 1\n");
  }
  box.write("game/c.gd", "const N := 1\n");
  EXPECT_THAT(box.run("gdparity init game --folder first && cd first && gdparity record"),
              testing::AllOf(Exits(0, "error: res://b.gd"), Exits(0, "and 1 constant in")));

  box.write("game/project.godot",
            "config_version=5\n[application]\nrun/main_scene=\"res://main.tscn\"\n");
  EXPECT_THAT(box.run("gdparity init game --folder second && cd second && gdparity record"),
              testing::AllOf(Exits(0, "an error as it started"), Exits(0, "and 3 constants in")));
}

class InitRefuses : public testing::Test {
 protected:
  InitRefuses() {
    box.write("game/project.godot", "config_version=5\n");
    box.write("game/rules.gd", "const LIMIT := 10\n");
  }

  void expect_refusal(const std::string& command, const std::string& message) const {
    const std::string before = box.run("find . | sort").out;
    EXPECT_THAT(box.run(command), Exits(2, message));
    EXPECT_EQ(box.run("find . | sort").out, before);
  }

  Sandbox box;
};

TEST_F(InitRefuses, ToOverwriteAFile) {
  box.write("port/driver.cpp", "mine");
  expect_refusal("gdparity init game", "port/driver.cpp: it is there already");
  EXPECT_EQ(box.read("port/driver.cpp"), "mine");
  box.write("other/port", "mine");
  expect_refusal("gdparity init game --folder other", "other/port: it is there already");
  fs::create_directory(box.path("linked"));
  fs::create_symlink("nowhere", box.path("linked/gdparity.json"));
  expect_refusal("gdparity init game --folder linked", "gdparity.json: it is there already");
  box.write("started/gdparity.json", "{}");
  expect_refusal("gdparity init game --folder started", "there is a project here already");
}

TEST_F(InitRefuses, ToWriteInTheGame) {
  fs::create_directory_symlink("game", box.path("link"));
  expect_refusal("cd game && gdparity init .", "in the game's folder");
  expect_refusal("cd game && gdparity init", "--folder ../parity");
  expect_refusal("gdparity init game/project.godot --folder link/new", "in the game's folder");
}

TEST_F(InitRefuses, WhatIsNoGameForGodot4) {
  expect_refusal("gdparity init nowhere", "nowhere: this is no Godot project");
  expect_refusal("gdparity init", "Name the folder that holds project.godot");
  expect_refusal("gdparity innit game", "innit");
  box.write("game/rules.gd", "func oops(:\n");
  expect_refusal("gdparity init game", "no script compiles: res://rules.gd:1");
  box.write("game/project.godot", "config_version=4\r\n");
  expect_refusal("gdparity init game", "this is a project of Godot 3");
}

TEST_F(InitRefuses, AMissingOrOldGodotAndAnUnknownLanguage) {
  expect_refusal("gdparity init game --godot ./nothing", "there is no Godot at ./nothing");
  box.write("godot3", "#!/bin/sh\necho 3.2.3.stable.custom_build\n");
  fs::permissions(box.path("godot3"), fs::perms::owner_all);
  expect_refusal("gdparity init game --godot ./godot3", "this is Godot 3.2.3");
  expect_refusal("gdparity init game --language rust", "Choose cpp or csharp");
}

}  // namespace
}  // namespace gdparity::test
