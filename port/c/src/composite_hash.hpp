// Hashes of containers, whose elements may be of any type that the caller's language has.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace gd::abi {

/// From the hashes of the elements.
std::int64_t array_hash(std::span<const std::int64_t> hashes);

/// From the hashes of the keys and values, alternating.
std::int64_t dictionary_hash(std::span<const std::int64_t> hashes);

/// From strings that each end in a zero byte.
std::int64_t packed_strings_hash(std::string_view strings);

}  // namespace gd::abi
