#pragma once

#include "base/files.hpp"

namespace gdparity::inline formats {

enum class Content : std::uint8_t {
  kDump,
  kTrace,
  kLock,
  kScenarios,
  kRun,
  kGate,
  kProject,
  /// Another JSON file with our format version.
  kOther
};

/// What a file holds, whatever its name. One that is not ours throws.
Content identify(const fs::path& path);

}  // namespace gdparity::inline formats
