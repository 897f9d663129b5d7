#include "import/replay.hpp"

#include <algorithm>
#include <cmath>

#include "base/lists.hpp"
#include "gdparity/protocol/value_json.hpp"
#include "import/godot_text.hpp"
#include "import/last_words.hpp"
#include "import/replay_settings.hpp"

namespace gdparity::foreign {
namespace {

using namespace std::string_literals;

/// Text stays text, whatever it starts with.
Value as_it_stands(const Node& node) {
  if (node.is_object()) {
    return list_of<Dictionary::value_type>(node.members(), [](const Node& member) {
      return Dictionary::value_type(member.key(), as_it_stands(member));
    });
  }
  return node.is_array() && node.scalar().is_null() ? list_of<Value>(node.elements(), as_it_stands)
                                                    : node.scalar();
}

bool says_it_is_no_command(const Node& member) {
  constexpr std::string_view kWords[] = {"header", "meta",    "metadata",
                                         "footer", "summary", "result"};
  return member.is_text() && std::ranges::count(kWords, lower_case(member.text())) > 0;
}

struct NumberedRow {
  Node node;
  std::size_t index = 0;
};

class ReplayReader {
 public:
  ReplayReader(const ReplayRows& recording, const ImportOptions& options, Scenario scenario,
               ScenarioWriter& out)
      : recording_(recording),
        options_(options),
        names_(options.names),
        settings_(recording, options),
        replay_{std::move(scenario), recording.shape, recording.path},
        out_(out) {}

  Replay read(Entries& rows) && {
    const GodotText parser{std::make_shared<std::string>(rows.place().file)};
    LastWords<NumberedRow> last_words([this](const NumberedRow& row) { add_row(row); });
    for (std::size_t index = 0; const std::optional<std::string_view> text = rows.next(); ++index) {
      NumberedRow row{parser.value(*text, rows.place().line), index};
      if (((!is_started_ || !rows.has_more()) && names_.is_aside(row.node)) ||
          (index == 0 && is_header_with_a_tick(row.node))) {
        refuse_lost_command(row);
        settings_.add_aside(std::move(row.node));
        continue;
      }
      row_ = &row;
      if (!is_started_) {
        time_ = names_.time_key(row.node).empty() ? time_ : names_.time_key(row.node);
        start();
      }
      if (options_.last) {
        const std::int64_t time = whole(time_);
        std::string key = options_.key.empty() ? "" : to_json(field(options_.key).value());
        last_words.add(time, std::move(key), std::move(row), rows.place());
      } else {
        add_row(row);
      }
    }
    replay_.replaced = last_words.finish();
    finish();
    return std::move(replay_);
  }

 private:
  bool held() const { return recording_.shape == RowShape::kHeld; }

  /// A command may have a `length` or a `seed` of its own, which is no setting of the replay.
  bool is_setting(const Node& row, std::string_view key) const {
    const std::vector<Node>& rows = recording_.rows->elements();
    return find_member(row, key) != nullptr &&
           std::none_of(rows.begin() + (rows.empty() ? 0 : 1), rows.end(), [&](const Node& other) {
             return !names_.is_aside(other) && find_member(other, key) != nullptr;
           });
  }

  bool is_header_with_a_tick(const Node& row) const {
    const auto has_number = [&](std::string_view key) {
      return is_setting(row, key) && whole_number_of(find_member(row, key));
    };
    return recording_.are_commands() && has_number(options_.names("seed")) &&
           (has_number(options_.names("length")) || has_number("ticks") || has_number("frames"));
  }

  /// A header or an end line has a setting, says what it is, or shares no field with the rows.
  void refuse_lost_command(const NumberedRow& aside) {
    for (const std::string& name :
         {options_.names("seed"), options_.names("length"), "ticks"s, "frames"s, "header"s}) {
      if (is_setting(aside.node, name)) {
        return;
      }
    }
    const std::vector<Node>& members = aside.node.members();
    const Node* shared = find_first(members, [&](const Node& member) {
      return std::ranges::any_of(recording_.rows->elements(), [&](const Node& row) {
        const Node* same = names_.is_aside(row) ? nullptr : find_member(row, member.key());
        return same != nullptr && same->is_text() == member.is_text();
      });
    });
    if (shared != nullptr && std::ranges::none_of(members, says_it_is_no_command)) {
      row_ = &aside;
      fail(
          fmt::format("this row has \"{}\" like the commands, but no frame or tick", shared->key()),
          "If it is a command, give it one. If it is a header or an end, give it the seed or "
          "length, or remove it.");
    }
  }

