#pragma once

#include <gmock/gmock.h>

#include <string>

#include "base/files.hpp"

namespace gdparity::test {

/// The checkout, and the folder that holds gdparity and example-port.
fs::path source_folder();
fs::path build_folder();

struct Outcome {
  int exit = 0;
  std::string out;
  std::string err;
};
std::ostream& operator<<(std::ostream& stream, const Outcome& outcome);

/// A folder in which a test acts as a user does. Its name has a space and a letter beyond ASCII.
class Sandbox {
 public:
  Sandbox();

  fs::path path(const std::string& name = ".") const { return folder_ / name; }
  void write(const std::string& name, std::string_view text) const;
  std::string read(const std::string& name) const;
  /// Replaces the first `from` in a file, and throws if there is none.
  void replace(const std::string& name, std::string_view from, std::string_view to) const;
  /// Copies a file or a folder's content from the checkout.
  void copy(const std::string& from, const std::string& to = ".") const;

  /// Runs a shell command here, with the build folder on PATH: `run("gdparity verify")`.
  Outcome run(const std::string& command) const;

 private:
  ScratchFolder scratch_;
  fs::path folder_;
};

/// `EXPECT_THAT(box.run(...), Exits(2, "a.json:3"))`: the code, and text on either output.
MATCHER_P2(Exits, code, text, "") {
  return arg.exit == code && (arg.out + arg.err).find(text) != std::string::npos;
}

}  // namespace gdparity::test
