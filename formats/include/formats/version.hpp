#pragma once

#include "gdparity/protocol/error.hpp"

namespace gdparity {

/// The version in the "gdparity" key of every file that we write.
inline constexpr int kFormatVersion = 1;

/// Throws unless `version` is one that this release reads.
inline void require_format_version(std::int64_t version, const Place& place) {
  if (version != kFormatVersion) {
    throw Error(
        place, fmt::format("format version {} is not one that this gdparity reads", version),
        fmt::format("It reads version {}; a later one needs a newer gdparity.", kFormatVersion));
  }
}

}  // namespace gdparity
