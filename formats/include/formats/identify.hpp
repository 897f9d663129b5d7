#pragma once

#include "base/files.hpp"

namespace gdparity::inline formats {

/// A file with the keys of several is the first of them.
enum class Content : std::uint8_t {
  kDump,
  kTrace,
  kLock,
  kScenarios,
  kRun,
  kGate,
  kProject,
  kCaptured,
  /// Another JSON file with our format version.
  kOther
};

/// What the keys of the object that starts a text say of it, as far as the text is JSON.
struct Opening {
  explicit Opening(std::string_view text);

  Content content = Content::kOther;
  /// It has our format version.
  bool is_ours = false;
  bool is_whole = false;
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
