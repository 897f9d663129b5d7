#include <fmt/format.h>

#include "support/sandbox.hpp"

namespace gdparity::test {
namespace {

using testing::HasSubstr;
using testing::Not;

constexpr std::string_view kLog =
    R"({"room":"a","state":{"phase":"wait","units":{"u1":{"x":10,"hp":9},"u.2":{"x":0,"hp":5}},"log":[]},"version":7,"serverTime":5000,"tickRate":10}
{"fromVersion":7,"toVersion":8,"tick":1,"changes":[{"path":"units.u1.x","operation":"set","value":12.5,"oldValue":10.0},{"path":"log.0","operation":"set","value":"f32:x"}]}
{"fromVersion":8,"toVersion":9,"tick":2,"changes":[{"path":"units.u\\.2","operation":"delete","oldValue":{"hp":5,"x":0}},{"path":"units.u1.x","operation":"set","value":20.5,"oldValue":12.5}]}
{"state":{"log":["f32:x"],"units":{"u1":{"x":20.5,"hp":9.0}},"phase":"wait"},"version":9,"serverTime":5400}
{"changes":[{"oldValue":"wait","operation":"set","path":"phase","value":"play"}],"fromVersion":9,"tick":3,"toVersion":10}
{"fromVersion":10,"toVersion":11,"tick":6,"changes":[{"path":"units.u1.hp","operation":"set","value":6,"oldValue":9}]}
)";

class Logs : public testing::Test, public Sandbox {
 protected:
  Logs() { write("a.jsonl", kLog); }

  Outcome import() const { return run("gdparity import a.jsonl --out out/t.jsonl"); }

  /// Imports the log with one piece of it replaced; a failure must leave no file behind.
  Outcome import_with(std::string_view from, std::string_view to) const {
    write("a.jsonl", kLog);
    replace("a.jsonl", from, to);
    fs::remove_all(path("out"));
    Outcome outcome = import();
    EXPECT_EQ(fs::exists(path("out")) && !fs::is_empty(path("out")), outcome.exit == 0) << outcome;
    return outcome;
  }

