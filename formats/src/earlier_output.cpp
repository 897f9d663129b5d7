#include "formats/earlier_output.hpp"

#include "base/console.hpp"
#include "formats/identify.hpp"

namespace gdparity::inline formats {

void clear_output(const fs::path& path, std::string_view kind,
                  bool (*is_earlier_output)(const fs::path&)) {
  if (is_windows_null(path)) {
    return;
  }
  if (fs::is_directory(path)) {
    throw Error({path.string()}, "--out names a folder", "Name a file.");
  }
  if (!fs::is_regular_file(path) || fs::is_empty(path)) {
    return;
  }
  // The readers take "-" for standard input.
  if (!holds_without_error([&] { return is_earlier_output(fs::absolute(path)); })) {
    throw Error({path.string()}, fmt::format("--out would replace this file, which is no {}", kind),
                "Name a new file, or delete this one first.");
  }
  if (fs::is_symlink(path)) {
    fs::resize_file(path, 0);
  } else {
    fs::remove(path);
  }
}

}  // namespace gdparity::inline formats
