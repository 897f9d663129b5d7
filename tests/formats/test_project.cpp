#include "base/shell.hpp"
#include "formats/project.hpp"
#include "support/sandbox.hpp"

namespace gdparity::test {
namespace {

struct Edit {
  const char* file;
  const char* from;
  const char* to;
  const char* message;
};

TEST(ProjectFiles, MistakesAreRefusedWithTheirPlace) {
  const Edit edits[] = {
      {"gdparity.json", "\"gdparity\": 1", "\"gdparity\": 2", "gdparity.json:3: format version 2"},
      {"gdparity.json", "\"game\": \"game\",", "\"game\": \"game\"", "gdparity.json:5"},
      {"gdparity.json", "\"cases\": 40", "\"case\": 40", "gdparity.json:10: unknown key \"case\""},
      {"gdparity.json", "\"max\": 6", "\"max\": 0", "gdparity.json:11: the minimum is above"},
      {"gdparity.json", "\"item\": \"int\"", "\"item\": \"Node\"", "for an object"},
      {"gdparity.json", R"("port")",
       R"("domains": {"A": {"class": "X", "fields": {"a": "A"}}}, "port")", "holds itself"},
      {"gdparity.json", R"("port")", R"("domains": {"int": "float"}, "port")",
       "the name of a type"},
      {"gdparity.json", R"("cases": 40)", R"("self": {"or_null": true})",
       "gdparity.json:10: self cannot be null"},
      {"gdparity.json", R"("cases": 40)", R"("self": {"fields": {"a": {"same_as": "foe"}}})",
       "which this probe does not have"},
      {"gdparity.json", "[7, 2]", "[7]", "gdparity.json:15: this example has 1 values"},
      {"gdparity.json", "math.roll", "../roll", "cannot be a name"},
      {"gdparity.json", "math.roll", "Aux.roll", "a device of Windows"},
      {"gdparity.json", R"("of": "int", "size": [0, 2])", R"("of": "String", "size": 1000000)",
       "gdparity.json:13: one such input could hold more"},
      {"gdparity.json", R"("item": "int")", R"("item": {"type": "Basis", "of": "Basis"})",
       "a Basis holds no Basis"},
      {"gdparity.json", "math.roll", "Math.Damage", "is taken, at gdparity.json:7"},
      {"gdparity.json", "[\"pow\"]", "[\"sqrt\"]", "Choose from: sin"},
      {"gdparity.json", "\"port\"", "\"include\": [\"gdparity.json\"], \"port\"", "included twice"},
      {"scenarios.json", "\"until\": 9", "\"until\": 21", "scenarios.json:2: a command at tick 21"},
      {"scenarios.json", "walk-b", "walk-a", "scenarios.json:3: the name \"walk-a\" is taken"},
      {"scenarios.json", "\"start\"", "\"begin\"", "scenarios.json:4: unknown key \"begin\""},
      {"references/gdparity.lock", "\n", "\n<<<<<<< HEAD\n",
       "gdparity.lock:2: the lock is damaged"},
  };
  const Sandbox box;
  for (const Edit& edit : edits) {
    box.copy("tests/tiny/project");
    box.replace(edit.file, edit.from, edit.to);
    EXPECT_THAT(box.run("gdparity verify"), Exits(2, edit.message));
  }
  EXPECT_THAT(box.run("cd game && gdparity verify"), Exits(2, "gdparity init"));
}

TEST(ProjectFiles, WorkFromAnotherFolder) {
  const Sandbox box;
  box.copy("tests/tiny/project", "far away");
  EXPECT_THAT(box.run("MISTAKE=even gdparity verify --project 'far away/gdparity.json'"),
              Exits(1, "gdparity verify --project " + shell_quoted("far away/gdparity.json") +
                           " --filter math.damage"));
}

TEST(Limits, AGzipBombAndDeepNestingAreRefusedInLittleMemory) {
  const Sandbox box;
  box.write("deep.json", std::string(1'000'000, '['));
  EXPECT_THAT(box.run("steps limit-memory=500000 run=gdparity verify --project deep.json"),
              Exits(2, "deep.json:1"));
  box.write("bomb.gz", std::string(std::size_t{100} << 20, '\0'));
  EXPECT_THAT(box.run("steps limit-memory=500000 run=gdparity verify --project bomb.gz"),
              Exits(2, "400 times"));
}

TEST(Limits, AFileThatOutgrowsTheMemoryIsRefusedInWords) {
  const Sandbox box;
  skip_on_windows("a limit on memory");
  std::string wide = "[";
  while (wide.size() < 20'000'000) {
    wide += "0,\n";
  }
  box.write("wide.json", wide);
  EXPECT_THAT(box.run("steps limit-memory=200000 run=gdparity verify --project wide.json"),
              Exits(2, "out of memory"));
}

TEST(Limits, GeneratedVectorsAreBoundedInNumberAndName) {
  const Sandbox box;
  const auto verify = [&](const std::string& sets) {
    box.write("gdparity.json", R"({"gdparity": 1, "simulations": [
      {"name": "s", "adapter": "res://a.gd", "generate": [)" +
                                   sets + "]}]}");
    return box.run("gdparity verify");
  };
  EXPECT_THAT(verify(R"({"count": 1, "name": ")" + std::string(150, 'a') + "\"}"),
              Exits(2, "too long"));
  const std::string set = R"({"count": 100000, "name": "a"})";
  EXPECT_THAT(verify(set + "," + set + "," + set), Exits(2, "more than 200,000 scenarios"));
}

}  // namespace
}  // namespace gdparity::test
