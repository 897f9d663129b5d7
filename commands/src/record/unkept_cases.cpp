#include "record/unkept_cases.hpp"

#include <algorithm>
#include <set>

#include "inputs/steering.hpp"

namespace gdparity::commands {

void UnkeptCases::remove(const runner::Query& query, bool rests_on_seed) {
  if (ahead_.empty() && by_inputs_.empty()) {
    return;
  }
  const std::string key = inputs::inputs_key(runner::inputs_of(query), runner::state_of(query));
  const auto has_its_seed = [&](const ChosenCase& stored) {
    return !rests_on_seed || stored.seed == query.seed;
  };
  if (!ahead_.empty() && has_its_seed(ahead_[0]) &&
      inputs::inputs_key(ahead_[0].in, ahead_[0].state) == key) {
    ahead_ = ahead_.subspan(1);
    return;
  }
  for (const ChosenCase& stored : std::exchange(ahead_, {})) {
    by_inputs_.emplace(inputs::inputs_key(stored.in, stored.state), &stored);
  }
  const auto [first, end] = by_inputs_.equal_range(key);
  const auto same =
      std::find_if(first, end, [&](const auto& it) { return has_its_seed(*it.second); });
  if (same != end) {
    by_inputs_.erase(same);
  }
}

std::deque<ChosenCase> UnkeptCases::all() const {
  std::set<const ChosenCase*> indexed;
  for (const auto& [key, stored] : by_inputs_) {
    indexed.insert(stored);
  }
  std::deque<ChosenCase> cases(ahead_.begin(), ahead_.end());
  for (const ChosenCase* stored : indexed) {
    cases.push_back(*stored);
  }
  return cases;
}

}  // namespace gdparity::commands
