// The fast paths for one number at a time.
#pragma once

#include <gdparity/portable/lane.hpp>
#include <gdparity/portable/tables.hpp>
#include <limits>

namespace gd::portable::detail {
#include <gdparity/portable/kernels-inl.hpp>
}  // namespace gd::portable::detail
