#include <algorithm>

#include "base/text.hpp"
#include "gdparity/protocol/value_json.hpp"
#include "init/texts.hpp"

namespace gdparity::commands {

const std::map<std::string, std::string_view>& template_files();

namespace {

constexpr std::size_t kLongestDetail = 200;

struct ProbeEntry {
  const Candidate& candidate;
  const Proposal& proposal;
  std::string name;
  std::size_t cases;
};

std::string entry_text(const ProbeEntry& entry, SketchWriter& writer) {
  const Candidate& candidate = entry.candidate;
  std::string text = fmt::format(R"({{"name": {}, "call": {}, "cases": {})", to_json(entry.name),
                                 to_json(candidate.function->id()), entry.cases);
  const auto add = [&](std::string_view key, const std::string& value) {
    text += fmt::format(",\n     \"{}\": {}", key, value);
  };
  for (const auto& [key, sketch] : entry.proposal.keys) {
    add(key, writer.write(sketch));
  }
  if (!candidate.rests_on.empty()) {
    add("rests_on", fmt::format(R"(["{}"])", separated(candidate.rests_on, R"(", ")")));
  }
  if (!candidate.lacks.empty()) {
    add("note", fmt::format(R"("The library lacks {}.")", separated(candidate.lacks, ", ")));
  }
  return text + '}';
}

void add_script_file(FileTexts& files, const SurveyedScript& script,
                     const std::vector<ProbeEntry>& entries, const std::string& table,
                     const std::set<std::string>& taken) {
  SketchWriter writer(taken);
  for (const ProbeEntry& entry : entries) {
    for (const auto& [key, sketch] : entry.proposal.keys) {
      writer.count(sketch);
    }
  }
  std::vector<std::string> probes;
  probes.reserve(entries.size());
  for (const ProbeEntry& entry : entries) {
    probes.push_back(entry_text(entry, writer));
  }
  std::string text = "{\n  \"$schema\": \"../gdparity.schema.json\",\n  \"gdparity\": 1";
  if (!writer.definitions().empty()) {
    text += fmt::format(",\n  \"domains\": {{\n    {}\n  }}",
                        separated(writer.definitions(), ",\n    "));
  }
  if (!probes.empty()) {
    text += fmt::format(",\n  \"probes\": [\n    {}\n  ]", separated(probes, ",\n    "));
  }
  if (!table.empty()) {
    text += fmt::format(",\n  \"constants\": [{{\"name\": {}, \"script\": {}}}]", to_json(table),
                        to_json(script.path()));
  }
  files[fmt::format("{}/{}.json", kProbesFolder, script.stage)] = text + "\n}\n";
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

FileTexts script_files(const Survey& survey, const std::set<std::string>& taken) {
  FileTexts files;
  for (const SurveyedScript& script : survey) {
    std::vector<ProbeEntry> entries;
    for (const Candidate& candidate : script.candidates) {
      if (candidate.is_probe()) {
        entries.push_back(
            {candidate, candidate.proposals.front(), candidate.name, candidate.cases});
      }
    }
    if (script.has_subjects()) {
      add_script_file(files, script, entries, script.table.name, taken);
    }
  }
  return files;
}

FileTexts trial_files(const Survey& survey, std::size_t cases) {
  FileTexts files;
  for (const SurveyedScript& script : survey) {
    std::vector<ProbeEntry> entries;
    for (const Candidate& candidate : script.candidates) {
      for (std::size_t index = 0; index < candidate.proposals.size(); ++index) {
        entries.push_back(
            {candidate, candidate.proposals[index], trial_name(candidate, index), cases});
      }
    }
    if (!entries.empty()) {
      add_script_file(files, script, entries, "", {});
    }
  }
  return files;
}

std::string trial_name(const Candidate& candidate, std::size_t proposal) {
  return fmt::format("{}-{}", candidate.name, proposal);
}

std::string left_out_text(const Survey& survey, std::string_view before) {
  std::set<std::string> surveyed;
  std::string rows;
  for (const SurveyedScript& script : survey) {
    surveyed.insert(printable(script.path()));
    for (const Candidate& candidate : script.candidates) {
      if (!candidate.is_probe()) {
        rows +=
            fmt::format("{}\t{}\t{}\t{}\n", printable(candidate.function->place().text()),
                        candidate.function->id().substr(script.path().size() + 1),
                        candidate.reason.kind, printable(candidate.reason.detail, kLongestDetail));
      }
    }
  }
  std::string text = before.empty() ? "place\tfunction\treason\tdetail\n" : "";
  while (!before.empty()) {
    const std::string_view line = take_line(before);
    const std::string_view place = line.substr(0, line.find('\t'));
    // A person's own columns keep a row.
    if (!surveyed.contains(std::string(place.substr(0, place.rfind(':')))) ||
        std::ranges::count(line, '\t') != 3) {
      text.append(line) += '\n';
    }
  }
  return text + rows;
}

}  // namespace gdparity::commands