  static std::string line(int number) {
    std::string_view rest = kLog;
    for (; number > 1; --number) {
      rest.remove_prefix(rest.find('\n') + 1);
    }
    return std::string(rest.substr(0, rest.find('\n') + 1));
  }
};

TEST_F(Logs, AConsistentLogBecomesATrace) {
  EXPECT_THAT(
      import(),
      Exits(0, "consistent: 4 deltas, 2 full states, 6 changes\n  ticks 1 to 6, versions 7 to 11"));
  EXPECT_EQ(run("gdparity show out/t.jsonl --tick 2").out,
            "tick 2, version 9, server time 5400 ms\n  phase = \"wait\"\n  units.u1.x = 20.5\n"
            "  units.u1.hp = 9\n  log.0 = \"f32:x\"\n");
  EXPECT_THAT(run("gdparity show a.jsonl --tick 0"), Exits(0, "units.u\\.2.hp = 5"));
  EXPECT_THAT(run("gdparity show a.jsonl --tick 5 --path units.u1.hp"),
              Exits(0, "version 10\n  units.u1.hp = 9\n"));
  EXPECT_THAT(run("gdparity show a.jsonl --tick 7"),
              Exits(2, "a.jsonl: tick 7 is past the last, which is 6"));
  EXPECT_THAT(run("gdparity show a.jsonl"), Exits(0, "units.u1.x: 12.5 -> 20.5"));
}

TEST_F(Logs, ABreakExitsOneAndNamesVersionAndPath) {
  EXPECT_THAT(import_with(line(3) + line(4), ""),
              Exits(1,
                    "a.jsonl:3: a gap: the log had reached version 8 (tick 1), but the delta of "
                    "tick 3 starts from version 9; tick 2 is missing"));
  EXPECT_THAT(import_with(line(3), ""),
              Exits(1, "version 8 (tick 1), but this full state has version 9"));
  EXPECT_THAT(import_with(line(2) + line(3), ""), Exits(1, "a.jsonl:2: a gap"));
  EXPECT_THAT(import_with(line(2), line(2) + line(2)),
              Exits(1, "a.jsonl:3: versions out of order"));
  EXPECT_THAT(import_with("\"tick\":6", "\"tick\":2"), Exits(1, "a.jsonl:6: ticks out of order"));
  EXPECT_THAT(import_with("\"hp\":9.0", "\"hp\":8"),
              Exits(1,
                    "a.jsonl:4: the full state of version 9 (tick 2) disagrees with the deltas "
                    "before it at units.u1.hp: it has 8, they give 9"));
  EXPECT_THAT(import_with(",\"hp\":9.0", ""), Exits(1, "units.u1.hp: it has nothing"));
  EXPECT_THAT(import_with("[\"f32:x\"]", "[\"f32:x\",1]"),
              Exits(1, "log.1: it has 1, they give nothing"));
  EXPECT_THAT(import_with("\"oldValue\":12.5", "\"oldValue\":12.500000000000002"),
              Exits(1, "version 9 (tick 2) does not fit at units.u1.x"));
  EXPECT_THAT(import_with("{\"hp\":5,\"x\":0}", "{\"hp\":5,\"x\":-0.0}"),
              Exits(1, "at units.u\\.2.x"));
  EXPECT_THAT(import_with("\"f32:x\"}", "\"f32:x\",\"oldValue\":1}"),
              Exits(1, "the state had nothing"));
  EXPECT_THAT(import_with("units.u1.hp", "units.u3.hp"), Exits(1, "the state has no units.u3"));
}

TEST_F(Logs, CompareNamesTheFirstTickAndPath) {
  write("b.jsonl", "Godot Engine v4.6.3\n\n" + std::string(kLog));
  replace("b.jsonl", "\"hp\":9", "\"hp\":9.0");
  EXPECT_THAT(run("gdparity compare a.jsonl b.jsonl"), Exits(0, "same"));
  // It differs at ticks 1 and 3, and at no other.
  replace("b.jsonl", "12.5", "13");
  replace("b.jsonl", "12.5", "13");
  replace("b.jsonl", "\"play\"", "\"over\"");
  replace("b.jsonl", "\"oldValue\":9}",
          R"("oldValue":9},{"path":"phase","operation":"set","value":"play"})");
  import();
  for (const std::string reference : {"a.jsonl", "out/t.jsonl"}) {
    const Outcome outcome = run("gdparity compare " + reference + " b.jsonl");
    EXPECT_THAT(outcome, Exits(1, "tick 1"));
    EXPECT_THAT(outcome.out, HasSubstr("units.u1.x"));
  }
  EXPECT_THAT(run("gdparity compare a.jsonl b.jsonl --json"), Exits(1, "\"different\":2"));
}

TEST_F(Logs, BadInputIsRefusedWithItsPlace) {
  EXPECT_THAT(import_with("delete", "move"),
              Exits(2, "a.jsonl:3: change 1 has the unknown operation \"move\""));
  EXPECT_THAT(import_with(line(1), ""), Exits(2, "a.jsonl:1: the log starts with a delta"));
  EXPECT_THAT(import_with("\"oldValue\":9}]}", "\"old"), Exits(2, "a.jsonl:6: expected"));
  EXPECT_THAT(import_with("\"tick\":2,", ""), Exits(2, "a.jsonl:3: the delta has no \"tick\""));
  EXPECT_THAT(import_with("\"value\":6,", ""), Exits(2, "a.jsonl:6: change 1 has no \"value\""));
  EXPECT_THAT(import_with(line(4), "{\"chat\":1}\n"), Exits(2, "a.jsonl:4: a line holds either"));
  EXPECT_THAT(import_with("\"x\":10", "\"x\":1,\"x\":10"), Exits(2, "\"x\" stands twice"));
  EXPECT_THAT(import_with("\"hp\":9.0", "\"hp\":9,\"x\":20.5"), Exits(2, "\"x\" stands twice"));
  import_with("", "");
  const std::string earlier = read("out/t.jsonl");
  replace("a.jsonl", "delete", "move");
  EXPECT_THAT(import(), Exits(2, "unknown operation"));
  EXPECT_EQ(read("out/t.jsonl"), earlier);
}

TEST_F(Logs, OtherWritersAreUnderstood) {
  write("a.jsonl",
        "\xEF\xBB\xBFGodot Engine v4.6.3\r\n\r\n# Room 4\r\n"
        R"({"s":{"a":NaN,"b":-1e99999,"c":18446744073709551615,"d":{"$ref":-0}},"v":1.0})"
        "\r\n"
        R"({"s":{"a":nan,"b":-Infinity,"c":18446744073709551614,"e":[1]},"v":5})");
  EXPECT_THAT(run("gdparity import - --out t.gz --field state=s --field version=v < a.jsonl"),
              Exits(0, "0 deltas, 2 full states"));
  EXPECT_THAT(run("gdparity show t.gz"),
              Exits(0,
                    "tick 1, version 5\n  c: \"18446744073709551615\" -> \"18446744073709551614\"\n"
                    "  e: (new) -> [1]\n  d: {\"$ref\": -0.0} -> (deleted)\n"));
}

TEST_F(Logs, TicksAloneWillDo) {
  const std::string log = R"({"map":"yard","version":"1.2"}
{"tick":4,"state":{"hp":9}}
{"tick":5,"input":1}
{"tick":5,"changes":[{"path":"hp","operation":"set","value":8,"oldValue":9}]}
{"tick":7,"state":{"hp":7}}
)";
  EXPECT_THAT(import_with(kLog, log), Exits(0, "to 7\n  note: not imported: 2 lines"));
  EXPECT_THAT(run("gdparity show a.jsonl --tick 5"), Exits(0, "hp = 8"));
  EXPECT_THAT(run("gdparity compare out/t.jsonl a.jsonl"), Exits(0, "3 equal"));
  EXPECT_THAT(import_with(kLog, log + R"({"state":{}})"), Exits(2, "has no \"tick\" beside state"));
  EXPECT_THAT(import_with(kLog, log + R"({"tick":8,"state":null})"), Exits(2, "not an object"));
  write("a.jsonl", R"({"frame":1,"state":{"hp":9}}
{"frame":2,"state":{"hp":9}}
{"frame":1,"state":{"hp":8}}
{"frame":2,"state":{"hp":7}})");
  EXPECT_THAT(import(), Exits(1, "a.jsonl:3: ticks out of order"));
  EXPECT_THAT(run("gdparity import a.jsonl --out t.jsonl --last --field version=frame"),
              Exits(0, "2 earlier rows"));
  EXPECT_THAT(run("gdparity show t.jsonl"), Exits(0, "hp: 8 -> 7"));
  write("a.jsonl", kLog);
  EXPECT_THAT(run("gdparity import a.jsonl --out t.jsonl --last"), Exits(2, "takes full states"));
}

