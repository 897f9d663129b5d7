#pragma once

#include "arena/protocol.hpp"

/// A 32-bit hash, written out by hand as games do for their desync checks.
namespace arena::Hashing {

inline constexpr Int BASIS = 0x811c9dc5;
inline constexpr Int MULTIPLIER = 0x5bd1e995;
inline constexpr Int MASK = 0xffffffff;

/// Folds the low 32 bits of `value` into `digest`.
inline Int mix(Int digest, Int value) {
  const Int product = (((digest ^ value) & MASK) * MULTIPLIER) & MASK;
  return product ^ (product >> 15);
}

inline Int mix_vector(Int digest, Vector2 value) {
  return mix(mix(digest, gd::hash(value.x)), gd::hash(value.y));
}

inline Int entity(Int id, std::string_view kind, Vector2 position, Int hp) {
  return mix(mix_vector(mix(mix(BASIS, id), gd::hash(kind)), position), hp);
}

}  // namespace arena::Hashing
