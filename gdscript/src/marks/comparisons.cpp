
#include "base/text.hpp"
#include "index/words.hpp"
#include "marks/markable.hpp"

namespace gdparity::gdscript {
namespace {

/// The space keeps it apart from the keyword in `match(x)` and `in[1]`.
std::string opening(std::string_view call) { return ' ' + preloaded(call, kMarksScript); }

}  // namespace

/// The game's own line still compares, so that results and errors stay as they are.
class ComparisonMarker {
 public:
  ComparisonMarker(const Resolver& resolver, const Function& function, Marks& marks)
      : resolver_(resolver),
        function_(function),
        marks_(marks),
        wraps_(marks.comparison_wraps_[function.owner->script]) {}

  void visit(const Node& node) {
    for (const Node* part : running_parts(node)) {
      visit(*part);
    }
    if (node.kind == Kind::kBinary &&
        (among(node.name, "== != < <= > >= in") || node.name == "not in")) {
      mark_operator(node);
    } else if (node.kind == Kind::kMatch) {
      mark_match(node);
    } else if (node.kind == Kind::kIndex && may_be_table(node[0]) && !is_stored_to(node)) {
      mark_key(node, node[0], node[1]);
    } else if (node.kind == Kind::kCall && !node.arguments().empty() && looks_up(node[0])) {
      mark_key(node, node[0][0], node[1]);
    }
  }

 private:
  std::size_t add(const Node& node) {
    marks_.comparisons_.push_back({&node, &function_});
    return marks_.comparisons_.size() - 1;
  }

  std::string_view text(const Node& node) const { return function_.owner->script->text(node); }

  /// Whether it can be read once more, on the same line, and no code runs for that.
  bool is_plain_name(const Node& node) const {
    if (!node.is_named() || text(node).find('\n') != std::string_view::npos) {
      return false;
    }
    const Meaning& meaning = resolver_.meaning(node);
    return is_fixed(resolver_, node) || meaning.sort == Meaning::Sort::kLocal ||
           (node.kind == Kind::kName && meaning.sort == Meaning::Sort::kField &&
            resolver_.game().field_of(*meaning.declaration)->getter == nullptr);
  }

  /// The same for a field of such a name or of an autoload, as in `Save.player.goods`.
  bool is_plain_path(const Node& node) const {
    if (node.kind != Kind::kAttribute || is_plain_name(node)) {
      return is_plain_name(node) || node.is(Kind::kName, "self") ||
             (node.kind == Kind::kName && resolver_.meaning(node).sort == Meaning::Sort::kAutoload);
    }
    const Meaning& meaning = resolver_.meaning(node);
    return text(node).find('\n') == std::string_view::npos &&
           meaning.sort == Meaning::Sort::kField &&
           resolver_.game().field_of(*meaning.declaration)->getter == nullptr &&
           is_plain_path(node[0]);
  }

  /// Code that runs in a lookup may cut the path to its table.
  bool can_read_again(const Node& table, const Node& lookup) const {
    const auto may_run_code = [&](const Node& part) {
      return part.kind == Kind::kCall || (part.is_named() && !is_plain_path(part));
    };
    return is_plain_name(table) ||
           (is_plain_path(table) && std::ranges::none_of(lookup.arguments(), [&](const Node* part) {
              return has_node(*part, may_run_code);
            }));
  }

  bool may_be_table(const Node& node) const {
    const Type& type = resolver_.type_of(node);
    return !type.known() || type.name == "Dictionary";
  }

  static bool is_stored_to(const Node& node) {
    return node.is_target() && node.parent->name == "=";
  }

  bool looks_up(const Node& callee) const {
    return callee.kind == Kind::kAttribute &&
           among(callee.name, "has get find begins_with ends_with contains") &&
           !resolver_.type_of(callee[0]).is_object() && !resolver_.type_of(callee[0]).is_class;
  }

  void mark_operator(const Node& node) {
    if (is_fixed(resolver_, node) || !can_be_wrapped(node) || holds(node, Kind::kAwait) ||
        node[0].bare().kind == Kind::kLiteral || node[1].bare().kind == Kind::kLiteral) {
      return;
    }
    // Godot reads a bare variable only after the right side has run, which may have changed it.
    if (const Node& left = node[0].bare(); is_plain_name(left)) {
      wraps_.push_back(
          {&node[1], opening("right("), fmt::format(", {}, {})", text(left), add(node))});
    } else {
      wraps_.push_back({&node[0], opening("hold("), ")"});
      wraps_.push_back({&node[1], opening("right_of_held("), fmt::format(", {})", add(node))});
    }
    // Its operands have lost their static types.
    wraps_.push_back({&node, "(true if ", " else false)"});
  }

  void mark_key(const Node& node, const Node& table, const Node& key) {
    if (can_read_again(table, node) && !is_fixed(resolver_, node) && can_be_wrapped(key) &&
        !(is_fixed(resolver_, table) && is_fixed(resolver_, key)) && !holds(key, Kind::kAwait)) {
      wraps_.push_back({&key, opening("left("), fmt::format(", {}, {})", text(table), add(node))});
    }
  }

  void mark_match(const Node& node) {
    std::vector<std::string_view> patterns;
    for (const Node* arm : node.arguments()) {
      for (const Node* pattern : arm->children) {
        // Its variable takes the subject's static type.
        if (pattern->kind == Kind::kBind) {
          return;
        }
        if (pattern->kind != Kind::kBlock && pattern->kind != Kind::kWhen &&
            !std::holds_alternative<std::monostate>(resolver_.constant(*pattern)) &&
            text(*pattern).find('\n') == std::string_view::npos) {
          patterns.push_back(text(*pattern));
        }
      }
    }
    if (!patterns.empty() && can_be_wrapped(node[0])) {
      wraps_.push_back({&node[0], opening("left("),
                        fmt::format(", [{}], {})", separated(patterns, ", "), add(node))});
    }
  }

  const Resolver& resolver_;
  const Function& function_;
  Marks& marks_;
  std::vector<Marks::Wrap>& wraps_;
};

void mark_comparisons(const Resolver& resolver, const Function& function, Marks& marks) {
  ComparisonMarker(resolver, function, marks).visit(*function.node);
}

}  // namespace gdparity::gdscript
