#include "init/grids.hpp"

#include <algorithm>
#include <set>

namespace gdparity::commands {
namespace {

class GridFinder {
 public:
  explicit GridFinder(const gdscript::Analysis& analysis)
      : analysis_(analysis), resolver_(analysis.resolver()) {
    for (const auto& [path, script] : analysis.game().scripts()) {
      gdscript::walk(script->root(), [this](const gdscript::Node& node) { note(node); });
    }
  }

  std::map<const gdscript::Node*, Clue::Grid> find() {
    std::map<const gdscript::Node*, Clue::Grid> found;
    for (const gdscript::Node* lookup : lookups_) {
      const gdscript::Node* cells = variable_of((*lookup)[0]);
      Origins origins{cells->parent};
      trace((*lookup)[1], origins);
      if (!origins.has_width) {
        continue;
      }
      found[cells] = Clue::Grid::kCells;
      for (const gdscript::Node* variable : origins.variables) {
        found.emplace(variable, Clue::Grid::kPlace);
      }
      for (const gdscript::Node* field : bounds_) {
        if (field->parent == origins.owner) {
          found[field] = Clue::Grid::kExtent;
        }
      }
    }
    return found;
  }

 private:
  /// What an index is worked out from.
  struct Origins {
    /// The class that has the array.
    const gdscript::Node* owner;
    std::set<const gdscript::Node*> variables = {};
    bool has_width = false;
  };

  const gdscript::Node* variable_of(const gdscript::Node& expression) const {
    const gdscript::Node& node = expression.bare();
    const bool is_name =
        node.kind == gdscript::Kind::kName || node.kind == gdscript::Kind::kAttribute;
    return is_name ? resolver_.meaning(node).declaration : nullptr;
  }

  const gdscript::Node* int_field_of(const gdscript::Node& expression) const {
    const gdscript::Node* variable = variable_of(expression);
    return variable != nullptr && analysis_.game().field_of(*variable) != nullptr &&
                   resolver_.type_of(*variable).name == "int"
               ? variable
               : nullptr;
  }

  std::vector<const gdscript::Node*> functions_of(const gdscript::Node& call) const {
    std::vector<const gdscript::Node*> functions;
    for (const gdscript::Link& link : analysis_.callees(call)) {
      if (link.follow == gdscript::Follow::kCalls &&
          link.function->node->kind == gdscript::Kind::kFunction) {
        functions.push_back(link.function->node);
      }
    }
    return functions;
  }

  void note(const gdscript::Node& node) {
    using enum gdscript::Kind;
    if (node.kind == kVariable && node.value() != nullptr) {
      sources_.emplace(&node, node.value());
    } else if (node.is(kAssign, "=")) {
      sources_.emplace(variable_of(node[0]), &node[1]);
    } else if (node.kind == kReturn && !node.children.empty()) {
      sources_.emplace(analysis_.game().function_of(node).node, &node[0]);
    } else if (node.kind == kIndex && variable_of(node[0]) != nullptr &&
               resolver_.type_of(node[0]).name.ends_with("Array")) {
      lookups_.push_back(&node);
    } else if ((node.is(kBinary, "<") || node.is(kBinary, ">=") || node.is(kBinary, "*")) &&
               int_field_of(node[1]) != nullptr && (node[0].name == "x" || node[0].name == "y")) {
      bounds_.push_back(int_field_of(node[1]));
    } else if (node.kind == kCall) {
      for (const gdscript::Node* function : functions_of(node)) {
        const auto parameters = function->parameters();
        for (std::size_t at = 0; at < std::min(parameters.size(), node.arguments().size()); ++at) {
          sources_.emplace(parameters[at], &node[at + 1]);
        }
      }
    }
  }

  void trace_sources(const gdscript::Node* variable, Origins& origins) const {
    if (origins.variables.size() < kMostVariables && origins.variables.insert(variable).second) {
      for (auto [each, end] = sources_.equal_range(variable); each != end; ++each) {
        trace(*each->second, origins);
      }
    }
  }

  void trace(const gdscript::Node& expression, Origins& origins) const {
    using enum gdscript::Kind;
    const gdscript::Node& node = expression.bare();
    if (const gdscript::Node* variable = variable_of(node)) {
      trace_sources(variable, origins);
    } else if (node.kind == kCall && !node[0].name.starts_with("Vector")) {
      for (const gdscript::Node* function : functions_of(node)) {
        trace_sources(function, origins);
      }
    } else if (node.kind == kBinary || node.kind == kCall || node.kind == kAttribute) {
      for (const gdscript::Node* part : node.children) {
        const gdscript::Node* factor = node.is(kBinary, "*") ? int_field_of(*part) : nullptr;
        origins.has_width |= factor != nullptr && factor->parent == origins.owner;
        trace(*part, origins);
      }
    }
  }

  static constexpr std::size_t kMostVariables = 200;

  const gdscript::Analysis& analysis_;
  const gdscript::Resolver& resolver_;
  /// What is put in each variable, and returned by each function.
  std::multimap<const gdscript::Node*, const gdscript::Node*> sources_;
  std::vector<const gdscript::Node*> lookups_;
  /// The int fields that an x or y is kept below, or multiplied by.
  std::vector<const gdscript::Node*> bounds_;
};

}  // namespace

std::map<const gdscript::Node*, Clue::Grid> find_grids(const gdscript::Analysis& analysis) {
  return GridFinder(analysis).find();
}

}  // namespace gdparity::commands
