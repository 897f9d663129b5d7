#pragma once

#include "foreign/printed.hpp"
#include "gdparity/protocol/value.hpp"

namespace gdparity::foreign {

/// The most digits that a column shows. A printer drops trailing zeros, so 0.5 beside 0.123456
/// stands for 0.500000.
struct Precision {
  int decimals = 0;
  int significant = 0;

  void include(const Digits& digits);
};

/// Integers exactly, the rest as doubles. -0.0 is not 0.0, and any NaN equals any NaN.
bool have_same_value(const Printed& first, const Printed& second);

/// Whether printing `longer` with the digits of `shorter` gives `shorter`.
bool is_shortened(const Printed& shorter, const Printed& longer, Precision column);

/// An int where it fits 64 bits, else a double.
Value value_of(const Printed& printed);

/// Gives both values the width that their digits suggest, for diagnosis.
std::pair<Value, Value> likely_values(const Printed& first, const Printed& second);

/// An unsigned decimal's double, faster than `from_chars`, or 0 if it is not that simple.
double simple_decimal(std::string_view text);

/// The commonest case, in a fraction of the time: two ordinary decimals that are the same double,
/// neither zero nor beyond 2^53. False proves nothing.
bool are_same_plain_number(std::string_view first, std::string_view second);

}  // namespace gdparity::foreign
