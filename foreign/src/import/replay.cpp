#include "import/replay.hpp"

#include <algorithm>
#include <cmath>

#include "formats/value_text.hpp"
#include "import/log_values.hpp"

namespace gdparity::foreign {
namespace {

/// Programs that fear for a large number's digits put it in quotes.
std::optional<std::int64_t> whole_number_of(const Node& node) {
  const bool is_quoted = node.is_text() && !node.text().empty() && node.text() != "-" &&
                         node.text().find_first_not_of(
                             "0123456789", node.text()[0] == '-' ? 1 : 0) == std::string::npos;
  return whole_number(is_quoted ? decode_foreign_word(node.text()) : node.value());
}

constexpr std::size_t kNamesInANote = 10;

std::string first_names(const std::vector<std::string>& names) {
  const std::size_t shown = std::min(names.size(), kNamesInANote);
  return fmt::format("{}{}", fmt::join(names.begin(), names.begin() + shown, ", "),
                     shown < names.size() ? ", ..." : "");
}

class ReplayReader {
 public:
  ReplayReader(const ReplayRows& recording, const ImportOptions& options)
      : recording_(recording), options_(options), names_(options.names) {}

  Replay read() && {
    Replay replay{.is_held_input = held(), .path = recording_.path};
    Scenario& scenario = replay.scenario;
    scenario.seed = setting("seed", "--seed", options_.seed);
    if (held() && !scenario.seed) {
      recording_.rows->fail("the held input has no seed",
                            "Give the one that the game was played with: --seed N.");
    }
    const std::optional<std::int64_t> length = setting("length", "--ticks", options_.ticks);
    if (length ? *length < 1 || *length > kMaxTicks : held()) {
      recording_.rows->fail(
          fmt::format("the replay needs a length from 1 to {} ticks", counted(kMaxTicks)),
          "Give it with --ticks N, or name its field with --field length=NAME.");
    }
    scenario.commands.reserve(recording_.rows->elements().size());
    for (const Node& row : recording_.rows->elements()) {
      row_ = &row;
      add_row(scenario.commands, length.value_or(kMaxTicks));
    }
    scenario.ticks = length ? *length : scenario.commands.back().tick;
    if (held()) {
      scenario.commands.back().until = scenario.ticks;
    }
    if (const Node* id = find_around("id")) {
      replay.id = id->is_text() ? id->text() : describe(id->value(), 60);
    }
    replay.notes = floats_.doubts();
    if (!unused_.empty()) {
      replay.notes.push_back(fmt::format("fields not imported: {}", fmt::join(unused_, ", ")));
    }
    note_what_is_around(replay.notes);
    return replay;
  }

 private:
  bool held() const { return recording_.is_held_input; }

  /// A level or a difficulty beside the rows decides the game as much as they do.
  void note_what_is_around(std::vector<std::string>& notes) const {
    const std::string taken[] = {names_("seed"), names_("length"), names_("id"),
                                 "version",      "gdparity",       "tick_rate"};
    std::vector<std::string> settings;
    if (!recording_.owners.empty() && !options_.start) {
      for (const Node& member : recording_.owners.back()->members()) {
        if (!member.is_array() && std::ranges::count(taken, member.key()) == 0) {
          settings.push_back(member.key());
        }
      }
    }
    if (!settings.empty()) {
      notes.push_back(fmt::format("not imported: {}; if the game starts from that, give --start",
                                  first_names(settings)));
    }
    if (!recording_.namesakes.empty()) {
      notes.push_back(fmt::format("lists not imported, as their rows are spelled differently: {}",
                                  first_names(recording_.namesakes)));
    }
  }

  const Node* find_around(const std::string& field) const {
    for (auto owner = recording_.owners.rbegin(); owner != recording_.owners.rend(); ++owner) {
      if (const Node* found = find_member(**owner, names_(field))) {
        return found;
      }
    }
    return nullptr;
  }

  std::optional<std::int64_t> setting(const std::string& field, std::string_view option,
                                      std::optional<std::int64_t> given) const {
    const Node* node = find_around(field);
    if (node == nullptr || (!node->is_text() && node->value().is_null())) {
      return given;
    }
    const std::optional<std::int64_t> own = whole_number_of(*node);
    if (!own) {
      node->fail(fmt::format("the {} {} is no exact signed 64-bit integer", field,
                             describe(node->value(), 40)),
                 fmt::format("Write it as one, or pass it over: --field {}= {} N.", field, option));
    }
    if (given && given != own) {
      node->fail(
          fmt::format("the replay has the {} {}, but {} gives {}", field, *own, option, *given),
          fmt::format("Leave {} out, or pass over the file's own: --field {}=", option, field));
    }
    return own;
  }

