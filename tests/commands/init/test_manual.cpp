#include "formats/c_library.hpp"
#include "gdparity/protocol/engine_type.hpp"
#include "manual.hpp"

namespace gdparity::test {
namespace {

TEST(Manual, TheFirstPortWorksAsWritten) { follow_page(Sandbox(), "first-port.md"); }

/// The preprocessor takes out the comments, which editors allow and the validator does not.
Outcome validate(const Sandbox& box, const std::vector<fs::path>& projects) {
  std::string command;
  std::string instances;
  for (const fs::path& project : projects) {
    const std::string plain = std::to_string(instances.size()) + ".json";
    command += "cpp -fpreprocessed -P \"" + project.string() + "\" >" + plain + " && ";
    instances += " -i " + plain;
  }
  box.copy("probes/templates/gdparity.schema.json", "schema.json");
  return box.run(command + "jsonschema" + instances + " schema.json");
}

TEST(Schema, AcceptsOurProjects) {
  std::vector<fs::path> projects = {source_folder() / "gdparity.json",
                                    source_folder() / "examples/arena/gdparity.json"};
  for (const fs::path& file : fs::directory_iterator(source_folder() / "probes/engine")) {
    if (file.extension() == ".json") {
      projects.push_back(file);
    }
  }
  const Sandbox box;
  std::string inputs = R"("flag": "bool")";
  for (const EngineType& type : engine_types()) {
    inputs.append(",\"").append(type.name).append("\":\"").append(type.name) += '"';
  }
  std::string functions = R"("sin")";
  for (const CLibraryFunction& function : kCLibraryFunctions) {
    functions.append(",\"").append(function.name) += '"';
  }
  box.write("all", R"({"gdparity": 1, "probes": [{"name": "é", "expression": "1", "inputs": {)" +
                       inputs + R"(}, "rests_on": [)" + functions + "]}]}");
  projects.push_back(box.path("all"));
  EXPECT_THAT(validate(box, projects), Exits(0, ""));
}

TEST(Schema, RefusesWhatTheToolRefuses) {
  const Sandbox box;
  box.write("wrong", R"({"gdparity": 1, "prot": "", "probes": [{"name": "a b", "call": "x.gd",
                         "inputs": {"n": "integer", "m": {"type": "int", "mini": 1}}}]})");
  const Outcome outcome = validate(box, {box.path("wrong")});
  for (const char* mistake : {"'prot'", "'a b'", "'x.gd'", "'integer'", "'mini'"}) {
    EXPECT_THAT(outcome, Exits(1, mistake));
  }
}

/// The driver of docs/protocol.md, and a project for it.
class CheckDriver : public testing::Test {
 protected:
  CheckDriver() {
    skip_on_windows("sh, the language of the manual's driver");
    follow_page(box, "protocol.md");
    box.write("game/project.godot", "config_version=5\n");
    box.write("gdparity.json", R"({"gdparity": 1, "game": "game", "port": "sh driver.sh",
      "timeout": 2, "probes": [{"name": "sum", "expression": "a + b", "cases": 50, "inputs": {
        "a": {"type": "int", "min": -99, "max": 99}, "b": {"type": "int", "min": -99, "max": 99}}}]})");
  }

  void expect_broken(std::string_view from, std::string_view to, const std::string& rule) const {
    const std::string whole = box.read("driver.sh");
    box.replace("driver.sh", from, to);
    EXPECT_THAT(box.run("gdparity check-driver"), Exits(1, "BROKEN    " + rule)) << to;
    box.write("driver.sh", whole);
  }

  Sandbox box;
};

TEST_F(CheckDriver, NamesTheRuleThatEachMistakeBreaks) {
  ASSERT_THAT(box.run("gdparity record && gdparity verify"), Exits(0, "50 passed"));
  EXPECT_THAT(box.run("gdparity check-driver"), Exits(0, "9 rules kept, 0 broken, 3 untested"));
  expect_broken(R"("protocol":1)", R"("protocol":2)", "answers hello");
  expect_broken(R"("$answer")", R"("$answer"; break)", "answers each request");
  expect_broken("\ndone\n", "\nn=x$n; [ $n != xx ] || exit 0\ndone\n", "takes one file after");
  expect_broken("  while IFS", "  for path in $path; do :; done; [ -f $path ] || exit 1; while IFS",
                "reads a path with spaces");
  expect_broken("    id=", "    [ ${#request} -lt 4096 ] || exit 1; id=", "reads a request of 100");
  expect_broken(R"("error":"not ported")", R"("out":null)", "answers a name that it does not know");
  expect_broken(R"("error":"not ported")", R"("out":null)", "applies its C library");
  expect_broken(R"("probes")", R"("constants")", "gives each table");
  expect_broken("}))", "})).0", "writes values that can be read");
  expect_broken("$((", "$(((n += 1) + ", "gives a call the same answer");
  expect_broken("\ndone\n", "\ndone\nexit 5\n", "exits with 0");
}

TEST_F(CheckDriver, WantsTheGeneratorsStateFromASimulation) {
  box.write("gdparity.json", R"({"gdparity": 1, "port": "sh driver.sh", "simulations": [
    {"name": "sum", "adapter": "res://a.gd", "generate": [{"name": "run", "count": 1}]}]})");
  box.replace("driver.sh", "probes", "simulations");
  expect_broken(R"("error":"not ported")", R"("out":{})", "gives each tick");
}

TEST(CheckDriverOnTheKit, SaysThatAPortDoesNotStart) {
  const Sandbox box;
  box.copy("tests/tiny/project");
  EXPECT_THAT(box.run("gdparity check-driver --port ./nothing"), Exits(2, "does not start"));
}

TEST(CheckDriverOnTheKit, FindsEveryRuleKept) {
  const fs::path project = source_folder() / "examples/arena/gdparity.json";
  EXPECT_THAT(Sandbox().run("gdparity check-driver --port arena-port --project \"" +
                            project.string() + '"'),
              Exits(0, "12 rules kept, 0 broken, 0 untested"));
}

}  // namespace
}  // namespace gdparity::test
