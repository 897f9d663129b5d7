#pragma once

#include "base/files.hpp"

// The benchmarks' files, each written when it is first asked for.
namespace gdparity::bench {

enum class Variant : std::uint8_t {
  kReference,
  kCopy,
  /// One result in a thousand has another last bit.
  kFewDiffer,
  kAllDiffer,
  /// Spaces after commas and colons, and float32 results widened.
  kRespelled
};

/// About 300 MB.
fs::path large_dump(Variant variant);
/// Six columns of decimals, in shortest digits or in 17 with an exponent.
fs::path decimal_table(bool is_shortest);

}  // namespace gdparity::bench
