#include "formats/scenario.hpp"
#include "gdparity/protocol/value_json.hpp"
#include "support/sandbox.hpp"

namespace gdparity::test {
namespace {

using testing::HasSubstr;
using testing::Not;

constexpr std::string_view kHeld = R"({"seed":9,"length":5,"frames":[
{"f":1,"dx":0.0,"dy":-1.0,"a":2},
{"f":3,"dx":0.5,"dy":0.0,"a":0}]})";

class Replays : public testing::Test, public Sandbox {
 protected:
  Outcome import(std::string_view text, const std::string& options = "") const {
    write("in.json", text);
    fs::remove(path("out.json"));
    Outcome outcome = run("gdparity import in.json --out out.json " + options);
    EXPECT_EQ(fs::exists(path("out.json")), outcome.exit == 0) << outcome;
    return outcome;
  }

  Outcome import_held(std::string_view from, std::string_view to,
                      const std::string& options = "") const {
    return import(std::string(kHeld).replace(kHeld.find(from), from.size(), to), options);
  }

  Scenario scenario(std::size_t index = 0) const {
    return read_scenarios(path("out.json")).at(index);
  }

  /// One field of each command, with a `|` after each tick.
  std::string schedule(std::string_view field) const {
    const Scenario imported = scenario();
    CommandSchedule commands(imported);
    std::string text;
    for (int tick = 0; tick < imported.ticks; ++tick) {
      for (const Value& command : commands.next_tick()) {
        text += to_json(command[field]);
      }
      text += '|';
    }
    return text;
  }
};

TEST_F(Replays, HeldInputIsSentOnEveryTickUntilTheNextRow) {
  EXPECT_THAT(import(kHeld),
              Exits(0, "in: 5 ticks, seed 9\n  from frames\n  held input: 2 rows (0 diagonal)"));
  EXPECT_EQ(schedule("actions"), "|2|2|0|0|");
  EXPECT_EQ(
      to_json(scenario().commands[0].command),
      R"({"type":"input","direction":{"$Vector2":["f32:00000000","f32:bf800000"]},"actions":2})");
  EXPECT_THAT(import(R"({"seed":1,"length":7,"frames":[]})"), Exits(0, "7 ticks"));
}

TEST_F(Replays, GodotsOwnFilesImportBitForBit) {
  copy("tests/foreign/godot/write_replays.gd", "write_replays.gd");
  write("project.godot", "");
  ASSERT_EQ(godot("-s write_replays.gd").exit, 0);
  for (const std::string file : {"held.json", "held.cfg"}) {
    const Outcome outcome = import(read(file));
    EXPECT_THAT(outcome, Exits(0, "1,200 ticks, seed -7751912382566491497"));
    EXPECT_THAT(outcome.out, Not(HasSubstr("note")));
    std::string bits;
    for (const ScheduledCommand& row : scenario().commands) {
      bits += to_json(row.command["direction"].as_array()) + '\n';
    }
    EXPECT_EQ(bits, read("bits.txt"));
  }
  const Outcome events = import(read("events.cfg"));
  EXPECT_THAT(events, Exits(0,
                            "from player.levels.4.0.playback, id 3443245659540865503\n  3 action "
                            "events in 1 frame (1 with several), first frame 3, last frame 3"));
  EXPECT_EQ(schedule("action"), R"(|||"jump""say \"Object(é)\"\u000a""jump"|)");
  EXPECT_EQ(schedule("pressed"), "|||truetruefalse|");
  EXPECT_EQ(scenario().seed, std::nullopt);
  EXPECT_EQ(scenario(1).name, "in-2");
  EXPECT_THAT(import(read("object.cfg")), Exits(2, "embeds an object or script"));
}

TEST_F(Replays, OtherSpellingsAreMapped) {
  EXPECT_THAT(import(R"([{"t":1.0,"input":{"name":"go"},"down":1,"x":0}, // a comment
                         {"t":"2","input":{"name":"go"},"down":0},])",
                     "--field frame=t --field action=input.name --field pressed=down --seed -4 "
                     "--ticks 4 --name run --stage play --start '{\"depth\":2}'"),
              Exits(0, "note: fields not imported: x\n"));
  EXPECT_EQ(schedule("pressed"), "|true|false||");
  EXPECT_THAT(run("gdparity show out.json"),
              Exits(0, "run: stage play, seed -4, 4 ticks, 2 commands"));
  EXPECT_EQ(scenario().start, parse_value(R"({"depth":2})"));
  EXPECT_THAT(
      import(
          "[game]\nrng=\"7\"\n[input]\nn=2\nrows=[{\"f\":0,\"d\":Vector2(1, -1)}]",
          "--field dx=d.0 --field dy=d.1 --field actions= --field seed=game.rng --field length=n"),
      Exits(0, "2 ticks, seed 7"));
  EXPECT_THAT(import(kHeld, "--field frmae=t"), Exits(2, "--field frmae=t maps no field"));
}

