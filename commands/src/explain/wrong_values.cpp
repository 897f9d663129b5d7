#include "explain/origins.hpp"
#include "formats/path.hpp"

namespace gdparity::commands::tracing {
namespace {

/// Events mostly repeat what the state shows.
constexpr std::size_t kMostEventValues = 2;

std::string signal_at(const Array& signals, std::size_t index) {
  const Value& signal = signals[index];
  const bool has_name =
      signal.is_array() && !signal.as_array().empty() && signal.as_array()[0].is_text();
  return has_name ? signal.as_array()[0].as_text() : "";
}

std::string without_emitter(const std::string& signal) {
  return signal.substr(signal.rfind('.') + 1);
}

/// A difference in the list as a whole is one in the first signal that is not on both sides.
std::vector<std::string> signal_keys(const Difference& difference, std::vector<std::string> keys,
                                     const Array& emitted) {
  const bool is_whole = keys.size() == 1;
  const Array& ported = is_whole ? difference.actual->as_array() : emitted;
  std::size_t index = is_whole ? 0 : parse_integer<std::size_t>(keys[1]).value_or(0);
  while (is_whole && index < std::min(emitted.size(), ported.size()) &&
         signal_at(emitted, index) == signal_at(ported, index)) {
    ++index;
  }
  const std::string name = without_emitter(index < emitted.size()  ? signal_at(emitted, index)
                                           : index < ported.size() ? signal_at(ported, index)
                                                                   : "");
  std::size_t earlier = 0;
  while (index-- > 0) {
    earlier += without_emitter(signal_at(emitted, index)) == name ? 1 : 0;
  }
  keys.erase(keys.begin(), keys.begin() + (is_whole ? 1 : 2));
  keys.insert(keys.begin(), {std::string(kSignalsRoot), name, std::to_string(earlier)});
  return keys;
}

std::vector<Difference> with_missing_events(const Example& example, const Array& events) {
  std::vector<Difference> differences = example.differences;
  const auto is_of_events = [](const Difference& each) {
    return each.path.starts_with("(events)");
  };
  if (example.divergence && std::ranges::none_of(differences, is_of_events)) {
    for (const Value& missing : example.divergence->missing_events) {
      differences.push_back(
          {fmt::format("(events).{}", std::ranges::find(events, missing) - events.begin()),
           missing});
    }
  }
  return differences;
}

}  // namespace

std::vector<WrongValue> wrong_values(const Example& example, const Answer& expected) {
  if (example.status == Status::kErrored && !example.divergence && !expected.out.is_null()) {
    return {{"(result)", {"out"}, expected.out}};
  }
  std::vector<WrongValue> values;
  std::size_t of_events = 0;
  for (const Difference& difference :
       with_missing_events(example, expected.events.value_or(Array{}))) {
    WrongValue value{difference.path.empty() ? "(result)" : difference.path,
                     steps_of(difference.path), difference.expected};
    const std::string first = value.keys.empty() ? "" : value.keys[0];
    if (first == "(draws)" || first == "(generator)" || (first == "(hash)" && !values.empty()) ||
        (first == "(events)" && ++of_events > kMostEventValues)) {
      continue;
    }
    const bool is_in_result = first.empty() || expected.out.is_array() ||
                              expected.out.is_dictionary() ||
                              find_child(expected.out, first) != nullptr;
    const bool is_in_state =
        std::ranges::count(example.state, Value(first), &Dictionary::value_type::first) > 0;
    if (first == kSignalsRoot) {
      value.keys = signal_keys(difference, value.keys, expected.signals.value_or(Array{}));
    } else if (first == "(hash)" || first == "(events)") {
      value.function = first == "(hash)" ? "state_hash" : "step";
    } else if (first != "(arguments)" && !is_in_state && (is_in_result || example.divergence)) {
      value.keys.insert(value.keys.begin(), "out");
      value.function = example.divergence ? "snapshot" : "";
    }
    values.push_back(std::move(value));
  }
  return values;
}

}  // namespace gdparity::commands::tracing
