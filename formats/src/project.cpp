#include "formats/project.hpp"

#include <algorithm>
#include <set>

#include "base/lists.hpp"
#include "declarations.hpp"
#include "formats/path.hpp"
#include "formats/reached_marks.hpp"
#include "gdparity/protocol/value_json.hpp"

namespace gdparity::inline formats {
namespace {

class ProjectReader {
 public:
  explicit ProjectReader(Project& project) : project_(project) {}

  /// Reads a file that inherits `game` from the one that includes it.
  Node read_part(const fs::path& file, Game game, Inherited scope) {
    Node root = Node::read_versioned(file);
    root.allow_only({"gdparity", "$schema", "port", "build", "timeout", "include", "game",
                     "adapters", "references", "ignore", "data", "probes", "constants",
                     "simulations", "domains", "ignore_fields", "coverage_floor"});
    seen_.insert(fs::canonical(file));
    const fs::path folder = file.parent_path();
    override_game(root, folder, game);
    add_named_domains(root.entries("domains"), scope.domains);
    append(scope.ignore_fields, root.texts("ignore_fields"));
    for (const Node& node : root.list("probes")) {
      add_probe(project_, index_of(game), node, scope);
    }
    for (const Node& node : root.list("constants")) {
      add_constants(project_, index_of(game), node);
    }
    for (const Node& node : root.list("simulations")) {
      add_simulation(project_, index_of(game), node, folder, scope);
    }
    for (const Node& node : root.list("include")) {
      const fs::path path = read_path(node, folder);
      for (const fs::path& part : fs::is_directory(path) ? files_below(path) : std::vector{path}) {
        if (part != path && !has_json_name(part)) {
          project_.unread_files.push_back({part, part.stem().string(), kNoJsonName});
          continue;
        }
        if (!fs::is_regular_file(part) || seen_.contains(fs::canonical(part))) {
          node.fail(fmt::format("{} is missing, or included twice", part.string()),
                    "Name each part once, starting from this file's folder.");
        }
        read_part(part, game, scope);
      }
    }
    // A project with nothing in it yet still has its game, for `add` and `capture`.
    if (project_.games.empty() && root.has("game")) {
      index_of(game);
    }
    return root;
  }

  /// Tells each game what is gdparity's own, once all parts are read.
  void share_own_paths() {
    std::vector<fs::path> own(seen_.begin(), seen_.end());
    for (const Game& game : project_.games) {
      own.insert(own.end(),
                 {game.found / "cases", game.found / "scenarios", game.found / "captured",
                  game.references / kFunctionMapName, game.references / kCoverageFolder});
      for (const char* name : {".draft", ".committed", "forks", "adopted"}) {
        own.push_back(game.references / name);
      }
    }
    for (Game& game : project_.games) {
      game.own_paths = own;
    }
  }

 private:
  static void override_game(const Node& root, const fs::path& folder, Game& game) {
    if (const Node* node = root.find("game")) {
      game.folder = read_path(*node, folder);
      game.adapters.clear();
      game.data.clear();
      game.found = folder / "found";
      game.place = node->place();
    }
    if (const Node* node = root.find("adapters")) {
      game.adapters = read_path(*node, folder);
    }
    if (const Node* node = root.find("references")) {
      game.references = read_path(*node, folder);
    }
    append(game.ignore, root.texts("ignore"));
    for (const Node& node : root.list("data")) {
      if (fs::path(node.text()).has_root_path()) {
        node.fail("this path would put a folder of this machine into the lock",
                  "Write it starting from this file's folder.");
      }
      game.data.push_back(read_path(node, folder));
    }
  }

  std::size_t index_of(const Game& game) {
    std::vector<Game>& games = project_.games;
    const auto found = std::ranges::find(games, game.references, &Game::references);
    if (found == games.end()) {
      games.push_back(game);
      return games.size() - 1;
    }
    if (found->folder != game.folder || found->adapters != game.adapters) {
      throw Error(game.place, "two games share the folder " + game.references.string(),
                  R"(Give each its own "references".)");
    }
    for (const fs::path& path : game.data) {
      if (std::ranges::count(found->data, path) == 0) {
        found->data.push_back(path);
      }
    }
    return found - games.begin();
  }

