#include "commands/check_driver.hpp"

#include "formats/value_text.hpp"
#include "subcommands.hpp"

namespace gdparity::cli {

int run_check_driver(Command& command) {
  std::string port;
  fs::path file;
  add_project_option(command, file);
  add_port_option(command, port);
  command.parse();
  const bool is_alone = !port.empty() && file.empty() && !fs::exists("gdparity.json");
  const Project project = is_alone ? Project{} : read_project(file);
  runner::build_port(project, port);
  std::array<std::size_t, 3> counts{};
  commands::check_driver(
      runner::find_port(project, port), project, [&](const commands::RuleResult& result) {
        constexpr const char* kWords[] = {"ok        ", "BROKEN    ", "untested  "};
        const auto outcome = static_cast<std::size_t>(result.outcome);
        ++counts[outcome];
        print(kWords[outcome] + result.rule + (result.detail.empty() ? "" : ": ") +
              printable(result.detail, 400) + '\n');
      });
  print((counts[1] == 0 ? "pass: " : "fail: ") + counted(counts[0], "rule") + " kept, " +
        counted(counts[1]) + " broken, " + counted(counts[2]) +
        " untested. Only `gdparity verify` says whether the answers are Godot's.\n");
  return counts[1] == 0 ? 0 : 1;
}

}  // namespace gdparity::cli
