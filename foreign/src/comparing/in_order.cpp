#include <algorithm>

#include "comparing/row_tally.hpp"
#include "reading/foreign_file.hpp"

namespace gdparity::foreign {
namespace {

/// How many rows after a supposed insertion must bear it out.
constexpr std::size_t kWitnesses = 32;
/// Searching is paid for with credit that rows earn, so that it stays a small share of the time.
constexpr std::int64_t kStartingCredit = 400'000;
constexpr std::int64_t kPriceOfRow = 8;
constexpr std::int64_t kLeastCredit = 1000;

/// So many rows of each side differ, and then the two agree again.
struct Gap {
  std::size_t reference = 1;
  std::size_t actual = 1;
};

class Aligner {
 public:
  Aligner(RowQueue& reference, RowQueue& actual, RowJudge& judge, RowTally& tally)
      : reference_(reference), actual_(actual), judge_(judge), tally_(tally) {}

  void run() {
    while (reference_.at(0) != nullptr && actual_.at(0) != nullptr) {
      take_pair(true);
    }
    while (reference_.at(0) != nullptr || actual_.at(0) != nullptr) {
      take(reference_.at(0) != nullptr ? Gap{1, 0} : Gap{0, 1});
    }
  }

 private:
  /// With `may_search`, a pair that differs is left for a search.
  void take_pair(bool may_search) {
    ++credit_;
    const Row& expected = *reference_.at(0);
    const Row& actual = *actual_.at(0);
    const RowJudge::Records before = judge_.records();
    const Match match = judge_.judge(expected, actual);
    if (match == Match::kDifferent && may_search) {
      const Gap log_lines{is_log_line(expected.text()) ? 1U : 0U,
                          is_log_line(actual.text()) ? 1U : 0U};
      const bool is_stray = log_lines.reference != log_lines.actual;
      if (is_stray || (log_lines.reference == 0 && credit_ > kLeastCredit &&
                       (reference_.at(1) != nullptr || actual_.at(1) != nullptr))) {
        judge_.restore(before);
        return take(is_stray ? log_lines : find_gap());
      }
    }
    tally_.add(expected, actual, match);
    reference_.pop();
    actual_.pop();
  }

  void take(Gap gap) {
    for (; gap.reference > 0 && gap.actual > 0; --gap.reference, --gap.actual) {
      take_pair(false);
    }
    for (RowQueue& longer = gap.reference > 0 ? reference_ : actual_;
         gap.reference + gap.actual > 0;) {
      tally_.add_unpaired(*longer.at(0), gap.reference > 0);
      longer.pop();
      --(gap.reference > 0 ? gap.reference : gap.actual);
    }
  }

  bool are_alike(std::size_t first, std::size_t second) {
    credit_ -= kPriceOfRow;
    const Row* expected = reference_.at(first);
    const Row* actual = actual_.at(second);
    return expected != nullptr && actual != nullptr && judge_.are_alike(*expected, *actual);
  }

  /// How many of the next `rows` cases would differ, if the rows were paired from these on.
  std::size_t mismatches_from(Gap start, std::size_t rows) {
    std::size_t mismatches = 0;
    for (; rows > 0 &&
           (reference_.at(start.reference) != nullptr || actual_.at(start.actual) != nullptr);
         --rows) {
      const bool is_known =
          (reference_.at(start.reference) != nullptr || reference_.ends_before(start.reference)) &&
          (actual_.at(start.actual) != nullptr || actual_.ends_before(start.actual));
      mismatches += is_known && !are_alike(start.reference, start.actual) ? 1 : 0;
      ++start.reference;
      ++start.actual;
    }
    return mismatches;
  }

  /// Whether rows were inserted or left out. Among dice rolls, rows also agree by chance.
  bool is_borne_out(Gap gap) {
    if (!are_alike(gap.reference, gap.actual)) {
      return false;
    }
    const std::size_t cost = std::max(gap.reference, gap.actual);
    const std::size_t unshifted = mismatches_from({0, 0}, cost + kWitnesses);
    if (cost + 2 * mismatches_from(gap, kWitnesses) < unshifted) {
      return true;
    }
    // Another gap may follow closely. Then it takes rows that stand nowhere else nearby.
    bool is_unique = are_alike(gap.reference + 1, gap.actual + 1) && unshifted > cost + 2;
    for (std::size_t ahead = 1; is_unique && ahead < kWitnesses; ++ahead) {
      is_unique = !are_alike(gap.reference + ahead, gap.actual) &&
                  !are_alike(gap.reference + 1 + ahead, gap.actual + 1);
    }
    return is_unique;
  }

  /// The nearest place where the sides agree again. If there is none, all that was searched.
  Gap find_gap() {
    std::unordered_map<std::uint64_t, std::size_t> in_reference;
    std::unordered_map<std::uint64_t, std::size_t> in_actual;
    std::size_t reach = 0;
    for (; credit_ > 0; ++reach) {
      const Row* expected = reference_.at(reach);
      const Row* actual = actual_.at(reach);
      if (expected == nullptr && actual == nullptr) {
        break;
      }
      credit_ -= 2 * kPriceOfRow;
      const std::uint64_t first = expected != nullptr ? judge_.sketch(*expected, true) : 0;
      const std::uint64_t second = actual != nullptr ? judge_.sketch(*actual, false) : 0;
      if (const auto seen = in_actual.find(first);
          seen != in_actual.end() && is_borne_out({reach, seen->second})) {
        return {reach, seen->second};
      }
      if (const auto seen = in_reference.find(second);
          seen != in_reference.end() && is_borne_out({seen->second, reach})) {
        return {seen->second, reach};
      }
      if (reach > 0 && first == second && are_alike(reach, reach) &&
          (reach == 1 || are_alike(reach + 1, reach + 1))) {
        return {reach, reach};
      }
      in_reference.emplace(first, reach);
      in_actual.emplace(second, reach);
    }
    std::size_t paired = std::max<std::size_t>(1, reach);
    while (reference_.at(paired - 1) == nullptr || actual_.at(paired - 1) == nullptr) {
      --paired;
    }
    return {paired, paired};
  }

  RowQueue& reference_;
  RowQueue& actual_;
  RowJudge& judge_;
  RowTally& tally_;
  std::int64_t credit_ = kStartingCredit;
};

}  // namespace

void align_in_order(RowQueue& reference, RowQueue& actual, RowJudge& judge, RowTally& tally) {
  Aligner(reference, actual, judge, tally).run();
}

}  // namespace gdparity::foreign
