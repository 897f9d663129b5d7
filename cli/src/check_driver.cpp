#include "commands/check_driver.hpp"

#include "formats/value_text.hpp"
#include "project_options.hpp"
#include "reports/terminal.hpp"
#include "subcommands.hpp"

namespace gdparity::cli {

void add_check_driver(Command tool) {
  struct Options {
    fs::path project;
    std::string port;
  };
  Command command = tool.subcommand("check-driver", "Check a driver against the protocol",
                                    "gdparity check-driver --port 'sh driver.sh'");
  auto& options = command.keep<Options>();
  add_project_option(command, options.project);
  add_port_option(command, options.port);
  command.on_run([&options] {
    const bool is_alone =
        !options.port.empty() && options.project.empty() && !fs::exists("gdparity.json");
    const Project project = is_alone ? Project{} : read_project(options.project);
    runner::build_port(project, options.port);
    std::array<std::size_t, 3> counts{};
    commands::check_driver(
        runner::find_port(project, options.port), project, [&](const commands::RuleResult& result) {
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
  });
}

}  // namespace gdparity::cli
