// The instruction sets that get no kernels. Include this before Highway.
#pragma once

// Before AVX2, x86 has no shift by a count per lane, and scalar code is faster. SVE's vectors
// have no size at compile time, which the kernels need; those processors use NEON.
#define HWY_DISABLED_TARGETS \
  (HWY_SSSE3 | HWY_SSE4 | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
