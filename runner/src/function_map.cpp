#include "runner/original.hpp"

namespace gdparity::runner {
namespace {

std::vector<MappedFunction::Use> mapped_uses(
    const std::vector<gdscript::MarkedFunction::Use>& uses) {
  std::vector<MappedFunction::Use> mapped;
  mapped.reserve(uses.size());
  for (const auto& [line, mark] : uses) {
    mapped.push_back({line, mark});
  }
  return mapped;
}

}  // namespace

FunctionMap Original::function_map() const {
  const std::string adapters = fmt::format("res://{}/", kAdaptersFolder);
  FunctionMap map;
  for (const gdscript::MarkedFunction& marked : marks().functions()) {
    const gdscript::Function& function = *marked.function;
    const std::string& script = function.owner->script->path();
    // The lambdas among a class's fields have no header of their own.
    const gdscript::Node& start = function.node->kind == gdscript::Kind::kClass
                                      ? *marks().marks()[marked.first].node->parent
                                      : *function.node;
    if (!script.starts_with(adapters)) {
      map.push_back({script, function.id().substr(script.size() + 1), start.line, marked.first,
                     marked.count, mapped_uses(marked.statements), mapped_uses(marked.branches)});
    }
  }
  return map;
}

}  // namespace gdparity::runner
