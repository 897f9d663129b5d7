#pragma once

#include <string>
#include <vector>

#include "gdparity/protocol/value.hpp"

namespace gdparity::foreign {

/// Turns the decimals of one file back into the float32 values that were printed, and keeps count
/// of those whose text does not prove the bits.
class ShortFloats {
 public:
  float recover(const Value& printed);
  /// One note for each kind of doubt.
  std::vector<std::string> doubts() const;

 private:
  struct Tally {
    std::size_t count = 0;
    double first = 0;
    void add(double number) { first = count++ == 0 ? number : first; }
  };

  /// Whether some number had more than six digits, so that the writer does not stop at six.
  bool has_long_numbers_ = false;
  Tally short_;
  Tally not_float32_;
};

}  // namespace gdparity::foreign
