#include "record/c_functions.hpp"

#include <set>

namespace gdparity::commands {
namespace {

std::string expression_path(const Subject& probe) {
  return fmt::format("res://(expressions)/{}.gd", probe.name);
}

std::string expression_script(const Probe& probe) {
  std::string text = "static func run(";
  for (std::size_t index = 0; index < probe.inputs.size(); ++index) {
    text += fmt::format("{}: {}, ", probe.input_names[index], probe.inputs[index].gdscript_type());
  }
  text += "):\n";
  for (std::string_view rest = probe.expression; !rest.empty();) {
    text += fmt::format("\t{}\n", take_line(rest));
  }
  return text;
}

/// A function's own `x.angle()` counts whatever the type of `x`.
void add_c_functions(const gdscript::Analysis& analysis, const gdscript::Reach& reach,
                     std::set<std::string>& names) {
  for (const gdscript::Function* function : reach.functions) {
    for (const gdscript::Fact& fact : analysis.facts(*function)) {
      if (fact.effect == gdscript::Effect::kCLibrary) {
        names.insert(fact.name);
      }
    }
  }
}

}  // namespace

const gdscript::Analysis& CFunctions::analysis() {
  if (!of_expressions_ && std::ranges::any_of(project_.subjects, &Subject::is_expression)) {
    gdscript::Texts texts = of_game_.game().texts();
    for (const Subject& subject : project_.subjects) {
      if (subject.is_expression()) {
        texts[expression_path(subject)] = expression_script(*subject.probe());
      }
    }
    of_expressions_.emplace(with_expressions_.emplace(std::move(texts)));
  }
  return of_expressions_ ? *of_expressions_ : of_game_;
}

std::vector<std::string> CFunctions::of(const Subject& subject) {
  const Probe* probe = subject.probe();
  if (probe == nullptr) {
    const Simulation* simulation = project_.simulation_of(subject);
    return simulation != nullptr ? of(*simulation) : std::vector<std::string>();
  }
  const std::scoped_lock lock(mutex_);
  std::set<std::string> called;
  const std::string id = subject.is_expression() ? expression_path(subject) + ":run" : probe->call;
  if (const gdscript::Function* function = analysis().game().find_function(id)) {
    add_c_functions(analysis(), analysis().reach(*function, gdscript::Follow::kHandlers), called);
  }
  std::vector<std::string> names = probe->rests_on;
  std::ranges::copy_if(called, std::back_inserter(names), [&](const std::string& name) {
    return std::ranges::count(probe->rests_on, name) == 0;
  });
  return names;
}

std::vector<std::string> CFunctions::of(const Simulation& simulation) {
  const std::scoped_lock lock(mutex_);
  const auto [known, is_new] = of_simulations_.try_emplace(simulation.name);
  if (is_new) {
    const gdscript::Game& game = analysis().game();
    const gdscript::Class* adapter = game.script_of(simulation.adapter);
    std::set<std::string> called;
    for (const gdscript::Function& function : game.functions()) {
      if ((adapter != nullptr && adapter->extends(*function.owner)) ||
          (simulation.process == true && function.name() == "_physics_process")) {
        add_c_functions(analysis(), analysis().reach(function), called);
      }
    }
    known->second.assign(called.begin(), called.end());
  }
  return known->second;
}

}  // namespace gdparity::commands
