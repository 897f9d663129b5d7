#include <gdscript/marks.hpp>

#include <algorithm>
#include <utility>

#include "marks/markable.hpp"
#include "rewrite/routes.hpp"

namespace gdparity::gdscript {
namespace {

/// A function's own reference to the marks, since nothing can be stored through a constant.
constexpr std::string_view kHits = "_gdparity_hits";
constexpr std::string_view kAllHits = R"(preload("res://.gdparity/guard/hits.tres").hits)";

bool may_leave_block(const Node& node, bool is_in_loop) {
  if (node.kind == Kind::kKeyword) {
    return !is_in_loop && (node.name == "break" || node.name == "continue");
  }
  is_in_loop = is_in_loop || node.kind == Kind::kFor || node.kind == Kind::kWhile;
  return node.kind == Kind::kReturn || node.kind == Kind::kAwait ||
         (node.kind != Kind::kLambda && std::ranges::any_of(node.children, [&](const Node* part) {
            return may_leave_block(*part, is_in_loop);
          }));
}

bool does_nothing(const Node& statement) {
  return statement.kind == Kind::kConstant || statement.kind == Kind::kString ||
         statement.is(Kind::kKeyword, "pass");
}

bool is_logical(const Node& node) {
  return node.is(Kind::kBinary, "and") || node.is(Kind::kBinary, "or");
}

bool fits_anything(const Node* arm) {
  return (*arm)[arm->children.size() - 2].kind != Kind::kWhen &&
         std::ranges::any_of(arm->children, [](const Node* pattern) {
           return pattern->kind == Kind::kBind || pattern->is(Kind::kName, "_");
         });
}

/// The first `if` that runs whenever the first of these statements does.
const Node* sure_if(std::span<const Node* const> statements) {
  for (const Node* statement : statements) {
    if (statement->kind == Kind::kIf && !holds((*statement)[0], Kind::kAwait)) {
      return statement;
    }
    if (may_leave_block(*statement, false)) {
      break;
    }
  }
  return nullptr;
}

}  // namespace

/// Marks one function.
class Marker {
 public:
  Marker(const Resolver& resolver, const Function& function, Marks& marks)
      : resolver_(resolver),
        marks_(marks),
        wraps_(marks.mark_wraps_[function.owner->script]),
        marked_{&function, static_cast<std::uint32_t>(marks.marks_.size())} {}

  void run() {
    const std::size_t earlier = wraps_.size();
    visit_parts(*marked_.function->node);
    if (marked_.count > 0) {
      if (marks_.hook_ && first_hit(0).empty()) {
        wraps_.resize(earlier);
      }
      marks_.numbers_[marked_.function] = marks_.functions_.size();
      marks_.functions_.push_back(std::move(marked_));
    }
  }

 private:
  std::uint32_t add(const Node& node) {
    marks_.marks_.push_back({&node, marked_.function});
    return marked_.count++;
  }

  std::uint32_t add_branch(const Node& node, const Node& deciding) {
    marked_.branches.push_back({deciding.line, add(node)});
    return marked_.branches.back().mark;
  }

  std::string slot(std::uint32_t mark) const {
    return fmt::format("{}[{}]", kHits, marked_.first + mark);
  }

  std::string first_hit(std::uint32_t mark) const {
    const std::uint32_t number = marked_.first + mark;
    return marks_.hook_ ? marks_.hook_(marks_.marks_[number], number)
                        : fmt::format("{}({})", preloaded("hit", kMarksScript), number);
  }

  /// An expression that sets a mark and is true. It costs a call only the first time.
  std::string hit(std::uint32_t mark) const {
    return fmt::format("({} or {})", slot(mark), first_hit(mark));
  }

  void visit_parts(const Node& node) {
    for (const Node* part : running_parts(node)) {
      visit(*part);
    }
  }

