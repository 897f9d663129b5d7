#include "support/sandbox.hpp"

namespace gdparity::test {
namespace {

/// Records a probe of each of these static functions of one int.
Outcome record_functions(const std::string& script, const std::vector<std::string>& functions) {
  const Sandbox box;
  box.write("game/project.godot", "config_version=5\n");
  box.write("game/rules.gd", script);
  std::string probes;
  for (const std::string& name : functions) {
    probes.append(probes.empty() ? "" : ",")
        .append(R"({"cases": 20, "inputs": {"n": "int"}, "name": ")");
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
}

}  // namespace
}  // namespace gdparity::test
