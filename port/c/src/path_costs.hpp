// The A* classes of the C ABI, whose overrides call the function pointers of a gd_path_costs.
#pragma once

#include <gdparity/godot.h>

#include <gdparity/godot.hpp>

namespace gd::abi {

inline gd_path_costs from_c(gd_path_costs costs) { return costs; }

template <class Map, class Id>
class Steered : public Map {
 public:
  void set_costs(const gd_path_costs& costs) { costs_ = costs; }

 protected:
  double ask(gd_path_question question, const Id& from, const Id& to) const {
    double answer = 0;
    detail::require(question(costs_.context, &from, &to, &answer), "a cost function failed");
    return answer;
  }

  gd_path_costs costs_ = {};

 private:
  double _estimate_cost(Id from, Id end) override {
    return costs_.estimate_cost != nullptr ? ask(costs_.estimate_cost, from, end)
                                           : this->without_estimate_override();
  }

  double _compute_cost(Id from, Id to) override {
    return costs_.compute_cost != nullptr ? ask(costs_.compute_cost, from, to)
                                          : this->without_compute_override();
  }
};

template <class Map>
class SteeredGraph : public Steered<Map, std::int64_t> {
  bool _filter_neighbor(std::int64_t from, std::int64_t neighbor) override {
    const gd_path_question filter = this->costs_.filter_neighbor;
    return filter != nullptr && this->ask(filter, from, neighbor) != 0;
  }
};

using SteeredGrid = Steered<AStarGrid2D, Vector2i>;

}  // namespace gd::abi
