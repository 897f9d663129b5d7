#include "gdparity/workspace.hpp"

#include <fmt/format.h>

#include <cstdlib>

#include "base/shell.hpp"

namespace gdparity::bench {

void Workspace::copy(const std::string& from, const std::string& to) const {
  fs::create_directories(path(to).parent_path());
  fs::copy(fs::path(SOURCE_FOLDER) / from, path(to),
           fs::copy_options::recursive | fs::copy_options::skip_existing);
}

void Workspace::run(const std::string& command, int exit_code) const {
  const std::string script = fmt::format(
      "cd {0} && export PATH={1}:{1}/bench:$PATH XDG_CACHE_HOME=$PWD/cache && "
      "{{ {2}; }} >log 2>&1; [ $? = {3} ] || ! cat log >&2",
      shell_quoted(folder_.path().string()), shell_quoted(BUILD_FOLDER), command, exit_code);
  if (std::system(script.c_str()) != 0) {
    throw Error("unexpected exit code from " + command);
  }
}

}  // namespace gdparity::bench
