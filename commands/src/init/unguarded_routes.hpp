#pragma once

#include <set>

#include "init/proposal.hpp"

namespace gdparity::commands {

/// Finds the routes out of the game that no guard sees. Each lookup gives null if there is none.
class UnguardedRoutes {
 public:
  explicit UnguardedRoutes(const gdscript::Analysis& analysis);

  const gdscript::Fact* of_call(const gdscript::Function& function) const {
    return routes_[function.index];
  }
  /// Of making a proposal's objects.
  const gdscript::Fact* of_inputs(const Proposal& proposal) const;

 private:
  const gdscript::Fact* of_file(const std::string& path, const gdscript::Function& user,
                                const gdscript::Node& at) const;
  const gdscript::Fact* of_object(const gdscript::Class& made, bool enters_tree) const;
  const gdscript::Fact* of_scene(const std::string& path, std::set<std::string>& seen) const;

  const gdscript::Game& game_;
  std::vector<const gdscript::Fact*> routes_;
  bool has_any_ = false;
  /// What `unguarded_file_in` gave, and the facts made of that.
  mutable std::map<std::string, std::string> files_;
  mutable std::deque<gdscript::Fact> loads_;
};

/// A file among a scene or resource and all that it loads that may run what no guard sees: one that
/// is binary, has a script inside an Object(...), or calls a watched method from a track or a
/// connection. Empty if there is none.
std::string unguarded_file_in(const gdscript::Game& game, const std::string& path);

}  // namespace gdparity::commands
