#include <algorithm>

#include "audit/audits.hpp"

namespace gdparity::commands {
namespace {

struct Hazard {
  std::string_view what;
  std::string_view cure;
};

constexpr Hazard kGlobalGenerator{
    "uses the global generator, which every other script and the engine draw from too",
    "Draw from a RandomNumberGenerator that the game owns, seeds and keeps in its snapshot."};
constexpr Hazard kRandomize{"seeds a generator from the clock",
                            "Seed it from the seed that reset() is given."};
constexpr Hazard kClock{"reads the clock", "Count ticks instead."};
constexpr Hazard kDelta{"takes a frame's delta, which varies",
                        "Advance the rules by a fixed step, as `_physics_process` does."};
constexpr Hazard kNameOrder{
    "sorts StringNames, which are ordered by address and not by their letters",
    "Sort Strings, or compare `String(a) < String(b)` in sort_custom."};
constexpr Hazard kAssertedDraw{"draws inside `assert`, which a release export leaves out",
                               "Draw into a variable first, and assert on that."};
constexpr Hazard kZeroState{"sets a state to 0, which on a generator undoes its seed",
                            "Set a generator's state only to one that it has had."};

bool is_draw(const std::string& word) {
  constexpr std::string_view kDraws[] = {"randi",  "randf",         "randi_range", "randf_range",
                                         "randfn", "rand_weighted", "shuffle",     "pick_random"};
  return std::ranges::count(kDraws, word) > 0;
}

class Reader {
 public:
  explicit Reader(const Script& script) : tokens_(script.tokens) {
    for (std::size_t index = 0; index < tokens_.size(); ++index) {
      if (at(index).is("func")) {
        own_functions_.insert(at(index + 1).text);
      } else if (spells_names(index)) {
        add_name_lists(index);
      }
    }
  }

  const Hazard* hazard_at(std::size_t index) const {
    const std::string& word = at(index).text;
    const bool is_member = at(index - 1).is(".");
    if (at(index).is_string) {
      return nullptr;
    }
    if (word == "state" && is_member && at(index + 1).is("=") && at(index + 2).is("0")) {
      return is_seeded(at(index - 2).text) ? &kZeroState : nullptr;
    }
    if (!at(index + 1).is("(")) {
      return nullptr;
    }
    if (word == "_process" || word == "get_process_delta_time") {
      return at(index + 2).text.starts_with('_') ? nullptr : &kDelta;
    }
    if (at(index - 1).is("func")) {
      return nullptr;
    }
    if (is_draw(word)) {
      const bool is_on_array = word == "shuffle" || word == "pick_random";
      const bool is_global = is_member == is_on_array && !own_functions_.contains(word);
      return is_in_assert(index) ? &kAssertedDraw : is_global ? &kGlobalGenerator : nullptr;
    }
    if (word == "randomize") {
      return &kRandomize;
    }
    if (word == "sort" && is_member) {
      return name_lists_.contains(at(index - 2).text) ? &kNameOrder : nullptr;
    }
    return is_member && reads_clock(at(index - 2).text, word) ? &kClock : nullptr;
  }

 private:
  /// An empty token beyond either end.
  const Token& at(std::size_t index) const {
    static const Token none;
    return index < tokens_.size() ? tokens_[index] : none;
  }

  static bool reads_clock(const std::string& owner, const std::string& function) {
    return (owner == "Time" &&
            (function.starts_with("get_ticks") || function.ends_with("system"))) ||
           (owner == "Engine" && function.starts_with("get_") &&
            function.find("frames") != std::string::npos);
  }

  bool spells_names(std::size_t index) const {
    return at(index).is("StringName") || (at(index).is("&") && at(index + 1).is_string) ||
           at(index).is("get_groups") || at(index).is("get_actions");
  }

  std::size_t start_of_statement(std::size_t index) const {
    while (index > 0 && (at(index).depth > 0 || at(index - 1).line == at(index).line)) {
      --index;
    }
    return index;
  }

  /// Notes what the statement declares, assigns or appends to, and what is later made of its keys.
  void add_name_lists(std::size_t index) {
    const std::size_t start = start_of_statement(index);
    std::size_t name = start;
    while (at(name).is("var") || at(name).is("const") || at(name).is("static")) {
      ++name;
    }
    // A parameter reads `names: Array[StringName]`.
    name = at(index - 3).is(":") && at(index - 2).is("Array") ? index - 4 : name;
    if (!name_lists_.insert(at(name).text).second) {
      return;
    }
    for (std::size_t use = 0; use < tokens_.size(); ++use) {
      if (at(use).is(at(name).text) && (at(use + 2).is("keys") || at(use + 2).is("duplicate"))) {
        add_name_lists(use);
      }
    }
  }

  bool is_in_assert(std::size_t index) const {
    for (; at(index).depth > 0; --index) {
      if (at(index - 1).is("(") && at(index - 2).is("assert")) {
        return true;
      }
    }
    return false;
  }

  bool is_seeded(const std::string& owner) const {
    for (std::size_t index = 0; index < tokens_.size(); ++index) {
      if (at(index).is(owner) && at(index + 1).is(".") && at(index + 2).is("seed")) {
        return true;
      }
    }
    return false;
  }

  const std::vector<Token>& tokens_;
  std::set<std::string> own_functions_;
  std::set<std::string> name_lists_;
};

}  // namespace

void audit_hazards(const Script& script, Check& check) {
  const Reader reader(script);
  std::set<std::pair<std::size_t, const Hazard*>> seen;
  for (std::size_t index = 0; index < script.tokens.size(); ++index) {
    const Token& token = script.tokens[index];
    const Hazard* hazard = reader.hazard_at(index);
    if (hazard != nullptr && seen.emplace(token.line, hazard).second) {
      check.add(Finding::Level::kHint, Place{script.path, token.line}.text(),
                fmt::format("`{}` {}", token.text, hazard->what), std::string(hazard->cure));
    }
  }
  seen.empty() ? check.pass() : check.skip("these scripts have hints, which prove nothing");
}

}  // namespace gdparity::commands
