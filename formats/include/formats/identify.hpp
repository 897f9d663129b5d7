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

/// For a test of a file's kind: one that cannot be read as such is not of it.
bool holds_without_error(const auto& test) {
  try {
    return test();
  } catch (const Error&) {
    return false;
  }
}

}  // namespace gdparity::inline formats
