#pragma once

#include <set>

#include "analysis/calls.hpp"

namespace gdparity::gdscript {

/// What a game's text says about one declaration that has no type.
struct Evidence {
  std::vector<Type> given;                   ///< The types of what is put into it.
  std::vector<std::pair<Type, int>> wanted;  ///< What its uses suggest, and how strongly.
  std::set<std::string_view> members;        ///< The names after its dot.
  std::vector<Type> elements;                ///< What it holds, if it is an Array.
};

using AllEvidence = std::unordered_map<const Node*, Evidence>;

/// One pass over the game, with what `resolver` has guessed so far.
AllEvidence gather_evidence(const Resolver& resolver, const Calls& calls);

/// A resolver with a guess for each untyped declaration that has any evidence.
Resolver infer_types(const Game& game);

}  // namespace gdparity::gdscript
