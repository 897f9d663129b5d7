#include "support/sandbox.hpp"

namespace gdparity::test {
namespace {

/// Records a probe of each of these static functions of one int.
Outcome record_functions(const std::string& script, const std::vector<std::string>& functions,
                         int cases = 20) {
  const Sandbox box;
  box.write("game/project.godot", "config_version=5\n");
  box.write("game/rules.gd", script);
  std::string probes;
  for (const std::string& name : functions) {
    probes.append(probes.empty() ? "" : ",")
        .append(R"({"cases": )" + std::to_string(cases) + R"(, "inputs": {"n": "int"}, "name": ")");
    probes.append(name).append(R"(", "call": "res://rules.gd:)").append(name).append("\"}");
  }
  box.write("gdparity.json", R"({"gdparity": 1, "game": "game", "probes": [)" + probes + "]}");
  return box.run("gdparity record");
}

TEST(Refusals, OfAProbeThatObservesNothing) {
  EXPECT_THAT(record_functions("static func idle(_n: int) -> void:\n\tpass\n", {"idle"}),
              Exits(2, "\"idle\" observes nothing"));
}

TEST(Refusals, OfAllThatReadOneClockComeOnceWithItsLine) {
  const Outcome outcome = record_functions(R"gd(static func now(n: int) -> int:
	return n ^ int(Time.get_unix_time_from_system() * 1e6)
static func later(n: int) -> int:
	return now(n) + 1
)gd",
                                           {"now", "later"});
  EXPECT_THAT(outcome, Exits(2, "\"now\" and 1 more gave other results"));
  EXPECT_THAT(outcome, Exits(2, "res://rules.gd:2 uses Time.get_unix_time_from_system"));
  EXPECT_THAT(outcome, Exits(2, R"({"Time": {"fields": {"unix_time_from_system": "float"}}})"));
}

TEST(Refusals, OfWhatReadsTheClockEndALongRecordingBeforeTheRestRuns) {
  const Outcome outcome = record_functions(R"gd(static func idle(_n: int) -> void:
	pass
static func now(n: int) -> int:
	return n ^ Time.get_ticks_usec()
)gd",
                                           {"idle", "now"}, 26'000);
  EXPECT_THAT(outcome, Exits(2, "res://rules.gd:4 uses Time.get_ticks_usec"));
  EXPECT_THAT(outcome.err, testing::Not(testing::HasSubstr("\"idle\"")));
}

}  // namespace
}  // namespace gdparity::test