  void start() {
    is_started_ = true;
    settings_.fill_in(replay_);
    Scenario& scenario = replay_.scenario;
    scenario.note += (replay_.path.empty() ? "" : ", " + replay_.path) +
                     (replay_.id.empty() ? "" : ", id " + replay_.id);
    out_.start(scenario);
  }

  void finish() {
    if (!is_started_) {
      start();
    }
    Scenario& scenario = replay_.scenario;
    // An end line may say what the header did not.
    settings_.fill_in(replay_);
    if (scenario.ticks == 0) {
      scenario.ticks = replay_.last_tick;
    } else if (scenario.ticks < replay_.last_tick) {
      recording_.rows->fail("the rows go on past the replay's length", "Check that length.");
    }
    if (held_) {
      held_->until = scenario.ticks;
      out_.add(*held_);
    }
    out_.finish(scenario);
    replay_.notes = floats_.doubts();
    if (!unused_.empty()) {
      replay_.notes.push_back("fields not imported: " +
                              some_of({unused_.begin(), unused_.end()}, kNamesShown));
      replay_.notes.emplace_back("`--field dx= --field action=` takes each row as it stands");
    }
    settings_.note_what_is_left_out(replay_.notes);
  }

  std::int64_t next_tick() {
    const std::int64_t time = whole(time_);
    if (replay_.last_tick == 0) {
      replay_.counts_ticks = time_ == names_.tick && time_ != names_.frame && time != 0;
    }
    const std::string_view noun = replay_.counts_ticks ? "tick" : "frame";
    const std::int64_t first = replay_.counts_ticks ? 1 : 0;
    const std::int64_t length = replay_.scenario.ticks > 0 ? replay_.scenario.ticks : kMaxTicks;
    if (time < first || time - first >= length) {
      fail(fmt::format("{0} {1} is outside the replay's {0}s, {2} to {3}", noun, time, first,
                       first + length - 1),
           "Frames count from 0; check the replay's length.");
    }
    const std::int64_t tick = time - first + 1;
    if (tick < replay_.last_tick || (held() && tick == replay_.last_tick)) {
      fail(fmt::format("{0}s out of order: {0} {1} comes after {0} {2}", noun, time,
                       replay_.last_tick - 1 + first),
           "For a rollback give --last. If two recordings were joined, put each in a list of its "
           "own.");
    }
    return tick;
  }

  void add_row(const NumberedRow& row) {
    row_ = &row;
    used_.clear();
    const std::int64_t tick = next_tick();
    replay_.count_row(tick);
    if (held()) {
      if (held_) {
        held_->until = tick - 1;
        out_.add(*held_);
      }
      held_ = {tick, held_input()};
      add_other_fields(nullptr);
    } else if (recording_.shape == RowShape::kEvents && names_.is_event(row.node)) {
      Dictionary command = action_event();
      add_other_fields(&command);
      out_.add({tick, std::move(command)});
    } else {
      add_command(tick);
    }
  }

  /// An event keeps whose it is, and whether the game was paused. Other fields are noted.
  void add_other_fields(Dictionary* event) {
    for (const Node& member : row_->node.members()) {
      const std::string& key = member.key();
      if (std::ranges::count(used_, key) > 0) {
        continue;
      }
      const std::size_t paths = std::ranges::count_if(
          used_, [&](std::string_view name) { return name.substr(0, name.find('.')) == key; });
      if (paths > 0 && (held() || !member.is_object() || paths >= member.members().size())) {
        continue;
      }
      if (event != nullptr && (key == "player" || key == "paused" || key == options_.key) &&
          std::ranges::count(*event, Value(key), &Dictionary::value_type::first) == 0) {
        event->emplace_back(key, value_of(member));
      } else {
        unused_.insert(key);
      }
    }
  }

