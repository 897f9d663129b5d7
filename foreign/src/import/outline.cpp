#include "formats/dump.hpp"
#include "formats/identify.hpp"
#include "import/godot_text.hpp"
#include "import/log_line.hpp"
#include "import/replay.hpp"

namespace gdparity::foreign {
namespace {

/// So many commands in a row make a list a recording.
constexpr std::size_t kEnoughCommands = 8;
/// So many numbers make it data, such as a map, of which a message needs only the start.
constexpr std::size_t kEnoughNumbers = 1000;

/// A replay may hold a state and a version too, so an entry of a log has no rows beside its state.
bool holds_rows_beside_state(const GodotText& parser, std::string_view entry, const RowNames& names,
                             bool counts_commands) {
  // As nodes, a state would take many times its memory.
  std::string without_state;
  each_member_so_far(entry, [&](std::string_view key, JsonCursor& cursor) {
    const std::size_t start = cursor.offset();
    cursor.skip();
    if (key == names.names("state")) {
      without_state = fmt::format("{}0{}", entry.substr(0, start), entry.substr(cursor.offset()));
    }
  });
  return holds_without_error([&] {
    const Node node = parser.value(without_state.empty() ? entry : without_state, 1);
    return std::ranges::any_of(find_recordings(node, names), [&](const ReplayRows& recording) {
      return (counts_commands || !recording.are_commands()) &&
             (recording.owners.size() < 2 || recording.owners[1]->key() != names.names("state"));
    });
  });
}

/// Whether the entry that was just read, which looks like one of a log, is one.
bool starts_log(Entries& source, const GodotText& parser, std::size_t size, const RowNames& names,
                const LogLook& look) {
  const std::string_view after = source.ahead(InputFile::kHeadSize);
  const bool is_line = !source.is_list() && trimmed(after.substr(0, after.find('\n'))).empty() &&
                       source.text().substr(parser.offset, size).find('\n') == after.npos;
  const bool has_more = source.has_more();
  if (is_line && has_more) {
    // A replay's header may hold its start state.
    const LogLook next = LogLineReader({names.names}).sniff(source.ahead(InputFile::kHeadSize));
    if (look.has_seed && look.has_state && next.is_whole && !next.has_state && !next.has_changes &&
        !(next.tick + next.frame).empty()) {
      return false;
    }
    source.read_by_lines();
    return true;
  }
  return look.is_delta || !holds_rows_beside_state(
                              parser, source.text().substr(parser.offset, size), names, !has_more);
}

}  // namespace

std::optional<Node> read_outline(Entries& source, const RowNames& names, bool is_stored) {
  GodotText parser{std::make_shared<std::string>(source.place().file), [&](const Node& list) {
                     return is_surely_recording(list, names, kEnoughCommands) ||
                            (list.elements().size() >= kEnoughNumbers &&
                             list.elements().back().scalar().is_number());
                   }};
  if (!is_stored && parser.is_config_file(source.ahead(InputFile::kHeadSize))) {
    const std::string_view text = source.ahead(SIZE_MAX);
    parser.offset = text.data() - source.text().data();
    return parser.config_file(trimmed_at_end(text), source.place().line);
  }
  const LogLineReader log({names.names});
  Node list(parser.file, source.place().line, Node::Shape::kArray);
  while (const std::optional<std::string_view> entry = source.next()) {
    parser.offset = entry->data() - source.text().data();
    const LogLook look = list.elements().size() < kLinesBeforeState ? log.sniff(*entry) : LogLook{};
    if (look.starts_log() &&
        std::ranges::all_of(find_recordings(list, names), &ReplayRows::are_commands) &&
        starts_log(source, parser, entry->size(), names, look)) {
      return std::nullopt;
    }
    list.add(parser.value(source.text().substr(parser.offset, entry->size()), source.place().line));
    if (list.elements().size() == 1 && !source.is_list() && !source.has_more()) {
      // One object holds the recordings, or else it is the only row.
      const Node& only = list.elements()[0];
      const bool is_row = find_recordings(only, names).empty() && !names.time_key(only).empty();
      return is_row ? list : only;
    }
    if (is_surely_recording(list, names, kLinesBeforeState)) {
      break;
    }
  }
  return list;
}

}  // namespace gdparity::foreign
