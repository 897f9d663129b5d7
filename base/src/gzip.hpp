#pragma once

#include <zlib.h>

#include <filesystem>

namespace gdparity::inline base {

inline gzFile open_gzip(const std::filesystem::path& path, const char* mode) {
#ifdef _WIN32
  return gzopen_w(path.c_str(), mode);
#else
  return gzopen(path.c_str(), mode);
#endif
}

}  // namespace gdparity::inline base
