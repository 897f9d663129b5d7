#include <gdscript/analysis.hpp>

#include <algorithm>
#include <tuple>
#include <utility>

#include "analysis/collector.hpp"
#include "analysis/evidence.hpp"

namespace gdparity::gdscript {

std::vector<const Fact*> Reach::all(Effect effect) const {
  std::vector<const Fact*> found;
  std::copy_if(facts.begin(), facts.end(), std::back_inserter(found),
               [effect](const Fact* fact) { return fact->effect == effect; });
  return found;
}

const Fact* Reach::first(Effect effect) const {
  const std::vector<const Fact*> found = all(effect);
  return found.empty() ? nullptr : found[0];
}

Analysis::Analysis(const Game& game) : resolver_(infer_types(game)) {
  Collector collector(resolver_);
  facts_ = std::move(collector.facts);
  links_ = std::move(collector.links);
  std::map<std::tuple<Effect, const void*, const void*, bool, std::string_view, Constant>,
           std::size_t>
      numbers;
  for (const std::vector<Fact>& own : facts_) {
    std::vector<std::size_t>& likenesses = likenesses_.emplace_back();
    for (const Fact& fact : own) {
      const bool is_nan = fact.value != Constant(fact.value);
      const auto [entry, is_new] = numbers.try_emplace(
          {fact.effect, fact.owner, fact.field ? fact.field->node : fact.subject, fact.on_self,
           fact.name, is_nan ? Constant() : fact.value},
          numbers.size());
      likenesses.push_back(entry->second);
    }
  }
  likeness_count_ = numbers.size();
}

std::vector<Link> Analysis::callees(const Node& node) const {
  std::vector<Link> found;
  std::ranges::copy_if(links(game().function_of(node)), std::back_inserter(found),
                       [&node](const Link& link) { return link.node == &node; });
  return found;
}

Reach Analysis::reach(const Function& function, Follow follow) const {
  return reach_from({&function}, follow);
}

Reach Analysis::reach_of_new(const Class& made, Follow follow) const {
  return reach_from(constructors(game(), made), follow);
}

Reach Analysis::reach_from(std::vector<const Function*> starts, Follow follow) const {
  Reach reach{std::move(starts)};
  std::vector<char> has_function(facts_.size());
  std::vector<char> has_fact(likeness_count_);
  for (const Function* start : reach.functions) {
    has_function[start->index] = 1;
  }
  for (std::size_t next = 0; next < reach.functions.size(); ++next) {
    const std::size_t index = reach.functions[next]->index;
    for (std::size_t at = 0; at < facts_[index].size(); ++at) {
      const Fact& fact = facts_[index][at];
      if (fact.follow <= follow && std::exchange(has_fact[likenesses_[index][at]], 1) == 0) {
        reach.facts.push_back(&fact);
      }
    }
    for (const Link& link : links_[index]) {
      if (link.follow <= follow && std::exchange(has_function[link.function->index], 1) == 0) {
        reach.functions.push_back(link.function);
      }
    }
  }
  return reach;
}

}  // namespace gdparity::gdscript
