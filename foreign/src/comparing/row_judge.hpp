#pragma once

#include <unordered_map>

#include "compare/files.hpp"
#include "comparing/numbers.hpp"
#include "comparing/trail.hpp"

namespace gdparity::foreign {

/// From best to worst.
enum class Match : std::uint8_t { kEqual, kTolerated, kLossy, kDifferent };

/// One of the two files.
struct Side {
  std::string name;
  Layout layout;
  std::unordered_map<std::uint64_t, Precision> precision;
  /// The line of the row that is being judged.
  std::size_t line = 0;
  /// The rows that `--last` passed over.
  std::uint64_t replaced = 0;

  /// Notes how many digits each column of one of the first rows has.
  void learn_precision(const Row& row);
};

/// All that there is to say about two rows that do not match.
struct RowDetails {
  /// The first few thousand, of the worst kind found.
  std::vector<Difference> differences;
  std::uint64_t unlisted = 0;
  /// The first few numbers on which they agree, and how many values do.
  Array inputs;
  std::uint64_t equal_values = 0;

  std::size_t count() const { return differences.size() + unlisted; }
  void keep_first(std::size_t kept) {
    differences.resize(std::min(kept, differences.size()));
    unlisted = kept - differences.size();
  }
};

/// Compares rows by value, however each side spells them.
class RowJudge {
 public:
  RowJudge(Side& reference, Side& actual, const compare::Leniency& leniency);

  Match judge(const Row& expected, const Row& actual);
  /// Like `judge`, but leaves the records below as they are.
  bool are_alike(const Row& expected, const Row& actual);
  RowDetails details(const Row& expected, const Row& actual, Match match);
  /// Equal for rows that match, and for most that nearly do.
  std::uint64_t sketch(const Row& row, bool is_reference) const;

  struct Records {
    bool as_printed = false;
    bool has_null_for_nan = false;
    std::uint64_t ignored = 0;
    std::uint64_t unsigned_zeros = 0;
  };
  const Records& records() const { return records_; }
  void restore(const Records& records) { records_ = records; }

 private:
  // Fields, in row_judge.cpp.
  Match fields(const RowField& expected, const RowField& actual, const Trail& trail);
  Match parts(const RowField& expected, const RowField& actual, const Trail& trail);
  /// If the `surplus` elements of one list are all that differs, lists those instead of the rest.
  void list_insertions(const RowField& expected, const RowField& actual, const Trail& trail,
                       std::ptrdiff_t surplus, std::size_t listed_before);
  Match by_names(Parts& expected, Parts& actual, const Trail& trail, std::size_t index);
  /// Two parts, of which one may be missing.
  Match pair(const RowField* expected, const RowField* actual, const Trail& parent,
             std::size_t index);
  Match unlike(const RowField* expected, const RowField* actual, const Trail& trail);
  bool ignores(const Trail& trail) const;
  /// Decides between ignoring a mismatch and listing it.
  Match report(Match match, const Trail& trail, const std::function<Difference()>& describe);

  // Text and numbers, in value_judge.cpp.
  Match leaves(const RowField& expected, const RowField& actual, const Trail& trail);
  Match texts(const RowField& expected, const RowField& actual, const Trail& trail);
  Match values(const Printed& expected, const Printed& actual, const Trail& trail);
  Match unequal_numbers(const Printed& expected, const Printed& actual, const Trail& trail);

  Side& reference_;
  Side& actual_;
  const compare::Leniency& leniency_;
  /// A table's header is matched in any letter case.
  bool has_table_;
  bool are_stored_;
  Records records_;
  RowDetails* details_ = nullptr;
  Match listed_ = Match::kDifferent;
};

}  // namespace gdparity::foreign
