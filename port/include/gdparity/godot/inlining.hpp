// Hints for the few loops whose speed rests on what the compiler inlines and unrolls.
#pragma once

#if defined(__GNUC__)
#define GDPARITY_ALWAYS_INLINE [[gnu::always_inline]] inline
#define GDPARITY_NEVER_INLINE [[gnu::noinline]]
#define GDPARITY_UNROLL _Pragma("GCC unroll 8")
#else
#define GDPARITY_ALWAYS_INLINE __forceinline
#define GDPARITY_NEVER_INLINE __declspec(noinline)
#define GDPARITY_UNROLL
#endif
