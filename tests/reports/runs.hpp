#pragma once

#include <cmath>

#include "compare/verdict.hpp"
#include "formats/run.hpp"

// Runs of a made-up port, for reports to be made of.
namespace gdparity::test {

using Parts = std::initializer_list<std::pair<Status, std::uint64_t>>;

inline Item item_of(std::string name, std::string stage, Unit unit, Parts parts,
                    std::string reason = {}) {
  Item item{.name = std::move(name), .stage = std::move(stage), .unit = unit};
  item.reason = std::move(reason);
  for (const auto& [status, count] : parts) {
    item.counts[status] = count;
  }
  return item;
}

inline Run concluded(Run run) {
  compare::conclude(run);
  return run;
}

/// 50,000 cases, and 160 scenarios of which 4 are forked and 3 excluded.
inline Run passing_run() {
  Run run;
  run.provenance = {"0.1.0",
                    "2027-01-31T12:00:00Z",
                    "gdparity verify",
                    "4.6.3.stable",
                    "10c4",
                    "9807",
                    "build/port",
                    "d16e",
                    "c0ffee1",
                    "linux-x86_64"};
  run.items.push_back(item_of("rng.randi", "rng", Unit::kCases, {{Status::kPassed, 50'000}}));
  for (int index = 0; index < 160; ++index) {
    const Status status =
        index < 153 ? Status::kPassed : (index < 157 ? Status::kForked : Status::kExcluded);
    const char* reason = status == Status::kForked ? "crits were rebalanced" : "needs physics";
    run.items.push_back(item_of("duel-" + std::to_string(index), "combat", Unit::kScenarios,
                                {{status, 1}}, index < 153 ? "" : reason));
  }
  return concluded(run);
}

inline Item failing_probe() {
  Item probe = item_of("move.speed", "movement", Unit::kCases,
                       {{Status::kPassed, 2'400}, {Status::kFailed, 100}});
  probe.input_names = {"level", "slow"};
  probe.causes = {{"last-bit", "100 floats are at most 5 ULP apart", "Use -ffp-contract=off.",
                   "Keep the order of operations."}};
  probe.ulp_histogram = {{1, 80}, {3, 20}};
  probe.examples = {{.label = "case 12",
                     .inputs = Array{3, 0.5},
                     .differences = {{"", 0.1F, std::nextafter(0.1F, 1.0F)}},
                     .rerun = "gdparity verify --filter move.speed"}};
  return probe;
}

inline Item failing_vector(const std::string& name = "siege") {
  Item vector = item_of(name, "combat", Unit::kScenarios, {{Status::kFailed, 1}});
  Divergence divergence{.tick = 40,
                        .commands_before = {{38, {Dictionary{{"cast", "fire"}}}}},
                        .missing_events = {"burn"},
                        .extra_events = {"miss"},
                        .draws_apart = -2,
                        .series_path = "units.7.hp"};
  for (int tick = 30; tick < 50; ++tick) {
    const double hp = 150.0 - 2 * tick;
    divergence.series.push_back({tick, tick < 40 ? hp : hp - 9, hp});
  }
  vector.examples = {{.label = "tick 40",
                      .differences = {{"units.7.hp", 61, 70}, {"units.7.burning", true, {}}},
                      .divergence = divergence,
                      .rerun = "gdparity verify --filter " + name}};
  return vector;
}

inline Run failing_run() {
  Run run = passing_run();
  run.items.push_back(failing_probe());
  run.items.push_back(failing_vector());
  run.items.push_back(item_of("loot.roll", "loot", Unit::kCases, {{Status::kNotRun, 300}}));
  run.items.back().known = "loot is not ported yet";
  return concluded(run);
}

/// A day's progress: `passing` of `total` scenarios pass.
inline Run progress(int passing, int total) {
  Run run{.provenance = passing_run().provenance};
  for (int index = 0; index < total; ++index) {
    run.items.push_back(item_of("duel-" + std::to_string(index), "combat", Unit::kScenarios,
                                {{index < passing ? Status::kPassed : Status::kFailed, 1}}));
  }
  return concluded(run);
}

/// A failing run with `text` wherever a user's text can stand.
inline Run run_full_of(const std::string& text) {
  Run run{.filters = {text},
          .provenance = {text, text, text, text, text, text, text, text, text, text},
          .problems = {text},
          .findings = {{Finding::Level::kProven, text, text, text, text, text, {{text, text, 1}}}}};
  Item item = item_of(text, text, Unit::kCases,
                      {{Status::kPassed, 1}, {Status::kFailed, 1}, {Status::kExcluded, 1}}, text);
  item.input_names = item.notes = {text};
  item.causes = {{text, text, text, text}};
  const Divergence divergence{1, {{1, {text}}}, {text}, {text}, 0, text, {{1, 1.0, 2.0}}};
  item.examples = {{Status::kFailed,
                    text,
                    Array{text},
                    {{text, text}},
                    1,
                    {{text, 1.0, 2.0}, {text, text, {}}},
                    0,
                    text,
                    divergence,
                    text}};
  run.items = {item, item};
  run.items[1].name += '2';
  run.items[1].known = text;
  return concluded(run);
}

inline constexpr char kAwkwardText[] =
    "<u>x</u> a|b *c* _d_ ~~e~~ [f](g) `h` ``` \"'&lt; ]]> {{label}} \x1b[2J\x01\xff\n# i\r\n```";

}  // namespace gdparity::test
