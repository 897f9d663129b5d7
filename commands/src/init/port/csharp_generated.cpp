#include "init/port/csharp.hpp"

namespace gdparity::commands::port::csharp {
namespace {

std::string types_file(const Contents& contents) {
  std::string text = fmt::format(
      "global using static Port.Autoloads;\n{}\npublic static class Autoloads\n{{\n", kFileStart);
  for (const Global& global : contents.globals) {
    if (global.is_autoload) {
      text += fmt::format("    public static readonly {} {} = new();\n", global.type, global.name);
    }
  }
  text += "}\n";
  for (const Enumeration& each : contents.enumerations) {
    text += fmt::format("\n{}\n{}\n", comment(each.place),
                        wrapped("public enum " + each.name + " : long { ", each.members, " }", 0));
  }
  text += "\n// The engine's classes, with all that a case can carry or change.\n";
  for (const Struct& each : contents.engine_classes) {
    text += '\n' + definition(each);
  }
  text += statics_definition(contents.clock);
  text += contents.placeholders.empty() ? "" : "\n// No probe needs their methods yet.\n";
  for (const Struct& each : contents.placeholders) {
    text += '\n' + definition(each);
  }
  return text;
}

std::string registrations(std::string_view access, std::string_view method, std::string_view body) {
  return fmt::format(
      "{}\nstatic partial class Registrations\n{{\n    {}static void {}(GdParity.Driver driver)\n"
      "    {{\n{}    }}\n}}\n",
      kFileStart, access, method, body);
}

std::string driver_file(const Contents& contents) {
  std::string body;
  for (const Global& global : contents.globals) {
    body += fmt::format(
        "        driver.Global({}, {});\n", string_literal(global.original),
        global.is_autoload ? "Autoloads." + global.name : "typeof(" + global.type + ')');
  }
  for (const std::string& name : contents.stage_names) {
    body += fmt::format("        Register_{}(driver);\n", name);
  }
  return registrations("public ", "RegisterPort", body);
}

/// For a method that takes more than a case has, or what no case can hold.
std::string lambda(const Registration& probe) {
  std::vector<std::string> taken(probe.self.empty() ? 0 : 1, probe.self + " self");
  std::vector<std::string> passed;
  for (const auto& [parameter, is_sent, is_given] : probe.arguments(has_default)) {
    if (is_sent) {
      taken.push_back((is_given ? parameter.spelled_type : "object?") + ' ' + parameter.name);
    }
    passed.push_back(is_given                                ? parameter.name
                     : !parameter.value.empty()              ? parameter.value
                     : parameter.spelled_type.ends_with('>') ? "new()"
                                                             : "default");
  }
  return fmt::format("({}) => {}.{}({})", separated(taken, ", "),
                     probe.self.empty() ? probe.owner : "self", probe.method.name,
                     separated(passed, ", "));
}

std::string stage_file(const Stage& stage) {
  std::string body;
  for (const Registration& probe : stage.probes) {
    const std::string direct =
        fmt::format("typeof({}), nameof({}.{})", probe.self.empty() ? probe.owner : probe.self,
                    probe.owner, probe.method.name);
    body += fmt::format("        driver.Probe({}, {});\n", string_literal(probe.name),
                        probe.is_direct() ? direct : lambda(probe));
  }
  body += stage.last_lines("driver.Constants({}, new GdDictionary<string, object?> {{ ",
                           "[{}] = {}", " });", 8);
  return registrations("", "Register_" + stage.name, body);
}

}  // namespace

FileTexts generated(const Contents& contents) {
  const std::string folder(kGeneratedFolder);
  FileTexts files = {{folder + "Types.cs", types_file(contents)},
                     {folder + "Registrations.cs", driver_file(contents)}};
  for (const Stage& stage : contents.new_stages) {
    files[stage_path(stage.name) + ".cs"] = stage_file(stage);
  }
  return files;
}

}  // namespace gdparity::commands::port::csharp
