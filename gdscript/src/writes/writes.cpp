#include <gdscript/writes.hpp>

#include <utility>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "gdparity/protocol/value_json.hpp"
#include "index/words.hpp"
#include "marks/markable.hpp"
#include "rewrite/routes.hpp"
#include "rewrite/unseen_effects.hpp"
#include "writes/chains.hpp"

namespace gdparity::gdscript {
namespace {

std::string writes_member(std::string_view name) { return preloaded(name, kWritesScript); }

std::string name_list(const auto& names) {
  std::string text;
  for (const std::string_view name : names) {
    write_json_string(text, name);
    text += ',';
  }
  return text;
}

}  // namespace

/// Taps one script. Only statements are added, and calls where no static type can be lost.
class WriteTapper {
 public:
  WriteTapper(WriteTaps& taps, const Script& script, Edits& edits)
      : taps_(taps.taps_),
        resolver_(taps.resolver_),
        chains_{taps.resolver_, script, taps.getters_},
        edits_(edits) {}

  void tap_class(const Node& node) {
    visit_parts(node);
    for (const Node* member : node.children) {
      if (member->kind == Kind::kFunction) {
        tap_function(*member);
      } else if (member->kind == Kind::kClass) {
        tap_class(*member);
      }
      for (const Node* accessor : member->children) {
        if (member->kind == Kind::kVariable && accessor->kind == Kind::kFunction) {
          tap_function(*accessor);
        }
      }
    }
  }

 private:
  using Sort = WriteTap::Sort;

  std::size_t add(Sort sort, const Node& node, const Node* variable = nullptr) {
    taps_.push_back({sort, &node, variable});
    return taps_.size() - 1;
  }

  /// The local that holds the running function's frame. It is null while the taps are off.
  std::string frame() const { return fmt::format("_gdparity_frame_{}", function_->begin); }

  std::string on_frame(const std::string& call) const {
    return fmt::format("{0} and {0}.{1}", frame(), call);
  }

  std::string chain_call(std::string_view method, const Node& node, const Chain& chain) {
    return on_frame(
        fmt::format("{}({}, [{}])", method, add(Sort::kWrite, node, chain.variable), chain.text));
  }

  void visit_parts(const Node& node) {
    for (const Node* part : running_parts(node)) {
      if (part->kind == Kind::kLambda) {
        tap_function(*part);
      } else if (part->kind != Kind::kBlock) {
        visit_parts(*part);
        tap_draw(*part);
      } else if (node.kind == Kind::kFor) {
        const std::string again = on_frame(fmt::format("at({}, [])", add(Sort::kStatement, node)));
        tap_block(*part, fmt::format("{}; {}; ", again,
                                     chain_call("wrote", node, {std::string(node.name), &node})));
      } else {
        tap_block(*part, "");
      }
    }
  }

  void tap_function(const Node& function) {
    if (function.body() == nullptr) {
      return;
    }
    const Node* outer = std::exchange(function_, &function);
    const auto names = list_of<std::string_view>(function.parameters(), &Node::name);
    tap_block(*function.body(), fmt::format("var {} = {}({}, [{}]) if {} else null; ", frame(),
                                            writes_member("enter"), add(Sort::kEnter, function),
                                            separated(names, ", "), writes_member("is_on")));
    function_ = outer;
  }

  void tap_block(const Node& block, std::string before) {
    for (const Node* statement : block.children) {
      if (statement->kind == Kind::kAnnotation) {
        continue;
      }
      std::string after;
      if (statement->kind != Kind::kConstant) {
        visit_parts(*statement);
        tap_draw(*statement);
        tap_statement(*statement, before, after);
      }
      edits_.wrap(*statement, std::exchange(before, {}), std::move(after));
    }
  }

  void tap_statement(const Node& statement, std::string& before, std::string& after) {
    const Kind kind = statement.kind;
    if (kind == Kind::kIf || kind == Kind::kWhile) {
      for (const Node* part : statement.children) {
        if (part->kind != Kind::kBlock && can_be_wrapped(*part) && !is_fixed(resolver_, *part)) {
          edits_.wrap(*part, fmt::format("(not {0} or {0}.{1}) and (", frame(), start(*part)), ")");
        }
      }
      return;
    }
    before += on_frame(start(statement)) + "; ";
    if (kind == Kind::kReturn) {
      return tap_return(statement);
    }
    if (kind == Kind::kFor || kind == Kind::kMatch || !can_be_wrapped(statement)) {
      return;
    }
    if (const std::optional<Chain> target = target_of(statement)) {
      after = "; " + chain_call("wrote", statement, *target);
    } else if (kind == Kind::kAssign && statement[0].kind == Kind::kIndex) {
      if (const std::optional<Chain> base = chains_.of(statement[0][0], true)) {
        before += chain_call("watch", statement, *base) + "; ";
      }
    }
    after += "; " + on_frame("settle()");
  }

