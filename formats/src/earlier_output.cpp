#include "formats/earlier_output.hpp"

#include <fmt/core.h>

#include "formats/identify.hpp"
#include "formats/run.hpp"

namespace gdparity::inline formats {
namespace {

/// A file that cannot be read as such is not one.
bool holds_without_error(const auto& test) {
  try {
    return test();
  } catch (const Error&) {
    return false;
  }
}

}  // namespace

void clear_output(const fs::path& path, std::string_view kind,
                  bool (*is_earlier_output)(const fs::path&)) {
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

bool is_run_file(const fs::path& path) {
  // The first finds a damaged one too, and the second one that another tool wrote.
  return holds_without_error([&] { return identify(path) == Content::kRun; }) ||
         holds_without_error([&] { return !read_run(path).stages.empty(); });
}

}  // namespace gdparity::inline formats
