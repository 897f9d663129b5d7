#include "base/cache.hpp"

#include <cstdlib>

namespace gdparity::inline base {

fs::path cache_folder() {
  for (const char* variable : {"XDG_CACHE_HOME", "LOCALAPPDATA"}) {
    if (const char* folder = std::getenv(variable); folder != nullptr && *folder != '\0') {
      return fs::absolute(folder) / "gdparity";
    }
  }
  const char* home = std::getenv("HOME");
  return (home != nullptr ? fs::path(home) / ".cache" : fs::temp_directory_path()) / "gdparity";
}

}  // namespace gdparity::inline base
