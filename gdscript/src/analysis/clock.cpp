#include <gdscript/clock.hpp>

#include "base/lists.hpp"

namespace gdparity::gdscript {

const ClockField* clock_field(const Node& callee) {
  constexpr std::string_view kVerb = "get_";
  if (callee.kind != Kind::kAttribute || !callee[0].is(Kind::kName, kClockGlobal) ||
      callee.call() == nullptr || !callee.name.starts_with(kVerb)) {
    return nullptr;
  }
  return find_first(kClockFields, [&](const ClockField& field) {
    return field.name == callee.name.substr(kVerb.size());
  });
}

const ClockField* clock_field(const Fact& fact) {
  return fact.effect == Effect::kUnrepeatable ? clock_field(*fact.node) : nullptr;
}

}  // namespace gdparity::gdscript