  /// What a statement writes, where that can be told afterwards.
  std::optional<Chain> target_of(const Node& statement) const {
    if (statement.kind == Kind::kVariable) {
      return Chain{std::string(statement.name), &statement};
    }
    if (statement.kind == Kind::kAssign) {
      return chains_.of(statement[0], true);
    }
    if (!is_engine_method(statement)) {
      return std::nullopt;
    }
    const Node& callee = statement[0];
    if (callee.name == "set" && statement.arguments().size() == 2) {
      return chains_.with_key(callee[0], statement[1], true);
    }
    std::optional<Chain> chain =
        among(callee.name, "append push_back") ? chains_.of(callee[0], true) : std::nullopt;
    if (chain) {
      chain->text += ", -1";
    }
    return chain;
  }

  bool is_engine_method(const Node& node) const {
    return node.kind == Kind::kCall && node[0].kind == Kind::kAttribute &&
           resolver_.meaning(node[0]).declaration == nullptr;
  }

  /// The call that begins a statement, with what it reads and the containers that it may change.
  std::string start(const Node& statement) {
    const std::size_t tap = add(Sort::kStatement, statement);
    std::string reads;
    add_reads(statement, true, reads);
    return fmt::format("at({}, [{}])", tap, reads);
  }

  void add_reads(const Node& node, bool is_sure, std::string& reads) {
    if (const auto chain = node.kind == Kind::kGroup || node.call() != nullptr
                               ? std::nullopt
                               : chains_.of(node, is_sure)) {
      const Node* call = node.parent->call();
      const bool may_change = call != nullptr && is_engine_method(*call) &&
                              changes_container(node.parent->name) && !target_of(*call);
      reads += fmt::format("{}, [{}], ", add(Sort::kRead, node, chain->variable), chain->text);
      if (may_change) {
        reads += fmt::format("~{}, [{}], ", add(Sort::kWrite, *call, chain->variable), chain->text);
      }
      return;
    }
    const bool is_lazy = node.is(Kind::kBinary, "and") || node.is(Kind::kBinary, "or");
    for (const Node* part : running_parts(node)) {
      const bool is_first = part == node.children[0];
      if (part->kind != Kind::kBlock && part->kind != Kind::kBranch &&
          part->kind != Kind::kLambda && !(is_first && node.is(Kind::kAssign, "="))) {
        add_reads(*part, is_sure && node.kind != Kind::kTernary && (is_first || !is_lazy), reads);
      }
    }
  }

  void tap_return(const Node& statement) {
    const Node* type = function_->type;
    if (statement.children.empty() || !can_be_wrapped(statement[0]) ||
        (type != nullptr && type->name == "void")) {
      return;
    }
    // A literal takes its elements' type from the function's.
    const Kind kind = statement[0].bare().kind;
    const bool is_literal = kind == Kind::kArray || kind == Kind::kDictionary;
    const bool is_typed = is_literal && type != nullptr && !type->children.empty();
    if (!is_literal || !function_->has(kGetter)) {
      edits_.wrap(statement[0],
                  fmt::format(" {}({}, {}, ", writes_member("gave"), frame(),
                              add(Sort::kReturn, statement)),
                  is_typed ? fmt::format(" as {})", chains_.script.text(*type)) : ")");
    }
  }

  void tap_draw(const Node& call) {
    if (call.kind != Kind::kCall || !is_draw(call[0].name)) {
      return;
    }
    const Node& callee = call[0];
    const bool is_of_array = is_draw_of_array(callee.name);
    if (callee.kind == Kind::kName && resolver_.meaning(callee).receiver.name == kGlobalScope) {
      edits_.wrap(callee,
                  fmt::format("{}({}).global_", writes_member("draws"), add(Sort::kDraw, call)));
    } else if (is_engine_method(call) && !callee[0].is(Kind::kName, "super")) {
      const std::string_view owner = is_of_array ? "Array" : "RandomNumberGenerator";
      const Type& receiver = resolver_.type_of(callee[0]);
      const bool is_typed = inherits(receiver.name, owner) || receiver.name == owner ||
                            (!receiver.known() && decides_inferred_type(call));
      const std::string_view stand_in = !is_typed ? "any" : is_of_array ? "array" : "generator";
      if (is_typed || !receiver.known()) {
        edits_.wrap(callee[0], writes_member(stand_in) + "(",
                    fmt::format(", {})", add(Sort::kDraw, call)));
      }
    }
  }

  std::vector<WriteTap>& taps_;
  const Resolver& resolver_;
  ChainSpeller chains_;
  Edits& edits_;
  const Node* function_ = nullptr;
};

WriteTaps::WriteTaps(const Game& game) : resolver_(game) {
  for (const Field& field : game.fields()) {
    if (field.getter != nullptr) {
      getters_.insert(field.name());
    }
  }
}

Pass WriteTaps::pass() {
  return [this](const Script& script, Edits& edits) {
    WriteTapper(*this, script, edits).tap_class(script.root());
  };
}

std::string WriteTaps::runtime(std::int64_t skipped, const std::set<std::string>& fields) const {
  constexpr std::string_view kUnasked = "const QUESTION: Array = [-1, [], []]";
  std::string text(guard_files().at("writes.gd"));
  return text.replace(text.find(kUnasked), kUnasked.size(),
                      fmt::format("const QUESTION: Array = [{}, [{}], [{}]]", skipped,
                                  name_list(fields), name_list(getters_)));
}

}  // namespace gdparity::gdscript