  void visit(const Node& node) {
    if (node.kind == Kind::kBlock) {
      mark_body(node);
    } else if (node.kind == Kind::kWhile || node.kind == Kind::kFor) {
      mark_loop(node);
    } else if (node.kind == Kind::kMatch) {
      mark_match(node);
    } else if (node.kind != Kind::kConstant) {
      visit_parts(node);
      if (node.kind == Kind::kTernary) {
        mark_both_ways(node[1]);
      } else if (is_logical(node)) {
        mark_operand(node[0]);
        mark_operand(node[1]);
      }
    }
  }

  // A lambda captures the reference of the function around it, if there is one.
  void mark_body(const Node& block) {
    const bool had_hits = std::exchange(has_hits_, true);
    mark_block(block, nullptr,
               had_hits ? "" : fmt::format("var {}: PackedByteArray = {}; ", kHits, kAllHits));
    has_hits_ = had_hits;
  }

  /// Returns its first mark, which `before` may set by itself.
  std::uint32_t mark_block(const Node& block, const Node* deciding, std::string before = {},
                           bool is_set = false) {
    const std::uint32_t first = marked_.count;
    std::optional<std::uint32_t> mark;
    const Node* proof = nullptr;
    for (std::span<const Node* const> rest = block.children; !rest.empty();
         rest = rest.subspan(1)) {
      const Node& statement = *rest.front();
      if (statement.kind == Kind::kAnnotation) {
        continue;
      }
      if (!mark) {
        mark = marked_.count > first ? add(statement)
               : deciding != nullptr ? add_branch(block, *deciding)
                                     : add(block);
        proof = is_hot_ ? sure_if(rest) : nullptr;
        if (!std::exchange(is_set, false) && proof == nullptr) {
          before += (marks_.hook_ ? hit(*mark) : slot(*mark) + " = 1") + "; ";
        }
      }
      if (!does_nothing(statement)) {
        marked_.statements.push_back({statement.line, *mark});
      }
      std::string after;
      if (statement.kind == Kind::kIf) {
        after = mark_if(statement, &statement == proof ? mark : std::nullopt, rest.size() > 1);
      } else {
        visit(statement);
      }
      if (!before.empty()) {
        wraps_.push_back({&statement, before, ""});
      }
      before = after;
      if (may_leave_block(statement, false)) {
        mark.reset();
      }
    }
    return first;
  }

  std::uint32_t mark_false(const Node& condition) {
    const std::uint32_t mark = add_branch(condition, condition);
    wraps_.push_back(
        {&condition, "((", fmt::format(") or not {} and not {})", slot(mark), first_hit(mark))});
    return mark;
  }

  void mark_both_ways(const Node& condition) {
    if (has_hits_ && can_be_wrapped(condition) && !is_fixed(resolver_, condition)) {
      const std::uint32_t if_true = add_branch(condition, condition);
      const std::uint32_t if_false = add_branch(condition, condition);
      wraps_.push_back({&condition, fmt::format("({} if (", hit(if_true)),
                        fmt::format(") else not {})", hit(if_false))});
    }
  }

  void mark_operand(const Node& operand) {
    if (!is_logical(operand.bare())) {
      mark_both_ways(operand);
    }
  }

  /// Each way of its first condition proves `implied`. Returns what the next statement must do.
  std::string mark_if(const Node& node, std::optional<std::uint32_t> implied, bool has_next) {
    std::vector<std::uint32_t> ways;
    std::string after;
    const std::size_t size = node.children.size();
    if (is_hot_ && has_next && size == 2 && !may_leave_block(node, false)) {
      // A variable that names the way costs half as much as a test in the condition.
      visit(node[0]);
      const std::string way = fmt::format("_gdparity_way_{}", marked_.count);
      ways = {mark_block(node[1], &node[0],
                         fmt::format("{} = {}; ", way, marked_.first + marked_.count), true),
              add_branch(node[0], node[0])};
      wraps_.push_back({&node, fmt::format("var {} := {}; ", way, marked_.first + ways[1]), ""});
      after = fmt::format("{}[{}] = 1; ", kHits, way);
    } else {
      ways = mark_ways(node);
    }
    for (std::size_t way = 0; implied && way < 2; ++way) {
      marks_.implied_[marked_.first + ways[way]] = marked_.first + *implied;
    }
    return after;
  }

