// The fast paths, written without branches over the names of lane.hpp. Include this inside the
// namespace that defines those names, once for each kind of lane; hence no include guards.
//
// In the error bounds u is 2^-53, the relative error of one rounding. A mul_add counts as two
// roundings. The error of each polynomial is proven by scripts/portable-tables.sollya.

// clang-format off
#include <gdparity/portable/arithmetic-inl.hpp>
#include <gdparity/portable/float-inl.hpp>
#include <gdparity/portable/trigonometric-inl.hpp>
#include <gdparity/portable/inverse-inl.hpp>
#include <gdparity/portable/exponential-inl.hpp>
// clang-format on
