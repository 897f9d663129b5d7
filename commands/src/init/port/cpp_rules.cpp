#include <algorithm>

#include "base/lists.hpp"
#include "init/port/cpp.hpp"

namespace gdparity::commands::port {
namespace cpp {
namespace {

using Dispatch = Signature::Dispatch;

// Names in capitals never reach the code, so only the macros in lower case are here.
constexpr std::string_view kReserved =
    "alignas alignof and and_eq asm auto bitand bitor bool break case catch char char8_t char16_t "
    "char32_t class compl concept const consteval constexpr constinit const_cast continue co_await "
    "co_return co_yield decltype default delete do double dynamic_cast else enum explicit export "
    "extern false float for friend goto if inline int long mutable namespace new noexcept not "
    "not_eq nullptr operator or or_eq private protected public register reinterpret_cast requires "
    "return short signed sizeof static static_assert static_cast struct switch template this "
    "thread_local throw true try typedef typeid typename typeof union unsigned using virtual void "
    "volatile wchar_t while xor xor_eq "
    "alloca assert errno i386 linux math_errhandling offsetof sched_priority setjmp stderr stdin "
    "stdout strdupa strndupa unix va_arg va_copy va_end va_start _ "
    "std gd duplicate get_node not_ported pointer_to scene_node shared_from_this weak_from_this "
    "GodotObject "
    "Callable InVariant";

constexpr std::string_view kGetNode = R"(  /// `$Name`, for a child that no field holds.
  template <class T = Node>
  std::shared_ptr<T> get_node(const std::string& child) {
    return scene_node<T>(scene_children[child]);
  }
)";

bool is_container(const Type& type) {
  return type.name == "Array" || type.name == "Dictionary" || type.name.starts_with("Packed");
}

/// `std::vector<T>{1, 2}` needs no type behind `std::vector<T> name =`.
std::string initializer(const Variable& variable) {
  const std::string_view value = variable.value;
  const bool is_list = value.starts_with(variable.spelled_type + '{');
  const std::string_view shown = is_list ? value.substr(variable.spelled_type.size()) : value;
  if (value.empty() && variable.is_scalar()) {
    return variable.type.enumeration != nullptr ? "{}"
           : variable.type.name == "bool"       ? " = false"
                                                : " = 0";
  }
  const bool is_empty = value.empty() || shown == "{}" || value == "nullptr" ||
                        (value == "\"\"" && variable.type.known());
  return is_empty ? "" : fmt::format(" = {}", shown);
}

std::string field_lines(const std::vector<Variable>& fields) {
  std::string text;
  for (const Variable& field : fields) {
    text += fmt::format("{}  {} {}{};\n", comment_line(field.note, 2), field.spelled_type,
                        field.name, initializer(field));
  }
  return text;
}

std::string constant_lines(const Struct& each) {
  std::string text;
  for (const Variable& constant : each.constants) {
    // A table in the header would be compiled again for every file.
    text += is_container(constant.type)
                ? fmt::format("  static const {} {};\n", constant.spelled_type, constant.name)
                : fmt::format("  static {} {} {} = {};\n",
                              constant.is_scalar() ? "constexpr" : "inline const",
                              constant.spelled_type, constant.name, constant.value);
  }
  return text + comment_lines(each.notes, 2);
}

std::string signal_lines(const Struct& each) {
  std::string text;
  for (const Method& signal : each.signals) {
    const auto types = list_of<std::string>(signal.parameters, &Variable::spelled_type);
    text += wrapped("  gd::Signal<", types, "> " + signal.name + ";", 2) + '\n';
  }
  return text;
}

std::vector<std::string> parameter_list(const Method& method, bool has_defaults) {
  std::vector<std::string> parts;
  for (const Variable& parameter : method.parameters) {
    const bool is_shown = has_defaults && has_default(method, parts.size());
    const std::string value = initializer(parameter);
    parts.push_back(passed_type(parameter) + ' ' + parameter.name +
                    (!is_shown       ? ""
                     : value.empty() ? " = {}"
                                     : value));
  }
  return parts;
}

std::string method_lines(const Struct& each) {
  std::string text;
  for (const Method& method : each.methods) {
    const std::string_view before = method.dispatch == Dispatch::kStatic    ? "static "
                                    : method.dispatch == Dispatch::kVirtual ? "virtual "
                                                                            : "";
    text += wrapped(fmt::format("  {}{} {}(", before, method.result.spelled_type, method.name),
                    parameter_list(method, true),
                    method.dispatch == Dispatch::kOverride ? ") override;" : ");", 2) +
            '\n';
  }
  return text;
}

std::string duplicate_lines(const Struct& each) {
  const bool is_first = each.source == nullptr && each.original == "Resource";
  std::string body = fmt::format("    return std::make_shared<{}>(*this);\n", each.name);
  if (each.source != nullptr) {
    body = fmt::format("    auto duplicate = std::make_shared<{}>();\n", each.name);
    for (const std::string& step : *each.copies) {
      body += fmt::format("    duplicate->{};\n", step);
    }
    body += "    return duplicate;\n";
  }
  return fmt::format("  {}std::shared_ptr<Resource> duplicate(){} {{\n{}  }}\n",
                     is_first ? "virtual " : "", is_first ? "" : " override", body);
}

std::string stubs(const Struct& each) {
  std::string text;
  for (const Variable& constant : each.constants) {
    if (is_container(constant.type)) {
      std::string value = initializer(constant);
      // It was laid out for the inside of a class.
      for (std::size_t at = 0; (at = value.find('\n', at)) != value.npos;) {
        value.erase(++at, 4);
      }
      text += fmt::format("\nconst {} {}::{}{};\n", constant.spelled_type, each.name, constant.name,
                          value.empty() ? "{}" : value);
    }
  }
  for (const Method& method : each.methods) {
    const auto names = list_of<std::string>(method.parameters, &Variable::name);
    const std::string start =
        fmt::format("{} {}::{}(", method.result.spelled_type, each.name, method.name);
    text += fmt::format("\n{}\n{}\n{}\n}}\n", comment(method.heading(has_default)),
                        wrapped(start, parameter_list(method, false), ") {", 0),
                        wrapped("  not_ported(", names, ");", 2));
  }
  return text;
}

FileTexts rules(const Struct& each) {
  const gdscript::Class& source = *each.source;
  const std::string text =
      '\n' + comment(source.id()) + '\n' + definition(each) + statics_definition(each);
  const std::string base =
      source.base != nullptr ? "rules/" + snake_case(each.base) + ".hpp" : "generated/types.hpp";
  const std::vector<std::string> files = paths(each.name);
  FileTexts texts{
      {files[0], fmt::format("#pragma once\n\n#include \"{}\"\n\n{}", base, in_namespace(text))}};
  if (const std::string bodies = stubs(each); !bodies.empty()) {
    texts[files[1]] = "#include \"generated/game.hpp\"\n\n" + in_namespace(bodies);
  }
  return texts;
}

}  // namespace

std::string passed_type(const Variable& parameter) {
  return parameter.is_changed           ? parameter.spelled_type + '&'
         : is_container(parameter.type) ? "const " + parameter.spelled_type + '&'
                                        : parameter.spelled_type;
}

bool has_default(const Method& method, std::size_t index) {
  return std::ranges::none_of(
      std::span(method.parameters).subspan(index),
      [](const Variable& parameter) { return parameter.value.empty() || parameter.is_changed; });
}

std::string definition(const Struct& each) {
  std::vector<std::string> parts = {constant_lines(each), signal_lines(each),
                                    field_lines(each.fields), method_lines(each)};
  parts.push_back(each.copies ? duplicate_lines(each) : "");
  parts.emplace_back(each.is_node() ? kGetNode : "");
  std::erase(parts, "");
  return fmt::format(
      "struct {} : {} {{{}{}}};\n", each.name,
      each.base.empty() ? "gd::Object, std::enable_shared_from_this<" + each.name + '>' : each.base,
      parts.empty() ? "" : "\n", separated(parts, "\n"));
}

std::string statics_definition(const Struct& each) {
  return each.statics.empty()
             ? ""
             : fmt::format("\n// {} static variables, which are in `{}`.\nstruct {} {{\n{}}};\n",
                           each.source != nullptr ? "Its" : "A case gives the time as these",
                           snake_case(each.statics_type), each.statics_type,
                           field_lines(each.statics));
}

std::string in_namespace(std::string_view text) {
  return fmt::format("namespace port {{\n{}\n}}  // namespace port\n", text);
}

std::vector<std::string> paths(const std::string& class_name) {
  const std::string stem = std::string(kRulesFolder) + snake_case(class_name);
  return {stem + ".hpp", stem + ".cpp"};
}

}  // namespace cpp

