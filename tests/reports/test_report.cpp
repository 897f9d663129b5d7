#include "runs.hpp"
#include "support/sandbox.hpp"

namespace gdparity::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class Report : public testing::Test {
 protected:
  void save(const std::string& name, const gdparity::Run& run) const {
    write_run(box.path(name), concluded(run));
  }
  Outcome report(const std::string& arguments) const {
    return box.run("gdparity report " + arguments);
  }

  static gdparity::Run shard_of(gdparity::Run run, int index, int count) {
    run.shard = {index, count};
    const auto all = std::exchange(run.items, {});
    for (std::size_t at = index - 1; at < all.size(); at += count) {
      run.items.push_back(all[at]);
    }
    return run;
  }

  Sandbox box;
};

TEST_F(Report, GivesTheSameBytesAndNumbersInEveryFormat) {
  save("run.json", failing_run());
  for (const std::string file : {"r.html", "r.md", "r.xml", "r.txt"}) {
    EXPECT_THAT(report("run.json --out " + file), Exits(1, "Wrote " + file));
    EXPECT_THAT(report("run.json --out again-" + file), Exits(1, "verify FAIL"));
    EXPECT_EQ(box.read(file), box.read("again-" + file));
    for (const char* text :
         {"161 = 153 passed + 1 failed + 4 forked + 3 excluded",
          "2,500 = 2,400 passed + 100 failed", "300 = 0 passed + 300 not_run",
          "52,400/52,800 cases, 153/161 scenarios passed", "last-bit",
          "gdparity verify --filter siege", "crits were rebalanced", "needs physics",
          "loot is not ported yet", "Fresh inputs were not tried", "4.6.3.stable", "c0ffee1"}) {
      EXPECT_THAT(box.read(file), HasSubstr(text)) << file;
    }
  }
  EXPECT_EQ(report("run.json --format summary").out,
            "verify FAIL: 52,400/52,800 cases, 153/161 scenarios passed; 101 failed, 300 not_run, "
            "4 forked, 3 excluded\n");
}

TEST_F(Report, SaysPartialInEveryFormat) {
  auto run = passing_run();
  run.filters = {"duel-*"};
  save("run.json", run);
  for (const std::string format : {"html", "md", "junit", "text", "summary"}) {
    EXPECT_THAT(report("run.json --format " + format), Exits(3, "PARTIAL")) << format;
  }
  save("whole.json", failing_run());
  EXPECT_THAT(report("whole.json run.json"), Exits(3, "The last whole verify was FAIL."));
}

TEST_F(Report, ExitsWithTheWorstOfTheLastRunOfEachKindAndPlatform) {
  save("good.json", passing_run());
  auto run = failing_run();
  save("bad.json", run);
  run.provenance.platform = "windows-x86_64";
  save("windows.json", run);
  run = failing_run();
  run.kind = RunKind::kFuzz;
  run.seed = 7;
  run.provenance.port_digest = "01d";
  save("fuzz.json", run);
  EXPECT_THAT(report("bad.json good.json"), Exits(0, "verify PASS"));
  EXPECT_THAT(report("good.json bad.json"), Exits(1, "verify FAIL"));
  EXPECT_THAT(report("fuzz.json good.json"),
              AllOf(Exits(1, "FAIL | verify PASS"), Exits(1, "with seed 7, but on another build")));
  EXPECT_THAT(report("fuzz.json"), Exits(1, "Recorded inputs were not checked"));
  EXPECT_THAT(report("windows.json good.json --format md"),
              AllOf(Exits(1, "| Passed | linux-x86_64 | windows-x86_64 |"),
                    Exits(1, "| combat scenarios | 153/160 | 153/161 |"),
                    Exits(1, "disagree on loot.roll, move.speed and siege")));
}

TEST_F(Report, NamesAFailureThatTheLastNamedRunDoesNotUndo) {
  auto good = passing_run();
  auto bad = failing_run();
  const auto both = [&](const std::string& format) {
    save("bad.json", bad);
    save("good.json", good);
    return report("bad.json good.json --format " + format);
  };
  good.provenance.port_digest = bad.provenance.port_digest = "5a3e";
  EXPECT_THAT(both("summary").out, Not(HasSubstr("FAIL")));
  good.kind = bad.kind = RunKind::kFuzz;
  for (const std::string format : {"html", "md", "junit", "text", "summary"}) {
    EXPECT_THAT(both(format), Exits(0, "One fuzz run of the same build of the port was FAIL"));
  }
  good.provenance.port_digest = "f17ed";
  EXPECT_THAT(both("summary").out, Not(HasSubstr("FAIL")));
  bad.provenance.port = "other-port";
  for (const std::string format : {"html", "md", "junit", "text", "summary"}) {
    EXPECT_THAT(both(format), Exits(1, "fuzz with other-port FAIL"));
  }
  bad.provenance.commit = "01d";
  EXPECT_THAT(both("summary"), Exits(0, "of another port command was FAIL"));
  bad.provenance.started = "2099-01-01T00:00:00Z";
  EXPECT_THAT(both("summary"), Exits(0, "that started later was FAIL"));
}

