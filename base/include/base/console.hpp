#pragma once

#include <filesystem>

namespace gdparity::inline base {

/// While it lives, the standard streams are on Windows what they are elsewhere: bytes pass
/// unchanged, and a console takes them as UTF-8 with the escapes for colour.
class Console {
 public:
  Console();
  Console(const Console&) = delete;
  Console& operator=(const Console&) = delete;
  ~Console();

 private:
  [[maybe_unused]] unsigned code_page_ = 0;
  [[maybe_unused]] unsigned long mode_ = 0;
};

/// Whether this is NUL on Windows, about which std::filesystem answers no question.
bool is_windows_null(const std::filesystem::path& path);

/// Whether standard output is a terminal that shows colours, and $NO_COLOR does not forbid them.
bool shows_colours();

}  // namespace gdparity::inline base