  std::vector<std::uint32_t> mark_ways(const Node& node) {
    std::vector<std::uint32_t> ways;
    const std::size_t size = node.children.size();
    for (std::size_t at = 0; at + 1 < size; at += 2) {
      visit(node[at]);
      ways.push_back(mark_block(node[at + 1], &node[at]));
      ways.push_back(at + 3 == size ? mark_block(node[at + 2], &node[at]) : mark_false(node[at]));
      if (at + 3 < size) {
        marked_.statements.push_back({node[at + 2].line, ways.back()});
      }
    }
    return ways;
  }

  void mark_loop(const Node& node) {
    visit(node[0]);
    const bool was_hot = std::exchange(is_hot_, !marks_.hook_);
    mark_block(node[1], &node);
    is_hot_ = was_hot;
    if (node.kind == Kind::kWhile && !is_fixed(resolver_, node[0])) {
      mark_false(node[0]);
    }
  }

  // No line is free for one more arm. So its mark is set beforehand, and each arm puts it back.
  void mark_match(const Node& node) {
    visit(node[0]);
    const std::span arms = node.arguments();
    std::string put_back;
    if (std::ranges::none_of(arms, fits_anything) && !holds(node[0], Kind::kAwait)) {
      const std::uint32_t mark = add_branch(node, node);
      wraps_.push_back(
          {&node, fmt::format("var _gdparity_{0}: int = {1}; {1} = 1; ", mark, slot(mark)), ""});
      put_back = fmt::format("{} = _gdparity_{}; ", slot(mark), mark);
    }
    for (const Node* arm : arms) {
      const Node& guard = (*arm)[arm->children.size() - 2];
      if (guard.kind == Kind::kWhen) {
        visit(guard[0]);
        mark_false(guard[0]);
      }
      mark_block(*arm->children.back(), arm, put_back);
    }
  }

  const Resolver& resolver_;
  Marks& marks_;
  std::vector<Marks::Wrap>& wraps_;
  MarkedFunction marked_;
  bool has_hits_ = false;
  /// In a loop, where marks take short cuts that a hook would not see.
  bool is_hot_ = false;
};

Marks::Marks(const Game& game, Hook hook) : hook_(std::move(hook)) {
  const Resolver resolver(game);
  for (const Function& function : game.functions()) {
    // It runs when its script is loaded, which belongs to no case.
    if (function.name() != "_static_init") {
      Marker(resolver, function, *this).run();
      mark_comparisons(resolver, function, *this);
    }
  }
}

const MarkedFunction* Marks::find(const Function& function) const {
  const auto found = numbers_.find(&function);
  return found != numbers_.end() ? &functions_[found->second] : nullptr;
}

Pass Marks::pass_of(const Wraps& wraps) {
  return [&wraps](const Script& script, Edits& edits) {
    if (const auto found = wraps.find(&script); found != wraps.end()) {
      for (const Wrap& wrap : found->second) {
        edits.wrap(*wrap.node, wrap.before, wrap.after);
      }
    }
  };
}

std::string Marks::runtime() const {
  constexpr std::string_view kCount = "const COUNT: int = ";
  constexpr std::string_view kImplied = "const IMPLIED: Dictionary = {";
  std::string text(guard_files().at("marks.gd"));
  std::string implied;
  for (const auto& [mark, earlier] : implied_) {
    implied += fmt::format("{}: {}, ", mark, earlier);
  }
  text.insert(text.find(kImplied) + kImplied.size(), implied);
  return text.replace(text.find(kCount) + kCount.size(), 1, std::to_string(marks_.size()));
}

}  // namespace gdparity::gdscript
