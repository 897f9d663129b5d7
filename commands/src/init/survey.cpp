#include "init/survey.hpp"

#include <algorithm>

#include <gdscript/clock.hpp>
#include <gdscript/rewrite.hpp>

#include "formats/path.hpp"
#include "init/unguarded_routes.hpp"

namespace gdparity::commands {
namespace {

/// `wanted`, or with a number after it, so that no file system takes it for another.
std::string take_name(std::set<std::string>& taken, const std::string& wanted) {
  std::string name = wanted;
  for (int copy = 2; !taken.insert(lower_case(name)).second; ++copy) {
    name = fmt::format("{}_{}", wanted, copy);
  }
  return name;
}

/// A script's file's name, without dots.
std::string stage_of_script(const std::string& script) {
  std::string stem = fs::path(script).stem().string();
  std::ranges::replace_if(
      stem,
      [](char letter) {
        return !is_valid_name({&letter, 1});
      },
      '_');
  return stem;
}

Reason reason_of_fact(const char* kind, const gdscript::Fact& fact) {
  return {kind, fmt::format("{}: {}", fact.place().text(), fact.name)};
}

/// A ray hits nothing in a case, as in mid-air. So the physics of `if ray.is_colliding():` and of
/// its block takes no part in a result, and coverage names the block as unreached.
bool is_only_for_a_hit(const gdscript::Node& physics, const std::vector<gdscript::Fact>& facts) {
  using enum gdscript::Kind;
  for (const gdscript::Node* at = &physics; at->parent != nullptr; at = at->parent) {
    const std::vector<const gdscript::Node*>& parts = at->parent->children;
    if (at->parent->kind == kIf) {
      const std::size_t index = std::ranges::find(parts, at) - parts.begin();
      const gdscript::Node& test = parts[index - index % 2]->bare();
      if (std::ranges::any_of(facts, [&](const gdscript::Fact& fact) {
            return fact.effect == gdscript::Effect::kNeedsPhysics && fact.name == "is_colliding" &&
                   fact.node->call() == &test;
          })) {
        return true;
      }
    }
  }
  return false;
}

/// The first physics that a case could run. A reach has only one of the facts that are alike.
const gdscript::Fact* physics_in(const gdscript::Analysis& analysis, const gdscript::Reach& reach) {
  for (const gdscript::Function* function : reach.functions) {
    const std::vector<gdscript::Fact>& facts = analysis.facts(*function);
    for (const gdscript::Fact& fact : facts) {
      if (fact.effect == gdscript::Effect::kNeedsPhysics &&
          fact.follow <= gdscript::Follow::kCalls && !is_only_for_a_hit(*fact.node, facts)) {
        return &fact;
      }
    }
  }
  return nullptr;
}

/// Whether it is like `if not target: return`.
bool is_bare_guard(const gdscript::Node& statement) {
  using enum gdscript::Kind;
  return statement.kind == kIf && statement.children.size() == 2 &&
         statement[1].children.size() == 1 && statement[1][0].kind == kReturn &&
         statement[1][0].children.empty();
}

/// What acts after the call, in a statement that all but bare guards lead to. Only cases that do
/// nothing would be clean, and a port that does nothing would pass.
const gdscript::Node* always_later(const gdscript::Resolver& resolver, const gdscript::Node& body) {
  using enum gdscript::Kind;
  const auto is_engines = [&](const gdscript::Node& callee) {
    return resolver.meaning(callee).sort == gdscript::Meaning::Sort::kEngineFunction ||
           std::ranges::count(resolver.game().functions(), callee.name,
                              &gdscript::Function::name) == 0;
  };
  bool has_acted = false;
  for (const gdscript::Node* statement : body.children) {
    const gdscript::Node* at = statement->kind == kVariable ? statement->value() : statement;
    for (; at != nullptr && (at->kind == kCall || at->kind == kAttribute); at = &(*at)[0]) {
      if (at->kind == kCall && gdscript::acts_later((*at)[0].name) && is_engines((*at)[0])) {
        return &(*at)[0];
      }
    }
    has_acted = has_acted || (!is_bare_guard(*statement) && statement->kind != kVariable);
    if (has_acted &&
        has_node(*statement, [](const gdscript::Node& node) { return node.kind == kReturn; })) {
      break;
    }
  }
  return nullptr;
}

/// What keeps any call from being a probe, whatever its inputs.
Reason obstacle_in(const gdscript::Analysis& analysis, const gdscript::Reach& reach) {
  using enum gdscript::Effect;
  for (const gdscript::Fact* fact : reach.facts) {
    // `if not is_inside_tree(): await ready` is passed over by a node that is in the tree.
    if (fact->effect == kAwaits && !(*fact->node)[0].is(gdscript::Kind::kName, "ready")) {
      return {"awaits", fact->place().text()};
    }
    if (fact->effect == kNeedsPhysics) {
      if (const gdscript::Fact* physics = physics_in(analysis, reach)) {
        return reason_of_fact("needs physics", *physics);
      }
    }
    if (fact->effect == kUnrepeatable && gdscript::clock_field(*fact) == nullptr) {
      return reason_of_fact("reads the clock, input or the machine", *fact);
    }
  }
  return {};
}

bool may_be_constant(const gdscript::Reach& reach) {
  const gdscript::Node& function = *reach.functions.front()->node;
  if (reach.first(gdscript::Effect::kReadsField) != nullptr ||
      reach.first(gdscript::Effect::kUnrepeatable) != nullptr ||
      reach.first(gdscript::Effect::kNeedsScene) != nullptr ||
      reach.first(gdscript::Effect::kNeedsTree) != nullptr) {
    return false;
  }
  return std::ranges::none_of(function.parameters(), [&](const gdscript::Node* parameter) {
    return has_name(function, parameter->name);
  });
}

class Surveyor {
 public:
  Surveyor(const gdscript::Analysis& analysis, const ProposalOptions& options)
      : analysis_(analysis), options_(options), clues_(analysis), routes_(analysis) {}

