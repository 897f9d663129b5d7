#include "analysis/evidence.hpp"
#include "base/lists.hpp"
#include "index/words.hpp"

namespace gdparity::gdscript {
namespace {

/// The narrowest type that holds both, or an unknown one.
Type join(const Type& a, const Type& b) {
  if (a == b || (a.name == "Array" && b == Type{"Array"})) {
    return a;
  }
  if (a.is_class || b.is_class) {
    return {};
  }
  if (a.is_number() && b.is_number()) {
    return {a.name == "float" ? a.name : b.name};
  }
  if (!a.is_object() || !b.is_object()) {
    return a.name != b.name ? Type() : a.elements.empty() ? b : Type{a.name};
  }
  for (const Class* shared = b.script ? a.script : nullptr; shared; shared = shared->base) {
    if (b.script->extends(*shared)) {
      return Type::of(*shared);
    }
  }
  const EngineClass* shared = engine_class(a.name);
  while (!inherits(b.name, shared->name)) {
    shared = shared->base;
  }
  return {shared->name};
}

Type join_all(const std::vector<Type>& types) {
  Type all = types.empty() ? Type() : types[0];
  for (const Type& type : types) {
    all = join(all, type);
  }
  return all;
}

/// The types that the uses suggest, likeliest first.
std::vector<Type> by_weight(const Evidence& evidence) {
  std::vector<std::pair<Type, int>> sums;
  for (const auto& vote : evidence.wanted) {
    const auto same = std::ranges::find(sums, vote.first, &std::pair<Type, int>::first);
    (same == sums.end() ? sums.emplace_back(vote.first, 0) : *same).second += vote.second;
  }
  // A float also takes what an int would.
  sort_by(
      sums, [](const auto& sum) { return std::pair(sum.second, sum.first.name == "float"); },
      std::greater());
  return list_of<Type>(sums, &std::pair<Type, int>::first);
}

class Guesser {
 public:
  explicit Guesser(const Resolver& resolver) : resolver_(resolver) {
    for (const Class& owner : resolver.game().classes()) {
      for (const auto& [name, declaration] : owner.members) {
        owners_[name].push_back(&owner);
      }
    }
  }

  Type guess(const Node& declaration, const Evidence& evidence) const {
    const bool is_array = declaration.has(kInferred) ||
                          (declaration.type != nullptr && declaration.type->name == "Array");
    Type type = is_array ? join_all(evidence.given) : choose(declaration, evidence);
    if (is_array && type.name != "Array") {
      type = {"Array"};
    }
    if (type.name == "Array" && type.elements.empty()) {
      if (Type element = join_all(evidence.elements); element.known()) {
        type.elements.push_back(std::move(element));
      }
    }
    return type;
  }

 private:
  bool fits(const Type& type, const Evidence& evidence) const {
    return std::ranges::all_of(evidence.members, [&](std::string_view name) {
      return resolver_.member(type, name).sort != Meaning::Sort::kUnknown;
    });
  }

  Type choose(const Node& declaration, const Evidence& evidence) const {
    Type given = join_all(evidence.given);
    const std::vector<Type> wanted = by_weight(evidence);
    if (given == Type{"int"} && !wanted.empty() && wanted[0].name == "int") {
      return wanted[0];
    }
    // A default of 0 says less than `amount * 0.5` does.
    const bool is_default = declaration.kind == Kind::kParameter && declaration.value() &&
                            evidence.given.size() == 1 && given.name == "int";
    if (is_default && !wanted.empty() && wanted[0].name == "float") {
      return wanted[0];
    }
    if (given.known() && (given.name == "Dictionary" || fits(given, evidence))) {
      return given;
    }
    // What really holds several types has none.
    if (!given.known() && !evidence.given.empty() && declaration.kind != Kind::kParameter) {
      return {};
    }
    for (const std::vector<Type>* types : {&evidence.given, &wanted}) {
      for (const Type& type : *types) {
        if (fits(type, evidence)) {
          return type;
        }
      }
    }
    const Type shaped =
        evidence.members.empty() ? Type() : by_members(declaration, evidence, given);
    return shaped.known() || !given.is_object() ? shaped : given;
  }

  Type by_members(const Node& declaration, const Evidence& evidence, const Type& given) const {
    const bool is_3d = resolver_.game().class_of(declaration).extends("Node3D");
    static const std::vector<std::string_view> kValues = split(
        "Vector2 Vector3 Array String Dictionary Color Transform2D Transform3D Basis Quaternion "
        "Callable Signal RandomNumberGenerator",
        ' ');
    // `position` alone is more often a node's than a rectangle's, so Rect2 comes last.
    static const std::vector<std::string_view> kOthers = split(
        "Node Node2D Node3D CharacterBody2D CharacterBody3D RigidBody2D RigidBody3D Timer "
        "Curve Rect2",
        ' ');
    if (is_3d && !given.is_object() && fits({"Vector3"}, evidence)) {
      return {"Vector3"};
    }
    for (const std::string_view name : kValues) {
      if (!given.is_object() && fits({name}, evidence)) {
        return {name};
      }
    }
    for (const std::string_view name : kOthers) {
      if (!(is_3d && name.ends_with("2D")) && given.script == nullptr && fits({name}, evidence)) {
        return {name};
      }
    }
    return game_class(evidence, given);
  }

  /// The game's class that has all the members, unless unrelated ones do.
  Type game_class(const Evidence& evidence, const Type& given) const {
    std::vector<Type> fitting;
    for (const std::string_view name : evidence.members) {
      if (const auto* owners = find_in(owners_, name)) {
        for (const Class* owner : *owners) {
          const bool may_be_given = given.script == nullptr || owner->extends(*given.script);
          if (may_be_given && fits(Type::of(*owner), evidence)) {
            fitting.push_back(Type::of(*owner));
          }
        }
      }
    }
    const Type shared = join_all(fitting);
    return shared.script != nullptr ? shared : Type();
  }

  const Resolver& resolver_;
  std::unordered_map<std::string_view, std::vector<const Class*>> owners_;
};

}  // namespace

// Each round carries types one call or assignment further.
Resolver infer_types(const Game& game) {
  constexpr int kRounds = 5;
  Resolver resolver(game);
  const Calls calls(resolver);
  const Guesser guesser(resolver);
  Resolver::Guesses before;
  for (int round = 0; round < kRounds; ++round) {
    Resolver::Guesses guesses;
    for (const auto& [declaration, evidence] : gather_evidence(resolver, calls)) {
      if (Type type = guesser.guess(*declaration, evidence); type.known()) {
        guesses.emplace(declaration, std::move(type));
      }
    }
    if (guesses == before) {
      break;
    }
    before = guesses;
    resolver = Resolver(game, std::move(guesses));
  }
  return resolver;
}

}  // namespace gdparity::gdscript