TEST_F(Replays, DigitsThatDoNotProveTheBitsAreNamed) {
  EXPECT_THAT(import_held("0.5", "0.707107"),
              Exits(0, "such as 0.707107: the nearest float32 is used, bits not proven"));
  EXPECT_THAT(import_held("0.5", "0.7071067811865476"), Exits(0, "that no float32 prints as"));
}

TEST_F(Replays, BadInputIsRefusedWithItsPlace) {
  EXPECT_THAT(import_held("\"f\":3", "\"f\":0"),
              Exits(2, "in.json:3: frames.1: frames out of order: frame 0 comes after frame 1"));
  EXPECT_THAT(import_held("\"f\":3", "\"f\":1"), Exits(2, "frames out of order"));
  EXPECT_THAT(import_held("\"f\":3", "\"f\":5"), Exits(2, "frame 5 is outside"));
  EXPECT_THAT(import_held("\"f\":3", "\"f\":3.5"), Exits(2, "\"f\" is 3.5"));
  EXPECT_THAT(import_held("\"seed\":9,", ""), Exits(2, "in.json:1: the held input has no seed"));
  EXPECT_THAT(import_held("\"seed\":9,", "", "--seed 3"), Exits(0, "seed 3"));
  EXPECT_THAT(import(kHeld, "--seed 3"), Exits(2, "the replay has the seed 9, but --seed gives 3"));
  EXPECT_THAT(import_held("9", "7751912382566491136.0"),
              Exits(2, "no exact signed 64-bit integer"));
  EXPECT_THAT(import_held("\"length\":5,", ""), Exits(2, "--ticks N"));
  EXPECT_THAT(import_held("\"dx\":0.0,", ""), Exits(2, "in.json:2: frames.0: \"dx\" is missing"));
  EXPECT_THAT(import_held("0.5", "null"), Exits(2, "\"dx\" is null"));
  EXPECT_THAT(import_held("\"a\":0", "\"a\":0,\"a\":1"),
              Exits(2, "in.json:3: the key \"a\" stands twice"));
  EXPECT_THAT(import_held("]}", ""), Exits(2, "in.json:3: expected ']', but the text ends"));
  EXPECT_THAT(
      import(
          R"([{"action":"a","frame":2,"pressed":true},{"action":"a","frame":1,"pressed":true}])"),
      Exits(2, "in.json:1: 1: frames out of order"));
  EXPECT_THAT(import(R"([{"action":"a","frame":2,"pressed":"no"}])"), Exits(2, "true or false"));
  EXPECT_THAT(import("{\"a\":1}"), Exits(2, "holds no replay"));
  EXPECT_THAT(import(std::string(5000, '[')), Exits(2, "nest more than"));
  EXPECT_THAT(import(""), Exits(2, "the file is empty"));
  for (const std::string embedded :
       {"Resource(\"res://a.gd\")", "Array[ExtResource(\"1\")]([])", "{1: [Object (Node)]}"}) {
    EXPECT_THAT(import("[a]\nb=" + embedded),
                Exits(2, "in.json:2: the file embeds an object or script"));
  }
}

TEST_F(Replays, NothingThatAPersonMadeIsReplaced) {
  import(kHeld);
  EXPECT_EQ(run("gdparity import in.json --out out.json").exit, 0);
  EXPECT_THAT(run("gdparity import in.json --out ./in.json"), Exits(2, "being imported"));
  write("mine.json", R"({"gdparity":1,"scenarios":[{"name":"walk","ticks":1}]})");
  EXPECT_THAT(run("gdparity import in.json --out mine.json"), Exits(2, "would replace \"walk\""));
  replace("out.json", "}]}\n]}",
          R"(}]},{"name":"mine","ticks":1})"
          "\n]}");
  EXPECT_THAT(run("gdparity import in.json --out out.json"), Exits(2, "would replace \"mine\""));
  write("project.json", R"({"gdparity":1,"port":"build/port"})");
  EXPECT_THAT(run("gdparity import in.json --out project.json"), Exits(2, "would replace"));
  write("other.json", kHeld);
  EXPECT_THAT(run("gdparity import in.json --out other.json"), Exits(2, "would replace"));
  EXPECT_EQ(read("other.json"), kHeld);
  EXPECT_EQ(read("in.json"), kHeld);
}

