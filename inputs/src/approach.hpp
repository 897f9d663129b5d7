#pragma once

#include <optional>

#include "formats/domain.hpp"

namespace gdparity::inputs {

/// The number of an int or float domain that is nearest to this one.
Value nearest_number(const Domain& domain, double number);

/// Moves one number until a distance that depends on it is zero or changes its sign: by secants,
/// and by halving where those stall. Then it tries the neighbours.
class Approach {
 public:
  struct Point {
    double at = 0;
    double distance = 0;
  };
  Approach(const Domain& domain, Point first, Point second);

  /// The numbers to try next; none when it is done.
  Array next();
  /// What the first of them gave; nothing if the comparison was not reached.
  void tell(std::optional<double> distance);

  bool has_crossed() const { return across_.has_value() || best_.distance == 0; }
  /// Whether it ended at a bound of the domain.
  bool is_fenced() const { return is_fenced_; }

 private:
  Array neighbours() const;
  void take(Point point);

  const Domain* domain_;
  Point best_;
  Point other_;
  /// The nearest on the other side of zero.
  std::optional<Point> across_;
  /// The last number tried, and whether it missed the comparison.
  double tried_ = 0;
  bool has_missed_ = false;
  int steps_ = 0;
  bool is_done_ = false;
  bool is_fenced_ = false;
};

}  // namespace gdparity::inputs
