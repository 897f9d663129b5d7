#include "formats/import.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "formats/identify.hpp"
#include "import/godot_text.hpp"
#include "import/log_line.hpp"
#include "import/replay.hpp"

namespace gdparity {
namespace {

constexpr std::string_view kNoteStart = "Imported from ";

std::string name_for(const fs::path& file, const ImportOptions& options) {
  if (!options.name.empty()) {
    if (!is_valid_name(options.name)) {
      throw Error(fmt::format("--name {} cannot be a file's name", options.name),
                  "Use letters, digits, `_`, `-` and `.`.");
    }
    return options.name;
  }
  std::string name = (file.extension() == ".gz" ? file.stem() : file).stem().string();
  std::ranges::replace_if(
      name,
      [](char sign) {
        return !is_valid_name(std::string{'a', sign});
      },
      '_');
  return is_valid_name(name) ? name : "imported";
}

std::optional<std::string> what_was_not_imported(const fs::path& out) {
  Content content{};
  try {
    content = identify(out);
  } catch (const Error&) {
    return std::nullopt;
  }
  if (content == Content::kScenarios) {
    for (const Scenario& scenario : read_scenarios(out)) {
      if (!scenario.note.starts_with(kNoteStart)) {
        return fmt::format("\"{}\"", scenario.name);
      }
    }
    return std::nullopt;
  }
  const bool is_import = content == Content::kTrace && is_from_log(TraceReader(out).header());
  return is_import ? std::nullopt : std::optional("this file");
}

/// Importing again may replace an earlier import, but neither the input nor another file of ours.
void refuse_to_destroy(const fs::path& file, const fs::path& out) {
  if (!fs::is_regular_file(out)) {
    return;
  }
  if (fs::exists(file) && fs::equivalent(file, out)) {
    throw Error({out.string()}, "--out names the file that is being imported", "Name another.");
  }
  if (const std::optional<std::string> what = what_was_not_imported(out)) {
    throw Error({out.string()},
                fmt::format("--out would replace {}, which was not imported", *what),
                "Name a new file, or delete this one first.");
  }
}

Node read_rest(std::string_view first_line, LineReader& lines) {
  const Place start = lines.place();
  std::string text(first_line);
  while (const std::optional<std::string_view> line = lines.next()) {
    text.append("\n").append(*line);
    if (text.size() > kMaxTextSize) {
      throw Error(start,
                  fmt::format("the file is no state log, and over {} MB", kMaxTextSize >> 20),
                  "If it is a log with other spellings, name them with --field.");
    }
  }
  return parse_godot_text(text, start);
}

std::vector<Replay> read_replays(const Node& root, const fs::path& file,
                                 const ImportOptions& options) {
  if (const Node* version = find_field(root, "gdparity")) {
    require_format_version(version->integer(), version->place());
  }
  const std::vector<Recording> recordings = find_recordings(root, options.names);
  if (recordings.empty()) {
    root.fail("the file holds no replay and is no state log with one JSON object a line",
              "A replay is a list of objects with f, dx, dy and a, or with frame, action and "
              "pressed. Name other spellings with --field FIELD=NAME.");
  }
  std::vector<Replay> replays;
  for (const Recording& recording : recordings) {
    Replay& replay = replays.emplace_back(read_replay(recording, options));
    Scenario& scenario = replay.scenario;
    scenario.name = name_for(file, options) +
                    (recordings.size() == 1 ? "" : fmt::format("-{}", replays.size()));
    scenario.stage = options.stage;
    scenario.start = options.start.value_or(Dictionary{});
    scenario.note = fmt::format("{}{}{}{}", kNoteStart, file.filename().string(),
                                replay.path.empty() ? "" : ", " + replay.path,
                                replay.id.empty() ? "" : ", id " + replay.id);
  }
  return replays;
}

void write_replays(const fs::path& out, std::vector<Replay>& replays) {
  std::vector<Scenario> scenarios(replays.size());
  const auto swap_all = [&] {
    for (std::size_t index = 0; index < replays.size(); ++index) {
      std::swap(scenarios[index], replays[index].scenario);
    }
  };
  swap_all();
  write_file(out, scenarios_text(scenarios));
  swap_all();
}

}  // namespace

Imported import_file(const fs::path& file, const fs::path& out, const ImportOptions& options) {
  refuse_to_destroy(file, out);
  LineReader lines(file);
  const std::optional<std::string_view> first = next_content_line(lines);
  if (!first) {
    throw Error({lines.place().file, 1}, "the file is empty", "Name a replay or a state log.");
  }
  if (LogLineReader(options.names).sniff(*first) != LogLineKind::kOther) {
    if (options.seed || options.ticks || options.start || !options.stage.empty()) {
      throw Error(lines.place(), "this is a state log, which has no seed, length, start or stage",
                  "Leave those options out; if it is a replay, add --field state=");
    }
    return import_state_log(*first, lines, out, name_for(file, options), options.names);
  }
  std::vector<Replay> replays = read_replays(read_rest(*first, lines), file, options);
  write_replays(out, replays);
  return replays;
}

}  // namespace gdparity
