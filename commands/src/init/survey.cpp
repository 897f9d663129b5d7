#include "init/survey.hpp"

#include <algorithm>
#include <set>

#include "formats/c_library.hpp"
#include "formats/path.hpp"
#include "runner/game_copy.hpp"
#include "runner/variant_bytes.hpp"

namespace gdparity::commands {

const std::map<std::string, std::string_view>& godot_survey_files();

namespace {

constexpr Seconds kLongestSurvey{600};

Value ask_godot(const runner::Godot& godot, const Game& game) {
  const runner::GameCopy copy(godot, game);
  const ScratchFolder scratch;
  for (const auto& [name, text] : runner::godot_driver_files()) {
    write_file(scratch.path() / "driver" / name, text);
  }
  for (const auto& [name, text] : godot_survey_files()) {
    write_file(scratch.path() / "survey" / name, text);
  }
  const fs::path script = scratch.path() / "survey" / "survey.gd";
  const fs::path answer = scratch.path() / "answer";
  Process process(
      godot.launch(copy.folder(), scratch.path(),
                   {"--no-header", "--script", script.string(), "--", answer.string()}));
  process.close_input();
  if (!process.wait(kLongestSurvey) || !fs::exists(answer)) {
    throw Error(game.place, "Godot could not list the scripts. It printed: " + process.output(),
                "Check that the game's autoloads start with `godot --headless`.");
  }
  return runner::read_variant(read_file(answer));
}

ScriptType read_type(const Value& described) {
  ScriptType type{described["name"].as_text(), described.get("values", Array{}).as_array()};
  const Value inner = described.get("inner", Array{});
  std::ranges::transform(inner.as_array(), std::back_inserter(type.inner), read_type);
  return type;
}

std::vector<Parameter> read_parameters(const Value& described) {
  std::vector<Parameter> parameters;
  for (const Value& parameter : described.as_array()) {
    parameters.push_back({parameter["name"].as_text(), read_type(parameter["type"])});
  }
  return parameters;
}

/// The C library's functions behind the words of a function's own body.
std::vector<std::string> c_functions_in(const Array& words) {
  static const std::multimap<std::string, std::string> behind = {
      {"angle", "atan2f"},    {"angle_to", "atan2f"}, {"angle_to_point", "atan2f"},
      {"from_angle", "sinf"}, {"from_angle", "cosf"}, {"rotated", "sinf"},
      {"rotated", "cosf"},    {"ease", "pow"}};
  std::set<std::string> functions;
  for (const Value& word : words) {
    if (std::ranges::count(kCLibraryFunctions, word.as_text(), &CLibraryFunction::name) > 0) {
      functions.insert(word.as_text());
    }
    for (auto [at, end] = behind.equal_range(word.as_text()); at != end; ++at) {
      functions.insert(at->second);
    }
  }
  return {functions.begin(), functions.end()};
}

/// Hands out names that a project accepts, each once.
class Names {
 public:
  std::string take(const std::string& wanted) {
    std::string name = wanted;
    for (int copy = 2; !taken_.insert(lower_case(name)).second; ++copy) {
      name = fmt::format("{}_{}", wanted, copy);
    }
    return name;
  }

  /// A script's stage: its file's name, which may hold no dot.
  std::string take_stage(const std::string& script) {
    std::string stem = fs::path(script).stem().string();
    std::ranges::replace_if(
        stem,
        [](char letter) {
          return !is_valid_name({&letter, 1});
        },
        '_');
    return take(stem);
  }

 private:
  std::set<std::string> taken_;
};

void add_script(const Value& script, Names& names, Survey& survey) {
  const std::string& path = script["path"].as_text();
  const std::string stage = names.take_stage(path);
  for (const Value& function : script["functions"].as_array()) {
    const std::string& name = function["name"].as_text();
    survey.candidates.push_back({path, name, names.take(fmt::format("{}.{}", stage, name)),
                                 read_parameters(function["parameters"]),
                                 c_functions_in(function["words"].as_array()),
                                 function["obstacle"].as_text(), function["skeleton"].as_text(),
                                 read_parameters(function["skeleton_inputs"])});
  }
  if (const Dictionary& constants = script["constants"].as_dictionary(); !constants.empty()) {
    survey.tables.push_back({path, names.take(stage + ".constants")});
    for (const auto& [name, value] : constants) {
      survey.tables.back().constants.push_back(name.as_text());
    }
  }
}

}  // namespace

void Survey::leave_out(const std::string& script, const std::string& error) {
  broken_scripts.push_back(error.starts_with(script) ? error : script + ": " + error);
}

Survey survey_game(const runner::Godot& godot, const Game& game) {
  const Value scripts = ask_godot(godot, game);
  Survey survey{scripts.as_array().size()};
  Names names;
  for (const Value& script : scripts.as_array()) {
    if (const Value* error = script.find("error")) {
      survey.leave_out(script["path"].as_text(), error->as_text());
    } else {
      add_script(script, names, survey);
    }
  }
  return survey;
}

}  // namespace gdparity::commands