TEST_F(Logs, EveryLayoutGivesTheSameTrace) {
  import();
  const std::string trace = read("out/t.jsonl");
  const auto joined = [](const std::string& separator) {
    std::string text;
    for (int number = 1; number <= 6; ++number) {
      text += (number > 1 ? separator : "") + line(number).substr(0, line(number).size() - 1);
    }
    return text;
  };
  for (const std::string& text :
       {"# Room 4\r" + joined("\r") + '\r', '[' + joined(",") + ']', joined(","),
        "[\r\n" + joined(",\r\n") + "\r\n]\r\n", "{\n" + joined("\n").substr(1)}) {
    EXPECT_THAT(import_with(kLog, text), Exits(0, "4 deltas")) << text;
    EXPECT_EQ(read("out/t.jsonl"), trace);
  }
  for (const std::string& text : {"\r" + joined("\r"), "[\n" + joined(",\n") + ']'}) {
    write("a.jsonl", text);
    replace("a.jsonl", "\"oldValue\":12.5", "\"oldValue\":13");
    EXPECT_THAT(import(), Exits(1, "a.jsonl:4: the delta to version 9"));
  }
  EXPECT_THAT(import_with(kLog, '[' + joined(",\n")), Exits(2, "a.jsonl:6: expected ']'"));
  EXPECT_THAT(import_with(kLog, '[' + joined(",") + "]\n" + line(6)),
              Exits(2, "a.jsonl:2: expected nothing more"));
}

TEST_F(Logs, APathThatNoStateHasIsRefused) {
  EXPECT_THAT(run("gdparity show a.jsonl --path log.0"), Exits(0, "log.0: (new)"));
  EXPECT_THAT(run("gdparity show a.jsonl --path units.u9"),
              Exits(2, "a.jsonl: no state has units.u9"));
}

