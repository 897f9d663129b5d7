#include "analysis/evidence.hpp"

#include "index/words.hpp"

namespace gdparity::gdscript {
namespace {

/// How much a use says.
constexpr int kFaint = 1;
constexpr int kLikely = 3;
constexpr int kFirm = 10;

class Gatherer {
 public:
  Gatherer(const Resolver& resolver, const Calls& calls) : resolver_(resolver), calls_(calls) {}

  AllEvidence run() && {
    for (const auto& [path, script] : resolver_.game().scripts()) {
      walk(script->root(), [this](const Node& node) { visit(node); });
    }
    return std::move(evidence_);
  }

 private:
  void visit(const Node& node) {
    switch (node.kind) {
      case Kind::kParameter:
      case Kind::kVariable:
        return declaration(node);
      case Kind::kAssign:
        give(declared(node[0]), resolver_.type_of(node));
        return node.name == "=" ? want(node[1], resolver_.type_of(node[0]), kLikely)
                                : operation(node, node.name.substr(0, node.name.size() - 1));
      case Kind::kBinary:
        return operation(node, node.name);
      case Kind::kUnary:
        return want(node[0],
                    {node.name == "not" ? "bool"
                     : node.name == "~" ? "int"
                                        : "float"},
                    kFaint);
      case Kind::kCast:
      case Kind::kIs:
        return want(node[0], resolver_.named_type(node.type->name, resolver_.game().class_of(node)),
                    kLikely);
      case Kind::kAttribute:
        if (Evidence* base = about(declared(node[0]))) {
          base->members.insert(node.name);
        }
        return;
      case Kind::kCall:
        return call(node);
      case Kind::kIndex:
        return index(node);
      default:
        return statement(node);
    }
  }

  void statement(const Node& node) {
    if (node.kind == Kind::kReturn && !node.children.empty()) {
      const Node* function = node.parent;
      while (function->kind != Kind::kFunction && function->kind != Kind::kLambda) {
        function = function->parent;
      }
      if (function->kind == Kind::kFunction) {
        give(function->has(kGetter) ? function->parent : function, resolver_.type_of(node[0]));
        want(node[0], resolver_.type_of(*function), kLikely);
      }
    } else if (node.kind == Kind::kFor) {
      want(node[0], {"Array"}, kLikely);
      give(&node, Resolver::element_of(resolver_.type_of(node[0])));
      hold(declared(node[0]), resolver_.type_of(node));
    } else if (node.kind == Kind::kBranch) {
      want((*node.parent)[0], resolver_.type_of(node[0]), kFirm);
    } else if (node.kind == Kind::kIf || node.kind == Kind::kWhile) {
      for (const Node* condition : node.children) {
        want(*condition, {"bool"}, kFaint);
      }
    } else if (node.kind == Kind::kTernary) {
      want(node[1], {"bool"}, kFaint);
    }
  }

  void declaration(const Node& node) {
    if (const Node* value = node.value()) {
      put(*value, node);
    }
    if (Evidence* evidence = node.name == "delta" ? about(&node) : nullptr) {
      evidence->wanted.emplace_back(Type{"float"}, kLikely);
    }
  }

  void operation(const Node& node, std::string_view symbol) {
    if (symbol == "in" || symbol == "not in") {
      want(node[0], element_in(node[1]), kFirm);
      want(node[1], {"Array"}, kFaint);
      return;
    }
    for (const std::size_t side : {0, 1}) {
      const Node& other = node[1 - side].bare();
      const Type& type = resolver_.type_of(other);
      const bool scales = among(symbol, "* / **");
      if (among(symbol, "and or")) {
        want(node[side], {"bool"}, kFaint);
      } else if (among(symbol, "% & | ^ << >>")) {
        want(node[side], type.name == "String" ? Type() : Type{"int"}, kLikely);
      } else if (!type.known() || other.kind == Kind::kInt) {
        // People write `speed / 3` and `speed > 0` of floats too.
        const bool is_whole = type.known() && symbol != "/";
        if (type.known() || !among(symbol, "== !=")) {
          want(node[side], {is_whole ? "int" : "float"}, symbol == "/" ? 2 * kFaint : kFaint);
        }
      } else if (scales) {
        want(node[side], {type.name == "int" ? "int" : "float"},
             type.name == "int" ? kFaint : kLikely);
      } else {
        want(node[side], type, type.name == "int" ? kLikely : kFirm);
      }
    }
  }

  void index(const Node& node) {
    const Type& base = resolver_.type_of(node[0]);
    const Type& key = resolver_.type_of(node[1]);
    want(node[0], {key.known() && key.name != "int" ? "Dictionary" : "Array"},
         key.known() ? kLikely : kFaint);
    if (base.name == "Dictionary") {
      const Type known = element_in(node[0]);
      want(node[1], known.known() ? known : Type{"String"}, known.known() ? kFirm : kFaint);
    } else if (base.known() && !base.is_object()) {
      want(node[1], {"int"}, kFirm);
    }
  }

