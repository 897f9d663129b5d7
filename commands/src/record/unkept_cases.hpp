#pragma once

#include <deque>
#include <map>
#include <span>

#include "formats/project.hpp"
#include "runner/queries.hpp"

namespace gdparity::commands {

/// The stored cases that a new recording does not have yet.
class UnkeptCases {
 public:
  /// They must outlive it.
  explicit UnkeptCases(std::span<const ChosenCase> stored) : ahead_(stored) {}

  /// Takes out the first with this call's inputs, and with its seed if the result rests on that.
  void remove(const runner::Query& query, bool rests_on_seed);
  /// In their stored order.
  std::deque<ChosenCase> all() const;

 private:
  /// They mostly come again in their order, so they are indexed only once one does not.
  std::span<const ChosenCase> ahead_;
  std::multimap<std::string, const ChosenCase*> by_inputs_;
};

}  // namespace gdparity::commands
