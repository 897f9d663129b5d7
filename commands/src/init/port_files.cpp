#include <algorithm>

#include "init/port/contents.hpp"
#include "init/port/needs.hpp"
#include "init/texts.hpp"

namespace gdparity::commands {

const std::map<std::string, std::string_view>& template_files();

namespace {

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
      {"cpp",
       "cmake -S port -B port/build -DCMAKE_BUILD_TYPE=Release -DGDPARITY_PLACES=ON && "
       ""
       "cmake --build port/build --config Release",
       "port/build/driver", "", "", &port::cpp_writer()},
      {"csharp", "dotnet build port -c Release -o port/out", "dotnet port/out/Port.dll",
       "share/gdparity/nuget", "nuget", &port::csharp_writer()}};
  const auto* language = std::ranges::find(languages, name, &Language::name);
  if (language == std::end(languages)) {
    throw Error(fmt::format("there is no driver kit for \"{}\"", name),
                "Choose cpp or csharp. For another language, take either and follow protocol.md "
                "in the manual.");
  }
  if (!fs::exists(packages_of(*language))) {
    throw Error(
        {packages_of(*language).string()}, "this gdparity came without its C# packages",
        "Build it with -DGDPARITY_CSHARP=ON, or put those of `scripts/package csharp` there.");
  }
  return *language;
}

std::vector<const gdscript::Class*> scripts_with_unknown_constants(const PortPlan& plan) {
  const gdscript::Game& game = plan.analysis->game();
  const port::Values values(plan);
  const auto is_unknown = [&](const gdscript::Node* member) {
    return member->kind == gdscript::Kind::kConstant && !values.of(*member) &&
           !plan.analysis->resolver().type_of(*member).is_object();
  };
  const port::Needs needs = port::needs_of(plan);
  std::vector<const gdscript::Class*> scripts;
  for (const gdscript::Class& owner : game.classes()) {
    const gdscript::Class* root = &game.class_of(owner.script->root());
    if (needs.whole.contains(&owner) && std::ranges::count(scripts, root) == 0 &&
        std::ranges::count(plan.tables, root, &PlannedTable::script) == 0 &&
        std::ranges::any_of(owner.node->children, is_unknown)) {
      scripts.push_back(root);
    }
  }
  return scripts;
}

bool is_generated(std::string_view path) { return path.starts_with(port::kGeneratedFolder); }

FileTexts port_files(const Language& language, const PortPlan& plan, const fs::path& folder) {
  if (fs::exists(folder / "gdparity.json")) {
    // A port that a person started has a layout of its own.
    return fs::exists(folder / port::kGeneratedFolder) ? write_port(*language.writer, plan, folder)
                                                       : FileTexts();
  }
  FileTexts files = write_port(*language.writer, plan, folder);
  for (const auto& [name, text] : template_files()) {
    if (fs::path(name).parent_path() == language.name) {
      files["port/" + fs::path(name).stem().string()] =
          filled_template(name, {{"PACKAGES", packages_of(language).generic_string()},
                                 {"VERSION", GDPARITY_VERSION},
                                 {"GODOT", fmt::format("4.{}", plan.godot_minor)}});
    }
  }
  return files;
}

}  // namespace gdparity::commands
