#include "verify/case_judge.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "base/lists.hpp"
#include "base/shell.hpp"
#include "formats/value_text.hpp"
#include "verify/worsening.hpp"

namespace gdparity::commands {
namespace {

/// Good C libraries are within two ULP of the true value, so within four of each other.
constexpr std::uint64_t kFewUlps = 4;
constexpr std::size_t kMostExamples = 3;

std::optional<std::uint64_t> ulps_of(const Difference& difference) {
  return difference.expected && difference.actual
             ? ulp_distance(*difference.expected, *difference.actual)
             : std::nullopt;
}

/// Roughly how hard a value is to read.
std::size_t size_of(const Value& value) {
  std::size_t size = 1;
  if (value.is_int()) {
    size += std::bit_width(static_cast<std::uint64_t>(value.as_int() ^ (value.as_int() >> 63)));
  } else if (value.is_float()) {
    int exponent = 0;
    const double fraction = std::frexp(value.as_float(), &exponent);
    size += 53 - std::min(53, std::countr_zero(std::bit_cast<std::uint64_t>(fraction))) +
            (std::isfinite(fraction) ? std::abs(exponent) : 60);
  } else if (value.is_text()) {
    size += 4 * value.as_text().size();
  } else if (value.is_dictionary()) {
    for (const auto& [key, mapped] : value.as_dictionary()) {
      size += size_of(key) + size_of(mapped);
    }
  } else if (value.is_array() || value.engine_type() != nullptr) {
    size += sum_of(value.as_array(), size_of);
  }
  return size;
}

}  // namespace

void add_reason(Item& item, const std::string& reason) {
  item.reason += (item.reason.empty() ? "" : "; ") + reason;
}

void note_ignored_fields(const Rules& rules, Item& item) {
  if (!rules.ignore_fields.empty()) {
    item.notes.push_back(
        fmt::format("these fields are ignored: {}", separated(rules.ignore_fields, ", ")));
  }
}

void keep_cures_for(const Value& hello, Item& item) {
  const Value language = hello.is_dictionary() ? hello.get("language", "") : Value();
  for (Cause& cause : item.causes) {
    if (language == Value("C++") || language == Value("C#")) {
      (language == Value("C#") ? cause.cure_cpp : cause.cure_csharp).clear();
    }
  }
}

std::vector<std::string> CLibraries::differing() const {
  return called ? compare::differing_functions(called(), original, port)
                : std::vector<std::string>();
}

std::optional<Example> judge_alone(const Subject& probe, runner::Called& called) {
  Item item;
  CaseJudge judge(item, probe);
  judge.add(called);
  judge.finish();
  return item.examples.empty() ? std::nullopt : std::optional(item.examples.front());
}

Status CaseJudge::add(runner::Called& called) {
  const Status status = called.is_as_expected ? match_ : add_unproved(called);
  matches_ += status == match_ ? 1 : 0;
  return status;
}

Status CaseJudge::add_unproved(runner::Called& called) {
  const std::int64_t number = called.query.number;
  const bool is_absent = called.answer.absent;
  Case actual = called.take_case();
  Case expected = runner::case_from(actual.in, called.query.seed, called.query.expected.answer());
  expected.state = std::move(actual.state);
  std::vector<Difference> differences;
  Status status = is_absent ? Status::kNotRun : Status::kErrored;
  if (!actual.error) {
    differences = compare::case_differences(expected, actual, probe_.rules);
    if (differences.empty()) {
      return match_;
    }
    status = status_of(differences);
  }
  ++item_.counts[status];
  if (names_failures && status != Status::kNotComparable) {
    item_.failures.parts.push_back({case_key(expected), status, number});
    item_.failures.are_cases = true;
  }
  if (is_absent) {
    if (item_.counts[status] == 1) {
      add_reason(item_, *actual.error);
    }
    return status;
  }
  std::string_view cause = status == Status::kNotComparable ? "libm" : "";
  if (status == Status::kFailed) {
    flush_matches();
    cause = diagnosis_.add_mismatch(expected, actual, differences);
  }
  for (const Difference& difference : differences) {
    if (const std::optional<std::uint64_t> ulps = ulps_of(difference)) {
      ++item_.ulp_histogram[static_cast<int>(std::bit_width(*ulps))];
    }
  }
  keep_example(expected, actual, number, status, cause, std::move(differences));
  return status;
}

void CaseJudge::keep_example(const Case& expected, const Case& actual, std::int64_t number,
                             Status status, std::string_view cause,
                             std::vector<Difference> differences) {
  // The first errors are kept and not the smallest: later ones may only say "not tried".
  const auto size_of_object = [](const auto& named) { return size_of(named.second); };
  const std::size_t size =
      actual.error ? item_.counts[status]
                   : sum_of(expected.in, size_of) + sum_of(expected.state, size_of_object);
  auto& kept = examples_[{status, cause}];
  if (kept.size() < kMostExamples || size < kept.rbegin()->first) {
    Example example{.status = status,
                    .label = fmt::format("case {}", number),
                    .inputs = expected.in,
                    .state = expected.state,
                    .seed = expected.seed ? expected.seed : actual.seed,
                    .message = actual.error.value_or(""),
                    .rerun = rerun ? rerun(number) : "",
                    .cause = std::string(cause),
                    .explain = explain ? explain(number) : ""};
    compare::list_differences(std::move(differences), example);
    kept.emplace(size, std::move(example));
    if (kept.size() > kMostExamples) {
      kept.erase(std::prev(kept.end()));
    }
  }
}

void CaseJudge::hand_over_examples() {
  std::multimap<std::size_t, Example> by_size;
  for (auto& [kind, kept] : examples_) {
    by_size.merge(kept);
  }
  auto all = list_of<Example>(by_size, [](auto& sized) { return std::move(sized.second); });
  compare::put_under_causes(item_.causes, all);
  // A few of each status, and besides them one for each further cause.
  Counts kept;
  for (Example& example : all) {
    if (++kept[example.status] <= kMostExamples ||
        (!example.cause.empty() && example.cause != item_.examples.back().cause)) {
      item_.examples.push_back(std::move(example));
    }
  }
}

Status CaseJudge::status_of(const std::vector<Difference>& differences) {
  const bool all_are_near = std::ranges::all_of(differences, [](const Difference& difference) {
    const std::optional<std::uint64_t> ulps = ulps_of(difference);
    return ulps && *ulps > 0 && *ulps <= kFewUlps;
  });
  if (!all_are_near || !libraries_.port) {
    return Status::kFailed;
  }
  if (!excusing_functions_) {
    // A call somewhere in the code is no proof that the result rests on it, and a real mistake in
    // the last bit looks the same. So a person must have said it of this very probe.
    const std::vector<std::string>& declared = probe_.probe()->rests_on;
    excusing_functions_ =
        declared.empty() && std::ranges::count(libm_entries, probe_.name, &GateEntry::name) > 0
            ? libraries_.differing()
            : compare::differing_functions(declared, libraries_.original, libraries_.port);
  }
  return excusing_functions_->empty() ? Status::kFailed : Status::kNotComparable;
}

void CaseJudge::flush_matches() {
  item_.counts[match_] += matches_;
  diagnosis_.add_matches(std::exchange(matches_, 0));
}

void CaseJudge::judge_few_cases(const GateLists& gate, std::uint64_t clean, std::uint64_t wanted,
                                std::string_view cure) {
  if (2 * clean >= wanted) {
    return;
  }
  item_.few =
      fmt::format("it has only {} of its {}, since the original raised an error on the rest",
                  counted(clean), counted(wanted, "case"));
  if (const GateEntry* accepted = find_entry(gate.few, item_.name)) {
    item_.few_accepted = accepted->reason;
    item_.notes.push_back(fmt::format("{} (accepted: {})", *item_.few, accepted->reason));
  } else {
    item_.notes.push_back(fmt::format("{}: {}, or run `gdparity gate few {} --reason TEXT`",
                                      *item_.few, cure, shell_quoted(item_.name)));
  }
}

void CaseJudge::finish(const GateLists& gate) {
  flush_matches();
  if (item_.counts[Status::kFailed] > 0) {
    item_.causes = diagnosis_.causes();
  }
  if (item_.counts[Status::kNotComparable] > 0) {
    item_.causes.push_back(compare::libm_cause(*excusing_functions_));
    add_reason(item_, fmt::format("the two C libraries differ in {}",
                                  separated(*excusing_functions_, ", ")));
    if (const GateEntry* accepted = find_entry(gate.libm, item_.name)) {
      item_.libm_accepted = accepted->reason;
    }
  }
  if (const std::uint64_t absent = item_.counts[Status::kNotRun];
      absent > 0 && absent + item_.counts[Status::kExcluded] == item_.counts.total()) {
    // A stub is listed as a probe that is not registered is.
    item_.failures = {Status::kNotRun};
  }
  hand_over_examples();
  // Beside the cases that it excuses, the C library has been named already.
  if (item_.counts[Status::kFailed] > 0 && item_.counts[Status::kNotComparable] == 0) {
    compare::suspect_c_library(libraries_.differing(), item_);
  }
  item_.shortfall = item_.counts.failing();
}

}  // namespace gdparity::commands
