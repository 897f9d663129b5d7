#include "init/clues.hpp"

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "gdparity/protocol/read_float.hpp"
#include "init/demands.hpp"
#include "init/grids.hpp"

namespace gdparity::commands {
namespace {

constexpr std::size_t kMostClues = 8;
constexpr std::size_t kLongestClue = 60;
constexpr int kRounds = 3;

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

void Clue::add_entry(const Entry& entry) {
  const auto is_it = [&](const Entry& it) { return it.part == entry.part && it.key == entry.key; };
  if (std::ranges::none_of(entries, is_it)) {
    entries.push_back(entry);
  }
}

void Clue::merge(const Clue& other) {
  for (const Value& value : other.values) {
    add(value);
  }
  for (const Entry& entry : other.entries) {
    add_entry(entry);
  }
  is_count |= other.is_count;
  loop = loop != nullptr ? loop : other.loop;
  key = key.known() ? key : other.key;
  element = element.known() ? element : other.element;
}

Clues::Clues(const gdscript::Analysis& analysis)
    : analysis_(analysis), resolver_(analysis.resolver()) {
  read_facts();
  for (const auto& [path, script] : analysis.game().scripts()) {
    gdscript::walk(script->root(), [this](const gdscript::Node& node) { visit(node); });
  }
  for (const gdscript::Class& owner : analysis.game().classes()) {
    read_saved_values(owner);
  }
  // Each round carries a clue one call further back.
  for (int round = 0; round < kRounds; ++round) {
    for (const auto& [call, parameter] : calls_) {
      look_up_through(*call, *parameter);
    }
    for (const auto& [variable, parameter] : passes_) {
      if (variable != nullptr && variable != parameter) {
        clues_[variable].merge(clues_[parameter]);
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

void Clues::read_facts() {
  const gdscript::Game& game = analysis_.game();
  std::vector<bool> runs_at_start(game.functions().size());
  for (const gdscript::Autoload& autoload : game.autoloads()) {
    for (const char* name : {"_init", "_enter_tree", "_ready"}) {
      if (const gdscript::Node* start = autoload.script ? autoload.script->find(name) : nullptr) {
        for (const gdscript::Function* each :
             analysis_.reach(game.function_of(*start), gdscript::Follow::kCalls).functions) {
          runs_at_start[each->index] = true;
        }
      }
    }
  }
  for (const gdscript::Function& function : game.functions()) {
    for (const gdscript::Fact& fact : analysis_.facts(function)) {
      if (fact.effect == gdscript::Effect::kComparesWith) {
        clues_[fact.subject].add(value_of_constant(fact.value));
      } else if (fact.effect == gdscript::Effect::kWritesField) {
        clues_[fact.field->node].changes_in_play |= !runs_at_start[function.index];
      }
    }
  }
}

const Clue& Clues::of(const gdscript::Node& declaration) const {
  static const Clue none;
  const auto found = clues_.find(&declaration);
  return found == clues_.end() ? none : found->second;
}

const gdscript::Node* Clues::declaration_of(const gdscript::Node& expression) {
  using enum gdscript::Kind;
  const gdscript::Node& node = expression.bare();
  if (node.kind == kName || node.kind == kAttribute) {
    const gdscript::Meaning& meaning = resolver_.meaning(node);
    return meaning.receiver.name == "Dictionary" ? &node : meaning.declaration;
  }
  if (node.kind == kCall && (node[0].kind == kName || node[0].kind == kAttribute) &&
      reads_children(node[0].name)) {
    const gdscript::Class* parent = resolver_.meaning(node[0]).receiver.script;
    return parent != nullptr ? parent->node : nullptr;
  }
  return node.kind == kIndex || node.kind == kCall ? &node : nullptr;
}

Value Clues::constant(const gdscript::Node& expression) const {
  return value_of_constant(resolver_.constant(expression));
}

void Clues::visit(const gdscript::Node& node) {
  using enum gdscript::Kind;
  visit_lookup(node);
  if ((node.kind == kParameter || node.kind == kVariable) && node.value() != nullptr) {
    const gdscript::Node& value = *node.value();
    give(&node, value);
    if (value.kind == kIndex || value.kind == kCall) {
      passes_.emplace_back(declaration_of(value), &node);
    } else if (value.kind == kDictionary && node.parent->kind == kClass) {
      read_table(node, value);
    } else if (value.kind == kArray && node.parent->kind == kClass) {
      clues_[&node].first_size = std::ssize(value.children);
    }
  } else if (node.is(kAssign, "=")) {
    give(declaration_of(node[0]), node[1]);
    stores_.emplace_back(declaration_of(node[1]), declaration_of(node[0]));
  } else if (node.kind == kBinary) {
    visit_operator(node);
  } else if (node.kind == kIs || node.kind == kCast) {
    cast(node);
  } else if (node.kind == kFor) {
    visit_loop(node);
  } else if (node.kind == kIf || node.is(kUnary, "not")) {
    test(node[0]);
  } else if (node.kind == kCall && !node.arguments().empty()) {
    visit_call(node);
  }
}

void Clues::visit_operator(const gdscript::Node& node) {
  using enum gdscript::Kind;
  const gdscript::Node& left = node[0].bare();
  about(left).is_format |= node.name == "%";
  if (node.name == "and" || node[1].is(kLiteral, "null")) {
    test(left);
  }
  // Below a divisor, every quotient is alike. The facts have only a variable's comparisons.
  const bool divides = (node.name == "/" || node.name == "%") && constant(node[1]).is_int();
  const bool compares = node.name.find_first_of("=<>") == 0 || node.name == "!=";
  if (divides || (compares && (left.kind == kIndex || left.kind == kCall))) {
    give(declaration_of(left), node[1]);
  }
}

void Clues::visit_loop(const gdscript::Node& node) {
  using enum gdscript::Kind;
  Clue& clue = about(node[0]);
  clue.loop = &node;
  const bool is_range = node[0].kind == kCall && node[0][0].is(kName, "range");
  about(is_range && node[0].arguments().size() == 1 ? node[0][1] : node[0]).is_count |=
      is_in_nest(node);
  if (node.type != nullptr) {
    (resolver_.type_of(node[0]).name == "Dictionary" ? clue.key : clue.element) =
        resolver_.type_of(node);
  }
}

void Clues::visit_call(const gdscript::Node& node) {
  if (node[0].is(gdscript::Kind::kName, "is_instance_valid")) {
    test(node[1]);
  }
  if (node[0].kind == gdscript::Kind::kName && node[0].name.starts_with("clamp")) {
    for (const gdscript::Node* limit : node.arguments().subspan(1)) {
      give(declaration_of(node[1]), *limit);
    }
  }
  for (const gdscript::Link& link : analysis_.callees(node)) {
    if (link.follow == gdscript::Follow::kCalls &&
        link.function->node->kind == gdscript::Kind::kFunction) {
      const auto parameters = link.function->node->parameters();
      for (std::size_t at = 0; at < std::min(parameters.size(), node.arguments().size()); ++at) {
        give(parameters[at], node[at + 1]);
        passes_.emplace_back(declaration_of(node[at + 1]), parameters[at]);
        calls_.emplace_back(&node, parameters[at]);
      }
    }
  }
}

void Clues::give(const gdscript::Node* declaration, const gdscript::Node& value) {
  clues_[declaration].add(constant(value));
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
