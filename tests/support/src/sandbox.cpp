#include "support/sandbox.hpp"

#include <cstdlib>

#include "base/shell.hpp"

namespace gdparity::test {

fs::path source_folder() { return SOURCE_FOLDER; }
fs::path build_folder() { return BUILD_FOLDER; }

std::ostream& operator<<(std::ostream& stream, const Outcome& outcome) {
  return stream << "exit " << outcome.exit << '\n' << outcome.out << outcome.err;
}

Sandbox::Sandbox() : folder_(scratch_.path() / "my gäme") { fs::create_directory(folder_); }

void Sandbox::write(const std::string& name, std::string_view text) const {
  write_file(path(name), text);
}

std::string Sandbox::read(const std::string& name) const { return read_file(path(name)); }

void Sandbox::replace(const std::string& name, std::string_view from, std::string_view to) const {
  std::string text = read(name);
  write(name, text.replace(text.find(from), from.size(), to));
}

void Sandbox::copy(const std::string& from, const std::string& to) const {
  fs::create_directories(path(to).parent_path());
  fs::copy(source_folder() / from, path(to),
           fs::copy_options::recursive | fs::copy_options::overwrite_existing);
}

Outcome Sandbox::run(const std::string& command) const {
  const auto quoted = [](const fs::path& path) { return shell_quoted(path.string()); };
  // $GDPARITY_UNDER_TEST names a folder with another build of the command.
  const std::string script =
      "cd " + quoted(folder_) + " && PATH=${GDPARITY_UNDER_TEST:+$GDPARITY_UNDER_TEST:}" +
      quoted(build_folder()) + ":$PATH XDG_CACHE_HOME=" + quoted(scratch_.path() / "cache") +
      " sh -c " + shell_quoted(command) + " </dev/null >../out 2>../err";
  const int status = std::system(script.c_str());
  return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, read("../out"), read("../err")};
}

}  // namespace gdparity::test
