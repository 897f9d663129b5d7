#pragma once

#include <memory>

#include "formats/files.hpp"

namespace gdparity {

/// Keeps other processes out for as long as it lives. The system frees it if this one is killed.
class FileLock {
 public:
  /// Null if another process holds it.
  static std::unique_ptr<FileLock> try_to_take(const fs::path& file);
  virtual ~FileLock() = default;
};

}  // namespace gdparity
