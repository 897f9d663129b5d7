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
      {"gdparity.json", "\"item\": \"int\"", "\"item\": \"Node\"", "needs an adapter"},
      {"gdparity.json", "[7, 2]", "[7]", "gdparity.json:15: this example has 1 values"},
      {"gdparity.json", "math.roll", "../roll", "cannot be a name"},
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
              Exits(1, "gdparity verify --project 'far away/gdparity.json' --filter math.damage"));
}

TEST(Limits, AGzipBombAndDeepNestingAreRefusedInLittleMemory) {
  const Sandbox box;
  box.write("deep.json", std::string(1'000'000, '['));
  EXPECT_THAT(box.run("ulimit -v 500000; gdparity verify --project deep.json"),
              Exits(2, "deep.json:1"));
  EXPECT_THAT(box.run("head -c 100000000 /dev/zero | gzip >bomb.gz; ulimit -v 500000; "
                      "gdparity verify --project bomb.gz"),
              Exits(2, "400 times"));
}

}  // namespace
}  // namespace gdparity::test
