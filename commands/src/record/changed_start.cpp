#include <algorithm>

#include "formats/path.hpp"
#include "formats/value_text.hpp"
#include "inputs/mutator.hpp"
#include "record/recording.hpp"

namespace gdparity::commands {
namespace {

/// Whether a value is an object of a domain's class and file, or a container of its kind.
bool is_of_its_sort(const Domain& domain, const Value& value) {
  if (domain.kind != Domain::Kind::kObject) {
    return domain.has_objects() && (value.is_array() || value.is_dictionary());
  }
  return value.is_dictionary() && std::ranges::all_of(std::array{"@class", "@path"}, [&](auto key) {
           const auto name = std::ranges::find(domain.names, key);
           return name == domain.names.end()
                      ? value.find(key) == nullptr
                      : inputs::fits(domain.parts[name - domain.names.begin()], value.get(key, {}));
         });
}

/// Only a field that is not varied has a start in its domain.
std::optional<std::string> start_within(const Domain& domain, const Value& value,
                                        const std::string& path) {
  using enum Domain::Kind;
  std::optional<std::string> found;
  if (inputs::fits(domain, value) || !is_of_its_sort(domain, value)) {
    return found;
  }
  for (std::size_t index = 0; index < domain.parts.size() && !found; ++index) {
    const Domain& part = domain.parts[index];
    if (domain.kind == kAnyOf) {
      found = start_within(part, value, path);
    } else if (value.is_array()) {
      for (std::size_t at = 0; at < value.as_array().size() && !found; ++at) {
        found = start_within(part, value.as_array()[at], join_path(path, std::to_string(at)));
      }
    } else if (domain.kind == kMap) {
      for (const auto& entry : value.as_dictionary()) {
        found = found ? found : start_within(part, entry.second, join_path(path, "*"));
      }
    } else if (const Value* field =
                   index < domain.names.size() ? value.find(domain.names[index]) : nullptr) {
      const std::string place = join_path(path, path_step(domain.names[index]));
      const bool is_start =
          domain.kind == kObject && part.kind == kOneOf && part.values.size() == 1;
      found = is_start && !inputs::fits(part, *field)
                  ? fmt::format("{} started as {}, and now as {}", place, describe(*field, 60),
                                describe(part.values[0], 60))
                  : start_within(part, *field, place);
    }
  }
  return found;
}

}  // namespace

std::optional<std::string> changed_start(const Probe& completed, const ChosenCase& stored) {
  std::optional<std::string> found;
  for (std::size_t at = 0; at < completed.state.parts.size(); ++at) {
    const std::string& name = completed.state.names[at];
    for (const auto& [key, object] : stored.state) {
      if (!found && key.as_text() == name) {
        found = start_within(completed.state.parts[at], object, name);
      }
    }
  }
  for (std::size_t at = 0; at < std::min(completed.inputs.size(), stored.in.size()) && !found;
       ++at) {
    found = start_within(completed.inputs[at], stored.in[at], completed.input_names[at]);
  }
  return found;
}

}  // namespace gdparity::commands
