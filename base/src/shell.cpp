#include "base/shell.hpp"

#include <algorithm>
#include <cctype>

namespace gdparity::inline base {

std::string shell_quoted(std::string_view argument) {
  const auto is_plain = [](unsigned char letter) {
    return std::isalnum(letter) != 0 ||
           std::string_view("_-./:+@").find(letter) != std::string::npos;
  };
  if (!argument.empty() && std::ranges::all_of(argument, is_plain)) {
    return std::string(argument);
  }
#ifdef _WIN32
  constexpr char kQuote = '"';
  constexpr std::string_view kInnerQuote = R"("")";
#else
  constexpr char kQuote = '\'';
  constexpr std::string_view kInnerQuote = R"('\'')";
#endif
  std::string quoted(1, kQuote);
  for (const char& letter : argument) {
    quoted += letter == kQuote ? kInnerQuote : std::string_view(&letter, 1);
  }
  return quoted + kQuote;
}

}  // namespace gdparity::inline base
