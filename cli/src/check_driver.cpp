#include "commands/check_driver.hpp"

#include "formats/value_text.hpp"
#include "reports/terminal.hpp"
#include "subcommands.hpp"

namespace gdparity::cli {

void add_check_driver(Command tool) {
  Command command = tool.subcommand("check-driver", "Check a driver against the protocol",
                                    "gdparity check-driver --port 'sh driver.sh'");
  auto& port = command.keep<std::string>();
  const fs::path& file = add_project_option(command);
  add_port_option(command, port);
  command.on_run([&port, &file] {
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
  });
}

}  // namespace gdparity::cli
