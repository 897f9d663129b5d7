#pragma once

#include <functional>

#include "foreign/printed.hpp"
#include "foreign/rows.hpp"

namespace gdparity::foreign {

/// The way from a row's root to one value. It lives on the stack, and becomes text only when
/// needed.
struct Trail {
  /// Null for the row itself.
  const Trail* parent = nullptr;
  /// A key or column; in printed text, the word before the value.
  std::string_view name;
  /// The place in a list, or among the values that follow one word.
  std::size_t index = 0;

  std::string path() const;
  /// Shared by the values that one statement printed, in any row.
  std::uint64_t column() const;
};

inline Trail trail_of(const RowField& part, const Trail& parent, std::size_t index) {
  return {&parent, part.name, part.name.empty() ? index : 0};
}

/// Follows the tokens of printed text, to name each value after the word before it.
class TokenTrail {
 public:
  explicit TokenTrail(const Trail& field) : trail_{&field} {}

  /// The trail of this token, which must be the next one.
  Trail follow(const Printed& token) {
    if (token.kind == Printed::Kind::kWord) {
      trail_ = {trail_.parent, token.text};
    }
    const Trail found = trail_;
    trail_.index += token.is_value() ? 1 : 0;
    return found;
  }

 private:
  Trail trail_;
};

/// Visits every token of a row but its marks; of a folded field, those of the first parts.
void each_token(const RowField& field, const Trail& trail, const Layout& layout,
                const std::function<void(const Trail&, const Printed&)>& visit);

}  // namespace gdparity::foreign
