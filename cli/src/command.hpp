#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/files.hpp"

namespace CLI {
class App;
}

namespace gdparity::cli {

/// A subcommand being declared. It keeps CLI11, which is slow to compile, in one source file.
class Command {
 public:
  /// Parses the command line, runs the chosen subcommand and returns the exit code.
  static int run(int argc, const char* const* argv, void (*declare)(Command tool));

  Command subcommand(const std::string& name, const std::string& summary,
                     const std::string& example);

  /// Storage for the options' values, which lasts until the program ends.
  template <class Options>
  Options& keep() {
    const auto options = std::make_shared<Options>();
    keep(options);
    return *options;
  }

  /// `spelling` is "--out FILE" for an option, "--check" for a bool, or "FILE" for a positional
  /// argument. Positional arguments are required unless they stand in brackets.
  template <class Target>
  void option(const std::string& spelling, Target& target, const std::string& help);
  /// An option that must be given.
  template <class Target>
  void required(const std::string& spelling, Target& target, const std::string& help);

  /// An option that names the result's file. `clear` is called on it before the subcommand runs,
  /// and also when the command line is refused.
  void output(const std::string& spelling, fs::path& target, const std::string& help,
              void (*clear)(const fs::path&));

  /// What the subcommand does; it returns the exit code.
  void on_run(std::function<int()> action);

  /// The whole command line, quoted for a shell.
  const std::string& line() const;

 private:
  struct Shared;
  Command(CLI::App& app, Shared& shared) : app_(&app), shared_(&shared) {}
  void keep(std::shared_ptr<void> options);

  CLI::App* app_;
  Shared* shared_;
};

/// Writes to standard output, and throws if that fails.
void print(std::string_view text);

}  // namespace gdparity::cli
