#include <gdscript/types.hpp>

#include <charconv>
#include <numbers>

#include <gdparity/godot/parse.hpp>

#include "index/words.hpp"

namespace gdparity::gdscript {
namespace {

Constant number_in(const Node& node) {
  std::string digits(node.name);
  std::erase(digits, '_');
  if (node.kind == Kind::kFloat) {
    return gd::to_float(digits);
  }
  const int letter = digits.size() > 2 ? digits[1] | 0x20 : 0;
  const int base = letter == 'x' ? 16 : letter == 'b' ? 2 : 10;
  std::uint64_t value = 0;
  const auto read = std::from_chars(digits.data() + (base == 10 ? 0 : 2),
                                    digits.data() + digits.size(), value, base);
  return read.ec == std::errc() ? Constant(static_cast<std::int64_t>(value)) : Constant();
}

Constant fold_ints(std::string_view symbol, std::int64_t left, std::int64_t right) {
  const auto a = static_cast<std::uint64_t>(left);
  const auto b = static_cast<std::uint64_t>(right);
  if (among(symbol, "/ %")) {
    return right <= 0 ? Constant() : symbol == "/" ? left / right : left % right;
  }
  if (among(symbol, "<< >>")) {
    return b > 63 ? Constant() : symbol == "<<" ? static_cast<std::int64_t>(a << b) : left >> b;
  }
  if (!among(symbol, "+ - * & | ^")) {
    return {};
  }
  const std::uint64_t results[] = {a + b, a - b, a * b, a & b, a | b, a ^ b};
  return static_cast<std::int64_t>(results[std::string_view("+-*&|^").find(symbol)]);
}

std::optional<double> as_float(const Constant& value) {
  if (const auto* whole = std::get_if<std::int64_t>(&value)) {
    return static_cast<double>(*whole);
  }
  const auto* real = std::get_if<double>(&value);
  return real != nullptr ? std::optional(*real) : std::nullopt;
}

Constant fold(std::string_view symbol, const Constant& left, const Constant& right) {
  if (std::holds_alternative<std::int64_t>(left) && std::holds_alternative<std::int64_t>(right)) {
    return fold_ints(symbol, std::get<std::int64_t>(left), std::get<std::int64_t>(right));
  }
  const auto* front = std::get_if<std::string>(&left);
  const auto* back = std::get_if<std::string>(&right);
  constexpr std::size_t kLongestText = 4096;
  if (front && back && symbol == "+" && front->size() + back->size() <= kLongestText) {
    return *front + *back;
  }
  const std::optional<double> a = as_float(left);
  const std::optional<double> b = as_float(right);
  if (!a || !b || !among(symbol, "+ - * /") || (symbol == "/" && *b == 0)) {
    return {};
  }
  return symbol == "+" ? *a + *b : symbol == "-" ? *a - *b : symbol == "*" ? *a * *b : *a / *b;
}

Constant engine_constant(const Meaning& meaning, std::string_view name) {
  if (meaning.engine != nullptr && meaning.engine->number) {
    return *meaning.engine->number;
  }
  if (meaning.receiver.name == kGlobalScope && among(name, "PI TAU")) {
    return std::numbers::pi * (name == "PI" ? 1 : 2);
  }
  return {};
}

}  // namespace

Constant Resolver::constant(const Node& node) const {
  constexpr int kDeepest = 300;
  if (depth_ >= kDeepest) {
    return {};
  }
  const auto [entry, is_new] = constants_.try_emplace(&node);
  Constant& value = entry->second;
  if (is_new) {
    ++depth_;
    value = evaluate(node);
    --depth_;
  }
  return value;
}

Constant Resolver::evaluate(const Node& node) const {
  switch (node.kind) {
    case Kind::kInt:
    case Kind::kFloat:
      return number_in(node);
    case Kind::kString:
      return string_value(node);
    case Kind::kLiteral:
      return node.name == "null" ? Constant() : Constant(node.name == "true");
    case Kind::kGroup:
      return constant(node[0]);
    case Kind::kConstant:
      return type_of(node).name == "float" ? fold("*", constant(node[0]), 1.0) : constant(node[0]);
    case Kind::kUnary:
      return node.name == "not" ? Constant()
                                : fold(node.name == "~" ? "^" : "*", constant(node[0]),
                                       std::int64_t{node.name == "+" ? 1 : -1});
    case Kind::kBinary:
      return fold(node.name, constant(node[0]), constant(node[1]));
    case Kind::kName:
    case Kind::kAttribute: {
      const Meaning& found = meaning(node);
      return found.sort == Meaning::Sort::kConstant ? constant(*found.declaration)
                                                    : engine_constant(found, node.name);
    }
    case Kind::kEnumValue: {
      const std::vector<const Node*>& all = node.parent->children;
      const auto from = std::find(all.rbegin(), all.rend(), &node);
      const auto given =
          std::find_if(from, all.rend(), [](const Node* entry) { return entry->value(); });
      return fold("+", given == all.rend() ? std::int64_t{-1} : constant((**given)[0]),
                  std::int64_t{given - from});
    }
    default:
      return {};
  }
}

}  // namespace gdparity::gdscript
