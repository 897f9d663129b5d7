#pragma once

#include "formats/domain.hpp"

namespace gdparity::inputs {

/// The edges of an int or float domain that lie within it.
Array number_edges(const Domain& domain);

/// A double as a float domain holds it.
Value float_in(const Domain& domain, double number);

}  // namespace gdparity::inputs
