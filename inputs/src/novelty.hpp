#pragma once

#include <array>
#include <map>

#include "inputs/steering.hpp"

namespace gdparity::inputs {

/// Whether GDScript's `==` would hold.
bool are_alike(const Value& a, const Value& b);

/// How the two values of a meeting lie. A part of a text is just below it at its start, and just
/// above at its end. What else has no distance is kEqual or kAbove.
enum class Side : std::uint8_t { kBelow, kJustBelow, kEqual, kJustAbove, kAbove, kWithin };
Side side_of(const Meeting& meeting);

/// What else happened in a meeting's function: those of `marks` that are its own, and each `get`
/// that gave its default.
std::vector<std::uint32_t> circumstances(const Meeting& meeting, const Observation& seen,
                                         const std::vector<std::uint32_t>& marks);

/// Remembers what clean cases have shown, to tell whether one more adds anything.
class Novelty {
 public:
  /// `context` holds the marks of the case that this one was moved from, onto a boundary. A slip in
  /// `a > 9 and b == 7` shows only where b is 7, though a case with a at 9 never looks at b.
  bool add(const Observation& seen, const std::vector<std::uint32_t>& context);
  /// Where it drew, those of its marks and matches that few seeds have had, and not every case.
  std::vector<std::uint32_t> short_of_seeds(const Observation& seen);
  /// Whether another result would add nothing at this mark.
  bool has_enough_results(std::uint32_t mark) const;

  /// Enough to pick each of eight things, nineteen times in twenty.
  static constexpr std::size_t kSeedsPerMark = 24;

 private:
  /// How many more of the clean cases drew than did not. Where most do, they bring their own seeds.
  std::int64_t drawing_majority_ = 0;
  std::set<std::int64_t> all_seeds_;
  /// By mark, and by the complement of a comparison that matched.
  std::map<std::uint32_t, std::set<std::int64_t>> seeds_;
  /// By mark. One result may hide a slip, as a zero does a wrong factor.
  std::map<std::uint32_t, std::set<std::uint64_t>> results_;
  /// A comparison, a side, and a mark of its function.
  std::set<std::array<std::uint32_t, 3>> boundaries_;
  /// A comparison, and a key that it found.
  std::set<std::pair<std::uint32_t, std::string>> keys_;
  std::map<std::uint32_t, int> key_counts_;
};

}  // namespace gdparity::inputs
