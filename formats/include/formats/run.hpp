#pragma once

#include <array>
#include <map>
#include <optional>

#include "base/files.hpp"
#include "formats/coverage.hpp"
#include "formats/version.hpp"
#include "gdparity/protocol/value.hpp"

// The result of one verify, fuzz or audit. Every report is a pure function of these.
namespace gdparity::inline formats {

/// What became of one case, scenario or constant. Only `kPassed` means "matches Godot".
enum class Status : std::uint8_t {
  kPassed,
  kFailed,
  kErrored,
  kNotRun,
  kNotComparable,
  kExcluded,
  kForked,
  kAdopted
};
inline constexpr std::array<std::string_view, 8> kStatusNames = {
    "passed", "failed", "errored", "not_run", "not_comparable", "excluded", "forked", "adopted"};

enum class Unit : std::uint8_t { kCases, kScenarios, kConstants, kChecks };
inline constexpr std::array<std::string_view, 4> kUnitNames = {"cases", "vectors", "constants",
                                                               "checks"};

enum class RunKind : std::uint8_t { kVerify, kFuzz, kAudit };
inline constexpr std::array<std::string_view, 3> kRunKindNames = {"verify", "fuzz", "audit"};

/// From best to worst.
enum class Verdict : std::uint8_t { kPass, kKnownFailures, kInconclusive, kPartial, kFail };
inline constexpr std::array<std::string_view, 5> kVerdictNames = {
    "pass", "known-failures", "inconclusive", "partial", "fail"};

/// As a summary shouts them.
inline constexpr std::array<std::string_view, 5> kVerdictLabels = {
    "PASS", "KNOWN-FAILURES", "INCONCLUSIVE", "PARTIAL", "FAIL"};

inline std::string_view name_of(Status status) { return kStatusNames[static_cast<int>(status)]; }
/// For a person, to whom the stored "vectors" could be Vector2s.
inline std::string_view name_of(Unit unit) {
  return unit == Unit::kScenarios ? "scenarios" : kUnitNames[static_cast<int>(unit)];
}
inline std::string_view name_of(RunKind kind) { return kRunKindNames[static_cast<int>(kind)]; }
inline std::string_view name_of(Verdict verdict) {
  return kVerdictNames[static_cast<int>(verdict)];
}

/// The total is never stored, so it cannot disagree with its parts.
struct Counts {
  std::array<std::uint64_t, kStatusNames.size()> by_status{};

  std::uint64_t& operator[](Status status) { return by_status[static_cast<int>(status)]; }
  std::uint64_t operator[](Status status) const { return by_status[static_cast<int>(status)]; }
  Counts& operator+=(const Counts& other);
  bool operator==(const Counts&) const = default;

  std::uint64_t total() const;
  /// Failed, errored or not run.
  std::uint64_t failing() const;
  /// Passed, forked or adopted: ran, and matched its own reference.
  std::uint64_t matched() const;
};

/// One place where two values differ. A side that lacks the path has no value.
struct Difference {
  /// Empty for the value as a whole.
  std::string path;
  std::optional<Value> expected;
  std::optional<Value> actual;
};

/// The likely mistake behind some mismatches.
struct Cause {
  std::string id;
  std::string evidence;
  std::string cure_cpp;
  std::string cure_csharp;
};

/// What a scenario's first bad tick shows, beyond the paths of the state that differ.
struct Divergence {
  struct Commands {
    std::int64_t tick = 0;
    Array commands;
  };
  struct Sample {
    std::int64_t tick = 0;
    std::optional<double> expected;
    std::optional<double> actual;
  };

  std::int64_t tick = 0;
  /// The latest ticks that had commands, up to the bad one.
  std::vector<Commands> commands_before;
  Array missing_events;
  Array extra_events;
  /// How many more draws the port has made than the original; 0 where they agree.
  std::int64_t draws_apart = 0;
  /// One differing number over the ticks around the bad one.
  std::string series_path;
  std::vector<Sample> series;
};

/// One case, scenario or constant that did not pass.
struct Example {
  Status status = Status::kFailed;
  /// "case 12", "tick 40" or a constant's name.
  std::string label;
  std::optional<Array> inputs;
  /// `self` and the globals before the call.
  Dictionary state;
  /// The global generator's seed, where it matters.
  std::optional<std::int64_t> seed;
  std::vector<Difference> differences;
  /// How many more differences there are than are listed.
  std::uint64_t more_differences = 0;
  /// The error, or whatever else there is to say.
  std::string message;
  std::optional<Divergence> divergence;
  /// The command that runs just this again.
  std::string rerun;
  /// The id of its item's cause that it shows by itself, if there is one.
  std::string cause = {};
  /// The command that traces it to its lines.
  std::string explain = {};
};

/// A case or constant that fails.
struct FailingPart {
  /// A constant's name, or a digest of a case's inputs.
  std::string key;
  Status status = Status::kFailed;
  /// Where a case stands in this run. The gate does not keep it.
  std::int64_t number = 0;

