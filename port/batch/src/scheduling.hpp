// Include this first. On x86 g++ does not schedule before it allocates registers; in long kernels
// that is worth a tenth or more.
#pragma once

#if defined(__GNUC__) && !defined(__clang__) && __GNUC__ >= 12
#pragma GCC optimize("schedule-insns", "sched-pressure")
#endif
