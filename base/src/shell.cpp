#include "base/shell.hpp"

#include <algorithm>
#include <iomanip>
#include <sstream>

#include "base/process.hpp"
#include "child.hpp"

namespace gdparity::inline base {
namespace {

bool is_plain_word(std::string_view word, std::string_view signs) {
  return !word.empty() && std::ranges::all_of(word, [&](char letter) {
    return is_digit(letter) || (lower_case(letter) >= 'a' && lower_case(letter) <= 'z') ||
           signs.find(letter) != std::string_view::npos;
  });
}

}  // namespace

#ifdef _WIN32
std::string quoted_for_windows(std::string_view argument) {
  std::string quoted = "\"";
  const auto double_backslashes = [&] {
    quoted.append(quoted.size() - 1 - quoted.find_last_not_of('\\'), '\\');
  };
  for (const char letter : argument) {
    if (letter == '"') {
      double_backslashes();
      quoted += '\\';
    }
    quoted += letter;
  }
  double_backslashes();
  return quoted + '"';
}

std::string shell_quoted(std::string_view argument) {
  if (is_plain_word(argument, "_-./:+@\\")) {
    return std::string(argument);
  }
  if (argument.find_first_of("\"%") == argument.npos) {
    return quoted_for_windows(argument);
  }
  // cmd expands % even in quotes, and knows no escape there, so it must see no quotes.
  std::string escaped;
  for (const char letter : quoted_for_windows(argument)) {
    escaped += std::string_view("\"%^&|<>()!").find(letter) == std::string_view::npos ? "" : "^";
    escaped += letter;
  }
  return escaped;
}

std::string native_command(std::string command) {
  enum { kBefore, kProgram, kArguments } part = kBefore;
  bool is_quoted = false;
  char previous = ' ';
  for (char& letter : command) {
    const bool is_sign = !is_quoted && previous != '^';
    if (is_sign && (letter == '&' || letter == '|')) {
      part = kBefore;
    } else if (is_sign && is_space(letter)) {
      part = part == kBefore ? kBefore : kArguments;
    } else if (part != kArguments) {
      part = kProgram;
      letter = letter == '/' ? '\\' : letter;
    }
    is_quoted = is_quoted != (letter == '"' && (is_quoted || is_sign));
    previous = letter;
  }
  return command;
}

// cmd has a code for this, but mostly exits with 1, which any program may do.
bool lacks_its_program(const std::string& command, const fs::path& folder, int code) {
  constexpr std::string_view kOfCmd[] = {"call", "cd",    "chdir", "echo",  "exit", "for",
                                         "if",   "pushd", "set",   "start", "type"};
  std::string name;
  std::istringstream(command) >> std::quoted(name, '"', '\0');
  return code == 9009 || (name.find_first_of("%(&@") == name.npos &&
                          std::ranges::count(kOfCmd, lower_case(name)) == 0 &&
                          !find_program(name) && !find_program((folder / name).string()));
}
#else
std::string shell_quoted(std::string_view argument) {
  if (is_plain_word(argument, "_-./:+@")) {
    return std::string(argument);
  }
  std::string quoted = "'";
  for (const char& letter : argument) {
    quoted += letter == '\'' ? R"('\'')" : std::string_view(&letter, 1);
  }
  return quoted + '\'';
}

std::string native_command(std::string command) { return command; }

bool lacks_its_program(const std::string& /*command*/, const fs::path& /*folder*/, int code) {
  return code == 126 || code == 127;
}
#endif

}  // namespace gdparity::inline base
