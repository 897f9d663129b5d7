#include <algorithm>

#include "init/texts.hpp"

namespace gdparity::commands {

const std::map<std::string, std::string_view>& template_files();

namespace {

/// How a language spells GDScript's types. A `{}` stands for another type, or the engine's name.
struct Spelling {
  std::map<std::string, std::string> simple;
  std::string array;
  std::string dictionary;
  std::string library_type;
  std::string any_value;

  std::string of(const gdscript::Type& type) const {
    const std::string name(type.name);
    const auto inner = [&](std::size_t index, const char* otherwise) {
      return of(index < type.elements.size() ? type.elements[index] : gdscript::Type{otherwise});
    };
    static const std::map<std::string, std::string> same_as = {{"Variant", "int"},
                                                               {"StringName", "String"}};
    static const std::map<std::string, std::string> elements = {
        {"PackedByteArray", "int"},        {"PackedInt32Array", "int"},
        {"PackedInt64Array", "int"},       {"PackedFloat32Array", "float"},
        {"PackedFloat64Array", "float"},   {"PackedStringArray", "String"},
        {"PackedVector2Array", "Vector2"}, {"PackedVector3Array", "Vector3"},
        {"PackedVector4Array", "Vector4"}, {"PackedColorArray", "Color"}};
    constexpr std::string_view kInLibrary[] = {
        "Vector2", "Vector2i",    "Vector3", "Vector3i",    "Rect2",
        "Rect2i",  "Transform2D", "Vector4", "Vector4i",    "Plane",
        "AABB",    "Quaternion",  "Basis",   "Transform3D", "Color"};
    if (simple.contains(name) || same_as.contains(name)) {
      return simple.at(same_as.contains(name) ? same_as.at(name) : name);
    }
    if (name == "Array" || elements.contains(name)) {
      return fmt::format(fmt::runtime(array),
                         inner(0, name == "Array" ? "int" : elements.at(name).c_str()));
    }
    if (name == "Dictionary") {
      return fmt::format(fmt::runtime(dictionary), inner(0, "String"), inner(1, "int"));
    }
    return std::ranges::count(kInLibrary, name) > 0 ? fmt::format(fmt::runtime(library_type), name)
                                                    : any_value;
  }
};

/// Good names in GDScript that C++ or C# has taken.
std::string usable(const std::string& name) {
  constexpr std::string_view kTaken =
      " auto base case char checked default delete double event fixed lock long new object "
      "operator out params random ref short string switch template this ";
  return kTaken.find(' ' + name + ' ') == std::string::npos ? name : name + '_';
}

std::vector<std::string> names_in(const PlannedTable& table) {
  std::vector<std::string> names;
  for (const auto& [name, value] : table.values) {
    names.push_back(name.as_text());
  }
  return names;
}

std::string cpp_probe(const PlannedProbe& candidate) {
  const Spelling spelling{
      {{"bool", "bool"}, {"int", "std::int64_t"}, {"float", "double"}, {"String", "std::string"}},
      "std::vector<{}>",
      "gd::Dictionary<{}, {}>",
      "gd::{}",
      "gdparity::Value"};
  std::vector<std::string> parameters(candidate.draws ? 1 : 0, "gd::GlobalRandom& random");
  for (const PlannedParameter& parameter : candidate.parameters) {
    const std::string type = spelling.of(parameter.type);
    const bool is_changed = candidate.changes_arguments && type.ends_with('>');
    parameters.push_back(
        fmt::format("{}{} {}", type, is_changed ? "&" : "", usable(parameter.name)));
  }
  return fmt::format(R"(driver.probe("{}", []({}) {{ ... }});)", candidate.name,
                     fmt::join(parameters, ", "));
}

std::string cpp_table(const PlannedTable& table) {
  return fmt::format(R"(driver.constants("{}", {{{{"{}", ...}}}});)", table.name,
                     fmt::join(names_in(table), R"(", ...}, {")"));
}

std::string csharp_probe(const PlannedProbe& candidate) {
  const Spelling spelling{
      {{"bool", "bool"}, {"int", "long"}, {"float", "double"}, {"String", "string"}},
      "List<{}>",
      "GdDictionary<{}, {}>",
      "{}",
      "Value"};
  std::vector<std::string> parameters(candidate.draws ? 1 : 0, "GlobalRandom random");
  for (const PlannedParameter& parameter : candidate.parameters) {
    parameters.push_back(spelling.of(parameter.type) + ' ' + usable(parameter.name));
  }
  return fmt::format(R"(driver.Probe("{}", ({}) => ...);)", candidate.name,
                     fmt::join(parameters, ", "));
}

std::string csharp_table(const PlannedTable& table) {
  return fmt::format(R"(driver.Constants("{}", typeof(...)); // {})", table.name,
                     fmt::join(names_in(table), ", "));
}

fs::path packages_of(const Language& language) {
  const fs::path folder = own_program().parent_path();
  const bool is_built = fs::exists(folder / "CMakeCache.txt");
  return ((is_built ? folder / language.built_packages
                    : folder.parent_path() / language.installed_packages) /
          "")
      .parent_path();
}

}  // namespace

const Language& find_language(const std::string& name) {
  static const Language languages[] = {
      {"cpp", "cmake -S port -B port/build -DCMAKE_BUILD_TYPE=Release && cmake --build port/build",
       fs::path("port/build/driver").make_preferred().string(), "", "", cpp_probe, cpp_table, "  "},
      {"csharp", "dotnet build port -c Release -o port/out", "dotnet port/out/Port.dll",
       "share/gdparity/nuget", "nuget", csharp_probe, csharp_table, ""}};
  const auto* language = std::ranges::find(languages, name, &Language::name);
  if (language == std::end(languages)) {
    throw Error(fmt::format("there is no driver kit for \"{}\"", name),
                "Choose cpp or csharp. For another language, take either and follow protocol.md "
                "in the manual.");
  }
  if (!fs::exists(packages_of(*language))) {
    throw Error({packages_of(*language).string()}, "this gdparity came without its C# packages",
                "Build it with -DGDPARITY_CSHARP=ON.");
  }
  return *language;
}

FileTexts port_files(const Language& language, const PortPlan& plan, const fs::path& folder) {
  if (fs::exists(folder / "gdparity.json")) {
    return {};
  }
  std::string lines;
  for (const PlannedProbe& candidate : plan.probes) {
    lines += fmt::format("\n{0}// {1}\n{0}// {2}\n", language.indent, candidate.function->id(),
                         language.probe_line(candidate));
  }
  for (const PlannedTable& table : plan.tables) {
    lines += fmt::format("\n{0}// {1}\n{0}// {2}\n", language.indent, table.script->id(),
                         language.table_line(table));
  }
  FileTexts files;
  for (const auto& [name, text] : template_files()) {
    if (fs::path(name).parent_path() == language.name) {
      files["port/" + fs::path(name).stem().string()] =
          filled_template(name, {{"PACKAGES", packages_of(language).generic_string()},
                                 {"REGISTRATIONS", lines},
                                 {"VERSION", GDPARITY_VERSION}});
    }
  }
  return files;
}

}  // namespace gdparity::commands
