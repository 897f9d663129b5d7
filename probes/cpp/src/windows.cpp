// Last by name, so that the macros of windows.h reach no other file of a unity build.
#include "platform.hpp"

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <windows.h>
// After windows.h, whose types it uses.
#include <shellapi.h>

#include <cstdio>
#include <cstdlib>

std::filesystem::path gdparity::first_argument(const char* const* argv) {
  int count = 0;
  wchar_t** wide = CommandLineToArgvW(GetCommandLineW(), &count);
  // `main` gets its arguments in a code page that lacks most scripts.
  const bool is_of_main = count > 1 && __argv != nullptr && std::string(argv[1]) == __argv[1];
  std::filesystem::path path = is_of_main ? std::filesystem::path(wide[1]) : argv[1];
  LocalFree(wide);
  return path;
}

void gdparity::keep_line_ends_of_output() { _setmode(_fileno(stdout), _O_BINARY); }
#else
std::filesystem::path gdparity::first_argument(const char* const* argv) { return argv[1]; }

void gdparity::keep_line_ends_of_output() {}
#endif
