#include "commands/init.hpp"

#include <algorithm>

#include "formats/sources.hpp"
#include "init/texts.hpp"

namespace gdparity::commands {
namespace {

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

FileTexts files_of(const Survey& survey, const Language& language, const fs::path& game) {
  FileTexts files = port_files(language, survey);
  files["gdparity.json"] = project_text(survey, game, language);
  files["gdparity.schema.json"] = filled_template("gdparity.schema.json");
  files["adapters/README.md"] = adapters_text(survey);
  return files;
}

void require_room(const FileTexts& files, const fs::path& folder, const fs::path& game) {
  if (const fs::path project = folder / "gdparity.json"; fs::exists(project)) {
    throw Error({project.lexically_normal().string()},
                "there is a project here already, so nothing was written",
                "For new proposals, run init with another --folder and copy those that you want.");
  }
  for (const auto& [name, text] : files) {
    const fs::path path = (folder / name).lexically_normal();
    const fs::path from_game =
        fs::weakly_canonical(fs::absolute(path)).lexically_relative(fs::canonical(game));
    if (!from_game.empty() && *from_game.begin() != "..") {
      throw Error({path.string()}, "this would be in the game's folder, which is left as it is",
                  "Choose a folder beside the game, as in --folder ../parity.");
    }
    const bool is_blocked = fs::exists(path.parent_path()) && !fs::is_directory(path.parent_path());
    if (is_blocked || fs::exists(fs::symlink_status(path))) {
      throw Error({(is_blocked ? path.parent_path() : path).string()},
                  "it is there already, so nothing was written",
                  "Move it away, or choose another folder with --folder.");
    }
  }
}

}  // namespace

InitResult init(const InitOptions& options) {
  const Language& language = find_language(options.language);
  const Game game = find_game(options.game);
  const fs::path game_from_project = fs::proximate(game.folder, fs::absolute(options.folder));
  require_room(files_of({}, language, game_from_project), options.folder, game.folder);

  const runner::Godot godot = runner::find_godot(options.godot);
  Survey survey = survey_game(godot, game);
  if (survey.broken_scripts.size() == survey.scripts) {
    throw Error(game.place,
                survey.scripts == 0 ? "the game has no GDScript outside addons/"
                                    : "no script compiles: " + survey.broken_scripts.front(),
                "Check that this Godot's editor runs the game.");
  }
  try_candidates(godot, game.folder, survey);

  const FileTexts files = files_of(survey, language, game_from_project);
  // Again, since Godot took its time.
  require_room(files, options.folder, game.folder);
  const auto probes =
      static_cast<std::size_t>(std::ranges::count(survey.candidates, "", &Candidate::obstacle));
  InitResult result{.engine = godot.version,
                    .scripts = survey.scripts,
                    .probes = probes,
                    .tables = survey.tables.size(),
                    .needing_adapters = survey.candidates.size() - probes,
                    .broken_scripts = survey.broken_scripts};
  for (const auto& [name, text] : files) {
    write_file(options.folder / name, text);
    result.files.push_back(name);
  }
  return result;
}

}  // namespace gdparity::commands
