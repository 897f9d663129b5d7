// SHA-256 on x86's own instructions, which is five times as fast. It calls the compiler's built-in
// functions because <immintrin.h> takes longer to read than the whole library.
#pragma once

#include <cstdint>
#include <cstring>
#include <string_view>

namespace gd::detail {

#if defined(__x86_64__) && defined(__GNUC__)

inline bool has_sha_instructions() {
  const auto ask = [](unsigned leaf, bool wants_ebx) {
    unsigned ebx = 0;
    unsigned ecx = 0;
    asm("cpuid" : "+a"(leaf), "=b"(ebx), "+c"(ecx) : : "edx");
    return wants_ebx ? ebx : leaf;
  };
  static const bool has_them = ask(0, false) >= 7 && (ask(7, true) >> 29 & 1) != 0;
  return has_them;
}

__attribute__((target("sha,sse4.1"))) inline void mix_sha256_blocks(std::uint32_t* state,
                                                                    const std::uint32_t* roots,
                                                                    std::string_view blocks) {
  using Four = std::uint32_t __attribute__((vector_size(16)));
  using Signed = int __attribute__((vector_size(16)));
  Four abef{state[5], state[4], state[1], state[0]};
  Four cdgh{state[7], state[6], state[3], state[2]};
  for (; !blocks.empty(); blocks.remove_prefix(64)) {
    const Four before[] = {abef, cdgh};
    Four words[4];
    std::memcpy(words, blocks.data(), 64);
#pragma GCC unroll 16
    for (std::size_t step = 0; step < 16; ++step) {
      Four& now = words[step % 4];
      if (step < 4) {
        now = Four{__builtin_bswap32(now[0]), __builtin_bswap32(now[1]), __builtin_bswap32(now[2]),
                   __builtin_bswap32(now[3])};
      } else {
        const Four older = words[(step + 2) % 4];
        const Four last = words[(step + 3) % 4];
        now = Four(__builtin_ia32_sha256msg1(Signed(now), Signed(words[(step + 1) % 4]))) +
              Four{older[1], older[2], older[3], last[0]};
        now = Four(__builtin_ia32_sha256msg2(Signed(now), Signed(last)));
      }
      Four sum;
      std::memcpy(&sum, roots + 4 * step, sizeof sum);
      sum += now;
      cdgh = Four(__builtin_ia32_sha256rnds2(Signed(cdgh), Signed(abef), Signed(sum)));
      sum = Four{sum[2], sum[3], sum[2], sum[3]};
      abef = Four(__builtin_ia32_sha256rnds2(Signed(abef), Signed(cdgh), Signed(sum)));
    }
    abef += before[0];
    cdgh += before[1];
  }
  const std::uint32_t after[] = {abef[3], abef[2], cdgh[3], cdgh[2],
                                 abef[1], abef[0], cdgh[1], cdgh[0]};
  std::memcpy(state, after, sizeof after);
}

#endif

/// Returns false, and does nothing, where the processor lacks the instructions.
inline bool mix_sha256_in_processor([[maybe_unused]] std::uint32_t* state,
                                    [[maybe_unused]] const std::uint32_t* roots,
                                    [[maybe_unused]] std::string_view blocks) {
#if defined(__x86_64__) && defined(__GNUC__)
  if (has_sha_instructions()) {
    mix_sha256_blocks(state, roots, blocks);
    return true;
  }
#endif
  return false;
}

}  // namespace gd::detail
