#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "base/files.hpp"

namespace CLI {
class App;
}

namespace gdparity::cli {

class Command;

struct Subcommand {
  const char* name;
  const char* summary;
  const char* example;
  /// Declares its options, calls `parse`, does its work and returns the exit code.
  int (*run)(Command&);
};

/// The command line of one subcommand. It keeps CLI11, which is slow to compile, in one source
/// file.
class Command {
 public:
  /// Runs the subcommand that the arguments name, and turns any error into a message and a code.
  static int run(std::vector<std::string> arguments, std::span<const Subcommand> subcommands);
  /// In place of `parse`, for a subcommand that has others under it.
  int choose(std::span<const Subcommand> subcommands);

  /// `spelling` is "--out FILE" for an option, "--check" for a bool, or "FILE" for a positional
  /// argument. Positional arguments are required unless they stand in brackets.
  template <class Target>
  void option(const std::string& spelling, Target& target, const std::string& help);
  /// Says that an option must be given.
  void require(const std::string& name);
  /// Declares `--out`. `clear` is called on the file by `parse`, even if that refuses the line.
  void output(const std::string& spelling, fs::path& target, const std::string& help,
              void (*clear)(const fs::path&));

  /// Fills in the options. After `--help` or a mistake, it does not return.
  void parse();

  /// The whole command line, quoted for a shell.
  const std::string& line() const { return line_; }

 private:
  std::shared_ptr<CLI::App> app_;
  std::vector<std::string> arguments_;
  std::string line_ = "gdparity";
  void (*clear_output_)(const fs::path&) = nullptr;
};

/// Writes to standard output, and throws if that fails.
void print(std::string_view text);

}  // namespace gdparity::cli
