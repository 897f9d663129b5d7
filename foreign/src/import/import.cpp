#include "foreign/import.hpp"

#include <algorithm>

#include "formats/identify.hpp"
#include "import/godot_text.hpp"
#include "import/log_line.hpp"
#include "import/replay.hpp"
#include "reading/tidy_text.hpp"

namespace gdparity::foreign {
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
    return "this file";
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

/// Importing again may replace an earlier import, and nothing else: a replay cannot be played
/// twice.
void refuse_to_destroy(const fs::path& file, const fs::path& out) {
  if (!fs::is_regular_file(out) || fs::is_empty(out)) {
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

/// A replay may hold a state and a version too, so the first entry of a log must have no rows
/// beside its state.
bool is_log(Entries& source, const FieldNames& names) {
  const bool is_list = source.is_list();
  const std::string entry(source.next().value_or(""));
  const LogLineKind kind = LogLineReader(names).sniff(entry);
  if (kind != LogLineKind::kOther && !is_list && entry.find('\n') == entry.npos &&
      source.has_more()) {
    source.read_by_lines();
    return true;
  }
  if (kind != LogLineKind::kFullState) {
    return kind == LogLineKind::kDelta;
  }
  try {
    const Node first = parse_godot_text(entry, source.place());
    return std::ranges::all_of(find_recordings(first, names), [&](const ReplayRows& recording) {
      return recording.owners.size() > 1 && recording.owners[1]->key() == names("state");
    });
  } catch (const Error&) {
    // The log's reader will say what is wrong with it.
    return true;
  }
}

std::vector<Replay> read_replays(const Node& root, const fs::path& file,
                                 const ImportOptions& options) {
  if (const Node* version = find_member(root, "gdparity")) {
    require_format_version(version->integer(), version->place());
  }
  const std::vector<ReplayRows> recordings = find_recordings(root, options.names);
  if (recordings.empty()) {
    root.fail("the file holds no replay and is no state log",
              "A replay is a list of objects with f, dx, dy and a, or with frame, action and "
              "pressed. Name other spellings with --field FIELD=NAME.");
  }
  std::vector<Replay> replays;
  for (const ReplayRows& recording : recordings) {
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

void write_replays(const fs::path& file, const fs::path& out, std::vector<Replay>& replays) {
  std::vector<Scenario> scenarios(replays.size());
  const auto swap_all = [&] {
    for (std::size_t index = 0; index < replays.size(); ++index) {
      std::swap(scenarios[index], replays[index].scenario);
    }
  };
  swap_all();
  const std::string text = scenarios_text(scenarios);
  // The reader of scenarios would refuse the whole file for one such byte in a name or a note.
  if (!is_utf8(text)) {
    throw Error({file.string()}, "its name, or a key or action in it, is not UTF-8",
                "Save it as UTF-8.");
  }
  write_file(out, text);
  swap_all();
}

}  // namespace

Imported import_file(const fs::path& file, const fs::path& out, const ImportOptions& options) {
  refuse_to_destroy(file, out);
  Entries source(tidied(InputFile(file)), true);
  if (source.ahead(1).empty()) {
    throw Error(source.place(), "the file is empty", "Name a replay or a state log.");
  }
  source.look_ahead();
  const bool holds_states = is_log(source, options.names);
  source.rewind();
  if (holds_states) {
    if (options.seed || options.ticks || options.start || !options.stage.empty()) {
      throw Error(source.place(), "this is a state log, which has no seed, length, start or stage",
                  "Leave those options out; if it is a replay, add --field state=");
    }
    return import_state_log(source, out, name_for(file, options), options.names);
  }
  std::vector<Replay> replays =
      read_replays(parse_godot_text(source.ahead(SIZE_MAX), source.place()), file, options);
  write_replays(file, out, replays);
  return replays;
}

}  // namespace gdparity::foreign
