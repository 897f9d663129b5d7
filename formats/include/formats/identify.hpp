#pragma once

#include "formats/files.hpp"

namespace gdparity {

enum class Content : std::uint8_t {
  kDump,
  kTrace,
  kStateLog,
  kLock,
  kScenarios,
  kRun,
  kGate,
  kProject,
  /// Another JSON file with our format version.
  kOther
};

/// What a file holds, whatever its name. One that is neither ours nor a state log throws.
Content identify(const fs::path& path);

}  // namespace gdparity
