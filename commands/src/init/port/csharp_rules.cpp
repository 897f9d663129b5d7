#include <algorithm>

#include "base/lists.hpp"
#include "init/port/csharp.hpp"

namespace gdparity::commands::port {
namespace csharp {
namespace {

constexpr std::string_view kReserved =
    "abstract as base bool break byte case catch char checked class const continue decimal default "
    "delegate do double else enum event explicit extern false finally fixed float for foreach goto "
    "if implicit in int interface internal is lock long namespace new null object operator out "
    "override params private protected public readonly ref return sbyte sealed short sizeof "
    "stackalloc static string struct switch this throw true try typeof uint ulong unchecked unsafe "
    "ushort using virtual void volatile while "
    "Equals Finalize GetHashCode GetType MemberwiseClone ReferenceEquals ToString Main "
    "Autoloads Delegate Duplicate EngineValue GD GdName GdParity GetNode GodotObject "
    "NotImplementedException "
    "Port "
    "Registrations System";

constexpr std::string_view kGetNode =
    R"(    // `$Name`, for a child that no field holds. It is made at its first use.
    public T GetNode<T>(string child) where T : Node, new() =>
        (T)(SceneChildren[child] = SceneChildren.Get(child, null) ?? new T());
)";

std::string camel_case(std::string_view name) {
  std::string result = pascal_case(name);
  result[0] = lower_case(result[0]);
  return result;
}

/// The kit turns MaxHp back into max_hp by itself, but not Slot2 or XY.
std::string renaming(const std::string& name, std::string_view original) {
  bool is_plain = name == pascal_case(original) && !original.ends_with('_');
  for (std::string_view rest = original; !rest.empty();) {
    const std::size_t length = std::min(rest.find('_'), rest.size());
    is_plain =
        is_plain && length > 1 && rest.find_first_not_of("abcdefghijklmnopqrstuvwxyz") >= length;
    rest.remove_prefix(std::min(length + 1, rest.size()));
  }
  return is_plain ? "" : fmt::format("[GdName({})] ", string_literal(original));
}

bool is_constant(const Variable& variable) {
  return variable.is_scalar() || variable.spelled_type == "string";
}

std::string initializer(const Variable& variable) {
  const std::string& type = variable.spelled_type;
  if (const std::string made = "new " + type; variable.value.starts_with(made + " {")) {
    const std::string rest = variable.value.substr(made.size());
    return rest == " {  }" ? " = new()" : " = new()" + rest;
  }
  if (!variable.value.empty()) {
    return " = " + variable.value;
  }
  // A new struct of these is all zeros.
  static const Words identities = words_of("Basis Quaternion Transform2D Transform3D");
  return type == "string"            ? " = \"\""
         : type.ends_with('>')       ? " = new()"
         : type == "Color"           ? " = GdParity.Color.Black"
         : identities.contains(type) ? " = GdParity." + type + ".Identity"
                                     : "";
}

std::string field_lines(const std::vector<Variable>& fields, std::string_view modifiers) {
  std::string text;
  for (const Variable& field : fields) {
    text += fmt::format("{}    {}{} {} {}{};\n", comment_line(field.note, 4),
                        renaming(field.name, field.original), modifiers, field.spelled_type,
                        field.name, initializer(field));
  }
  return text;
}

std::string constant_lines(const Struct& each) {
  std::string text;
  for (const Variable& constant : each.constants) {
    text +=
        fmt::format("    public {} {} {}{};\n", is_constant(constant) ? "const" : "static readonly",
                    constant.spelled_type, constant.name, initializer(constant));
  }
  return text + comment_lines(each.notes, 4);
}

std::vector<std::string> parameter_list(const Method& method) {
  std::vector<std::string> parts;
  for (const Variable& parameter : method.parameters) {
    parts.push_back(parameter.spelled_type + ' ' + parameter.name +
                    (has_default(method, parts.size()) ? " = " + parameter.value : ""));
  }
  return parts;
}

/// Only its own class can raise an event, so each has a method for the others.
std::string signal_lines(const Method& signal) {
  const auto types = list_of<std::string>(signal.parameters, &Variable::spelled_type);
  const auto arguments = list_of<std::string>(signal.parameters, &Variable::name);
  return fmt::format(
      "    {}public event {}? {};\n{}\n", renaming(signal.name, signal.node->name),
      types.empty() ? "System.Action" : fmt::format("Action<{}>", separated(types, ", ")),
      signal.name,
      wrapped("    public void " + signal.emitter + '(', parameter_list(signal),
              fmt::format(") => {}?.Invoke({});", signal.name, separated(arguments, ", ")), 4));
}

std::string stub(const Method& method) {
  constexpr std::string_view kModifiers[] = {"", "static ", "virtual ", "override "};
  const std::string start =
      fmt::format("    public {}{} {}(", kModifiers[static_cast<std::size_t>(method.dispatch)],
                  method.result.spelled_type, method.name);
  return fmt::format("{}{}\n    {{\n        throw new NotImplementedException();\n    }}\n",
                     comment_line(method.heading(has_default), 4),
                     wrapped(start, parameter_list(method), ")", 4));
}

std::string duplicate_lines(const Struct& each) {
  if (each.source == nullptr) {
    return each.original == "Resource"
               ? "    public virtual Resource Duplicate() => (Resource)MemberwiseClone();\n"
               : "";
  }
  std::string body;
  for (const std::string& step : *each.copies) {
    body += fmt::format("        copy.{};\n", step);
  }
  return fmt::format(
      "    public override Resource Duplicate()\n    {{\n        var copy = new {}();\n{}"
      "        return copy;\n    }}\n",
      each.name, body);
}

std::vector<std::string> paths(const std::string& class_name) {
  return {std::string(kRulesFolder) + class_name + ".cs"};
}

FileTexts rules(const Struct& each) {
  return {{paths(each.name)[0], fmt::format("{}\n{}\n{}{}", kFileStart, comment(each.source->id()),
                                            definition(each), statics_definition(each))}};
}

}  // namespace

bool has_default(const Method& method, std::size_t index) {
  return std::ranges::all_of(std::span(method.parameters).subspan(index), [](const Variable& each) {
    return !each.value.empty() && (is_constant(each) || each.value == "null");
  });
}

std::string definition(const Struct& each) {
  std::vector<std::string> parts = {constant_lines(each), "", field_lines(each.fields, "public")};
  for (const Method& signal : each.signals) {
    parts[1] += signal_lines(signal);
  }
  for (const Method& method : each.methods) {
    parts.push_back(stub(method));
  }
  parts.push_back(each.copies ? duplicate_lines(each) : "");
  parts.emplace_back(each.is_node() ? kGetNode : "");
  std::erase(parts, "");
  return fmt::format("[GdName({})]\npublic class {}{}{}\n", string_literal(each.original),
                     each.name, each.base.empty() ? "" : " : " + each.base,
                     parts.empty() ? " { }" : fmt::format("\n{{\n{}}}", separated(parts, "\n")));
}

std::string statics_definition(const Struct& each) {
  return each.statics.empty()
             ? ""
             : fmt::format("\npublic static class {}\n{{\n{}}}\n", each.statics_type,
                           field_lines(each.statics, "public static"));
}

}  // namespace csharp

