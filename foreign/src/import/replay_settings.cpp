#include "import/replay_settings.hpp"

#include "formats/value_text.hpp"

namespace gdparity::foreign {

void ReplaySettings::add_aside(Node aside) {
  for (const char* field : {"seed", "length"}) {
    const std::string name = options_.names(field);
    const std::optional<std::int64_t> now = whole_number_of(find_member(aside, name));
    for (const Node& earlier : asides_) {
      if (const auto before = whole_number_of(find_member(earlier, name));
          now && before && before != now) {
        aside.fail(
            fmt::format("this line has the {} {}, but an earlier one {}", field, *now, *before),
            "Give each match a file of its own, or remove the wrong line.");
      }
    }
  }
  asides_.push_back(std::move(aside));
}

const Node* ReplaySettings::find(const std::string& field) const {
  std::vector<const Node*> holders;
  const auto add = [&](const Node& holder, bool may_hold_header) {
    holders.push_back(&holder);
    if (const Node* header = holder.find("header");
        may_hold_header && header != nullptr && header->is_object()) {
      holders.push_back(header);
    }
  };
  for (const Node& aside : asides_) {
    add(aside, true);
  }
  const std::size_t in_asides = holders.size();
  std::for_each(recording_.owners.rbegin(), recording_.owners.rend(),
                [&](const Node* owner) { add(*owner, recording_.are_commands()); });
  for (const Node* holder : holders) {
    if (const Node* found = find_member(*holder, options_.names(field))) {
      return found;
    }
  }
  if (field != "length" || options_.names.maps(field)) {
    return nullptr;
  }
  // Around held input and events, only "length" has ever been the length.
  holders.resize(recording_.are_commands() ? holders.size() : in_asides);
  for (const Node* holder : holders) {
    for (const char* name : {"ticks", "frames"}) {
      if (const Node* found = holder->find(name); whole_number_of(found)) {
        return found;
      }
    }
  }
  return nullptr;
}

std::optional<std::int64_t> ReplaySettings::number(const std::string& field,
                                                   std::string_view option,
                                                   std::optional<std::int64_t> given) const {
  const Node* node = find(field);
  if (node == nullptr || (!node->is_text() && node->value().is_null())) {
    return given;
  }
  const std::optional<std::int64_t> own = whole_number_of(node);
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

void ReplaySettings::fill_in(Replay& replay) const {
  const bool is_held = recording_.shape == RowShape::kHeld;
  Scenario& scenario = replay.scenario;
  const std::optional<std::int64_t> seed = number("seed", "--seed", options_.seed);
  if (is_held && !seed) {
    recording_.rows->fail("the held input has no seed in a header or around it",
                          "Give it with --seed N, or name its field with --field seed=PATH.");
  }
  const std::optional<std::int64_t> length = number("length", "--ticks", options_.ticks);
  if (length ? *length < 1 || *length > kMaxTicks : is_held) {
    recording_.rows->fail(
        fmt::format("the replay needs a length from 1 to {} ticks", counted(kMaxTicks)),
        "Give it with --ticks N, or name its field with --field length=PATH.");
  }
  scenario.seed = scenario.seed ? scenario.seed : seed;
  scenario.ticks = scenario.ticks > 0 ? scenario.ticks : length.value_or(0);
  if (const Node* id = find("id"); id != nullptr && replay.id.empty()) {
    replay.id = id->is_text() ? id->text() : describe(id->value(), 60);
  }
}

/// A level or a difficulty beside the rows decides the game as much as they do.
void ReplaySettings::note_what_is_left_out(std::vector<std::string>& notes) const {
  const Node* const taken[] = {find("seed"), find("length"), find("id")};
  constexpr std::string_view kNoSettings[] = {"version", "gdparity", "tick_rate"};
  std::vector<std::string> settings;
  const auto add = [&](const Node& holder, bool is_aside) {
    for (const Node& member : holder.members()) {
      if ((is_aside || (!member.is_array() && !options_.start)) &&
          std::ranges::count(taken, &member) + std::ranges::count(kNoSettings, member.key()) == 0) {
        settings.push_back(member.key());
      }
    }
  };
  std::vector<std::string> lines;
  for (const Node& aside : asides_) {
    const std::size_t before = settings.size();
    add(aside, true);
    if (settings.size() > before) {
      lines.push_back(fmt::format("line {}", aside.line()));
    }
  }
  if (!lines.empty()) {
    notes.push_back("taken for a header or an end, not a command: " + some_of(lines, kNamesShown));
  }
  if (!recording_.owners.empty()) {
    add(*recording_.owners.back(), false);
  }
  if (!settings.empty()) {
    notes.push_back(fmt::format("not imported: {}; if the game starts from that, give --start",
                                some_of(settings, kNamesShown)));
  }
  if (!recording_.left_out.empty()) {
    notes.push_back("lists not imported, as their rows are spelled differently: " +
                    some_of(recording_.left_out, kNamesShown));
  }
}

}  // namespace gdparity::foreign
