#include "arena/behaviour.hpp"

namespace arena::BehaviourParser {
namespace {

using Controller = Behaviour::Controller;

// clang-format off
/// What follows each keyword. Capitals stand for whole numbers.
const std::map<std::string, std::string> FORMS{
    {"symbol", "letter"}, {"element", "name"}, {"inflicts", "status"}, {"spawn", "DEPTH WEIGHT"},
    {"hp", "N"}, {"attack", "N"}, {"defence", "N"}, {"accuracy", "N"}, {"evasion", "N"}, {"xp", "N"},
    {"state", "name"}, {"animation", "name TICKS"}, {"test", "X Y"},
    {"standing", ""}, {"walking", ""}, {"gravity", "ACCELERATION TOP_SPEED"}, {"homing", "SPEED"},
};
// clang-format on

std::string_view trim_prefix(std::string_view text, std::string_view prefix) {
  return text.substr(text.starts_with(prefix) ? prefix.size() : 0);
}

std::vector<std::string> split(std::string_view line) {
  std::vector<std::string> words;
  bool in_word = false;
  for (const char character : line.substr(0, line.find('#'))) {
    const bool is_space = find(std::string_view(" \t\r"), character) >= 0;
    const bool is_bracket = find(std::string_view("[]()"), character) >= 0;
    if (is_bracket || (!is_space && !in_word)) {
      words.emplace_back();
    }
    if (!is_space) {
      words.back() += character;
    }
    in_word = !is_space && !is_bracket;
  }
  return words;
}

Int find_state(const Behaviour& behaviour, const std::string& wanted) {
  const auto found = std::ranges::find(behaviour.states, wanted, &Behaviour::State::name);
  return found == behaviour.states.end() ? -1 : found - behaviour.states.begin();
}

Int choose(const std::string& word, std::span<const std::string_view> names) {
  if (find(names, word) < 0) {
    std::string list;
    for (const std::string_view name : names) {
      list.append(list.empty() ? "" : ", ").append(name);
    }
    throw ScriptError("'" + word + "' is not one of " + list);
  }
  return find(names, word);
}

Behaviour::State& state_for(Behaviour& behaviour, const std::string& keyword) {
  if (behaviour.states.empty()) {
    throw ScriptError("'" + keyword + "' belongs under a 'state' line");
  }
  return behaviour.states.back();
}

void check_form(Words words) {
  if (!FORMS.contains(words[0])) {
    throw ScriptError("unknown keyword '" + words[0] + "'");
  }
  const std::vector<std::string> form = split(FORMS.at(words[0]));
  bool fits = words.size() == form.size() + 1;
  for (std::size_t index = 0; index < form.size(); ++index) {
    if (fits && form[index] < "a") {
      fits = Postfix::number(trim_prefix(words[index + 1], words[0] == "test" ? "-" : "")) >= 0;
    }
  }
  if (!fits) {
    throw ScriptError("write '" + words[0] + (form.empty() ? "" : " ") + FORMS.at(words[0]) + "'");
  }
}

void read_state_setting(Behaviour::State& state, Words words) {
  if (words[0] == "animation") {
    state.animation = words[1];
    state.ticks = gd::to_int(words[2]);
  } else if (words[0] == "test") {
    state.test = Vector2(gd::to_int(words[1]), gd::to_int(words[2]));
  } else if (words[0] == "standing") {
    state.controller = Controller::STANDING;
  } else if (words[0] == "walking") {
    state.controller = Controller::WALKING;
  } else if (words[0] == "gravity") {
    state.controller = Controller::GRAVITY;
    state.acceleration = gd::to_int(words[1]);
    state.speed = gd::to_int(words[2]);
  } else {
    state.controller = Controller::HOMING;
    state.speed = gd::to_int(words[1]);
  }
}

void read_setting(Behaviour& behaviour, Words words, Int line) {
  Stats& stats = behaviour.stats;
  if (words[0] == "symbol") {
    behaviour.symbol = words[1];
    if (words[1].size() != 1 || words[1] < "a" || words[1] > "z") {
      throw ScriptError("a symbol is one letter from a to z");
    }
  } else if (words[0] == "element") {
    stats.element = choose(words[1], Protocol::ELEMENT_NAMES);
  } else if (words[0] == "inflicts") {
    behaviour.inflicts = choose(words[1], Protocol::STATUS_NAMES);
  } else if (words[0] == "spawn") {
    behaviour.first_depth = gd::to_int(words[1]);
    behaviour.weight = gd::to_int(words[2]);
  } else if (words[0] == "hp") {
    stats.hp = gd::to_int(words[1]);
  } else if (words[0] == "attack") {
    stats.attack = gd::to_int(words[1]);
  } else if (words[0] == "defence") {
    stats.defence = gd::to_int(words[1]);
  } else if (words[0] == "accuracy") {
    stats.accuracy = gd::to_int(words[1]);
  } else if (words[0] == "evasion") {
    stats.evasion = gd::to_int(words[1]);
  } else if (words[0] == "xp") {
    behaviour.xp = gd::to_int(words[1]);
  } else if (words[0] == "state") {
    if (find_state(behaviour, words[1]) >= 0) {
      throw ScriptError("there is already a state '" + words[1] + "'");
    }
    behaviour.states.push_back({.line = line, .name = words[1]});
  } else {
    read_state_setting(state_for(behaviour, words[0]), words);
  }
}

Postfix compile(Behaviour& behaviour, Words words, bool is_predicate) {
  Postfix program(words, is_predicate);
  const Int own = program.highest_variable + 1 - Postfix::FIRST_OWN;
  behaviour.memory_size = gd::maxi(behaviour.memory_size, own);
  return program;
}

void read_transition(Behaviour& behaviour, Words words, Int line) {
  Behaviour::State& state = state_for(behaviour, "on");
  const Int close = find(words, "]");
  const Int last = std::ssize(words) - 1;
  if (close < 3 || last < close + 4 || words[2] != "[" || words[close + 1] != "(" ||
      words[last - 2] != ")" || words[last - 1] != "->") {
    throw ScriptError("write 'on event [predicate] (action) -> state'");
  }
  // Braces evaluate from left to right, so the first mistake is the one that the original names.
  state.transitions.push_back({line, choose(words[1], Behaviour::EVENT_NAMES),
                               compile(behaviour, words.first(close).subspan(3), true),
                               compile(behaviour, words.first(last - 2).subspan(close + 2), false),
                               words[last]});
}

void link(Behaviour& behaviour, Int& line) {
  if (behaviour.states.empty()) {
    line = 1;
    throw ScriptError("a script needs a state");
  }
  for (Behaviour::State& state : behaviour.states) {
    line = state.line;
    if (state.controller == Controller::NONE) {
      throw ScriptError("'" + state.name +
                        "' needs a controller: standing, walking, gravity or homing");
    }
    if (state.ticks == 0) {
      throw ScriptError("'" + state.name + "' needs an animation of at least one tick");
    }
    for (Behaviour::Transition& transition : state.transitions) {
      line = transition.line;
      transition.target = find_state(behaviour, transition.target_name);
      if (transition.target < 0) {
        throw ScriptError("there is no state '" + transition.target_name + "'");
      }
    }
  }
}

}  // namespace

Behaviour parse(std::string_view text) {
  Behaviour behaviour;
  Int line = 0;
  try {
    text = trim_prefix(text, "\xef\xbb\xbf");
    for (std::size_t start = 0, end = 0; end != std::string_view::npos; start = end + 1) {
      line += 1;
      end = text.find('\n', start);
      const std::vector<std::string> words = split(text.substr(start, end - start));
      if (words.empty()) {
        continue;
      }
      if (words[0] == "on") {
        read_transition(behaviour, words, line);
      } else {
        check_form(words);
        read_setting(behaviour, words, line);
      }
    }
    link(behaviour, line);
  } catch (const ScriptError& error) {
    throw ScriptError("line " + std::to_string(line) + ": " + error.what());
  }
  return behaviour;
}

std::string check(std::string_view text) {
  try {
    parse(text);
    return "";
  } catch (const ScriptError& error) {
    return error.what();
  }
}

}  // namespace arena::BehaviourParser
