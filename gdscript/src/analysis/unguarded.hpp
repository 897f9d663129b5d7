#pragma once

#include "analysis/calls.hpp"

namespace gdparity::gdscript {

/// Finds the routes out of a game that no guard sees.
class Unguarded {
 public:
  /// `resolver` must hold no guesses.
  explicit Unguarded(const Resolver& resolver);

  /// In words for the user, or "" if this node is no such route.
  std::string route_at(const Node& node) const;

 private:
  std::string route_of_name(const Node& node) const;
  std::string route_of_call(const Node& call) const;

  const Resolver& resolver_;
  bool has_requests_ = false;
};

}  // namespace gdparity::gdscript
