#include "runner/port.hpp"

#include <ctime>
#include <iomanip>
#include <sstream>

#include "base/progress.hpp"
#include "base/sha256.hpp"
#include "base/shell.hpp"
#include "formats/gate.hpp"
#include "formats/lock.hpp"
#include "runner/godot.hpp"

namespace gdparity::runner {
namespace {

/// Tells two builds of a port apart, as far as its command names them.
std::string digest_of_named_files(const Port& port) {
  std::string digests;
  std::string command = port.command;
  std::ranges::replace(command, '\'', '"');
  std::istringstream words(command);
  for (std::string word; words >> std::quoted(word, '"', '\0');) {
    std::error_code no_file;
    const fs::path file = find_program((port.folder / word).string()).value_or(port.folder / word);
    digests += fs::is_regular_file(file, no_file) ? sha256_of_file(file) : word + ' ';
  }
  return short_digest(digests);
}

std::string git_commit(const fs::path& folder) {
  if (!find_program("git")) {
    return {};
  }
  Process git({{"git", "describe", "--always", "--dirty", "--abbrev=12", "--exclude=*"}, folder});
  const std::string output = git.wait(Seconds(5)) == 0 ? git.output() : "";
  return output.substr(0, output.find_first_of("\r\n"));
}

/// Tells projects apart without a path of the machine.
std::string portable_path(const fs::path& project_file) {
  const fs::path file = fs::weakly_canonical(fs::absolute(project_file));
  fs::path top = file.parent_path();
  std::error_code unreadable;
  while (top.has_relative_path() && !fs::exists(top / ".git", unreadable)) {
    top = top.parent_path();
  }
  top = top.has_relative_path() ? top : file.parent_path();
  return file.lexically_relative(top.parent_path()).generic_string();
}

}  // namespace

std::unique_ptr<Session> Port::session() const {
  const auto launch = [*this](const fs::path& /*scratch*/) {
    Launch result = shell_launch(command, folder);
    result.environment.insert(environment.begin(), environment.end());
    return result;
  };
  return std::make_unique<Session>(DriverSpec{"the port", launch, &kPortWire, timeout});
}

Port find_port(const Project& project, const std::string& given) {
  if (given.empty() && project.port.empty()) {
    throw Error({project.file.string()}, "the project names no port",
                R"(Add "port": "build/my-driver", or give --port COMMAND.)");
  }
  return {given.empty() ? project.port : given, given.empty() ? project.folder() : ".",
          Seconds(project.timeout)};
}

void build_port(const Project& project, const std::string& given) {
  if (!given.empty() || project.build.empty()) {
    return;
  }
  const Progress progress("Building", 0);
  Launch launch = shell_launch(project.build, project.folder());
  // A compiler's first error is the one that matters.
  launch.output_kept = std::size_t{1} << 20;
  Process build(launch);
  build.close_input();
  if (const int code = build.wait(Seconds::max()).value_or(1); code != 0) {
    std::string output = build.output();
    std::erase(output, '\r');
    throw Error({project.file.string()},
                fmt::format("the build `{}` exited with {}, so the port was not run{}{}",
                            project.build, code, output.empty() ? "" : ":\n", output),
                R"(Mend it, or correct "build" in the project.)");
  }
}

std::optional<Failure> start_port(Session& session, const Port& port) {
  std::optional<Failure> failure = session.start();
  if (failure && failure->exit_code &&
      lacks_its_program(port.command, port.folder, *failure->exit_code)) {
    throw Error(fmt::format("the port does not start with `{}` in {}: {}", port.command,
                            port.folder.string(), failure->output),
                R"(Build it, or correct "port" in the project or --port.)");
  }
  return failure;
}

void compare_versions(const Session& port, const std::string& engine,
                      std::vector<std::string>& warnings) {
  const Value* own = port.is_running() ? port.hello().find("godot") : nullptr;
  const std::optional<int> minor = minor_version(engine);
  if (own == nullptr || !own->is_text() || !minor || minor_version(own->as_text()) == minor) {
    return;
  }
  const std::string warning = fmt::format(
      "The port's library gives the bits of Godot {0}, and the original ran in {1}. Define "
      "GDPARITY_GODOT_VERSION=4.{2} for the port, or in C# call GD.SetGodotVersion(\"4.{2}\").",
      printable(own->as_text()), engine, *minor);
  if (std::ranges::count(warnings, warning) == 0) {
    warnings.push_back(warning);
  }
}

void describe_run(const Project& project, const Port& port, const Session& session,
                  Provenance& provenance) {
  std::string locks;
  for (const Game& game : project.games) {
    const fs::path lock = game.references / kLockName;
    locks += fs::exists(lock) ? read_plain_text(lock) : "";
  }
  std::string declared = gate_text(read_gate(gate_file(project)));
  for (const Subject& subject : project.subjects) {
    declared += fmt::format("{} {} {} {}{}\n", subject.name, subject.stage, subject.declaration,
                            subject.rules.numbers_by_value, subject.rules.ignore_order);
    for (const std::string& glob : subject.rules.ignore_fields) {
      declared += glob + '\n';
    }
  }
  const std::time_t now = std::time(nullptr);
  provenance.started = (std::ostringstream() << std::put_time(std::gmtime(&now), "%FT%TZ")).str();
  provenance.lock = sha256(locks);
  provenance.project = short_digest(declared);
  provenance.project_file = portable_path(project.file);
  provenance.port = port.command;
  provenance.port_digest = digest_of_named_files(port);
  provenance.commit = git_commit(port.folder);
  if (session.hello().is_dictionary()) {
    const Value platform = session.hello().get("platform", "");
    provenance.platform = platform.is_text() ? platform.as_text() : "";
  }
}

}  // namespace gdparity::runner