  void add_row(std::vector<ScheduledCommand>& commands, std::int64_t length) {
    used_.clear();
    const std::int64_t frame = whole(frame_);
    if (frame < 0 || frame >= length) {
      fail(fmt::format("frame {} is outside the replay's frames, 0 to {}", frame, length - 1),
           "Frames count from 0; check the replay's length.");
    }
    const std::int64_t previous = commands.empty() ? -1 : commands.back().tick - 1;
    if (frame < previous || (held() && frame == previous)) {
      fail(fmt::format("frames out of order: frame {} comes after frame {}", frame, previous),
           "If two recordings were joined, put each in a list of its own.");
    }
    if (held() && !commands.empty()) {
      commands.back().until = frame;
    }
    commands.push_back({frame + 1, held() ? held_input() : action_event()});
    for (const Node& member : row_->members()) {
      const auto holds_member = [&](std::string_view name) {
        return name == member.key() || name.substr(0, name.find('.')) == member.key();
      };
      if (std::ranges::none_of(used_, holds_member) && unused_.size() < kNamesInANote) {
        unused_.insert(member.key());
      }
    }
  }

  Value held_input() {
    const float x = float32(dx_);
    const float y = float32(dy_);
    return Dictionary{{"type", "input"},
                      {"direction", Value::engine("Vector2", {x, y})},
                      {"actions", actions_.empty() ? 0 : whole(actions_)}};
  }

  Value action_event() {
    const Node& action = field(action_);
    const Value pressed = field(pressed_).value();
    const std::int64_t level =
        pressed.is_bool() ? pressed.as_bool() : whole_number(pressed).value_or(-1);
    if (!action.is_text() || (level != 0 && level != 1)) {
      wrong(action.is_text() ? pressed_ : action_, action.is_text() ? "true or false" : "text");
    }
    Dictionary command{{"type", "action"}, {"action", action.text()}, {"pressed", level == 1}};
    for (const auto& [key, name] : analog_) {
      if (find_member(*row_, name) != nullptr) {
        command.emplace_back(key, float32(name));
      }
    }
    // The recorder's marks. Whether input in a pause counts is for the game's adapter to say.
    if (find_member(*row_, paused_) != nullptr) {
      command.emplace_back(paused_, field(paused_).value());
    }
    used_.emplace_back("pause_follows");
    return command;
  }

  const Node& field(const std::string& name) {
    const Node* found = find_member(*row_, name);
    if (found == nullptr) {
      fail(fmt::format("\"{}\" is missing", name),
           "If the file spells it another way, name it with --field FIELD=NAME.");
    }
    used_.push_back(name);
    return *found;
  }

  std::int64_t whole(const std::string& name) {
    const std::optional<std::int64_t> number = whole_number_of(field(name));
    if (!number) {
      wrong(name, "a whole number");
    }
    return *number;
  }

  float float32(const std::string& name) {
    const Value number = field(name).value();
    if (!number.is_number() || !std::isfinite(number.as_float32())) {
      wrong(name, "a finite number");
    }
    return floats_.recover(number);
  }

  [[noreturn]] void wrong(const std::string& name, std::string_view wanted) {
    fail(fmt::format("\"{}\" is {}", name, describe(field(name).value(), 40)),
         fmt::format("It must be {}.", wanted));
  }

  /// Replays often stand on one line, so the row's path is named too.
  [[noreturn]] void fail(const std::string& problem, const std::string& cure) const {
    const std::string index = std::to_string(row_ - recording_.rows->elements().data());
    row_->fail(fmt::format("{}: {}", join_path(recording_.path, index), problem), cure);
  }

  const ReplayRows& recording_;
  const ImportOptions& options_;
  const FieldNames& names_;
  const std::string frame_ = names_("frame", held() ? "f" : "frame");
  const std::string dx_ = names_("dx"), dy_ = names_("dy"), actions_ = names_("actions", "a");
  const std::string action_ = names_("action"), pressed_ = names_("pressed");
  const std::pair<std::string, std::string> analog_[2] = {{"strength", names_("strength")},
                                                          {"raw_strength", "raw_strength"}};
  const std::string paused_ = "paused";
  const Node* row_ = nullptr;
  std::vector<std::string_view> used_;
  std::set<std::string> unused_;
  ShortFloats floats_;
};

}  // namespace

Replay read_replay(const ReplayRows& recording, const ImportOptions& options) {
  return ReplayReader(recording, options).read();
}

}  // namespace gdparity::foreign
