#pragma once

#include <map>

#include "base/files.hpp"

namespace gdparity::inline formats {

struct FileDigest {
  /// The same for a file and for its checkout with CRLF, unless that changes a script's string.
  std::string text;
  /// It is a run file, a report, a reference or the like, and so no part of a game.
  bool is_ours = false;
};

/// Digests of the files that belong to one folder, remembered in the cache from run to run.
class FileDigests {
 public:
  explicit FileDigests(const fs::path& folder);

  /// Reads the file only if it may have changed since it was last read.
  FileDigest of(const fs::path& file);
  /// Also forgets the folders that are gone. A cache that cannot be written is no error.
  void save();

 private:
  struct Known {
    std::string stamp;
    FileDigest digest;
  };

  std::string folder_;
  fs::path store_;
  std::map<std::string, Known> known_;
  bool has_news_ = false;
};

/// A short digest of a game's file, in flat memory. It is blind only to what git does to text.
std::string content_digest(const fs::path& file);

/// Whether a file is a report, or one of our kinds that its reader accepts, whatever its name.
bool is_of_own_format(const fs::path& file);

}  // namespace gdparity::inline formats