const Writer& cpp_writer() {
  static const Writer writer{
      {.style = {.member = snake_case,
                 .constant = [](std::string_view name) { return 'k' + pascal_case(name); },
                 .parameter = snake_case,
                 .reserved = words_of(cpp::kReserved),
                 .minds_hiding = true},
       .types = {{"void", "void"},
                 {"bool", "bool"},
                 {"int", "std::int64_t"},
                 {"float", "double"},
                 {"String", "std::string"},
                 {"Variant", "gd::Variant"},
                 {"Callable", "Callable"}},
       .array = "std::vector<{}>",
       .dictionary = "gd::Dictionary<{}, {}>",
       .reference = "std::shared_ptr<{}>",
       .library = "gd::",
       .scope = "::",
       .construction = "{}({})",
       .generator = "std::make_shared<gd::RandomNumberGenerator>()",
       .container = "{}{{{}}}",
       .entry = "{{{}, {}}}",
       .boxed = "gd::Variant({})",
       .node_path = "gd::Variant(gd::TYPE_NODE_PATH, {})",
       .cast = "static_cast<{}>({})",
       .null = "nullptr",
       .infinity = "gd::INF",
       .not_a_number = "double{NAN}",
       .least_int = "INT64_MIN",
       .library_constant = [](std::string_view name) { return std::string(name); }},
      cpp::paths,
      cpp::rules,
      cpp::generated};
  return writer;
}

}  // namespace gdparity::commands::port
