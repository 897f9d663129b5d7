#include "base/console.hpp"

#include <cstdlib>

#include "base/progress.hpp"

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <windows.h>
// After windows.h, whose types it uses.
#include <timeapi.h>
#endif

namespace gdparity::inline base {

#ifdef _WIN32
Console::Console() : code_page_(GetConsoleOutputCP()) {
  for (const int stream : {0, 1, 2}) {
    // Typed input ends with Ctrl-Z only as text.
    if (stream != 0 || !is_terminal(0)) {
      _setmode(stream, _O_BINARY);
    }
  }
  SetConsoleOutputCP(CP_UTF8);
  if (const HANDLE output = GetStdHandle(STD_OUTPUT_HANDLE); GetConsoleMode(output, &mode_) != 0) {
    SetConsoleMode(output, mode_ | ENABLE_PROCESSED_OUTPUT | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
  }
  // Else each wait for a driver's answers takes 16 ms at least.
  timeBeginPeriod(1);
}

// The console outlives us.
Console::~Console() {
  SetConsoleOutputCP(code_page_);
  SetConsoleMode(GetStdHandle(STD_OUTPUT_HANDLE), mode_);
}

bool is_windows_null(const std::filesystem::path& path) {
  return equal_in_any_case(path.string(), "nul");
}
#else
Console::Console() = default;
Console::~Console() {}  // NOLINT(modernize-use-equals-default): on Windows it has work.

bool is_windows_null(const std::filesystem::path& /*path*/) { return false; }
#endif

bool shows_colours() {
  const char* forbidden = std::getenv("NO_COLOR");
#ifdef _WIN32
  DWORD mode = 0;
  GetConsoleMode(GetStdHandle(STD_OUTPUT_HANDLE), &mode);
  const bool is_able = (mode & ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
#else
  const char* kind = std::getenv("TERM");
  const bool is_able = is_terminal(1) && kind != nullptr && kind != std::string_view("dumb");
#endif
  return is_able && (forbidden == nullptr || *forbidden == '\0');
}

}  // namespace gdparity::inline base
