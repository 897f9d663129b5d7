#include "formats/value_text.hpp"
#include "wording.hpp"

namespace gdparity::reports {
namespace {

constexpr char kStagesAlone[] = "The run file holds only the stages' totals, no names or reasons.";

std::string why_it_fails(const Digest& digest) {
  const Run& run = digest.run;
  std::vector<const Item*> failing;
  for (const FailureGroup& group : digest.failures) {
    append(failing, group.items);
  }
  std::vector<std::string> reasons;
  if (!failing.empty()) {
    const std::uint64_t known = run.known_failures();
    reasons.push_back(failing_amounts(failing) + " failing" +
                      (known > 0 ? ", besides " + counted(known, "known failure") : ""));
  } else if (run.items.empty() && run.counts().failing() > 0) {
    reasons.push_back(amount(run.counts().failing(), std::nullopt) + " failing");
  }
  if (const auto proven =
          std::ranges::count(run.findings, Finding::Level::kProven, &Finding::level)) {
    reasons.push_back(counted(proven, "proven finding"));
  }
  if (!run.problems.empty()) {
    reasons.push_back(counted(run.problems.size(), "problem") + " with the run as a whole");
  }
  if (reasons.empty()) {
    return run.counts().matched() == 0 ? "Nothing matched." : "The run file does not say why.";
  }
  return fmt::format("{}.", separated(reasons, "; "));
}

std::string why_it_passes(const Digest& digest) {
  const Run& run = digest.run;
  if (run.kind == RunKind::kAudit) {
    const std::string result =
        run.findings.empty() ? "The audit found nothing."
                             : fmt::format("The audit proved no fault, but has {} to look at.",
                                           counted(run.findings.size(), "finding"));
    const Counts counts = run.counts();
    return counts[Status::kExcluded] == 0
               ? result
               : fmt::format("{} Not made: {} of {}.", result, counted(counts[Status::kExcluded]),
                             counted(counts.total(), "check"));
  }
  std::vector<std::string> others;
  for (const auto& [stage, unit, counts] : digest.totals) {
    if (const std::uint64_t count = counts.total() - counts[Status::kPassed]; count > 0) {
      others.push_back(counted(count) + " of " + amount(counts.total(), unit));
    }
  }
  return others.empty()
             ? "Everything that was checked matches Godot."
             : fmt::format("Nothing fails. Not shown to match Godot: {}.", separated(others, ", "));
}

}  // namespace

std::string verdict_label(Verdict verdict, bool is_partial) {
  const std::string label(kVerdictLabels[static_cast<int>(verdict)]);
  return label + (is_partial && verdict != Verdict::kPartial ? ", PARTIAL" : "");
}

std::string verdict_label(const Run& run) { return verdict_label(run.verdict, is_a_part(run)); }

std::string verdict_reason(const Digest& digest) {
  const Run& run = digest.run;
  switch (run.verdict) {
    case Verdict::kFail:
      return why_it_fails(digest);
    case Verdict::kPartial:
      return "This is not a pass: only a part was checked.";
    case Verdict::kInconclusive:
      if (const std::uint64_t few = run.probes_with_few_cases(); few > 0) {
        return fmt::format("The original's errors left {} with too few cases to prove much.",
                           counted(few, "probe"));
      }
      return "Some results rest on a C library that differs from the recording's, so they are "
             "neither proven nor refuted.";
    case Verdict::kKnownFailures:
      return fmt::format(
          "The port is not done: {} still failing, {}.", counted(run.counts().failing()),
          run.items.empty()            ? "which the run file calls known but does not list"
          : run.kind == RunKind::kFuzz ? "all like listed failures, which can hide new ones"
                                       : "all listed as known");
    case Verdict::kPass:
      break;
  }
  return why_it_passes(digest);
}

std::string scope_text(const Run& run) {
  std::string scope;
  if (run.shard) {
    scope = fmt::format(" shard {} of {}", run.shard->index, run.shard->count);
  }
  if (!run.filters.empty()) {
    scope += fmt::format("{} what matches {}", run.shard ? " of" : "",
                         printable(separated(run.filters, " or "), kProseLimit));
  }
  return is_a_part(run) ? fmt::format("Only{} ran. The rest was not checked and is in no count.",
                                      scope.empty() ? " a part" : scope)
                        : "";
}

std::vector<std::string> uncompared_texts(const Run& run, const std::string& where) {
  std::vector<std::string> texts;
  for (const Status status : {Status::kNotComparable, Status::kNotRun, Status::kExcluded}) {
    std::map<std::pair<Unit, std::string>, std::uint64_t> reasons;
    for (const Item& item : run.items) {
      if (item.counts[status] > 0) {
        reasons[{item.unit, reason_of(item, status)}] += item.counts[status];
      }
    }
    if (reasons.empty()) {
      continue;
    }
    const auto& [commonest, count] =
        *std::ranges::max_element(reasons, {}, [](const auto& each) { return each.second; });
    const std::uint64_t others = run.counts()[status] - count;
    texts.push_back(
        fmt::format("Not compared{}: {} {}: {}{}.", where, amount(count, commonest.first),
                    name_of(status), printable(commonest.second, kNameLimit),
                    others > 0 ? fmt::format("; and {} more, listed below", counted(others)) : ""));
  }
  return texts;
}

std::string failures_lead(const Digest& digest) {
  const Run& run = digest.run;
  if (run.items.empty() && run.counts().failing() > 0) {
    return verdict_reason(digest) + ' ' + kStagesAlone;
  }
  if (run.verdict == Verdict::kFail || (run.verdict == Verdict::kPass && !run.findings.empty())) {
    return verdict_reason(digest);
  }
  if (run.counts().failing() > 0) {
    return "Only known failures. They are listed under what was left out.";
  }
  return is_a_part(run) ? "Nothing failed in the part that ran." : "Nothing failed.";
}

std::string omissions_lead(const Digest& digest) {
  const Run& run = digest.run;
  std::vector<std::string> parts = terms(run.counts(), std::span(kPrintOrder).last(4));
  if (const std::uint64_t known = run.known_failures(); known > 0) {
    parts.insert(parts.begin(), counted(known, "known failure"));
  }
  const std::string scope = scope_text(run);
  if (parts.empty()) {
    return scope.empty() ? "Nothing is excluded, forked, adopted or not comparable." : scope;
  }
  return fmt::format("{}{}{}. None of these counts as matching Godot.{}{}", scope,
                     scope.empty() ? "" : " ", separated(parts, ", "), run.items.empty() ? " " : "",
                     run.items.empty() ? kStagesAlone : "");
}

std::string summary_text(const Digest& digest, std::string_view title) {
  std::vector<std::string> rest = terms(digest.run.counts(), std::span(kPrintOrder).subspan(1));
  if (!digest.run.problems.empty()) {
    rest.push_back(counted(digest.run.problems.size(), "problem"));
  }
  if (!digest.findings.empty()) {
    rest.push_back(counted(digest.findings.size(), "finding"));
  }
  std::string text =
      fmt::format("{} {}: {} passed{}{}", title, verdict_label(digest.run), shares_text(digest),
                  rest.empty() ? "" : "; ", separated(rest, ", "));
  text += coverage_summary(digest.run);
  for (const std::string& warning : digest.run.warnings) {
    text += "; warning: " + printable(warning, kProseLimit);
  }
  return text;
}

}  // namespace gdparity::reports
