#pragma once

#include "formats/dump.hpp"

namespace gdparity::compare {

/// One place in an answer, beside the same place in its request. Either may be null.
struct Spot {
  const Value* now = nullptr;
  const Value* before = nullptr;
};

/// Whether the key says something about an object, and is no field.
bool is_marker(const Value& key);

/// Whether two objects can be the same one, as far as `now` names its class.
bool is_of_same_class(const Value& now, const Value& before);

/// An answer, read with its references followed and with the request in place of what it omits.
struct MessageView {
  /// The request.
  const Dictionary& state;
  const Array& in;
  /// The answer. Without any of it, this is a view of the request.
  const Dictionary* changes = nullptr;
  const Array* args = nullptr;
  const Value* out = nullptr;
  const Array* signals = nullptr;

  /// `self`, a global, an argument by its index, or `out`.
  Spot root(std::string_view name) const;
  /// An object's field. `hint` is its likely position.
  Spot field(Spot object, const Value& key, std::size_t hint) const;
  /// `part` must be an element or a mapped value of `container.now`.
  Spot part(Spot container, const Value* part, std::string_view step) const;
  /// Where a reference leads. Any other value, and a reference to nowhere, stays as it is.
  Spot follow(Spot spot, int depth = 0) const;

 private:
  Spot below(Spot parent, std::string_view path, int depth) const;
  Spot in_request(const Value* now, const Value* before) const;
};

/// A key as it stands in a reference's path, where dots are not escaped.
std::string reference_step(const Value& key);

}  // namespace gdparity::compare
