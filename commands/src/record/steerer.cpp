#include "record/steerer.hpp"

#include <algorithm>

#include "inputs/generate.hpp"
#include "runner/play.hpp"

namespace gdparity::commands {
namespace {

constexpr int kCrashesPerSearch = 3;
constexpr std::size_t kCallsPerOverrun = 200;
constexpr std::size_t kBytesPerCall = 8000;
constexpr std::uint64_t kGamesOfBot = 4;

/// In place of a tick's commands, it asks the driver for those of the adapter's bot.
Value bot_turn() { return Dictionary{{"@bot", true}}; }

std::string results_line(runner::Called& called) {
  Case result = called.take_case();
  result.in.clear();
  result.state.clear();
  result.seed.reset();
  std::string line;
  write_case(line, result);
  return line;
}

void add_literal(const gdscript::Constant& constant, Array& literals) {
  if (const auto* whole = std::get_if<std::int64_t>(&constant)) {
    literals.emplace_back(*whole);
  } else if (const auto* number = std::get_if<double>(&constant)) {
    literals.emplace_back(*number);
  } else if (const auto* text = std::get_if<std::string>(&constant)) {
    literals.emplace_back(*text);
  }
}

}  // namespace

Probe Steerer::completed(const Subject& probe) {
  original_.start(*session_);
  return original_.completed(*session_, probe);
}

void Steerer::add_reach(const std::string& function, inputs::SearchPlan& plan) {
  const gdscript::Function* start =
      function.empty() ? nullptr : original_.scripts().find_function(function);
  if (start == nullptr) {
    return;
  }
  static std::mutex resolving;
  const std::scoped_lock lock(resolving);
  const gdscript::Analysis& analysis = original_.analysis();
  const gdscript::Reach reach = analysis.reach(*start, gdscript::Follow::kHandlers);
  for (const gdscript::Fact* fact : reach.facts) {
    add_literal(fact->value, plan.literals);
  }
  // A limit in `clamp` or an element of a list is no comparison, but is as much a boundary.
  for (const gdscript::Function* reached : reach.functions) {
    gdscript::walk(*reached->node, [&](const gdscript::Node& node) {
      using enum gdscript::Kind;
      if (node.kind == kInt || node.kind == kFloat || node.kind == kString) {
        add_literal(analysis.resolver().constant(node), plan.literals);
      }
    });
  }
  const bool is_known = reach.first(gdscript::Effect::kCallsUnknown) == nullptr;
  for (const gdscript::Function* reached : reach.functions) {
    const gdscript::MarkedFunction* marked = original_.marks().find(*reached);
    for (std::uint32_t mark = 0; is_known && marked != nullptr && mark < marked->count; ++mark) {
      plan.marks.push_back(marked->first + mark);
    }
  }
}

inputs::Observation Steerer::observation_of(runner::Reached reached) const {
  const gdscript::Marks& marks = original_.marks();
  inputs::Observation seen{.is_clean = true, .marks = std::move(reached.marks)};
  for (runner::Compared& compared : reached.comparisons) {
    const gdscript::Comparison& comparison = marks.comparisons().at(compared.comparison);
    if (const gdscript::MarkedFunction* marked = marks.find(*comparison.function)) {
      const bool is_part =
          compared.left.is_text() && compared.right.is_text() &&
          (comparison.node->kind == gdscript::Kind::kCall || comparison.node->name.ends_with("in"));
      const bool is_get =
          comparison.node->kind == gdscript::Kind::kCall && (*comparison.node)[0].name == "get";
      seen.meetings.push_back({compared.comparison, marked->first, marked->first + marked->count,
                               std::move(compared.left), std::move(compared.right),
                               compared.distance, is_part, is_get});
    }
  }
  return seen;
}

inputs::SteeredCases Steerer::cases(const std::string& name, const Probe& probe,
                                    inputs::SearchPlan plan, const std::vector<ChosenCase>& given,
                                    const std::vector<ChosenCase>& stored) {
  add_reach(probe.call, plan);
  original_.start(*session_);
  int crashes = 0;
  const auto run = [&](const std::vector<ChosenCase>& batch) {
    std::vector<inputs::Observation> seen;
    std::size_t sent = 0;
    const auto next = [&](runner::Query& query) {
      if (sent == batch.size() || is_late()) {
        return false;
      }
      const ChosenCase& chosen = batch[sent++];
      runner::set_call(query, name, chosen.in, chosen.state, chosen.seed.value_or(0));
      return true;
    };
    runner::call_probe(*session_, next, [&](runner::Called& called) {
      // A hang costs a whole timeout.
      if (called.failure != nullptr &&
          (!called.failure->exit_code || ++crashes == kCrashesPerSearch)) {
        return runner::Next::kStop;
      }
      inputs::Observation& observation =
          seen.emplace_back(observation_of(std::move(called.reached)));
      observation.is_clean = !called.answer.error;
      observation.seed = called.answer.rng ? std::optional(called.query.seed) : std::nullopt;
      const bool is_overrun = runner::is_overrun(called.answer);
      const std::string line = results_line(called);
      observation.result = std::hash<std::string>()(line);
      observation.extra_cost = is_overrun ? kCallsPerOverrun : line.size() / kBytesPerCall;
      return runner::Next::kGoOn;
    });
    return seen;
  };
  return inputs::steer_cases(probe, plan, given, stored, run);
}

std::vector<Scenario> Steerer::played_by_bot(const Simulation& simulation,
                                             const ScenarioDomain& domain, std::uint64_t seed) {
  std::vector<Scenario> games;
  const bool has_bot = original_.scripts().find_function(simulation.adapter + ":bot") != nullptr;
  while (has_bot && games.size() < kGamesOfBot && !is_late()) {
    Scenario asking = inputs::generate_scenario(domain, seed + games.size());
    asking.commands = {{1, bot_turn(), asking.ticks}};
    Scenario& game = games.emplace_back(Scenario{.seed = asking.seed, .start = asking.start});
    const auto note = [&](const runner::Query& query, Answer& answer) {
      game.ticks = query.number;
      for (Value& command : answer.args.value_or(Array())) {
        game.commands.push_back({query.number, std::move(command)});
      }
      return true;
    };
    const runner::Played played = runner::play_scenario(
        *session_, runner::scenario_queries(simulation.name, asking), {.each = note});
    if (played.error && played.matched == 1) {
      throw Error(simulation.place,
                  fmt::format(R"(the bot of "{}" cannot play: {})", simulation.name, *played.error),
                  "Declare it as `bot(random: RandomNumberGenerator) -> Array`.");
    }
  }
  return games;
}

std::vector<inputs::SteeredScenario> Steerer::scenarios(const Simulation& simulation,
                                                        const ScenarioDomain& domain,
                                                        inputs::SearchPlan plan,
                                                        std::set<std::uint32_t> known) {
  add_reach(simulation.adapter + ":step", plan);
  original_.start(*session_);
  std::vector<bool> is_rule(original_.marks().marks().size());
  for (const MappedFunction& function : original_.function_map()) {
    std::fill_n(is_rule.begin() + function.first, function.count, true);
  }
  for (std::uint32_t mark = 0; mark < is_rule.size(); ++mark) {
    if (!is_rule[mark]) {
      known.insert(mark);
    }
  }
  const auto run = [&](const Scenario& scenario) {
    std::vector<inputs::Observation> ticks;
    const auto note = [&](const runner::Query& /*query*/, runner::Reached reached) {
      ticks.push_back(observation_of(std::move(reached)));
    };
    const runner::Played played = runner::play_scenario(
        *session_, runner::scenario_queries(simulation.name, scenario), {.on_reached = note});
    if (played.failure || is_late()) {
      ticks.clear();
    } else if (played.error) {
      ticks.back().is_clean = false;
    }
    return ticks;
  };
  return inputs::steer_scenarios(domain, plan, played_by_bot(simulation, domain, plan.seed),
                                 std::move(known), run);
}

std::set<std::string> Steerer::fenced_lines(const inputs::SteeredCases& steered) const {
  const gdscript::Marks& marks = original_.marks();
  std::set<std::string> lines;
  for (const std::uint32_t number : steered.fenced) {
    const gdscript::Comparison& comparison = marks.comparisons()[number];
    const gdscript::Node& node = *comparison.node;
    const gdscript::MarkedFunction& function = *marks.find(*comparison.function);
    for (const gdscript::MarkedFunction::Use& branch : function.branches) {
      const gdscript::Node& way = *marks.marks()[function.first + branch.mark].node;
      const bool is_its = node.kind == gdscript::Kind::kMatch ? way.parent->parent == &node
                                                              : branch.line == node.line;
      if (is_its && !steered.marks.contains(function.first + branch.mark)) {
        lines.insert(fmt::format("{}:{}", comparison.function->owner->script->path(), branch.line));
      }
    }
  }
  return lines;
}

}  // namespace gdparity::commands
