#pragma once

#include <cstdint>

namespace gd::detail {

/// Under a driver, generators take these seeds in place of the clock's, as they did in the
/// recording: the n-th gets the case's seed plus n steps.
struct SeedSequence {
  constexpr std::int64_t next() {
    last = static_cast<std::int64_t>(static_cast<std::uint64_t>(last) + 0x9E3779B97F4A7C15U);
    return last;
  }

  bool is_driven = false;
  std::int64_t last = 0;
};

inline thread_local SeedSequence seed_sequence;

/// Sets this thread's sequence, and returns how far it had come.
inline std::int64_t exchange_seeds(bool is_driven, std::int64_t last) {
  const std::int64_t reached = seed_sequence.last;
  seed_sequence = {is_driven, last};
  return reached;
}

}  // namespace gd::detail
