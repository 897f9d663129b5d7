#include "base/lists.hpp"
#include "runner/original.hpp"

namespace gdparity::runner {

FunctionMap Original::function_map() const {
  const auto mapped_uses = [](const std::vector<gdscript::MarkedFunction::Use>& uses) {
    return list_of<MappedFunction::Use>(uses, [](const auto& use) {
      return MappedFunction::Use{use.line, use.mark};
    });
  };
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