TEST_F(Replays, OneThatHoldsAStateIsNoLog) {
  EXPECT_THAT(import(R"({"state":{"hp":3},"version":2,"seed":9,"length":2,"level":4,)"
                     R"("frames":[{"f":0,"dx":1,"dy":0,"a":2}],"events":[]})"),
              Exits(0,
                    "note: not imported: state, level; if the game starts from that, give "
                    "--start\nwrote 1 recording"));
  EXPECT_EQ(schedule("actions"), "2|2|");
}

TEST_F(Replays, AMatchThatIsNotUnderstoodIsNamed) {
  EXPECT_THAT(import(R"([{"keys":[{"frame":1,"action":"a","pressed":true}]},)"
                     R"({"keys":[{"tick":1,"action":"a","pressed":true}]}])"),
              Exits(0, "their rows are spelled differently: 1.keys\n"));
}

TEST_F(Replays, AnyRowWithAFrameOrTickIsACommandAsItStands) {
  EXPECT_THAT(import(R"({"frame":0,"action":"dig","dx":1,"say":"f32:x"}
                        {"frame":0,"action":"pass"}
                        {"frame":2,"action":{"1":{"fire":true},"2":[0.5]}})"),
              Exits(0, "3 commands in 2 frames"));
  EXPECT_EQ(schedule("action"),
            R"("dig""pass"||{"1":{"fire":true},"2":["f64:3fe0000000000000"]}|)");
  EXPECT_EQ(to_json(scenario().commands[0].command), R"({"action":"dig","dx":1,"say":"s:f32:x"})");
  std::string rows;
  for (int tick = 1; tick <= 120; ++tick) {
    rows += fmt::format(R"({{"tick":{0},"to":Vector2i({0}, 0)}},)", tick);
  }
  for (const std::string& text : {'[' + rows + ']', R"({"turns":[)" + rows + R"(],"seed":4})",
                                  "[game]\nturns=[" + rows + ']'}) {
    EXPECT_THAT(import(text), Exits(0, "120 commands in 120 ticks"));
    EXPECT_EQ(to_json(scenario().commands.at(119).command), R"({"to":{"$Vector2i":[120,0]}})");
    EXPECT_EQ(scenario().ticks, 120);
  }
  EXPECT_THAT(import(R"({"tick":0,"v":1})"), Exits(0, "first frame 0"));
  EXPECT_THAT(import(R"([{"t":0,"v":1}])"), Exits(2, "this has the keys t, v"));
  EXPECT_THAT(import(R"([{"tick":1,"v":1},{"v":2},{"tick":3,"v":3}])"),
              Exits(2, "1: \"tick\" is missing"));
}

TEST_F(Replays, AHeaderOrAnEndLineGivesSeedAndLength) {
  const std::string rows = "\n{\"t\":0,\"in\":{\"1\":[1,0]}}\n{\"t\":1,\"in\":{\"1\":[0,0]}}\n";
  EXPECT_THAT(import(R"({"seed":7,"length":3,"map":"yard"})" + rows,
                     "--field frame=t --field dx=in.1.0 --field dy=in.1.1 --field actions="),
              Exits(0, "not imported: map;"));
  EXPECT_EQ(schedule("actions"), "0|0|0|");
  EXPECT_EQ(scenario().seed, 7);
  import(R"({"seed":7,"state":{"hp":1}})" + rows + R"({"ticks":4})", "--field frame=t");
  EXPECT_EQ(schedule("in"), R"({"1":[1,0]}|{"1":[0,0]}|||)");
  EXPECT_THAT(import(rows + R"({"length":1})", "--field frame=t"),
              Exits(2, "past the replay's length"));
}

