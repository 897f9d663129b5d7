#pragma once

#include <memory>

#include "base/files.hpp"

namespace gdparity::inline base {

/// Keeps other processes out for as long as it lives. The system frees it if this one is killed.
class FileLock {
 public:
  /// Null if another process holds it.
  static std::unique_ptr<FileLock> try_to_take(const fs::path& file);
  FileLock(const FileLock&) = delete;
  FileLock& operator=(const FileLock&) = delete;
  ~FileLock();

 private:
  explicit FileLock(int file) : file_(file) {}

  int file_;
};

}  // namespace gdparity::inline base