  Project& project_;
  std::set<fs::path> seen_;
};

/// Letter case does not tell names apart, because it does not tell files apart everywhere.
template <class Named>
void require_unique_names(const std::vector<Named>& all) {
  std::map<std::string, Place> seen;
  for (const Named& named : all) {
    const auto [first, is_new] = seen.emplace(lower_case(named.name), named.place);
    if (!is_new) {
      throw Error(named.place,
                  fmt::format("the name \"{}\" is taken, at {}", named.name, first->second.text()),
                  "Rename one of the two.");
    }
  }
}

}  // namespace

Dictionary ChosenCase::fields() const {
  Dictionary parts{{"in", in}};
  if (!state.empty()) {
    parts.emplace_back("state", state);
  }
  if (seed) {
    parts.emplace_back("seed", *seed);
  }
  return parts;
}

bool Probe::has_objects() const {
  return state.has_objects() || std::ranges::any_of(inputs, &Domain::has_objects);
}

Unit Subject::unit() const {
  if (probe() != nullptr) {
    return Unit::kCases;
  }
  return table() != nullptr ? Unit::kConstants : Unit::kScenarios;
}

fs::path Project::folder() const { return file.has_parent_path() ? file.parent_path() : "."; }

fs::path Project::work_folder() const { return work_folder_beside(file); }

fs::path work_folder_beside(const fs::path& file) {
  fs::path work = file.parent_path() / ".gdparity";
  if (!fs::exists(work / ".gitignore")) {
    write_file(work / ".gitignore", "*\n");
  }
  return work;
}

Project read_project(const fs::path& path) {
  Project project{path.empty() || fs::is_directory(path) ? path / "gdparity.json" : path};
  if (!fs::exists(project.file)) {
    throw Error({project.file.string()}, "there is no project here",
                "Go to its folder, name it with --project, or start one with `gdparity init`.");
  }
  const fs::path folder = project.file.parent_path();
  const Game inherited{.references = (folder / "references").lexically_normal(),
                       .found = folder / "found",
                       .place = {project.file.string()}};
  ProjectReader reader(project);
  const Node root = reader.read_part(project.file, inherited, {});
  reader.share_own_paths();
  project.port = root.text_or("port", "");
  project.build = root.text_or("build", "");
  if (const Node* timeout = root.find("timeout")) {
    project.timeout = timeout->number();
    timeout->require(project.timeout > 0 && project.timeout < 1e6, "a positive number of seconds");
  }
  if (const Node* floor = root.find("coverage_floor")) {
    project.coverage_floor = floor->number();
    floor->require(floor->number() >= 0 && floor->number() <= 100, "a percentage, from 0 to 100");
  }
  require_unique_names(project.subjects);
  require_unique_names(project.simulations);
  add_unclaimed_finds(project);
  return project;
}

bool passes_filters(const std::vector<std::string>& globs, std::string_view name,
                    std::string_view stage) {
  return globs.empty() || std::ranges::any_of(globs, [&](const std::string& glob) {
           return matches_glob(glob, name) || matches_glob(glob, stage);
         });
}

fs::path found_cases_file(const Game& game, const std::string& probe) {
  return game.found / "cases" / (probe + ".json");
}

fs::path found_scenarios_folder(const Game& game, const std::string& simulation) {
  return game.found / "scenarios" / simulation;
}

void add_found_case(const Game& game, const Subject& probe, const ChosenCase& found) {
  const fs::path file = found_cases_file(game, probe.name);
  Array examples;
  if (fs::exists(file)) {
    examples = Node::read_versioned(file).at("examples").value().as_array();
  }
  const Dictionary parts = found.fields();
  const Value example = parts.size() > 1 ? Value(parts) : Value(found.in);
  if (std::ranges::find(examples, example) == examples.end()) {
    examples.push_back(example);
  }
  write_file(file, fmt::format("{{\"gdparity\":{},\"examples\":[\n  {}\n]}}\n", kFormatVersion,
                               separated(examples, ",\n  ", to_json)));
}

}  // namespace gdparity::inline formats
