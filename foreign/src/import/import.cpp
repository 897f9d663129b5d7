#include "foreign/import.hpp"

#include <algorithm>

#include "base/lists.hpp"
#include "formats/identify.hpp"
#include "import/log_line.hpp"
#include "import/replay.hpp"
#include "reading/foreign_file.hpp"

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

/// Whether each line is one that `import` writes, which shows without reading the file whole.
bool is_as_imported(const fs::path& out) {
  LineReader lines(out);
  const std::string start = scenarios_text({});
  if (!start.starts_with(std::string(lines.next().value_or("")) + '\n')) {
    return false;
  }
  while (const std::optional<std::string_view> line = lines.next()) {
    JsonCursor cursor(*line);
    if (line->starts_with("    {\"tick\":")) {
      cursor.skip();
      if (line->find('{', cursor.offset()) != line->npos) {
        return false;
      }
    } else if (*line != "]}" &&
               !matches_glob(fmt::format(R"(  {{"name":*,"note":"{}*"commands":[)", kNoteStart),
                             *line)) {
      return false;
    }
  }
  return true;
}

std::optional<std::string> what_was_not_imported(const fs::path& out) {
  if (holds_without_error([&] { return is_as_imported(out); })) {
    return std::nullopt;
  }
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

bool has_replay_options(const ImportOptions& options) {
  return options.seed || options.ticks || options.start || !options.stage.empty() ||
         !options.key.empty();
}

/// Names what was looked for in a row, and what one has.
[[noreturn]] void refuse_as_no_replay(const Node& root, const RowNames& names) {
  const Node* row = &root;
  if (root.is_object()) {
    const Node* list = find_first(root.members(), [](const Node& member) {
      return member.is_array() && !member.elements().empty() && member.elements()[0].is_object();
    });
    row = list != nullptr ? list : row;
  }
  if (row->is_array() && !row->elements().empty()) {
    row = &row->elements().back();
  }
  const std::string wanted =
      names.asks_for_held     ? fmt::format("\"{}\"", names.dx)
      : names.asks_for_events ? fmt::format(R"("{}" and "{}")", names.action, names.frame)
      : names.tick == names.frame
          ? fmt::format("a whole number as \"{}\"", names.frame)
          : fmt::format(R"(a whole number as "{}" or "{}")", names.frame, names.tick);
  row->fail(
      fmt::format("the file holds no replay and is no state log: a row needs {}, and this has {}",
                  wanted, keys_text(*row)),
      "Name other spellings with --field FIELD=NAME, such as --field frame=t.");
}

/// Whether the only list in a file is one of states, with an object around it.
bool is_wrapped_log(const std::vector<ReplayRows>& lists, const ImportOptions& options) {
  const Node* state = lists.size() == 1 && lists[0].are_commands() && !lists[0].owners.empty()
                          ? find_member(lists[0].rows->elements()[0], options.names("state"))
                          : nullptr;
  return state != nullptr && state->is_object() && !has_replay_options(options);
}

Imported import_lists(const Node& root, Entries& source, bool is_stored, const fs::path& file,
                      const fs::path& out, const std::string& name, const ImportOptions& options) {
  const Node* version = find_member(root, "gdparity");
  if (version != nullptr) {
    require_format_version(version->integer(), version->place());
  }
  const RowNames names(options.names);
  std::vector<ReplayRows> recordings = find_recordings(root, names);
  if (recordings.empty()) {
    refuse_as_no_replay(root, names);
  }
  const auto text_of = [&](const Node& list) {
    return source.text().substr(list.scalar().as_int());
  };
  if (is_wrapped_log(recordings, options)) {
    Entries states(text_of(*recordings[0].rows), recordings[0].rows->place());
    return import_state_log(states, out, name, {options.names, false, is_stored, options.last});
  }
  std::vector<Replay> replays;
  ScenarioWriter writer(out);
  for (ReplayRows& recording : recordings) {
    recording.has_bits = is_stored || version != nullptr;
    Scenario scenario{name + (recordings.size() == 1 ? "" : fmt::format("-{}", replays.size() + 1)),
                      options.stage, std::string(kNoteStart) + file.filename().string()};
    scenario.start = options.start.value_or(Dictionary{});
    std::optional<Entries> inner;
    if (recording.rows != &root) {
      inner.emplace(text_of(*recording.rows), recording.rows->place());
    }
    replays.push_back(
        import_replay(recording, inner ? *inner : source, options, std::move(scenario), writer));
  }
  writer.commit();
  return replays;
}

}  // namespace

Imported import_file(const fs::path& file, const fs::path& out, const ImportOptions& options) {
  if (!options.key.empty() && !options.last) {
    throw Error("--key belongs to --last", "Add --last, or leave --key out.");
  }
  const std::string name = name_for(file, options);
  refuse_to_destroy(file, out);
  ForeignFile foreign = open_foreign(InputFile(file));
  Entries source(std::move(foreign.text), true);
  if (source.ahead(1).empty()) {
    throw Error(source.place(), "the file is empty", "Name a replay or a state log.");
  }
  source.look_ahead();
  const std::optional<Node> outline =
      read_outline(source, RowNames(options.names), foreign.is_stored);
  source.rewind();
  if (outline) {
    try {
      return import_lists(*outline, source, foreign.is_stored, file, out, name, options);
    } catch (const Error& error) {
      if (!error.place().file.empty()) {
        throw;
      }
      throw Error({file.string()}, error.problem(), error.cure());
    }
  }
  if (has_replay_options(options)) {
    throw Error(source.place(),
                "this is a state log, which has no seed, length, start, stage or key",
                "Leave those options out; if it is a replay, add --field state=");
  }
  return import_state_log(source, out, name,
                          {options.names, false, foreign.is_stored, options.last});
}

}  // namespace gdparity::foreign
