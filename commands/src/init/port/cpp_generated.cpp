#include <algorithm>

#include "init/port/cpp.hpp"

namespace gdparity::commands::port::cpp {
namespace {

constexpr std::string_view kHelpers = R"(
/// A stub's body. Its cases count as not_run.
template <class... Arguments>
[[noreturn]] void not_ported(const Arguments&... /*arguments*/) {
  throw gd::NotPorted();
}

/// GDScript's `self` as a value is `pointer_to(this)`. It also takes an autoload's address.
template <class T>
std::shared_ptr<T> pointer_to(T* object) {
  return {object->weak_from_this().lock(), object};
}

/// For a field with a node of the scene that no case carries. It is made at its first use.
template <class T, class Held>
std::shared_ptr<T> scene_node(std::shared_ptr<Held>& field) {
  field = field ? field : std::make_shared<T>();
  return std::dynamic_pointer_cast<T>(field);
}

/// Stands for a Callable, a Signal or a RID, which no case holds.
using Callable = std::function<void()>;

)";

std::string types_header(const Contents& contents) {
  std::string text(kHelpers);
  for (const auto* list : {&contents.engine_classes, &contents.classes, &contents.placeholders}) {
    for (const Struct& each : *list) {
      text += fmt::format("struct {};\n", each.name);
    }
  }
  for (const Enumeration& each : contents.enumerations) {
    text += fmt::format(
        "\n{}\n{}\n", comment(each.place),
        wrapped("enum class " + each.name + " : std::int64_t {", each.members, "};", 0));
  }
  text += "\n// The engine's classes, with all that a case can carry or change.\n";
  for (const Struct& each : contents.engine_classes) {
    text += definition(each);
  }
  text += statics_definition(contents.clock);
  return "#pragma once\n\n#include <functional>\n#include <memory>\n\n"
         "#include <gdparity/godot.hpp>\n#include <gdparity/godot/object.hpp>\n\n" +
         in_namespace(text);
}

std::string game_header(const Contents& contents) {
  std::set<std::string> includes = {"#include \"generated/types.hpp\"\n"};
  for (const Struct& each : contents.classes) {
    includes.insert(fmt::format("#include \"rules/{}.hpp\"\n", snake_case(each.name)));
  }
  std::string text;
  for (const Struct& each : contents.placeholders) {
    text += text.empty() ? "\n// No probe needs their methods yet.\n" : "";
    text += definition(each);
  }
  for (const Global& global : contents.globals) {
    text += &global == contents.globals.data() ? "\n// Autoloads and static variables.\n" : "";
    text += fmt::format("extern {} {};\n", global.type, global.name);
  }
  return fmt::format("#pragma once\n\n{}\n{}", separated(includes, ""), in_namespace(text));
}

std::string game_source(const Contents& contents) {
  std::string text = "\n";
  for (const Global& global : contents.globals) {
    text += fmt::format("{} {};\n", global.type, global.name);
  }
  return "#include \"generated/game.hpp\"\n\n" + in_namespace(text);
}

void list_member(const std::string& name, std::string_view original,
                 std::vector<std::string>& parts) {
  parts.push_back(name == original ? name
                                   : fmt::format("({}, {})", name, string_literal(original)));
}

std::vector<std::string> with_fields(std::vector<std::string> parts,
                                     const std::vector<Variable>& fields) {
  for (const Variable& field : fields) {
    if (travels(field.type)) {
      list_member(field.name, field.original, parts);
    }
  }
  return parts;
}

std::string description(const Struct& each) {
  std::vector<std::string> parts = with_fields(
      {each.name, string_literal(each.original), each.base.empty() ? "gd::Object" : each.base},
      each.fields);
  for (const Method& signal : each.signals) {
    if (std::ranges::all_of(signal.parameters, travels, &Variable::type)) {
      list_member(signal.name, signal.node->name, parts);
    }
  }
  // Before C++23, strict compilers want an argument for a macro's `...`.
  return wrapped("GDPARITY_CLASS(", parts, parts.size() == 3 ? ", )" : ")", 0) + '\n';
}

std::string driver_source(const Contents& contents) {
  std::string classes = "\n";
  for (const auto* list : {&contents.engine_classes, &contents.classes, &contents.placeholders}) {
    for (const Struct& each : *list) {
      classes += description(each);
    }
  }
  std::string includes;
  std::string calls;
  for (const Global& global : contents.globals) {
    calls +=
        fmt::format("  driver.global({}, {});\n", string_literal(global.original), global.name);
    if (!global.is_autoload) {
      const std::vector<std::string> parts = with_fields({global.type}, global.statics);
      classes += wrapped("GDPARITY_OBJECT(", parts, parts.size() == 1 ? ", )" : ")", 0) + '\n';
    }
  }
  for (const std::string& name : contents.stage_names) {
    includes += fmt::format("#include \"generated/probes/{}.hpp\"\n", name);
    calls += fmt::format("  register_{}(driver);\n", name);
  }
  return fmt::format(
      "#include <gdparity/driver.hpp>\n\n#include \"generated/game.hpp\"\n\n{}\n{}\n"
      "void register_port([[maybe_unused]] gdparity::Driver& driver) {{\n"
      "  using namespace port;\n{}}}\n",
      in_namespace(classes), includes, calls);
}

/// For a method that takes more than a case has, or what no case can hold.
std::string lambda(const Registration& probe) {
  std::vector<std::string> taken(probe.self.empty() ? 0 : 1, probe.self + "& self");
  std::vector<std::string> passed;
  for (const auto& [parameter, is_sent, is_given] : probe.arguments(has_default)) {
    if (is_sent) {
      taken.push_back(is_given ? passed_type(parameter) + ' ' + parameter.name
                               : "const gdparity::Value&");
    }
    passed.push_back(is_given               ? parameter.name
                     : parameter.is_changed ? "*std::make_unique<" + parameter.spelled_type + ">(" +
                                                  parameter.value + ')'
                     : parameter.value.empty() ? "{}"
                                               : parameter.value);
  }
  return fmt::format("[]({}) {{\n    return {}{}({});\n  }}", separated(taken, ", "),
                     probe.self.empty() ? probe.owner + "::" : "self.", probe.method.name,
                     separated(passed, ", "));
}

std::string stage_header(const Stage& stage) {
  std::string text;
  for (const Registration& probe : stage.probes) {
    const bool is_inherited = probe.is_direct() && !probe.self.empty() && probe.self != probe.owner;
    text += fmt::format(
        "  driver.probe{}({}, {});\n", is_inherited ? '<' + probe.self + '>' : "",
        string_literal(probe.name),
        probe.is_direct() ? '&' + probe.owner + "::" + probe.method.name : lambda(probe));
  }
  text += stage.last_lines("driver.constants({}, {{", "{{{}, {}}}", "});", 2);
  return in_namespace(
      fmt::format("\ninline void register_{}([[maybe_unused]] gdparity::Driver& driver) {{\n{}}}\n",
                  stage.name, text));
}

}  // namespace

FileTexts generated(const Contents& contents) {
  const std::string folder(kGeneratedFolder);
  FileTexts files = {{folder + "types.hpp", types_header(contents)},
                     {folder + "game.hpp", game_header(contents)},
                     {folder + "game.cpp", game_source(contents)},
                     {folder + "register.cpp", driver_source(contents)}};
  for (const Stage& stage : contents.new_stages) {
    files[stage_path(stage.name) + ".hpp"] = stage_header(stage);
  }
  return files;
}

}  // namespace gdparity::commands::port::cpp