  SurveyedScript survey(const gdscript::Class& root, std::string stage) const {
    SurveyedScript script{&root, std::move(stage)};
    std::set<std::string> names;
    bool has_constants = false;
    gdscript::walk(*root.node, [&](const gdscript::Node& node) {
      if (node.parent == nullptr || node.parent->kind != gdscript::Kind::kClass) {
        return;
      }
      has_constants = has_constants || node.kind == gdscript::Kind::kConstant ||
                      node.kind == gdscript::Kind::kEnum;
      if (node.kind == gdscript::Kind::kFunction) {
        const gdscript::Function& function = analysis_.game().function_of(node);
        const std::string name = function.id().substr(script.path().size() + 1);
        Candidate& candidate = script.candidates.emplace_back(
            Candidate{&function, script.stage + '.' + take_name(names, name)});
        candidate.reason = scope_of(*function.owner);
        candidate.reason = candidate.is_probe() ? examine(candidate) : candidate.reason;
      }
    });
    if (has_constants && scope_of(root).kind.empty() &&
        routes_.of_call(*root.initializer) == nullptr) {
      script.table = {script.stage + '.' + take_name(names, "constants"), &root};
    }
    return script;
  }

 private:
  /// Why a whole class is left out.
  Reason scope_of(const gdscript::Class& owner) const {
    const std::string& path = owner.script->path();
    if (path.starts_with("res://addons/") &&
        std::ranges::none_of(options_.globs, [&](const std::string& glob) {
          return glob.find("addons") != std::string::npos && is_asked_for({glob}, path);
        })) {
      return {"an add-on"};
    }
    if (!options_.takes_ui && (owner.is_ui() || (owner.outer != nullptr && owner.outer->is_ui()))) {
      return {std::string(kReasonOfUi)};
    }
    return path.ends_with(".gd") ? Reason() : Reason{"built into a scene"};
  }

  Reason examine(Candidate& candidate) const {
    const gdscript::Function& function = *candidate.function;
    const gdscript::Node* body = function.node->body();
    if (body == nullptr || std::ranges::all_of(body->children, [](const gdscript::Node* statement) {
          return statement->is(gdscript::Kind::kKeyword, "pass");
        })) {
      return {"empty"};
    }
    if (const gdscript::Fact* route = routes_.of_call(function)) {
      return reason_of_fact("cannot be guarded", *route);
    }
    const gdscript::Reach reach = analysis_.reach(function, gdscript::Follow::kCalls);
    if (Reason obstacle = obstacle_in(analysis_, reach); !obstacle.kind.empty()) {
      return obstacle;
    }
    if (const gdscript::Node* later = always_later(analysis_.resolver(), *body)) {
      return {"acts in a later frame",
              fmt::format("{}: {}", analysis_.game().place(*later).text(), later->name)};
    }
    try {
      candidate.proposals = propose(analysis_, clues_, reach);
    } catch (const Error& error) {
      return {"has no inputs", error.problem()};
    }
    const gdscript::Fact* route = routes_.of_inputs(candidate.proposals.front());
    std::erase_if(candidate.proposals,
                  [&](const Proposal& each) { return routes_.of_inputs(each) != nullptr; });
    if (candidate.proposals.empty()) {
      return reason_of_fact("cannot be guarded", *route);
    }
    std::set<std::string> c_functions;
    for (const gdscript::Fact* fact : reach.all(gdscript::Effect::kCLibrary)) {
      c_functions.insert(fact->name);
    }
    candidate.rests_on.assign(c_functions.begin(), c_functions.end());
    candidate.lacks = library_gaps(reach);
    candidate.may_be_constant = may_be_constant(reach);
    return {};
  }

  const gdscript::Analysis& analysis_;
  const ProposalOptions& options_;
  Clues clues_;
  UnguardedRoutes routes_;
};

}  // namespace

bool SurveyedScript::has_subjects() const {
  return !table.name.empty() || std::ranges::any_of(candidates, &Candidate::is_probe);
}

void SurveyedScript::leave_out(const Reason& reason) {
  table = {};
  for (Candidate& candidate : candidates) {
    candidate.reason = candidate.is_probe() ? reason : candidate.reason;
  }
}

bool is_asked_for(const std::vector<std::string>& globs, std::string_view script) {
  constexpr std::string_view kScheme = "res://";
  script.remove_prefix(kScheme.size());
  return globs.empty() || std::ranges::any_of(globs, [&](std::string glob) {
           std::ranges::replace(glob, '\\', '/');
           glob.erase(0, glob.starts_with(kScheme) ? kScheme.size() : 0);
           return matches_glob(glob, script) ||
                  matches_glob(glob + (glob.ends_with('/') ? "*" : "/*"), script) ||
                  matches_glob(glob, script.substr(script.rfind('/') + 1));
         });
}

Survey survey_scripts(const gdscript::Analysis& analysis,
                      const std::vector<const gdscript::Class*>& scripts,
                      const ProposalOptions& options, std::set<std::string> taken) {
  const Surveyor surveyor(analysis, options);
  Survey survey;
  for (const gdscript::Class* root : scripts) {
    survey.push_back(
        surveyor.survey(*root, take_name(taken, stage_of_script(root->script->path()))));
  }
  return survey;
}

}  // namespace gdparity::commands
