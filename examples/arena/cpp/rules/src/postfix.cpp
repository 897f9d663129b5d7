#include "arena/postfix.hpp"

namespace arena {
namespace {

// clang-format off
enum Op : Int {
  NEGATE, NOT, RANDOM,
  ADD, SUBTRACT, MULTIPLY, DIVIDE, REMAINDER, LESS, GREATER, EQUAL, AND, OR,
  PUSH, LOAD, STORE,
};
// clang-format on
/// The operators, in the order of `Op`.
constexpr Protocol::Names<13> SYMBOLS{"~", "!", "?", "+", "-", "*", "/",
                                      "%", "<", ">", "=", "&", "|"};

Int operands(Int op) {
  if (op == Op::PUSH || op == Op::LOAD) {
    return 0;
  }
  return op < Op::ADD || op == Op::STORE ? 1 : 2;
}

Int binary(Int op, Int left, Int right) {
  switch (op) {
    case Op::ADD:
      return left + right;
    case Op::SUBTRACT:
      return left - right;
    case Op::MULTIPLY:
      return left * right;
    case Op::DIVIDE:
      return right == 0 ? 0 : left / right;
    case Op::REMAINDER:
      return right == 0 ? 0 : left % right;
    case Op::LESS:
      return left < right;
    case Op::GREATER:
      return left > right;
    case Op::EQUAL:
      return left == right;
    case Op::AND:
      return left != 0 && right != 0;
    default:
      return left != 0 || right != 0;
  }
}

}  // namespace

Postfix::Postfix(Words words, bool is_predicate) {
  Int depth = 0;
  for (const std::string& word : words) {
    if (!append(word)) {
      throw ScriptError("'" + word + "' is no number, operator, v0 to v15, :0, :1 or :4 to :15");
    }
    const Int op = code_.back().op;
    if (op == Op::STORE && is_predicate) {
      throw ScriptError("a predicate cannot store; move '" + word + "' to the action");
    }
    depth -= operands(op);
    if (depth < 0) {
      throw ScriptError("'" + word + "' needs more values before it");
    }
    depth += op == Op::STORE ? 0 : 1;
    if (depth > MAX_DEPTH) {
      throw ScriptError("more than 16 values are waiting");
    }
  }
  if (is_predicate && depth != 1) {
    throw ScriptError("a predicate must leave one value");
  }
  if (!is_predicate && depth != 0) {
    throw ScriptError("an action must store every value");
  }
}

Int Postfix::number(std::string_view word) {
  const bool digits = word.size() <= 9 && !word.empty() &&
                      word.find_first_not_of("0123456789") == std::string_view::npos;
  return digits ? gd::to_int(word) : -1;
}

Int Postfix::run(Variables& variables, gd::RandomNumberGenerator& rng) const {
  // The 0 at the bottom is what an action leaves.
  std::array<Int, MAX_DEPTH + 1> stack;
  Int top = 0;
  stack[top] = 0;
  for (const auto [op, argument] : code_) {
    switch (op) {
      case Op::PUSH:
        stack[++top] = argument;
        break;
      case Op::LOAD:
        stack[++top] = variables[argument];
        break;
      case Op::STORE:
        variables[argument] = stack[top--];
        break;
      case Op::NEGATE:
        stack[top] = gd::to_int32(-stack[top]);
        break;
      case Op::NOT:
        stack[top] = stack[top] == 0;
        break;
      case Op::RANDOM:
        stack[top] = rng.randi_range(0, gd::maxi(0, stack[top] - 1));
        break;
      default:
        const Int right = stack[top--];
        stack[top] = gd::to_int32(binary(op, stack[top], right));
    }
  }
  return stack[top];
}

bool Postfix::append(std::string_view word) {
  Int op = find(SYMBOLS, word);
  Int argument = 0;
  if (word.starts_with('v') || word.starts_with(':')) {
    op = word.starts_with('v') ? Op::LOAD : Op::STORE;
    argument = number(word.substr(1));
    if (argument >= VARIABLES || (op == Op::STORE && (argument == 2 || argument == 3))) {
      return false;
    }
    highest_variable = gd::maxi(highest_variable, argument);
  } else if (op < 0) {
    op = Op::PUSH;
    argument = word == "t" ? 1 : number(word);
  }
  code_.push_back({op, argument});
  return argument >= 0;
}

}  // namespace arena
