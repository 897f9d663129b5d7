#include "audit/audits.hpp"
#include "gdscript/analysis.hpp"
#include "runner/game_scripts.hpp"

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

using Syntax = gdscript::Kind;

bool reads_clock(std::string_view owner, std::string_view function) {
  return (owner == "Time" && (function.starts_with("get_ticks") || function.ends_with("system"))) ||
         (owner == "Engine" && function.starts_with("get_") &&
          function.find("frames") != std::string::npos);
}

bool is_in_assert(const gdscript::Node& node) {
  return (node.kind == Syntax::kCall && node[0].is(Syntax::kName, "assert")) ||
         (node.parent != nullptr && is_in_assert(*node.parent));
}

class HazardFinder {
 public:
  HazardFinder(const gdscript::Script& script, const gdscript::Resolver& resolver)
      : resolver_(resolver) {
    gdscript::walk(script.root(), [&](const gdscript::Node& node) {
      if (node.is(Syntax::kAttribute, "seed")) {
        seeded_.insert(node[0].name);
      }
      note_name_list(node);
    });
  }

  /// Of a function's declaration, or of a name or attribute in an expression.
  const Hazard* hazard_at(const gdscript::Node& node) const {
    if (node.is(Syntax::kFunction, "_process")) {
      const auto parameters = node.parameters();
      return parameters.empty() || parameters[0]->name.starts_with('_') ? nullptr : &kDelta;
    }
    if (node.is(Syntax::kAttribute, "state") && node.parent->is(Syntax::kAssign, "=") &&
        (*node.parent)[1].is(Syntax::kInt, "0")) {
      return seeded_.contains(node[0].name) ? &kZeroState : nullptr;
    }
    return node.is_named() && node.call() != nullptr &&
                   resolver_.meaning(node).sort != gdscript::Meaning::Sort::kFunction
               ? hazard_of_engine_call(node)
               : nullptr;
  }

 private:
  const Hazard* hazard_of_engine_call(const gdscript::Node& callee) const {
    const std::string_view word = callee.name;
    const bool is_member = callee.kind == Syntax::kAttribute;
    if (gdscript::is_draw(word)) {
      const bool is_global = is_member == gdscript::is_draw_of_array(word);
      return is_in_assert(callee) ? &kAssertedDraw : is_global ? &kGlobalGenerator : nullptr;
    }
    if (word == "get_process_delta_time") {
      return &kDelta;
    }
    if (word == "randomize") {
      return &kRandomize;
    }
    if (word == "sort" && is_member) {
      return holds_names(callee[0]) ? &kNameOrder : nullptr;
    }
    return is_member && reads_clock(callee[0].name, word) ? &kClock : nullptr;
  }

  /// Whether an expression is a StringName, or has them as its elements or keys.
  bool holds_names(const gdscript::Node& node) const {
    const gdscript::Type& type = resolver_.type_of(node);
    if (type.name == "StringName" ||
        (!type.elements.empty() && type.elements[0].name == "StringName")) {
      return true;
    }
    if (node.kind == Syntax::kArray || node.kind == Syntax::kDictionary) {
      return !node.children.empty() && holds_names(node[0]);
    }
    if (node.kind == Syntax::kCall) {
      const std::string_view word = node[0].name;
      return word == "get_groups" || word == "get_actions" ||
             (node[0].kind == Syntax::kAttribute && (word == "keys" || word == "duplicate") &&
              holds_names(node[0][0]));
    }
    return name_lists_.contains(declaration_of(node));
  }

  const gdscript::Node* declaration_of(const gdscript::Node& node) const {
    return resolver_.meaning(node).declaration;
  }

  /// An untyped container holds StringNames once it is given one.
  void note_name_list(const gdscript::Node& node) {
    const gdscript::Node* list = nullptr;
    if (node.kind == Syntax::kVariable || node.kind == Syntax::kConstant) {
      list = node.value() != nullptr && holds_names(*node.value()) ? &node : nullptr;
    } else if (node.kind == Syntax::kAssign && node[0].kind == Syntax::kIndex) {
      list = holds_names(node[0][1]) ? declaration_of(node[0][0]) : nullptr;
    } else if (node.kind == Syntax::kAssign) {
      list = holds_names(node[1]) ? declaration_of(node[0]) : nullptr;
    } else if (node.kind == Syntax::kCall && node.children.size() == 2 &&
               (node[0].is(Syntax::kAttribute, "append") ||
                node[0].is(Syntax::kAttribute, "push_back"))) {
      list = holds_names(node[1]) ? declaration_of(node[0][0]) : nullptr;
    }
    if (list != nullptr) {
      name_lists_.insert(list);
    }
  }

  const gdscript::Resolver& resolver_;
  std::set<std::string_view> seeded_;
  /// Their declarations.
  std::set<const gdscript::Node*> name_lists_;
};

void audit_script(const gdscript::Script& script, const gdscript::Resolver& resolver,
                  Check& check) {
  const HazardFinder finder(script, resolver);
  std::set<std::pair<std::size_t, const Hazard*>> seen;
  gdscript::walk(script.root(), [&](const gdscript::Node& node) {
    const Hazard* hazard = finder.hazard_at(node);
    if (hazard != nullptr && seen.emplace(node.line, hazard).second) {
      check.add(Finding::Level::kHint, script.place(node).text(),
                fmt::format("`{}` {}", node.name, hazard->what), std::string(hazard->cure));
    }
  });
  seen.empty() ? check.pass() : check.skip("these scripts have hints, which prove nothing");
}

}  // namespace

void audit_hazards(const Game& game, const Simulation& simulation, Check& check) {
  const std::unique_ptr<gdscript::Game> scripts = runner::read_scripts(game);
  const gdscript::Analysis analysis(*scripts);
  const std::set<std::string> reached = reached_files(*scripts, simulation);
  for (const auto& [path, script] : scripts->scripts()) {
    if (reached.contains(path)) {
      audit_script(*script, analysis.resolver(), check);
    }
  }
}

}  // namespace gdparity::commands
