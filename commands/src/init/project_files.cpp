#include <algorithm>

#include "base/text.hpp"
#include "gdparity/protocol/value_json.hpp"
#include "init/texts.hpp"

namespace gdparity::commands {

const std::map<std::string, std::string_view>& template_files();

namespace {

std::string json_text(std::string_view text) {
  std::string json;
  write_json_string(json, text);
  return json;
}

std::string listed(const Array& values) {
  std::vector<std::string> texts;
  for (const Value& value : values) {
    texts.push_back(to_json(value));
  }
  return fmt::format("[{}]", fmt::join(texts, ", "));
}

/// Numbers are bounded, since a count of 2^62 is a hang and a size of 2^31 takes all memory.
std::string domain_text(const ScriptType& type, bool is_narrowed) {
  const auto inner = [&](std::size_t index, const char* otherwise) {
    return domain_text(index < type.inner.size() ? type.inner[index] : ScriptType{otherwise},
                       is_narrowed);
  };
  if (!type.values.empty()) {
    return fmt::format(R"({{"one_of": {}}})", listed(type.values));
  }
  if (type.name == "Array") {
    return fmt::format(R"({{"type": "Array", "of": {}}})", inner(0, "int"));
  }
  if (type.name == "Dictionary") {
    return fmt::format(R"({{"type": "Dictionary", "keys": {}, "of": {}}})", inner(0, "String"),
                       inner(1, "int"));
  }
  const EngineType* engine = find_engine_type(type.name);
  if (type.name == "bool" || type.name == "String" ||
      (engine != nullptr && (engine->part == Part::kText || engine->part == Part::kByte))) {
    return json_text(type.name);
  }
  const bool is_color = type.name.find("Color") != std::string::npos;
  const char* range = is_narrowed ? R"("min": 0, "max": 10)" : R"("min": -1000, "max": 1000)";
  return fmt::format(R"({{"type": "{}", {}}})", type.name == "Variant" ? "int" : type.name,
                     is_color ? R"("min": 0, "max": 1)" : range);
}

bool is_guessed(const ScriptType& type) {
  return type.name == "Variant" || std::ranges::any_of(type.inner, is_guessed) ||
         (type.inner.empty() && (type.name == "Array" || type.name == "Dictionary"));
}

std::string probe_text(const Candidate& candidate, const std::string& call,
                       const std::vector<Parameter>& parameters) {
  std::string text = fmt::format("    {{\n      \"name\": {},\n      \"call\": {}",
                                 json_text(candidate.name), json_text(call));
  for (const Parameter& parameter : parameters) {
    text += &parameter == parameters.data() ? ",\n      \"inputs\": {\n" : ",\n";
    text += is_guessed(parameter.type) ? "        // A guess: the script does not say.\n" : "";
    text += fmt::format("        {}: {}", json_text(parameter.name),
                        domain_text(parameter.type, candidate.is_narrowed));
  }
  text += parameters.empty() ? "" : "\n      }";
  if (!candidate.rests_on.empty()) {
    text +=
        ",\n      \"rests_on\": " + listed({candidate.rests_on.begin(), candidate.rests_on.end()});
  }
  return text + "\n    }";
}

}  // namespace

std::string filled_template(const std::string& name,
                            const std::map<std::string, std::string>& values) {
  std::string text(template_files().at(name));
  for (const auto& [key, value] : values) {
    if (const std::size_t at = text.find('@' + key + '@'); at != std::string::npos) {
      text.replace(at, key.size() + 2, value);
    }
  }
  return text;
}

std::string project_text(const Survey& survey, const fs::path& game, const Language& language) {
  std::string probes;
  for (const Candidate& candidate : survey.candidates) {
    if (candidate.obstacle.empty()) {
      probes += probes.empty() ? "\n" : ",\n";
      probes +=
          probe_text(candidate, candidate.script + ':' + candidate.function, candidate.parameters);
    }
  }
  std::string tables;
  for (const SurveyedTable& table : survey.tables) {
    tables += fmt::format("{}\n    {{\"name\": {}, \"script\": {}}}", tables.empty() ? "" : ",",
                          json_text(table.name), json_text(table.script));
  }
  return filled_template("gdparity.json.in", {{"GAME", json_text(game.generic_string())},
                                              {"BUILD", json_text(language.build_command)},
                                              {"PORT", json_text(language.port_command)},
                                              {"PROBES", probes},
                                              {"CONSTANTS", tables}});
}

std::string adapters_text(const Survey& survey) {
  std::string text;
  std::string script;
  for (const Candidate& candidate : survey.candidates) {
    if (candidate.obstacle.empty()) {
      continue;
    }
    if (std::exchange(script, candidate.script) != candidate.script) {
      text += fmt::format("\n## `{}`\n", script);
    }
    const std::string reason =
        candidate.obstacle.substr(0, candidate.obstacle.find_last_not_of('.') + 1);
    std::string function = is_digit(candidate.name.front()) ? '_' + candidate.name : candidate.name;
    std::ranges::replace(function, '.', '_');
    const std::string call = fmt::format("res://{}/adapter.gd:{}", kAdaptersFolder, function);
    text += fmt::format("\n`{}`: {}.\n\n```gdscript\nstatic func {}{}```\n\n```jsonc\n{}\n```\n",
                        candidate.function, reason, function, candidate.skeleton,
                        probe_text(candidate, call, candidate.skeleton_inputs));
  }
  return filled_template("adapters.md.in", {{"FUNCTIONS", text}});
}

}  // namespace gdparity::commands
