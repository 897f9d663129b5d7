#include <fstream>
#include <mutex>
#include <sstream>

#include "base/file_lock.hpp"
#include "support/sandbox.hpp"

namespace gdparity::test {
namespace {

/// Unlike GTEST_SKIP, this ends the test from any depth.
[[noreturn]] void skip(const std::string& reason) {
  [&] { GTEST_SKIP() << reason; }();
  throw testing::AssertionException({testing::TestPartResult::kSkip, nullptr, 0, ""});
}

/// $GDPARITY_UNDER_TEST names a folder with another build of the command.
void put_builds_on_path() {
  for (const std::string& folder : {build_folder().string(), variable("GDPARITY_UNDER_TEST")}) {
    if (!folder.empty()) {
      set_variable("PATH", folder + (kIsWindows ? ';' : ':') + variable("PATH"));
    }
  }
}

/// Takes the first word off a command, without its quotes.
std::string take_word(std::string_view& command) {
  std::string word;
  char quote = 0;
  for (; !command.empty() && (quote != 0 || command[0] != ' '); command.remove_prefix(1)) {
    const char letter = command[0];
    if (quote == 0 && std::string_view("|;&$*?(\n").find(letter) != std::string_view::npos) {
      throw Error(fmt::format("a test has no shell for `{}`", command), "See `Sandbox::run`.");
    }
    if (letter == quote || (quote == 0 && (letter == '\'' || letter == '"'))) {
      quote = quote == 0 ? letter : '\0';
    } else {
      word += letter;
    }
  }
  return word;
}

/// Takes all up to the first && off a command.
Launch take_launch(std::string_view& command, const fs::path& folder) {
  Launch launch{.folder = folder};
  while (!(command = trimmed(command)).empty() && !command.starts_with("&&")) {
    if (command[0] == '<' || command[0] == '>') {
      fs::path& file = launch.streams[command[0] == '<' ? 0 : 1];
      command = trimmed(command.substr(1));
      file = folder / take_word(command);
      continue;
    }
    const std::string word = take_word(command);
    if (const std::size_t sign = word.find('='); launch.arguments.empty() && sign != word.npos) {
      launch.environment[word.substr(0, sign)] = word.substr(sign + 1);
    } else {
      launch.arguments.push_back(word);
    }
  }
  command.remove_prefix(command.empty() ? 0 : 2);
  return launch;
}

}  // namespace

void skip_on_windows(const std::string& lacking) {
  if (kIsWindows) {
    skip("needs " + lacking);
  }
}

std::string need_godot() {
  if (fs::path(variable("GODOT")).stem() == "steps") {
    skip("needs Godot");
  }
  return variable("GODOT");
}

Outcome Sandbox::finish(Launch launch) const {
  static std::once_flag once;
  std::call_once(once, put_builds_on_path);
  if (!find_program(launch.arguments.front())) {
    skip_on_windows(launch.arguments.front());
  }
  const ScratchFolder outputs;
  const auto output = [&](const char* name) {
    return (std::ostringstream() << std::ifstream(outputs.path() / name, std::ios::binary).rdbuf())
        .str();
  };
  launch.environment.emplace("XDG_CACHE_HOME", (scratch_.path() / "cache").string());
  launch.environment.emplace("GODOT_WAS_WANTED", (outputs.path() / "wanted").string());
  launch.streams[1] = launch.streams[1].empty() ? outputs.path() / "out" : launch.streams[1];
  launch.streams[2] = outputs.path() / "err";
  Process process(launch);
  process.close_input();
  const int exit = process.wait(Seconds(280)).value_or(-1);
  if (!output("wanted").empty()) {
    skip("needs Godot");
  }
  return {exit, output("out"), output("err")};
}

Outcome Sandbox::run(const std::string& command) const {
  Outcome all;
  fs::path folder = folder_;
  for (std::string_view rest = command; !rest.empty() && all.exit == 0;) {
    const Launch launch = take_launch(rest, folder);
    if (launch.arguments.at(0) == "cd") {
      folder /= launch.arguments.at(1);
    } else {
      const Outcome one = finish(launch);
      all = {one.exit, all.out + one.out, all.err + one.err};
    }
  }
  return all;
}

Outcome Sandbox::godot(const std::string& arguments, const std::string& variables) const {
  return run(fmt::format(
      R"({0} HOME="{1}" APPDATA="{1}" XDG_DATA_HOME="{1}" XDG_CONFIG_HOME="{1}" "{2}" --headless {3})",
      variables, path("home").string(), need_godot(), arguments));
}

bool Sandbox::child_has_ended() const {
  for (int tries = 0; tries < 1000 && fs::exists(path("ready")); ++tries) {
    if (FileLock::try_to_take(path("child"))) {
      return true;
    }
    pause_after(Seconds(1));
  }
  return false;
}

Outcome Sandbox::paste(const std::string& command) const {
  return finish(shell_launch(command, folder_));
}

}  // namespace gdparity::test
