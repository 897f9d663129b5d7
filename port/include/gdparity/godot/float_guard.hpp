// Stops a build whose floating-point rules cannot give Godot's bits.
#pragma once

#include <cfloat>

#if defined(__FAST_MATH__) || defined(_M_FP_FAST) || defined(__ASSOCIATIVE_MATH__) || \
    defined(__RECIPROCAL_MATH__) || defined(__NO_SIGNED_ZEROS__) ||                   \
    (defined(__FINITE_MATH_ONLY__) && __FINITE_MATH_ONLY__)
#error \
    "gdparity cannot be built with -ffast-math, -Ofast, /fp:fast or their parts: they let the \
compiler reorder arithmetic and drop NaN, infinity and -0.0, so results stop matching Godot's. \
Remove the flag, or add -fno-fast-math after it."
#endif

// 16 and 32 only say how _Float16 is evaluated.
#if (FLT_EVAL_METHOD != 0 && FLT_EVAL_METHOD != 16 && FLT_EVAL_METHOD != 32) || \
    (defined(_M_IX86_FP) && _M_IX86_FP < 2) || (defined(__SSE_MATH__) && !defined(__SSE2_MATH__))
#error \
    "gdparity cannot be built with x87 arithmetic: it keeps 80-bit intermediate values where \
Godot rounds every step to 32 or 64 bits. Build for a 64-bit target without -mfpmath=387, or add \
-msse2 -mfpmath=sse (/arch:SSE2 with MSVC)."
#endif

// clang has no macro for -funsafe-math-optimizations and its parts, but refuses this pragma under
// them and quotes the line.
#if defined(__clang__) && __clang_major__ >= 12 && defined(__x86_64__)
#pragma float_control(except, on, push)  // gdparity cannot be built with -ffast-math or its parts
#pragma float_control(pop)
#endif