TEST_F(Replays, WhatOnlyResemblesAnotherShapeLosesNothing) {
  const std::string row = R"({"tick":1,"p":2,"dx":1,"dy":0,"a":1})";
  for (const std::string header :
       {R"({"seed":5,"length":2,"tick":0})", R"({"seed":5,"ticks":2,"tick":0})",
        R"({"header":{"seed":5,"length":2}})", R"({"seed":5,"length":2,"version":1,"state":{}})"}) {
    EXPECT_THAT(import(fmt::format("{}\n{}", header, row)), Exits(0, "2 ticks, seed 5"));
    EXPECT_EQ(schedule("p"), "2||");
  }
  EXPECT_THAT(import("{\"seed\":5}\n{\"seed\":6}\n" + row), Exits(2, "6, but an earlier one 5"));
  import(R"([{"tick":1,"frame":7},{"tick":2,"frame":9}])");
  EXPECT_EQ(schedule("frame"), "7|9|");
  import(R"([{"frame":0,"p":1},{"frame":0,"p":2,"action":"jump","pressed":true}])");
  EXPECT_EQ(schedule("p"), "12|");
  import(R"([{"frame":0,"p":2,"action":"jump","pressed":true}])", "--field dx= --field action=");
  EXPECT_EQ(schedule("p"), "2|");
  EXPECT_THAT(import(R"({"map":1,"all":[{"tick":0,"state":{}},{"tick":1,"state":{}}]})"),
              Exits(0, "2 full states"));
}

TEST_F(Replays, AnEventKeepsItsPlayerAndNoOtherField) {
  const Outcome outcome = import(R"({"frame":0,"player":0,"action":"jump","pressed":true}
                                    {"frame":0,"player":1,"action":"jump","pressed":true})");
  EXPECT_THAT(outcome.out, Not(HasSubstr("note")));
  EXPECT_EQ(schedule("player"), "01|");
  import(R"([{"frame":0,"action":"go","pressed":true,"time":1.25}])");
  EXPECT_EQ(to_json(scenario().commands.at(0).command),
            R"({"type":"action","action":"go","pressed":true})");
}

TEST_F(Replays, ACommandsOwnSeedOrLengthIsNoSetting) {
  const std::string walls = R"({"tick":1,"type":"wall","seed":4,"length":7}
                               {"tick":2,"type":"wall","seed":5,"length":2})";
  import(walls);
  EXPECT_EQ(scenario().commands.size(), 2);
  EXPECT_EQ(scenario().ticks, 2);
  EXPECT_THAT(import(walls + "\n" + R"({"type":"wall","length":9})"),
              Exits(2, "but no frame or tick"));
}

TEST_F(Replays, ACommandWithoutItsTickIsNoHeader) {
  const std::string row = "\n{\"tick\":1,\"type\":\"dig\"}\n";
  EXPECT_THAT(import(R"({"type":"place","x":1})" + row),
              Exits(2, "in.json:1: 0: this row has \"type\" like the commands, but no frame"));
  EXPECT_THAT(import(row + R"({"type":"resign"})"), Exits(2, "in.json:3: 1: this row has"));
  EXPECT_THAT(import(R"({"type":"begin","seed":4})" + row + R"({"type":"Summary"})"),
              Exits(0, "seed 4"));
  EXPECT_THAT(import(row + R"({"resign":true})"), Exits(0, "an end, not a command: line 3"));
}

TEST_F(Replays, TheLastWordOnATickCounts) {
  const std::string rows = R"([{"tick":1,"p":1,"v":1},{"tick":1,"p":2,"v":2},{"tick":2,"p":1,"v":3},
                               {"tick":1,"p":1,"v":4}])";
  EXPECT_THAT(import(rows), Exits(2, "--last"));
  EXPECT_THAT(import(rows, "--last"), Exits(0, "passed over 2 earlier rows"));
  EXPECT_EQ(schedule("v"), "4|3|");
  import(rows, "--last --key p");
  EXPECT_EQ(schedule("v"), "42|3|");
}

TEST_F(Replays, EventsMayStandOneALine) {
  const std::string events = R"({"frame":1,"action":"a","pressed":true})"
                             "\n"
                             R"({"frame":2,"action":"a","pressed":false})"
                             "\n";
  EXPECT_THAT(import(events), Exits(0, "2 action events"));
  EXPECT_EQ(schedule("pressed"), "|true|false|");
  EXPECT_THAT(import(events + events), Exits(2, "in.json:3: 2: frames out of order"));
}

}  // namespace
}  // namespace gdparity::test
