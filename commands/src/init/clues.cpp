#include "init/clues.hpp"

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "gdparity/protocol/read_float.hpp"
#include "init/grids.hpp"

namespace gdparity::commands {
namespace {

constexpr std::size_t kMostClues = 8;
constexpr std::size_t kLongestClue = 60;

Value value_of_constant(const gdscript::Constant& constant) {
  return std::visit(
      []<class Held>(const Held& held) {
        if constexpr (std::same_as<Held, std::monostate>) {
          return Value();
        } else {
          return Value(held);
        }
      },
      constant);
}

/// A number, or a text without escapes, as a scene or resource spells it. Else null.
Value saved_value(std::string_view text) {
  if (text.size() > 1 && text.ends_with('"') && text.find('\\') == std::string_view::npos) {
    const std::size_t quote = text.find('"');
    return quote < 2 ? Value(text.substr(quote + 1, text.size() - quote - 2)) : Value();
  }
  double number = 0;
  const bool is_number = !text.empty() && read_float(text, number).ec == std::errc();
  return is_number ? Value(number) : Value();
}

/// Whether a loop holds another, or is held by one.
bool is_in_nest(const gdscript::Node& loop) {
  const auto is_loop = [](const gdscript::Node& node) { return node.kind == gdscript::Kind::kFor; };
  const gdscript::Node* outer = loop.parent;
  while (outer != nullptr && !is_loop(*outer)) {
    outer = outer->parent;
  }
  return outer != nullptr || has_node(*loop.children.back(), is_loop);
}

}  // namespace

void Clue::add(const Value& value) {
  const bool is_usable = value.is_text() ? value.as_text().size() <= kLongestClue
                                         : value.is_number() && std::isfinite(value.as_float());
  if (is_usable && values.size() < kMostClues && std::ranges::count(values, value) == 0) {
    values.push_back(value);
  }
}

Clues::Clues(const gdscript::Analysis& analysis)
    : analysis_(analysis), resolver_(analysis.resolver()) {
  for (const gdscript::Function& function : analysis.game().functions()) {
    for (const gdscript::Fact& fact : analysis.facts(function)) {
      if (fact.effect == gdscript::Effect::kComparesWith) {
        clues_[fact.subject].add(value_of_constant(fact.value));
      }
    }
  }
  for (const auto& [path, script] : analysis.game().scripts()) {
    gdscript::walk(script->root(), [this](const gdscript::Node& node) { visit(node); });
  }
  for (const gdscript::Class& owner : analysis.game().classes()) {
    read_saved_values(owner);
  }
  // Each round carries a value one call further back.
  for (int round = 0; round < 2; ++round) {
    for (const auto& [variable, parameter] : passes_) {
      if (variable != nullptr && variable != parameter) {
        pass_back(clues_[variable], clues_[parameter]);
      }
    }
    for (const auto& [variable, store] : stores_) {
      clues_[variable].is_count |= store != nullptr && clues_[store].is_count;
    }
  }
  for (const auto& [variable, part] : find_grids(analysis)) {
    clues_[variable].grid = part;
  }
}

void Clues::pass_back(Clue& variable, const Clue& parameter) {
  for (const Value& value : parameter.values) {
    variable.add(value);
  }
  variable.is_count |= parameter.is_count;
  if (variable.entries.empty()) {
    variable.entries = parameter.entries;
    variable.parts = parameter.parts;
  }
}

const Clue& Clues::of(const gdscript::Node& declaration) const {
  static const Clue none;
  const auto found = clues_.find(&declaration);
  return found == clues_.end() ? none : found->second;
}

const gdscript::Node* Clues::declaration_of(const gdscript::Node& expression) {
  const gdscript::Node& node = expression.bare();
  if (node.kind == gdscript::Kind::kIndex) {
    const Value key = value_of_constant(resolver_.constant(node[1]));
    const gdscript::Node* container = key.is_text() ? declaration_of(node[0]) : nullptr;
    return container == nullptr
               ? nullptr
               : clues_[container].parts.emplace(key.as_text(), &node).first->second;
  }
  const bool is_name =
      node.kind == gdscript::Kind::kName || node.kind == gdscript::Kind::kAttribute;
  return is_name ? resolver_.meaning(node).declaration : nullptr;
}

gdscript::Type Clues::used_as(const gdscript::Node& expression) const {
  using enum gdscript::Kind;
  const gdscript::Node& parent = *expression.parent;
  if (parent.kind == kAssign || parent.kind == kBinary) {
    return resolver_.type_of(parent[&parent[0] == &expression ? 1 : 0]);
  }
  if (parent.kind == kVariable || parent.kind == kCast) {
    return resolver_.type_of(parent);
  }
  if (parent.kind == kFor) {
    return {"Array"};
  }
  if (parent.kind == kIndex && &parent[0] == &expression) {
    return {resolver_.type_of(parent[1]).name == "String" ? "Dictionary" : "Array"};
  }
  for (const gdscript::Link& link :
       parent.kind == kCall ? analysis_.callees(parent) : std::vector<gdscript::Link>()) {
    const auto at = static_cast<std::size_t>(std::ranges::find(parent.arguments(), &expression) -
                                             parent.arguments().begin());
    const gdscript::Node& function = *link.function->node;
    if (function.kind == kFunction && at < function.parameters().size()) {
      return resolver_.type_of(*function.parameters()[at]);
    }
  }
  return parent.kind == kReturn ? resolver_.type_of(*analysis_.game().function_of(parent).node)
                                : gdscript::Type();
}

void Clues::visit(const gdscript::Node& node) {
  using enum gdscript::Kind;
  if ((node.kind == kParameter || node.kind == kVariable) && node.value() != nullptr) {
    give(&node, *node.value());
    if (node.value()->kind == kIndex) {
      passes_.emplace_back(declaration_of(*node.value()), &node);
    }
  } else if (node.is(kAssign, "=")) {
    give(declaration_of(node[0]), node[1]);
    stores_.emplace_back(declaration_of(node[1]), declaration_of(node[0]));
  } else if (node.is(kBinary, "%")) {
    about(node[0]).is_format = true;
  } else if (node.kind == kIndex) {
    index(node[0], node[1], used_as(node));
  } else if (node.kind == kIs || node.kind == kCast) {
    cast(node);
  } else if (node.kind == kFor) {
    Clue& clue = about(node[0]);
    clue.loop = &node;
    const bool is_range = node[0].kind == kCall && node[0][0].is(kName, "range");
    about(is_range && node[0].arguments().size() == 1 ? node[0][1] : node[0]).is_count |=
        is_in_nest(node);
    clue.element = node.type != nullptr ? resolver_.type_of(node) : clue.element;
  } else if (node.kind == kIf || node.is(kUnary, "not") || node.is(kBinary, "and") ||
             (node.kind == kBinary && node[1].is(kLiteral, "null"))) {
    test(node[0]);
  } else if (node.kind == kAttribute && node.call() == nullptr &&
             resolver_.meaning(node).receiver.name == "Dictionary") {
    about(node[0]).entries.emplace_back(node.name, used_as(node));
  }
  if (node.kind != kCall || node.arguments().empty()) {
    return;
  }
  const gdscript::Node& callee = node[0];
  if (callee.is(kName, "is_instance_valid")) {
    test(node[1]);
  } else if (callee.is(kAttribute, "get") || callee.is(kAttribute, "has")) {
    const bool has_default = node.arguments().size() > 1;
    index(callee[0], node[1],
          callee.name == "has" ? gdscript::Type()
          : has_default        ? resolver_.type_of(node[2])
                               : used_as(node));
  }
  for (const gdscript::Link& link : analysis_.callees(node)) {
    if (link.follow == gdscript::Follow::kCalls && link.function->node->kind == kFunction) {
      const auto parameters = link.function->node->parameters();
      for (std::size_t at = 0; at < std::min(parameters.size(), node.arguments().size()); ++at) {
        give(parameters[at], node[at + 1]);
        passes_.emplace_back(declaration_of(node[at + 1]), parameters[at]);
      }
    }
  }
}

void Clues::give(const gdscript::Node* declaration, const gdscript::Node& value) {
  clues_[declaration].add(value_of_constant(resolver_.constant(value)));
}

void Clues::index(const gdscript::Node& container, const gdscript::Node& key,
                  gdscript::Type element) {
  const gdscript::Node* declaration = declaration_of(container);
  if (declaration == nullptr) {
    return;
  }
  Clue& clue = clues_[declaration];
  if (const Value constant = value_of_constant(resolver_.constant(key)); !constant.is_null()) {
    clue.entries.emplace_back(constant, std::move(element));
    return;
  }
  clue.key = clue.key.known() ? clue.key : resolver_.type_of(key);
  // What is only tested for truth passes for a bool, until a store shows what it is.
  const gdscript::Node& use = *container.parent->parent;
  const bool is_store = use.is(gdscript::Kind::kAssign, "=") && &use[0] == container.parent;
  const bool is_open = !clue.element.known() || (clue.element.name == "bool" && is_store);
  if (is_open && element.known() && element.name != "null") {
    clue.element = std::move(element);
  }
  const gdscript::Node& place = key.bare();
  const bool is_shifted =
      place.is(gdscript::Kind::kBinary, "+") || place.is(gdscript::Kind::kBinary, "-");
  about(is_shifted ? place[0] : place).is_index = true;
  const gdscript::Node* start = declaration->value();
  if (start != nullptr && start->kind == gdscript::Kind::kDictionary) {
    for (std::size_t at = 0; at < start->children.size(); at += 2) {
      give(declaration_of(key), (*start)[at]);
    }
  }
}

void Clues::test(const gdscript::Node& condition) {
  if (const gdscript::Node* declaration = declaration_of(condition)) {
    clues_[declaration].null_tests.push_back(&analysis_.game().function_of(condition));
  }
}

void Clues::cast(const gdscript::Node& node) {
  const gdscript::Node& operand = node[0].bare();
  const gdscript::Node* declaration =
      declaration_of(operand.kind == gdscript::Kind::kIndex ? operand[0] : operand);
  if (declaration != nullptr && declaration->kind == gdscript::Kind::kFor) {
    declaration = declaration_of((*declaration)[0]);
  }
  const gdscript::Game& game = analysis_.game();
  clues_[declaration].casts.emplace_back(
      &game.function_of(node),
      gdscript::as_instance(resolver_.named_type(node.type->name, game.class_of(node))));
}

void Clues::read_saved_values(const gdscript::Class& owner) {
  for (const std::vector<std::string>* files : {&owner.resources, &owner.scenes}) {
    for (const std::string& file : *files) {
      for (std::string_view rest = analysis_.game().texts().at(file); !rest.empty();) {
        const std::string_view line = trimmed(take_line(rest));
        const std::size_t equals = line.find(" = ");
        const gdscript::Node* field =
            equals == std::string_view::npos ? nullptr : owner.find(line.substr(0, equals));
        if (field != nullptr) {
          clues_[field].add(saved_value(line.substr(equals + 3)));
        }
      }
    }
  }
}

}  // namespace gdparity::commands
