#include <fmt/format.h>

#include <gdscript/footprints.hpp>

namespace gdparity::gdscript {
namespace {

bool calls_game(const Resolver& resolver, const Node& block) {
  return has_node(block, [&](const Node& part) {
    return part.call() != nullptr && part.is_named() && resolver.meaning(part).engine == nullptr &&
           resolver.meaning(part).sort != Meaning::Sort::kType;
  });
}

bool is_unbounded_loop(const Resolver& resolver, const Node& node) {
  if (node.kind != Kind::kFor) {
    return node.kind == Kind::kWhile;
  }
  const Type& type = resolver.type_of(node[0]);
  // One that calls the game's functions may be part of an endless recursion.
  return !(type.name.ends_with("Array") || type.name == "Dictionary") ||
         (node[0].kind == Kind::kCall && node[0][0].is(Kind::kName, "range")) ||
         calls_game(resolver, *node.children.back());
}

// Nothing can be stored through a constant, so each function takes references of its own, which its
// lambdas capture.
void note_runs(const Resolver& resolver, const Node& node, const std::vector<Footprint>& footprints,
               bool is_in_function, Edits& edits) {
  constexpr std::string_view kRuns = R"(preload("res://.gdparity/guard/runs.tres"))";
  const bool is_function = node.kind == Kind::kFunction || node.kind == Kind::kLambda;
  if (is_function && node.body() != nullptr) {
    const std::size_t index = resolver.game().function_of(node).index;
    std::string start;
    if (!is_in_function &&
        has_node(node, [&](const Node& part) { return is_unbounded_loop(resolver, part); })) {
      start = fmt::format("var _gdparity_left: PackedInt64Array = {}.rounds_left; ", kRuns);
    }
    // No Logger can run on a full stack, so the error must come sooner. Each frame holds a
    // reference, which one that awaits would keep, and so would a constant that `.frames` folds to.
    if (!is_in_function && calls_game(resolver, node) &&
        !has_node(node, [](const Node& part) { return part.kind == Kind::kAwait; })) {
      start += fmt::format(
          R"(var _gdparity_frame: RefCounted = {}.get(&"frames"); )"
          R"(assert(_gdparity_frame.get_reference_count() < 1005, "it recurses too deeply"); )",
          kRuns);
    }
    if (footprints[index] != Footprint()) {
      start += is_in_function
                   ? ""
                   : fmt::format("var _gdparity_ran: PackedInt32Array = {}.ran; ", kRuns);
      start += fmt::format("_gdparity_ran[{}] = 1; ", index);
    }
    edits.put_first(*node.body(), start);
  } else if (const Node* holder = holder_to_watch(resolver, node)) {
    edits.wrap(*holder, fmt::format("{}.by_key(", kRuns), ")");
  } else if (is_unbounded_loop(resolver, node)) {
    edits.put_first(*node.children.back(),
                    "_gdparity_left[0] -= 1; "
                    R"(assert(_gdparity_left[0] >= 0, "its loops run too long"); )");
  }
  for (const Node* part : node.children) {
    note_runs(resolver, *part, footprints, is_in_function || (is_function && part == node.body()),
              edits);
  }
}

}  // namespace

Pass footprint_pass(const Game& game, const std::vector<Footprint>& footprints) {
  return [resolver = Resolver(game), &footprints](const Script& script, Edits& edits) {
    note_runs(resolver, script.root(), footprints, false, edits);
  };
}

}  // namespace gdparity::gdscript