TEST_F(Report, SetsProjectsSideBySide) {
  save("client.json", {.provenance = passing_run().provenance, .items = {failing_probe()}});
  save("server.json", passing_run());
  for (const std::string format : {"html", "md", "junit", "text", "summary"}) {
    EXPECT_THAT(report("client.json server.json --format " + format),
                Exits(1, "verify of the project with move.speed FAIL"));
  }
  auto client = failing_run();
  auto server = passing_run();
  client.provenance.project_file = "client/gdparity.json";
  server.provenance.project_file = "server/gdparity.json";
  save("client.json", client);
  save("server.json", server);
  EXPECT_THAT(report("client.json server.json"), Exits(1, "of client/gdparity.json FAIL"));
  server.provenance.project_file = client.provenance.project_file;
  save("mended.json", server);
  EXPECT_THAT(report("client.json server.json mended.json"),
              Exits(0, "History of verify of client/gdparity.json"));
}

TEST_F(Report, ShowsWarningsAndNotes) {
  for (int index = 1; index <= 2; ++index) {
    auto run = passing_run();
    run.warnings = {"the game is away"};
    run.items[0].notes = {"all results are the same"};
    save(std::to_string(index), shard_of(run, index, 2));
  }
  for (const std::string format : {"html", "md", "junit", "text"}) {
    EXPECT_THAT(report("1 2 --format " + format),
                AllOf(Exits(0, "warning: the game is away"), Exits(0, "all results are the same")));
  }
  EXPECT_THAT(report("1 2 --format summary"), Exits(0, "excluded; warning: the game is away\n"));
}

TEST_F(Report, ReplacesOnlyAnEarlierReportAndLeavesNoneWhenItCannotRun) {
  save("a", passing_run());
  save("b", {.items = {failing_probe()}});
  for (const std::string format : {"html", "md", "junit", "text", "summary"}) {
    for (const std::string runs : {"a", "a a b"}) {
      const std::string out = " --out page --format " + format;
      ASSERT_THAT(report(runs + out).out, HasSubstr("Wrote page")) << format;
      const std::string annotated = box.read("page") + "Look at this on Monday.\n";
      EXPECT_THAT(report("absent" + out), Exits(2, "absent"));
      EXPECT_FALSE(fs::exists(box.path("page"))) << format;
      box.write("mine", annotated);
      EXPECT_THAT(report("a --out mine --format " + format), Exits(2, "no report"));
      EXPECT_EQ(box.read("mine"), annotated);
    }
  }
  if (!kIsWindows) {
    EXPECT_THAT(box.paste("gdparity report a --format md --out /dev/stdout | steps repeat-input"),
                Exits(0, "# gdparity: PASS"));
  }
}

TEST_F(Report, MergesShardsIntoTheWhole) {
  for (int index = 1; index <= 3; ++index) {
    save("good" + std::to_string(index), shard_of(passing_run(), index, 3));
    auto stale = shard_of(passing_run(), index, 3);
    stale.provenance.lock = "57a1e";
    stale.problems = {"a reference is stale"};
    save("stale" + std::to_string(index), stale);
  }
  const Outcome merged = report("good3 good1 good2");
  EXPECT_THAT(merged, Exits(0, "160 = 153 passed + 4 forked + 3 excluded"));
  EXPECT_THAT(merged.out, Not(HasSubstr("PARTIAL")));
  EXPECT_EQ(report("good1 good2 good3").out, merged.out);
  EXPECT_THAT(report("good1 good2 good3 stale1 stale2 stale3"),
              AllOf(Exits(1, "History of verify"), Exits(1, ", 1 problem")));
}

TEST_F(Report, MergesTheShardsThatVerifyWrites) {
  box.copy("examples/arena", "examples/arena");
  box.copy("vectors/arena", "vectors/arena");
  const std::string verify = "gdparity verify --project examples/arena/gdparity.json ";
  EXPECT_THAT(box.run(verify + "--port arena-port --out whole"), Exits(0, "verify PASS"));
  EXPECT_THAT(box.run(verify + "--port arena-port --shard 1/2 --out 1"), Exits(3, "PARTIAL"));
  EXPECT_THAT(box.run(verify + "--port arena-port --shard 2/2 --out 2"), Exits(3, "PARTIAL"));
  EXPECT_THAT(report("1 2 --format summary"), Exits(0, report("whole --format summary").out));
}

