#include "commands/explain.hpp"

#include "base/lists.hpp"
#include "commands/rerun.hpp"
#include "explain/failure.hpp"
#include "explain/history.hpp"
#include "runner/game_copy.hpp"
#include "runner/game_scripts.hpp"
#include "runner/port.hpp"

namespace gdparity::commands {
namespace {

/// As Godot recorded it, even where there is a fork.
Reference recorded_reference(const Project& project, const Inventory& inventory,
                             const std::string& name) {
  const Reference* found =
      find_first(inventory.references, [&](const Reference& each) { return each.name == name; });
  if (found == nullptr) {
    std::vector<std::string> names = list_of<std::string>(inventory.references, &Reference::name);
    sort_by(
        names,
        [&](const std::string& each) {
          return each.find(name) != each.npos
                     ? each.npos
                     : static_cast<std::size_t>(std::ranges::mismatch(each, name).in1 -
                                                each.begin());
        },
        std::greater());
    throw Error({project.file.string()},
                fmt::format("no probe, scenario or table is named \"{}\"", name),
                names.empty() ? "Declare one." : fmt::format("It has {}.", some_of(names, 5)));
  }
  if (found->subject == nullptr) {
    throw Error(
        fmt::format("\"{}\" was adopted from the port, so it has no original to run", name));
  }
  Reference reference = *found;
  reference.own = nullptr;
  if (const std::optional<std::string> flaw = reference.flaw()) {
    throw Error(*flaw);
  }
  if (reference.is_outdated) {
    throw Error(
        fmt::format("\"{}\" is stale, because the game changed after it was recorded", name),
        "Run `gdparity record`.");
  }
  return reference;
}

Item verified_item(const Project& project, const VerifyOptions& options, const std::string& name) {
  Run run = verify(project, options);
  Item& item = *find_first(run.items, [&](const Item& each) { return each.name == name; });
  if (item.examples.empty() && (item.counts.failing() > 0 || item.counts.matched() == 0)) {
    throw Error(
        fmt::format("\"{}\" did not run: {}", name, item.reason),
        item.counts[Status::kErrored] > 0 && !run.problems.empty() ? run.problems.back() : "");
  }
  return std::move(item);
}

void add_declarations(const Reference& reference, const Item& item, Explanation& explanation) {
  runner::require_copyable(*reference.game);
  const std::unique_ptr<gdscript::Game> scripts = runner::read_scripts(*reference.game);
  const gdscript::Class* owner = scripts->find_class(reference.subject->table()->script);
  for (const Example& example : item.examples) {
    const gdscript::Node* declaration =
        owner != nullptr ? owner->find(example.label.substr(0, example.label.find('.'))) : nullptr;
    explanation.origins.push_back({{example.label}});
    if (declaration != nullptr) {
      explanation.origins.back().steps.push_back(
          {.line = tracing::source_line(*scripts, *declaration)});
    } else {
      explanation.origins.back().remark = "no line declares it";
    }
  }
}

/// Sets the example, and returns the number of its case or tick.
std::int64_t find_failure(const Project& project, const ExplainOptions& options,
                          const Reference& reference, Explanation& explanation) {
  const VerifyOptions alone{
      .port = options.port, .filters = {options.name}, .jobs = 1, .ignore_forks = true};
  if (options.case_number) {
    if (reference.unit != Unit::kCases) {
      throw Error(fmt::format("\"{}\" is no probe, so it has no cases", options.name),
                  "Leave out --case.");
    }
    Rerun rerun = rerun_case(project, alone, *options.case_number);
    explanation.example = std::move(rerun.example);
    explanation.input_names = std::move(rerun.input_names);
    if (!rerun.note.empty()) {
      explanation.notes.push_back(rerun.note);
    }
    return *options.case_number;
  }
  const Item item = verified_item(project, alone, options.name);
  if (item.examples.empty()) {
    return 0;
  }
  const Example& example = item.examples.front();
  explanation.example = example;
  explanation.example->explain.clear();
  explanation.input_names = item.input_names;
  if (reference.unit == Unit::kConstants) {
    add_declarations(reference, item, explanation);
  }
  // Its label is "case N" or "tick N".
  return parse_integer<std::int64_t>(example.label.substr(example.label.rfind(' ') + 1))
      .value_or(0);
}

}  // namespace

Explanation explain(const Project& project, const ExplainOptions& options) {
  const Inventory inventory(project);
  const Reference reference = recorded_reference(project, inventory, options.name);
  Explanation explanation{options.name};
  const tracing::FailingRequest request{reference,
                                        find_failure(project, options, reference, explanation)};
  if (!explanation.example || reference.unit == Unit::kConstants) {
    return explanation;
  }
  const runner::Godot godot = runner::find_godot(options.godot);
  runner::Port port = runner::find_port(project, options.port);
  // The C# kit finds its callers on the stack, where an optimised method leaves no frame.
  port.environment = {{"GDPARITY_EXPLAIN", "1"}, {"DOTNET_JITMinOpts", "1"}};
  port.timeout *= runner::kStartAllowance;
  const tracing::FailingRequest::Outcome ported = request.send(*port.session());
  tracing::trace_original(godot, project, request, ported.expected, explanation);
  tracing::add_port_draws(ported.answer.draws, port.folder, explanation);
  return explanation;
}

}  // namespace gdparity::commands
