#pragma once

#include <filesystem>
#include <string>
#include <string_view>

// The platform's shell: sh, or on Windows cmd.
namespace gdparity::inline base {

/// One argument as the shell must be given it; plain words stay as they are.
std::string shell_quoted(std::string_view argument);

/// A command as the shell takes it. One project serves every system, and cmd would take the slashes
/// in a program's path for options.
std::string native_command(std::string command);

/// Whether a command that ended so in this folder names a program that the shell cannot start.
bool lacks_its_program(const std::string& command, const std::filesystem::path& folder, int code);

}  // namespace gdparity::inline base
