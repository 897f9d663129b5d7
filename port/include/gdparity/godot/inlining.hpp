// Hints for the few loops whose speed rests on what the compiler inlines and unrolls.
#pragma once

#if defined(__GNUC__)
// An unoptimised build compiles sooner if it defines this as `inline`.
#ifndef GDPARITY_ALWAYS_INLINE
#define GDPARITY_ALWAYS_INLINE [[gnu::always_inline]] inline
#endif
#define GDPARITY_NEVER_INLINE [[gnu::noinline]]
#define GDPARITY_INLINE_CALLS [[gnu::flatten]]
#define GDPARITY_PREFETCH(address) __builtin_prefetch(address)
#define GDPARITY_UNROLL _Pragma("GCC unroll 8")
#else
#define GDPARITY_ALWAYS_INLINE __forceinline
#define GDPARITY_NEVER_INLINE __declspec(noinline)
#define GDPARITY_INLINE_CALLS
#define GDPARITY_PREFETCH(address) static_cast<void>(address)
#define GDPARITY_UNROLL
#endif
