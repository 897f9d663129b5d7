#include "foreign/import.hpp"

namespace gdparity::foreign {

const std::map<std::string, std::string_view>& addon_files();

void write_addon(const fs::path& folder) {
  for (const auto& [name, text] : addon_files()) {
    const fs::path path = folder / name;
    if (fs::exists(fs::symlink_status(path)) && read_file(path) != text) {
      throw Error({path.string()}, "a different file is there already, so nothing was written",
                  "Move it away, or name another folder.");
    }
  }
  for (const auto& [name, text] : addon_files()) {
    if (!fs::exists(folder / name)) {
      write_file(folder / name, text);
    }
  }
}

}  // namespace gdparity::foreign