  void call(const Node& node) {
    const Node& callee = node[0];
    if (!callee.is_named()) {
      return;
    }
    const std::optional<Use> named = calls_.use_by_name(node);
    const Use use = named && named->arguments ? *named : calls_.use_of(callee);
    const auto arguments = *use.arguments;
    const std::vector<Link> links = calls_.functions(use, node);
    for (const Link& link : links) {
      if (link.function->node->kind == Kind::kFunction &&
          (link.follow == Follow::kCalls || links.size() == 1)) {
        const auto parameters = link.function->node->parameters();
        for (std::size_t at = 0; at < std::min(arguments.size(), parameters.size()); ++at) {
          put(*arguments[at], *parameters[at]);
        }
      }
    }
    if (links.empty()) {
      engine_call(use, arguments);
    }
  }

  void engine_call(const Use& use, std::span<const Node* const> arguments) {
    if (use.object && arguments.size() == 1 && among(use.name, "append push_back push_front")) {
      hold(declared(*use.object), resolver_.type_of(*arguments[0]));
    }
    const bool is_generic =
        use.meaning.receiver.name == kGlobalScope &&
        among(use.name, "abs sign min max clamp wrap lerp snapped floor ceil round");
    const bool makes_vector = among(use.name, "Vector2 Vector3 Vector4 Vector2i Vector3i Color");
    const EngineMember* engine = use.meaning.engine;
    for (std::size_t at = 0; at < arguments.size(); ++at) {
      if (is_generic) {
        want(*arguments[at], {"float"},
             among(use.name, "lerp floor ceil round") ? kLikely : kFaint);
        for (const Node* other : arguments) {
          want(*arguments[at], other == arguments[at] ? Type() : resolver_.type_of(*other), kFaint);
        }
      } else if (makes_vector && arguments.size() > 1) {
        want(*arguments[at], {use.name.ends_with('i') ? "int" : "float"}, kLikely);
      } else if (engine != nullptr && at < engine->parameters.size()) {
        want(*arguments[at], Resolver::engine_type(engine->parameters[at]), kFirm);
      }
    }
  }

  void put(const Node& value, const Node& target) {
    if (target.has(kVariadic)) {
      return;
    }
    give(&target, resolver_.type_of(value));
    want(value, resolver_.type_of(target), target.type != nullptr ? kFirm : kFaint);
    if (value.kind == Kind::kArray) {
      for (const Node* element : value.children) {
        hold(&target, resolver_.type_of(*element));
      }
    }
  }

  /// The type of a collection's elements or keys, which a constant one shows by its first.
  Type element_in(const Node& collection) const {
    const Node* named = resolver_.meaning(collection).declaration;
    const Node& given = named && named->kind == Kind::kConstant ? (*named)[0] : collection;
    const bool is_written = given.kind == Kind::kArray || given.kind == Kind::kDictionary;
    return is_written && !given.children.empty()
               ? resolver_.type_of(given[0])
               : Resolver::element_of(resolver_.type_of(collection));
  }

  /// The variable that an expression is, if it is one.
  const Node* declared(const Node& expression) const {
    const Meaning& meaning = resolver_.meaning(expression.bare());
    const bool varies =
        meaning.sort == Meaning::Sort::kLocal || meaning.sort == Meaning::Sort::kField;
    return varies ? meaning.declaration : nullptr;
  }

  /// Null where the declaration says all.
  Evidence* about(const Node* declaration) {
    if (declaration == nullptr) {
      return nullptr;
    }
    const Node* type = declaration->type;
    const bool is_open = type != nullptr ? type->name == "Variant" ||
                                               (type->name == "Array" && type->children.empty())
                         : declaration->has(kInferred) ? (*declaration)[0].kind == Kind::kArray
                                                       : !declaration->parent->has(kSetter);
    return is_open ? &evidence_[declaration] : nullptr;
  }

  static bool says_something(const Type& type) {
    return type.known() && type.name != "null" && type.name != "void";
  }

  void give(const Node* target, const Type& type) {
    if (Evidence* evidence = says_something(type) ? about(target) : nullptr) {
      evidence->given.push_back(type);
    }
  }

  void hold(const Node* target, const Type& type) {
    if (Evidence* evidence = says_something(type) ? about(target) : nullptr) {
      evidence->elements.push_back(type);
    }
  }

  void want(const Node& expression, const Type& type, int weight) {
    if (Evidence* evidence = says_something(type) ? about(declared(expression)) : nullptr) {
      evidence->wanted.emplace_back(type, weight);
    }
  }

  const Resolver& resolver_;
  const Calls& calls_;
  AllEvidence evidence_;
};

}  // namespace

AllEvidence gather_evidence(const Resolver& resolver, const Calls& calls) {
  return Gatherer(resolver, calls).run();
}

}  // namespace gdparity::gdscript