TEST_F(Report, RefusesShardsThatAreNoWhole) {
  save("1", shard_of(passing_run(), 1, 2));
  save("2", shard_of(passing_run(), 2, 2));
  save("whole", passing_run());
  EXPECT_THAT(report("1 --out r.md"), Exits(2, "1: shard 2 of 2 is missing"));
  EXPECT_THAT(report("1 whole --out r.md"), Exits(2, "is missing"));
  EXPECT_THAT(report("1 2 2 --out r.md"), Exits(2, "shard 2 of 2 is doubled"));
  for (const auto& [field, name] : {std::pair{&Provenance::lock, "lock"},
                                    {&Provenance::project, "project"},
                                    {&Provenance::port, "port"},
                                    {&Provenance::port_digest, "build of the port"},
                                    {&Provenance::platform, "platform"}}) {
    auto other = shard_of(passing_run(), 2, 2);
    other.provenance.*field = "other";
    save("other", other);
    EXPECT_THAT(report("1 other --out r.md"), Exits(2, std::string("a different ") + name));
  }
  auto overlapping = passing_run();
  overlapping.shard = {2, 2};
  save("overlapping", overlapping);
  EXPECT_THAT(report("1 overlapping --out r.md"), Exits(2, "rng.randi is doubled"));
  EXPECT_FALSE(fs::exists(box.path("r.md")));
}

TEST_F(Report, MarksDropsAndChangedTotals) {
  save("1", progress(0, 154));
  save("2", progress(151, 151));
  auto filtered = progress(2, 2);
  filtered.filters = {"duel-?"};
  save("3", filtered);
  save("4", progress(138, 151));
  for (const std::string format : {"html", "md", "text"}) {
    const Outcome outcome = report("1 2 3 4 --format " + format);
    for (const char* text :
         {"0/154", "151/151 (total was 154)", "138/151 (down 13)", "Run 3 is partial",
          "Run 2 no longer counts duel-151, duel-152 and duel-153.",
          "Run 4 drops: combat scenarios from 151 to 138 passed.",
          "Run 4 newly fails duel-138, "}) {
      EXPECT_THAT(outcome, Exits(1, text));
    }
    EXPECT_THAT(outcome.out, Not(HasSubstr("Run 3 drops")));
  }
}

TEST_F(Report, SeesWhatEqualTotalsHide) {
  auto run = progress(1, 3);
  save("1", run);
  std::swap(run.items[0].counts, run.items[1].counts);
  run.items[2] = item_of("duel-2", "combat", Unit::kScenarios, {{Status::kExcluded, 1}}, "flaky");
  save("2", run);
  EXPECT_THAT(report("1 2"), AllOf(Exits(1, "Run 2 newly fails duel-0."),
                                   Exits(1, "Run 2 newly sets aside duel-2.")));
}

TEST_F(Report, TakesRunFilesOfStagesAlone) {
  box.write("1", R"({"kind":"verify","verdict":"pass",
                     "stages":[{"name":"combat","total":151,"passed":151}]})");
  box.write("2", R"({"kind":"verify","verdict":"fail",
                     "stages":[{"name":"combat","total":151,"passed":138,"failed":13}]})");
  for (const std::string format : {"html", "md", "junit", "text"}) {
    EXPECT_THAT(report("1 2 --format " + format), Exits(1, "151 = 138 passed + 13 failed"));
  }
  EXPECT_THAT(report("1 2"), Exits(1, "138/151 (down 13)"));
}

TEST_F(Report, RefusesBadInputAndOverwritesNoRun) {
  save("a.json", passing_run());
  save("b", passing_run());
  EXPECT_THAT(report("--format html --out a.json b"), Exits(2, "--out names a run file"));
  EXPECT_THAT(report("b --format html --out ./b"), Exits(2, "--out names a run file"));
  EXPECT_EQ(box.read("a.json"), box.read("b"));
  EXPECT_THAT(report("b --format pdf"), Exits(2, "no format \"pdf\""));
  EXPECT_THAT(report("b --out r.pdf"), Exits(2, "--format"));
  EXPECT_THAT(report("absent.json"), Exits(2, "absent.json"));
  box.write("cut", box.read("b").substr(0, 900));
  EXPECT_THAT(report("cut"), Exits(2, "cut:"));
  box.replace("b", R"("passed":153)", R"("passed":160)");
  EXPECT_THAT(report("b"), Exits(2, "do not add up"));
}

TEST_F(Report, StaysSmallWithAHundredThousandFailures) {
  gdparity::Run run;
  for (int index = 0; index < 10'000; ++index) {
    Item& item = run.items.emplace_back(index % 2 == 0 ? failing_probe() : failing_vector());
    item.name += std::to_string(index);
    item.stage = std::to_string(index % 500);
    item.counts = item_of("", "", item.unit, {{Status::kPassed, 89}, {Status::kFailed, 10}}).counts;
    item.counts[Status::kExcluded] = 1;
    item.reason = std::string(300, '<');
  }
  save("run.json", run);
  EXPECT_THAT(report("run.json --out r.html"), Exits(1, "100,000 failed"));
  EXPECT_THAT(report("run.json --out r.md"), Exits(1, "100,000 failed"));
  EXPECT_LT(fs::file_size(box.path("r.html")), 5'000'000);
  EXPECT_LT(fs::file_size(box.path("r.md")), 65'536);
  EXPECT_NE(box.read("r.html").find("Of 100,000 failures, this page shows "), std::string::npos);
}

}  // namespace
}  // namespace gdparity::test