TEST_F(Logs, ATimeIsDrawnBetweenTheStatesAroundIt) {
  // The two full states put 200 ms between ticks; after the second, the tick rate gives 100.
  const Outcome between = run("gdparity show a.jsonl --time 5350 --delay 100");
  EXPECT_THAT(between, Exits(0, "interpolated 25% of the way from tick 1 to tick 2"));
  EXPECT_THAT(between.out, HasSubstr("units.u1.x = 14.5\n"));
  EXPECT_THAT(run("gdparity show a.jsonl --time 5700"), Exits(0, "units.u1.hp = 7.0\n"));
  EXPECT_THAT(run("gdparity show a.jsonl --time 5500 --delay 100"), Exits(0, "exactly tick 2"));
  EXPECT_THAT(run("gdparity show a.jsonl --time 5050 --delay 100"),
              Exits(2, "before the first state"));
  EXPECT_THAT(run("gdparity show a.jsonl --time 5801"), Exits(2, "past the last state"));
  replace("a.jsonl", "5000", "5.0");
  replace("a.jsonl", "5400", "5.2");
  EXPECT_THAT(run("gdparity show a.jsonl --time 5.1"), Exits(2, "too close for milliseconds"));
}

TEST_F(Logs, AnyTraceSurvivesTheTripThroughADeltaLog) {
  const std::string ticks =
      R"({"tick":0,"version":0,"rng":"i:-7751912382566491497","state":{"p":{"$Vector2":["f32:3dcccccd","f32:80000000"]},"m":{"$dict":[[1,"s:i:1"]]},"n":"f64:7ff8000000000000"}}
{"tick":1,"version":1,"commands":[{"type":"go"}],"events":[1],"hash":4,"changes":[["p",{"$Vector2":["f32:3f800000","f32:00000001"]}],["m.2","f64:3f91111111111111"],["n"]]}
{"end":2}
)";
  write("t.jsonl", "{\"gdparity\":1,\"vector\":\"v\"}\n" + ticks);
  const Outcome log = run("gdparity show t.jsonl --deltas");
  write("a.jsonl", log.out);
  EXPECT_THAT(log.out,
              HasSubstr(R"({"path":"m.2","operation":"set","value":0.016666666666666666})"));
  EXPECT_THAT(import(), Exits(0, "consistent"));
  EXPECT_THAT(read("out/t.jsonl"), testing::EndsWith(ticks));
  EXPECT_THAT(run("gdparity show t.jsonl --time 25"), Exits(2, "--tick-rate"));
  EXPECT_THAT(run("gdparity show t.jsonl --time 25 --tick-rate 20"),
              Exits(0, "p = Vector2(0.55, "));
}

TEST_F(Logs, AHugeStateOnOneLineFollowsItsDeltas) {
  std::string log = R"({"version":0,"state":{"first":0)";
  for (int field = 0; field < 100'000; ++field) {
    log += fmt::format(R"(,"f{0}":{0})", field);
  }
  log += "}}\n";
  for (int tick = 1; tick < 20'000; ++tick) {
    log += fmt::format(R"({{"fromVersion":{},"toVersion":{},"tick":{},"changes":[)"
                       R"({{"path":"f{}","operation":"delete","oldValue":{}}}]}})"
                       "\n",
                       tick - 1, tick, tick, tick * 5, tick * 5);
  }
  write("a.jsonl", log);
  EXPECT_THAT(import(), Exits(0, "19,999 deltas"));
  const Outcome last = run("gdparity show out/t.jsonl --tick 19999");
  EXPECT_THAT(last.out, HasSubstr("f99994 = 99994\n  f99996 = 99996\n"));
}

TEST_F(Logs, TextCannotSteerTheTerminal) {
  const Outcome broken = import_with("units.u1.hp", "\\u001b[2J.hp");
  EXPECT_THAT(broken, Exits(1, "\\u001b[2J"));
  EXPECT_THAT(broken.err, Not(HasSubstr("\x1b")));
  EXPECT_THAT(import_with("\"x\":10", "\"\\u001b\":1,\"\\u001b\":1").err, Not(HasSubstr("\x1b")));
  import_with("\"play\"", "\"\\u009b\\u202e\"");
  for (const std::string options : {"", "--tick 3", "--deltas"}) {
    EXPECT_THAT(run("gdparity show a.jsonl " + options), Exits(0, "\"\\u009b\\u202e\""));
  }
}

}  // namespace
}  // namespace gdparity::test