  Value value_of(const Node& node) const {
    return recording_.has_bits ? node.value() : as_it_stands(node);
  }

  void add_command(std::int64_t tick) {
    Value command = value_of(row_->node);
    if (command.is_dictionary()) {
      std::erase_if(command.as_dictionary(), [&](const auto& entry) {
        return entry.first.is_text() && entry.first.as_text() == time_;
      });
    }
    if (!command.is_dictionary() || !command.as_dictionary().empty()) {
      out_.add({tick, std::move(command)});
    }
  }

  Value held_input() {
    const float x = float32(names_.dx);
    const float y = float32(names_.dy);
    replay_.diagonal_rows += x != 0 && y != 0 ? 1 : 0;
    return Dictionary{{"type", "input"},
                      {"direction", Value::engine("Vector2", {x, y})},
                      {"actions", names_.actions.empty() ? 0 : whole(names_.actions)}};
  }

  Dictionary action_event() {
    // A stored StringName is an object until it is decoded.
    const Value action = recording_.has_bits && field(names_.action).is_object()
                             ? field(names_.action).value()
                             : field(names_.action).scalar();
    const Value pressed = field(names_.pressed).value();
    const std::int64_t level =
        pressed.is_bool() ? pressed.as_bool() : whole_number(pressed).value_or(-1);
    if (!action.is_text() || (level != 0 && level != 1)) {
      wrong(action.is_text() ? names_.pressed : names_.action,
            action.is_text() ? "true or false" : "text");
    }
    Dictionary command;
    command.reserve(4);
    command.emplace_back("type", "action");
    command.emplace_back("action", action.as_text());
    command.emplace_back("pressed", level == 1);
    for (const auto& [key, name] : analog_) {
      if (find_member(row_->node, name) != nullptr) {
        command.emplace_back(key, float32(name));
      }
    }
    // Only the add-on's own playback needs this mark.
    used_.emplace_back("pause_follows");
    return command;
  }

  const Node& field(const std::string& name) {
    const Node* found = find_member(row_->node, name);
    if (found == nullptr) {
      fail(fmt::format("\"{}\" is missing from a row with {}", name, keys_text(row_->node)),
           "If the file spells it another way, name it with --field FIELD=NAME." +
               std::string(held() && name == names_.dx
                               ? " `--field dx= --field action=` takes each row as it stands."
                               : ""));
    }
    used_.push_back(name);
    return *found;
  }

  std::int64_t whole(const std::string& name) {
    const std::optional<std::int64_t> number = whole_number_of(&field(name));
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
    row_->node.fail(
        fmt::format("{}: {}", join_path(recording_.path, std::to_string(row_->index)), problem),
        cure);
  }

  const ReplayRows& recording_;
  const ImportOptions& options_;
  const RowNames names_;
  ReplaySettings settings_;
  Replay replay_;
  ScenarioWriter& out_;
  const std::pair<std::string, std::string> analog_[2] = {{"strength", options_.names("strength")},
                                                          {"raw_strength", "raw_strength"}};
  /// The key of the rows' frame or tick.
  std::string time_ = held() ? names_.short_frame : names_.frame;
  bool is_started_ = false;
  const NumberedRow* row_ = nullptr;
  /// Held input waits for the row that ends it.
  std::optional<ScheduledCommand> held_;
  std::vector<std::string_view> used_;
  std::set<std::string> unused_;
  ShortFloats floats_;
};

}  // namespace

void Replay::count_row(std::int64_t tick) {
  ++rows;
  rows_in_tick = tick == last_tick ? rows_in_tick + 1 : 1;
  ticks_with_rows += rows_in_tick == 1 ? 1 : 0;
  ticks_with_several += rows_in_tick == 2 ? 1 : 0;
  first_tick = first_tick == 0 ? tick : first_tick;
  last_tick = tick;
}

Replay import_replay(const ReplayRows& recording, Entries& rows, const ImportOptions& options,
                     Scenario scenario, ScenarioWriter& out) {
  return ReplayReader(recording, options, std::move(scenario), out).read(rows);
}

}  // namespace gdparity::foreign