const Writer& csharp_writer() {
  static const Writer writer{{.style = {.member = pascal_case,
                                        .constant = pascal_case,
                                        .parameter = csharp::camel_case,
                                        .reserved = words_of(csharp::kReserved)},
                              .types = {{"int", "long"},
                                        {"float", "double"},
                                        {"String", "string"},
                                        {"Variant", "object?"},
                                        {"Callable", "Delegate?"},
                                        {"PackedByteArray", "List<byte>"},
                                        {"PackedInt32Array", "List<int>"},
                                        {"PackedInt64Array", "List<long>"},
                                        {"PackedFloat32Array", "List<float>"},
                                        {"PackedFloat64Array", "List<double>"},
                                        {"PackedStringArray", "List<string>"},
                                        {"PackedVector2Array", "List<Vector2>"},
                                        {"PackedVector3Array", "List<Vector3>"},
                                        {"PackedVector4Array", "List<Vector4>"},
                                        {"PackedColorArray", "List<Color>"}},
                              .array = "List<{}>",
                              .dictionary = "GdDictionary<{}, {}>",
                              .reference = "{}?",
                              .scope = ".",
                              .library_in_full = "GdParity.",
                              .port_in_full = "Port.",
                              .construction = "new {}({})",
                              .generator = "new RandomNumberGenerator()",
                              .container = "new {} {{ {} }}",
                              .entry = "[{}] = {}",
                              .boxed = "{}",
                              .node_path = "new EngineValue(\"NodePath\", {})",
                              .boxed_int = "L",
                              .cast = "({})({})",
                              .null = "null",
                              .infinity = "double.PositiveInfinity",
                              .not_a_number = "double.NaN",
                              .least_int = "long.MinValue",
                              .library_constant =
                                  [](std::string_view name) {
                                    return pascal_case(name) +
                                           (name == "MIN" || name == "MAX" ? "Value" : "");
                                  }},
                             csharp::paths,
                             csharp::rules,
                             csharp::generated};
  return writer;
}

}  // namespace gdparity::commands::port
