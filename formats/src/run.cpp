#include "formats/run.hpp"

#include <algorithm>
#include <numeric>

namespace gdparity::inline formats {

Counts& Counts::operator+=(const Counts& other) {
  std::ranges::transform(by_status, other.by_status, by_status.begin(), std::plus{});
  return *this;
}

std::uint64_t Counts::total() const { return std::reduce(by_status.begin(), by_status.end()); }

std::uint64_t Counts::failing() const {
  return (*this)[Status::kFailed] + (*this)[Status::kErrored] + (*this)[Status::kNotRun];
}

std::uint64_t Counts::matched() const {
  return (*this)[Status::kPassed] + (*this)[Status::kForked] + (*this)[Status::kAdopted];
}

Counts Run::counts() const {
  Counts sum;
  for (const Stage& stage : stages) {
    sum += stage.counts;
  }
  return sum;
}

std::uint64_t Run::known_failures() const {
  std::uint64_t known = 0;
  for (const Item& item : items) {
    known += item.known ? item.counts.failing() : 0;
  }
  return known;
}

std::uint64_t Run::probes_with_few_cases() const {
  return std::ranges::count_if(items,
                               [](const Item& item) { return item.few && !item.few_accepted; });
}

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

}  // namespace gdparity::inline formats
