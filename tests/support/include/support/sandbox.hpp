#pragma once

#include <gmock/gmock.h>

#include <map>
#include <string>

#include "base/process.hpp"
#include "support/variables.hpp"

namespace gdparity::test {

/// The checkout, and the folder that holds gdparity and example-port.
fs::path source_folder();
fs::path build_folder();

#ifdef _WIN32
inline constexpr bool kIsWindows = true;
#else
inline constexpr bool kIsWindows = false;
#endif

/// Ends the test as skipped if this is Windows, which lacks what is named.
void skip_on_windows(const std::string& lacking);
/// $GODOT. Skips the test where `steps` stands in for it.
std::string need_godot();

/// The lines that hold `part`, each with its end.
std::string lines_with(std::string_view text, std::string_view part);
std::string with_carriage_returns(std::string_view text);

struct Outcome {
  int exit = 0;
  std::string out;
  std::string err;
};
std::ostream& operator<<(std::ostream& stream, const Outcome& outcome);

/// A folder in which a test acts as a user does. Its name has a space and letters of several
/// scripts.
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

  void remove(const std::string& name) const { fs::remove_all(path(name)); }
  /// Moves the files and folders whose path starts so into a folder.
  void move(const std::string& start, const std::string& folder) const;
  /// Makes a symbolic link. False on Windows, where that is a privilege.
  bool link(const std::string& target, const std::string& name) const;
  /// Makes a program that takes these steps of `steps.cpp`, and then those of its arguments.
  void write_program(const std::string& name, const std::vector<std::string>& steps) const;

  /// The files and folders whose path starts so, in order, and not what they hold: "game/".
  std::vector<std::string> names(const std::string& start) const;
  /// Those files, unpacked and joined.
  std::string read_all(const std::string& start) const;
  /// Those files and folders and all within, each with the digest of its bytes.
  std::map<std::string, std::string> digests(const std::string& start = "") const;

  /// Runs programs here, with the build folder on PATH: `run("cd a && NAME=1 gdparity verify")`.
  /// There is no shell. It knows only that much, quotes, `<file` and `>file`; for more, there is
  /// the program `steps`. Where that stands in for $GODOT, a test that wants Godot is skipped.
  Outcome run(const std::string& command) const;
  /// Runs Godot itself, headless and with its home folder here.
  Outcome godot(const std::string& arguments, const std::string& variables = "") const;
  /// Runs a command in the system's shell, as someone who pastes it.
  Outcome paste(const std::string& command) const;

  /// Whether the child of `steps leave=child` has started, and is gone within a few seconds.
  bool child_has_ended() const;

 private:
  Outcome finish(Launch launch) const;

  ScratchFolder scratch_;
  fs::path folder_;
};

/// Whether either output has the text. Its slashes may be Windows' own.
bool has_printed(const Outcome& outcome, std::string_view text);

/// `EXPECT_THAT(box.run(...), Exits(2, "a.json:3"))`: the code, and text on either output.
MATCHER_P2(Exits, code, text, "") { return arg.exit == code && has_printed(arg, text); }

}  // namespace gdparity::test
