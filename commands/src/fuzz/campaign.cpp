#include <algorithm>

#include "base/shell.hpp"
#include "commands/verify.hpp"
#include "fuzz/target.hpp"
#include "inputs/generate.hpp"

namespace gdparity::commands {

std::uint64_t Campaign::seed_for(const std::string& name) const {
  return inputs::seed_of_name(fmt::format("{} {}", options.seed, name));
}

std::string Campaign::rerun(const std::string& name, std::int64_t cases) const {
  const std::string same_port = commands::port_options(project, options.port);
  return fmt::format("gdparity fuzz{}{} --seed {} --cases {} --filter {}", same_port,
                     options.godot.empty() ? "" : " --godot " + shell_quoted(options.godot),
                     options.seed, cases, shell_quoted(name));
}

const GateEntry* Campaign::known_as_missing(const std::string& name) const {
  const GateEntry* entry = known(name);
  if (entry == nullptr) {
    return nullptr;
  }
  const std::optional<Failures>& how = entry->failing.at(name).how;
  return !how || how->whole == Status::kNotRun ? entry : nullptr;
}

std::vector<const Reference*> Campaign::scenarios_of(const Simulation& simulation) const {
  std::vector<const Reference*> references;
  for (const Reference& reference : inventory.references) {
    if (reference.subject != nullptr && project.simulation_of(*reference.subject) == &simulation) {
      references.push_back(&reference);
    }
  }
  return references;
}

std::size_t Target::unreached() const {
  std::size_t count = 0;
  for (const MappedFunction& function : sides_.tally().map()) {
    const auto own = std::ranges::lower_bound(reached, function.first + function.count) -
                     std::ranges::lower_bound(reached, function.first);
    count += own > 0 ? function.count - own : 0;
  }
  return count;
}

}  // namespace gdparity::commands