  // NOLINTNEXTLINE(modernize-use-nullptr): the 0 is the compiler's own.
  auto operator<=>(const FailingPart&) const = default;
};

/// What fails in one probe, table or scenario, and how: all of it in one way, or some parts.
struct Failures {
  std::optional<Status> whole;
  /// A scenario's first bad tick.
  std::int64_t tick = 0;
  std::vector<FailingPart> parts;
  bool are_cases = false;

  bool operator==(const Failures&) const = default;
};

/// One probe, scenario, table of constants or audit check.
struct Item {
  std::string name;
  std::string stage;
  Unit unit = Unit::kCases;
  Counts counts;
  /// The names of a probe's inputs.
  std::vector<std::string> input_names;
  /// Why it, or some of its cases, are excluded, forked, adopted, not run or not comparable.
  std::string reason;
  /// The gate's reason, if its failures are known and no worse than listed.
  std::optional<std::string> known;
  /// The gate's reason, if it accepts this probe's `not_comparable` cases.
  std::optional<std::string> libm_accepted;
  /// Set if a probe has under half of its cases; and the gate's reason, if it accepts that.
  std::optional<std::string> few;
  std::optional<std::string> few_accepted;
  /// How much fails, for the ratchet: cases or constants, or a scenario's ticks from the bad one
  /// on.
  std::uint64_t shortfall = 0;
  /// What a reader should know, such as a loosened rule or results that are all the same.
  std::vector<std::string> notes;
  /// The likeliest first.
  std::vector<Cause> causes;
  /// A few, the smallest first.
  std::vector<Example> examples;
  /// How many differing floats are 2^(n-1) to 2^n - 1 ULP apart, by n; n = 0 is the two zeros.
  std::map<int, std::uint64_t> ulp_histogram;
  /// For the ratchet, and in no run file. Cases are named only where the gate needs them.
  Failures failures;
  /// What may lead to the fault, short of a cause: a line of the original, or the C library.
  std::vector<std::string> clues = {};
};

struct Stage {
  std::string name;
  Counts counts;
};

/// What an audit found.
struct Finding {
  /// Only a proven finding fails the audit.
  enum class Level : std::uint8_t { kProven, kGap, kHint };

  Level level = Level::kProven;
  /// Which audit, such as "rollback".
  std::string check;
  /// "original" or "port".
  std::string side;
  /// The scenario, simulation, or script with its line.
  std::string subject;
  std::string evidence;
  std::string cure;
  std::vector<Difference> differences;
};
inline constexpr std::array<std::string_view, 3> kFindingLevelNames = {"proven", "gap", "hint"};

/// Shard `index` of `count`, counted from 1.
struct Shard {
  int index = 1;
  int count = 1;
};

struct Provenance {
  /// gdparity's version.
  std::string tool;
  /// When the run started, in UTC, as 2027-01-31T12:00:00Z.
  std::string started;
  std::string command;
  /// The versions of Godot that the references, or the fresh answers, came from.
  std::string engine;
  /// SHA-256 of the lock, and a digest of the project with its gate lists.
  std::string lock;
  std::string project;
  /// The port's command, a digest of the files that it names, its git commit and its platform.
  std::string port;
  std::string port_digest;
  std::string commit;
  std::string platform;
  /// The project file's path from its repository's folder, or else from its own, with that folder.
  std::string project_file;
};

struct Run {
  RunKind kind = RunKind::kVerify;
  Verdict verdict = Verdict::kFail;
  /// Globs. Any filter or shard makes the run partial.
  std::vector<std::string> filters;
  std::optional<Shard> shard;
  /// The seed of a fuzz run's fresh inputs.
  std::optional<std::int64_t> seed;
  Provenance provenance;
  std::vector<Stage> stages;
  std::vector<Item> items;
  /// Whatever breaks the gate or fails the run as a whole, each with its cure.
  std::vector<std::string> problems;
  std::vector<Finding> findings;
  /// What a reader must know about the run as a whole, such as unchecked staleness. Each is one
  /// short sentence, since the one-line summary carries it.
  std::vector<std::string> warnings;
  /// An audit has none.
  std::optional<Coverage> coverage = {};

  bool is_partial() const { return !filters.empty() || shard; }
  Counts counts() const;
  /// How many of the failing results the gate lists.
  std::uint64_t known_failures() const;
  /// How many probes have under half of their cases, and no reason in the gate.
  std::uint64_t probes_with_few_cases() const;
};

/// As a run file spells them.
std::string examples_json(const std::vector<Example>& examples);
std::string causes_json(const std::vector<Cause>& causes);

void write_run(const fs::path& path, const Run& run);
/// Refuses a file whose counts do not add up. `compare::read_run` also checks its verdict.
Run read_unjudged_run(const fs::path& path);
inline constexpr char kWriteRunAgain[] =
    "Use a run file as verify, fuzz or audit wrote it with --out, unedited.";

}  // namespace gdparity::inline formats
