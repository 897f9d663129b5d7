#include "tiny_project.hpp"

namespace gdparity::test {
namespace {

class Out : public TinyProject {
 protected:
  void set_build(const std::string& command) const {
    box.replace("gdparity.json", R"("port":)", R"("build": ")" + command + R"(", "port":)");
  }

  void expect_no_earlier_run(const std::string& command) const {
    box.copy("tests/stored/1/runs/verify.json", "earlier.json");
    box.write("run.json", box.read("earlier.json"));
    EXPECT_EQ(box.run(command).exit, 2) << command;
    EXPECT_FALSE(fs::exists(box.path("run.json"))) << command;
  }
};

TEST_F(Out, ReplacesNothingButARunFile) {
  set_build("steps append=built");
  for (const std::string command : {"verify", "fuzz", "audit", "verify --nonsense"}) {
    for (const std::string file : {"gdparity.json", "references/gdparity.lock", "game/rules.gd",
                                   "references/dig-a.jsonl.gz", "scenarios.json"}) {
      const std::string before = box.read(file);
      EXPECT_THAT(tool("", fmt::format("{} --out {}", command, file)), Exits(2, "no run file"));
      EXPECT_EQ(box.read(file), before);
    }
  }
  EXPECT_THAT(tool("", "verify --out game"), Exits(2, "folder"));
  EXPECT_FALSE(fs::exists(box.path("built")));
  EXPECT_EQ(tool("", kIsWindows ? "verify --out NUL" : "verify --out /dev/null").exit, 0);
  if (!kIsWindows) {
    EXPECT_THAT(box.paste("gdparity verify --out /dev/stdout | steps repeat-input"),
                Exits(0, R"("verdict":"pass")"));
  }
}

TEST_F(Out, HoldsNoEarlierRunAfterACommandThatCouldNotRun) {
  for (const std::string command : {"verify", "fuzz", "audit"}) {
    for (const std::string mistake : {"--project nowhere", "--nonsense", "--filter"}) {
      expect_no_earlier_run(fmt::format("gdparity {} --out run.json {}", command, mistake));
    }
  }
  expect_no_earlier_run("gdparity verify --jobs many --out run.json");
  expect_no_earlier_run("gdparity verify --port ./nothing --out run.json");
  set_build("steps interrupt sleep=60");
  expect_no_earlier_run("steps run=gdparity verify --out run.json");
  EXPECT_EQ(tool("", "verify --help --out earlier.json").exit, 0);
  if (box.link("earlier.json", "link")) {
    EXPECT_EQ(tool("", "verify --out link --nonsense").exit, 2);
    EXPECT_EQ(tool("", "report link").exit, 2);
    EXPECT_TRUE(fs::is_symlink(box.path("link")));
  }
}

TEST_F(Out, TheBuildRunsFirstUnlessAPortIsGiven) {
  set_build("./build");
  box.write_program("build", {"print=first error", "count=3000", "exit=1"});
  for (const std::string command : {"verify", "verify --filter math.roll --case 1", "fuzz", "audit",
                                    "check-driver", "gate known", "gate fork rules --reason x"}) {
    EXPECT_THAT(tool("", command), Exits(2, "\nfirst error\n")) << command;
  }
  EXPECT_EQ(tool("", "verify --port tiny-port").exit, 0);
  box.write_program("build", {"append=builds"});
  EXPECT_EQ(box.run("cd game && gdparity verify --project ..").exit, 0);
  EXPECT_EQ(box.read("builds"), "\n");
}

}  // namespace
}  // namespace gdparity::test
