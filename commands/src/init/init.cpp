#include "commands/init.hpp"

#include <algorithm>

#include "formats/sources.hpp"
#include "gdparity/protocol/value_json.hpp"
#include "init/later.hpp"
#include "init/trial.hpp"
#include "init/unguarded_routes.hpp"
#include "runner/game_scripts.hpp"

namespace gdparity::commands {
namespace {

/// What a project has already.
struct Taken {
  std::set<std::string> scripts;
  /// In lower case.
  std::set<std::string> stages;
  std::set<std::string> domains;
};

Game find_game(const fs::path& given) {
  const fs::path folder =
      given.filename() == "project.godot" ? fs::absolute(given).parent_path() : given;
  Game game{.folder = folder, .place = {folder.string()}};
  if (!is_at_hand(game)) {
    throw Error(game.place, "this is no Godot project",
                "Name the folder that holds project.godot.");
  }
  return game;
}

void require_room(const FileTexts& files, const fs::path& folder) {
  for (const auto& [name, text] : files) {
    const fs::path path = (folder / name).lexically_normal();
    const fs::path top = (folder / *fs::path(name).begin()).lexically_normal();
    const bool is_blocked = top != path && fs::exists(top) && !fs::is_directory(top);
    if (is_blocked || (fs::exists(fs::symlink_status(path)) && !is_generated(name))) {
      throw Error({(is_blocked ? top : path).string()},
                  "it is there already, so nothing was written",
                  "Move it away, or start in another folder with --folder.");
    }
  }
}

void require_new_project(const fs::path& folder, const fs::path& game) {
  const fs::path project = (folder / "gdparity.json").lexically_normal();
  if (fs::exists(project)) {
    throw Error({project.string()}, "there is a project here already, so nothing was written",
                "For more scripts, run `gdparity add GLOB`.");
  }
  for (const std::string_view name : {kProbesFolder, std::string_view("port"), kLeftOutFile}) {
    const fs::path path = (folder / name).lexically_normal();
    const fs::path from_game =
        fs::weakly_canonical(fs::absolute(path)).lexically_relative(fs::canonical(game));
    if (!from_game.empty() && *from_game.begin() != "..") {
      throw Error({path.string()}, "this would be in the game's folder, which is left as it is",
                  "Choose a folder beside the game, as in --folder ../parity.");
    }
  }
  // All that lies in this one becomes part of the project.
  require_room({{std::string(kProbesFolder), ""},
                {"port/generated", ""},
                {"port/rules", ""},
                {std::string(kLeftOutFile), ""}},
               folder);
}

void require_consent(const gdscript::Game& scripts, const Game& game,
                     const ProposalOptions& options) {
  std::vector<std::string> files;
  for (const auto& [path, text] : scripts.texts()) {
    if (gdscript::Game::is_foreign_code(path)) {
      files.push_back(path);
    }
  }
  for (const gdscript::Autoload& autoload : scripts.autoloads()) {
    if (std::string file = unguarded_file_in(scripts, autoload.path); !file.empty()) {
      files.push_back(std::move(file));
    }
  }
  if (!files.empty() && !(options.may_run_unguarded && options.may_run_unguarded(files))) {
    throw Error(
        game.place,
        fmt::format("the game has code that cannot be guarded, such as {}, so it was not run",
                    files.front()),
        "If you trust that code with your files and network, add --run-unguarded.");
  }
}

std::vector<const gdscript::Class*> choose_scripts(const gdscript::Game& scripts, const Game& game,
                                                   const ProposalOptions& options,
                                                   const Taken& taken, Proposed& result) {
  std::vector<std::string> paths;
  std::vector<const gdscript::Class*> chosen;
  for (const Error& error : scripts.unreadable()) {
    if (is_asked_for(options.globs, paths.emplace_back(error.place().file))) {
      result.broken_scripts.push_back(error.place().text() + ": " + error.problem());
    }
  }
  for (const auto& [path, script] : scripts.scripts()) {
    if (!is_asked_for(options.globs, paths.emplace_back(path)) ||
        is_asked_for({std::string(kAdaptersFolder) + '/'}, path)) {
      continue;
    }
    if (taken.scripts.contains(path)) {
      ++result.scripts_kept;
    } else {
      chosen.push_back(&scripts.class_of(script->root()));
    }
  }
  if (paths.empty()) {
    throw Error(game.place, "the game has no GDScript", "Name the folder of a game that has.");
  }
  for (const std::string& glob : options.globs) {
    if (std::ranges::none_of(paths,
                             [&](const std::string& path) { return is_asked_for({glob}, path); })) {
      throw Error(
          game.place, fmt::format("no script fits \"{}\"", glob),
          fmt::format("Give a path from the game's folder, such as {}, or a part of it with `*`.",
                      paths.back()));
    }
  }
  result.scripts = chosen.size() + result.broken_scripts.size();
  return chosen;
}

PortPlan plan_of_port(const gdscript::Analysis& analysis, const Survey& survey, Proposed& result) {
  PortPlan plan{&analysis};
  for (const SurveyedScript& script : survey) {
    if (!script.error.empty()) {
      result.broken_scripts.push_back(script.error.starts_with(script.path())
                                          ? script.error
                                          : script.path() + ": " + script.error);
    }
    if (!script.table.name.empty()) {
      plan.tables.push_back(script.table);
    }
    for (const Candidate& candidate : script.candidates) {
      if (!candidate.is_probe()) {
        ++result.left_out[candidate.reason.kind];
        continue;
      }
      plan.probes.emplace_back(candidate.proposals.front().planned).name = candidate.name;
      for (const std::string& gap : candidate.lacks) {
        ++result.lacking[gap];
      }
    }
  }
  result.probes = plan.probes.size();
  result.tables = plan.tables.size();
  return plan;
}

/// Writes `files`, and those for the scripts that are asked for.
Proposed propose_scripts(const Project& project, const Taken& taken, const Language* language,
                         const ProposalOptions& options, FileTexts files) {
  const Game& game = project.games.front();
  const fs::path folder = project.folder();
  const runner::Godot godot = runner::find_godot(options.godot);
  runner::require_copyable(game);
  Proposed result{.engine = godot.version};
  const std::unique_ptr<gdscript::Game> scripts = runner::read_scripts(game_files(game));
  const auto chosen = choose_scripts(*scripts, game, options, taken, result);
  require_consent(*scripts, game, options);

  const gdscript::Analysis analysis(*scripts);
  Survey survey = survey_scripts(analysis, chosen, options, taken.stages);
  Trial trial(godot, project, survey);
  PortPlan plan = plan_of_port(analysis, survey, result);
  if (result.scripts > 0 && result.broken_scripts.size() == result.scripts && result.probes == 0) {
    throw Error(game.place, "no script compiles: " + result.broken_scripts.front(),
                "Check that this Godot's editor runs the game.");
  }

  files.merge(script_files(survey, taken.domains));
  if (language != nullptr) {
    trial.complete(plan);
    plan.godot_minor = runner::minor_version(godot.version).value();
    files.merge(port_files(*language, plan, folder));
  }
  require_room(files, folder);
  const fs::path left_out = folder / kLeftOutFile;
  files[std::string(kLeftOutFile)] =
      left_out_text(survey, fs::exists(left_out) ? read_file(left_out) : "");
  fs::create_directories(folder / kProbesFolder);
  for (const auto& [name, text] : files) {
    write_file(folder / name, text);
    result.files.push_back(name);
  }
  return result;
}

Taken taken_in(const Project& project) {
  const Node root = Node::read_versioned(project.file);
  Taken taken;
  for (const Subject& subject : project.subjects) {
    taken.stages.insert(lower_case(subject.name.substr(0, subject.name.find('.'))));
    if (subject.table() != nullptr) {
      taken.scripts.insert(subject.table()->script);
    } else if (const Probe* probe = subject.probe()) {
      taken.scripts.insert(probe->call.substr(0, probe->call.rfind(':')));
    }
  }
  if (const fs::path parts = project.folder() / kProbesFolder; fs::exists(parts)) {
    for (const fs::path& file : files_below(parts)) {
      taken.stages.insert(lower_case(file.stem().string()));
    }
  }
  if (const Node* domains = root.find("domains")) {
    for (const Node& domain : domains->members()) {
      taken.domains.insert(domain.key());
    }
  }
  return taken;
}

/// That of the port that `init` wrote, or null for another.
const Language* language_of_port(const fs::path& folder) {
  return fs::exists(folder / "port/Port.csproj")      ? &find_language("csharp")
         : fs::exists(folder / "port/CMakeLists.txt") ? &find_language("cpp")
                                                      : nullptr;
}

}  // namespace

Proposed init(const fs::path& given, const fs::path& folder, const ProposalOptions& options) {
  const Language& language = find_language(options.language);
  const Project project{.file = folder / "gdparity.json", .games = {find_game(given)}};
  const fs::path& game = project.games.front().folder;
  require_new_project(folder, game);
  const FileTexts files = {
      {"gdparity.json",
       filled_template(
           "gdparity.json.in",
           {{"GAME", to_json(fs::proximate(game, fs::absolute(folder)).generic_string())},
            {"BUILD", to_json(language.build_command)},
            {"PORT", to_json(language.port_command)}})},
      {"gdparity.schema.json", filled_template("gdparity.schema.json")}};
  require_room(files, folder);
  // Before Godot takes its time.
  const gdscript::Game no_scripts({});
  const gdscript::Analysis nothing(no_scripts);
  require_room(port_files(language, {&nothing}, ScratchFolder().path()), folder);
  return propose_scripts(project, {}, &language, options, files);
}

bool includes_probes_folder(const Project& project) {
  const Node root = Node::read_versioned(project.file);
  return std::ranges::any_of(root.list("include"), [](const Node& part) {
    return (fs::path(part.text()) / "").lexically_normal() == fs::path(kProbesFolder) / "";
  });
}

Survey survey_later(const Project& project, const gdscript::Analysis& analysis,
                    const std::vector<const gdscript::Class*>& scripts) {
  return survey_scripts(analysis, scripts, {.takes_ui = true}, taken_in(project).stages);
}

FileTexts later_files(const runner::Godot& godot, const Project& project,
                      const gdscript::Analysis& analysis, const Survey& survey) {
  FileTexts files = script_files(survey, taken_in(project).domains);
  if (const Language* language = language_of_port(project.folder())) {
    Proposed uncounted;
    PortPlan plan = plan_of_port(analysis, survey, uncounted);
    plan.keeps_stages = true;
    Survey none;
    Trial trial(godot, project, none);
    trial.complete(plan);
    files.merge(port_files(*language, plan, project.folder()));
  }
  require_room(files, project.folder());
  return files;
}

Proposed add(const fs::path& path, const ProposalOptions& options) {
  const Project project = read_project(path);
  if (!includes_probes_folder(project)) {
    throw Error(
        {project.file.string()}, "the project does not include the folder that `add` writes to",
        fmt::format(R"(Make the folder {0}, and list "{0}" under "include".)", kProbesFolder));
  }
  return propose_scripts(project, taken_in(project), language_of_port(project.folder()), options,
                         {});
}

}  // namespace gdparity::commands
