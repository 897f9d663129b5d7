#include "compare/verdict.hpp"

#include <algorithm>

#include "formats/identify.hpp"

namespace gdparity::compare {
namespace {

/// A file of stages alone does not show its gate or its filter, so it may claim any verdict that
/// these could explain. None of them explains a `pass`.
bool stages_could_explain(const Run& run) {
  const Counts counts = run.counts();
  const bool nothing_else_fails =
      run.problems.empty() &&
      std::ranges::count(run.findings, Finding::Level::kProven, &Finding::level) == 0;
  const bool could_pass = nothing_else_fails && !run.is_partial() && counts.matched() > 0;
  switch (run.verdict) {
    case Verdict::kFail:
      return true;
    case Verdict::kPartial:
      return nothing_else_fails && counts.failing() == 0;
    case Verdict::kInconclusive:
      return could_pass && counts.failing() == 0 && counts[Status::kNotComparable] > 0;
    case Verdict::kKnownFailures:
      return could_pass && counts.failing() > 0 && counts[Status::kNotComparable] == 0;
    case Verdict::kPass:
      break;
  }
  return false;
}

}  // namespace

void conclude(Run& run) {
  run.stages.clear();
  std::map<std::string_view, std::size_t> positions;
  for (const Item& item : run.items) {
    const auto [position, is_new] = positions.emplace(item.stage, run.stages.size());
    if (is_new) {
      run.stages.push_back({item.stage, {}});
    }
    run.stages[position->second].counts += item.counts;
  }
  if (const auto problem =
          run.coverage && !run.is_partial() ? run.coverage->floor_problem() : std::nullopt) {
    run.problems.push_back(*problem);
  }
  run.verdict = verdict_of(run);
}

Verdict verdict_of(const Run& run) {
  const Counts counts = run.counts();
  const std::uint64_t known = run.known_failures();
  std::uint64_t accepted = 0;
  for (const Item& item : run.items) {
    accepted += item.libm_accepted ? item.counts[Status::kNotComparable] : 0;
  }
  const bool has_proven_finding = std::ranges::any_of(run.findings, [](const Finding& finding) {
    return finding.level == Finding::Level::kProven;
  });
  if (!run.problems.empty() || has_proven_finding || counts.failing() > known) {
    return Verdict::kFail;
  }
  if (run.is_partial()) {
    return Verdict::kPartial;
  }
  if (counts.matched() == 0) {
    return Verdict::kFail;
  }
  if (counts[Status::kNotComparable] > accepted || run.probes_with_few_cases() > 0) {
    return Verdict::kInconclusive;
  }
  return known > 0 ? Verdict::kKnownFailures : Verdict::kPass;
}

int exit_code(Verdict verdict) {
  if (verdict == Verdict::kFail) {
    return 1;
  }
  return verdict == Verdict::kPartial || verdict == Verdict::kInconclusive ? 3 : 0;
}

int exit_code(Likeness likeness) {
  constexpr std::array kAsVerdict = {Verdict::kPass, Verdict::kInconclusive, Verdict::kFail};
  return exit_code(kAsVerdict[static_cast<int>(likeness)]);
}

Run read_run(const fs::path& path) {
  Run run = read_unjudged_run(path);
  const Verdict allowed = verdict_of(run);
  if (run.verdict != allowed && !(run.items.empty() && stages_could_explain(run))) {
    throw Error({path.string()},
                fmt::format("the verdict \"{}\" contradicts the counts, which give \"{}\"",
                            name_of(run.verdict), name_of(allowed)),
                kWriteRunAgain);
  }
  return run;
}

bool is_run_file(const fs::path& path) {
  // The first finds a damaged one too, and the second one that another tool wrote.
  return holds_without_error([&] { return identify(path) == Content::kRun; }) ||
         holds_without_error([&] { return !read_run(path).stages.empty(); });
}

}  // namespace gdparity::compare
