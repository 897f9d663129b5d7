#include "compare/verdict.hpp"
#include "formats/lock.hpp"
#include "formats/run.hpp"
#include "support/sandbox.hpp"

namespace gdparity::test {
namespace {

class Show : public testing::Test, public Sandbox {
 protected:
  Outcome show(std::string_view text, const std::string& options = "") const {
    write("file", text);
    return run("gdparity show file " + options);
  }
};

TEST_F(Show, ADumpHasDecimalsAndBits) {
  const std::string dump = R"({"gdparity":1,"probe":"p","cases":3,"source":{"engine":"4.6.3"}}
{"in":["MAX_HP"],"out":"f32:3dcccccd"}
{"in":[1,[2]],"out":7,"seed":42,"draws":2,"args":[1,[]]}
{"in":[0],"error":"\u001b[2J"}
)";
  EXPECT_EQ(show(dump).out,
            "dump of p: 3 cases; engine 4.6.3\n"
            "  1  (\"MAX_HP\") -> 0.1  f32:3dcccccd\n"
            "  2  (1, [2]) -> 7; 2 draws from seed 42; arguments afterwards (1, [])\n"
            "  3  (0) -> error: \\u001b[2J\n");
  EXPECT_THAT(show(dump, "--limit 1"), Exits(0, "... and 2 more cases"));
  EXPECT_THAT(show(dump.substr(0, dump.rfind("{\"in")), "--limit 1"),
              Exits(2, "the header says 3 cases"));
  EXPECT_THAT(show(dump, "--tick 1"), Exits(2, "need a trace"));
}

TEST_F(Show, ATraceHasItsCommandsEventsAndChanges) {
  const std::string trace = R"({"gdparity":1,"vector":"v","simulation":"s","seed":3,"start":{}}
{"tick":0,"state":{"a":1,"b":[1]}}
{"tick":1,"commands":["go"],"events":["hit"],"hash":5,"changes":[["a",2]]}
{"tick":2,"state":{"a":2,"b":[1,2]}}
)";
  const std::string end = "{\"end\":3}\n";
  EXPECT_THAT(show(trace + end),
              Exits(0, "tick 1, hash 5\n  command \"go\"\n  event \"hit\"\n  a: 1 -> 2\n"));
  EXPECT_THAT(show(trace + end, "--path b"), Exits(0, "  b = [1]\ntick 2\n  b.1: (new) -> 2\n"));
  EXPECT_THAT(show(trace + end, "--tick 1 --deltas"), Exits(2, "exclude each other"));
  EXPECT_THAT(show(trace), Exits(2, "cut off"));
  EXPECT_THAT(show(trace + "{\"end\":4}"), Exits(2, "file:5: the end line counts 4"));
  EXPECT_THAT(show(trace + "{\"tick\":1}\n{\"end\":4}"), Exits(2, "file:5: the tick's number"));
}

TEST_F(Show, EveryOtherFileIsToldByItsContent) {
  EXPECT_THAT(show(R"(// Mine.
{"gdparity":1,"scenarios":[{"name":"s","ticks":9,"commands":[{"tick":2,"every":3,"do":"go"}]}]})"),
              Exits(0, "s: no seed, 9 ticks, 1 command\n  ticks 2 to 9, every 3: \"go\"\n"));
  EXPECT_THAT(show(R"({"gdparity":1,"known":[{"name":"a","reason":"later","failing":4}]})"),
              Exits(0, "known failures: 1\n  a  4 may fail  later\n"));
  EXPECT_THAT(
      run("gdparity show '" + (source_folder() / "probes/engine/gdparity.json").string() + "'"),
      Exits(0, "stage engine."));
  Lock lock;
  lock.put({.name = "a", .origin = Origin::kFork, .file = "forks/a.jsonl", .reason = "new rule"});
  EXPECT_THAT(show(lock_text(lock)), Exits(0, "new rule"));
  gdparity::Run empty;
  empty.problems = {"nothing matched"};
  compare::conclude(empty);
  write_run(path("run"), empty);
  EXPECT_THAT(run("gdparity show run"), Exits(0, "nothing matched"));
  EXPECT_THAT(show(R"({"gdparity":1,"odd":{"x":"f64:3fe0000000000000"}})"),
              Exits(0, "odd.x = 0.5"));
  EXPECT_THAT(show(R"({"gdparity":2,"scenarios":[]})"), Exits(2, "format version 2"));
  EXPECT_THAT(show("1,2\n"), Exits(2, "no file of gdparity's"));
}

}  // namespace
}  // namespace gdparity::test
