#pragma once

#include <set>

#include <gdscript/types.hpp>

namespace gdparity::gdscript {

/// `a.b[c]` as "a, &"b", c", which the taps' script walks with no risk of an error.
struct Chain {
  std::string text;
  /// As in a WriteTap.
  const Node* variable = nullptr;
};

/// Spells the chains of one script.
struct ChainSpeller {
  const Resolver& resolver;
  const Script& script;
  const std::set<std::string_view>& getters;

  /// Nothing if it is no chain. Unless the game `is_sure` to work it out too, only what cannot fail
  /// may be a key.
  std::optional<Chain> of(const Node& expression, bool is_sure) const;
  /// `base`, and then a key.
  std::optional<Chain> with_key(const Node& base, const Node& key, bool is_sure) const;

 private:
  std::optional<Chain> of_name(const Node& name, bool is_sure) const;
  bool is_harmless(const Node& key, bool is_sure) const;
};

}  // namespace gdparity::gdscript
