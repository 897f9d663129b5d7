#include "path_rules.hpp"

// The counterpart of world/godot/graphs.gd.
namespace gdparity::engine {
namespace {

template <class Map>
struct SteeredGraph : Map {
  double _compute_cost(Int from, Int to) override { return rules.answer(0, from, to); }
  bool _filter_neighbor(Int from, Int to) override { return rules.answer(2, from, to) > 2; }
  PathRules rules;
};

struct EstimatedGraph : SteeredGraph<gd::AStar2D> {
  double _estimate_cost(Int from, Int end) override { return rules.answer(1, from, end); }
};

gd::Vector2 place_in(const gd::AStar2D& /*map*/, const gd::Vector3& at) {
  return {at.x, at.y + at.z * 2};
}

gd::Vector3 place_in(const gd::AStar3D& /*map*/, const gd::Vector3& at) { return at; }

template <class Map>
class Lattice {
 public:
  Lattice(Map& map, const Value& plan) : map_(map), rng_(whole(plan, 5)), weights_(whole(plan, 4)) {
    const Int width = whole(plan, 0);
    const Int count = whole(plan, 1);
    for (Int id = 0; id < count; ++id) {
      const gd::Vector3 at(id % width, id / width % 2, id / width / 2);
      map.add_point(id, place_in(map, at * plan.as_array()[2].as_float()));
    }
    for (Int id = 0; id < count; ++id) {
      for (const Int step : {Int{1}, width, 2 * width}) {
        if (id + step < count && (step != 1 || (id + 1) % width != 0)) {
          map.connect_points(id, id + step);
        }
      }
    }
    for (Int id = 1; id < count && whole(plan, 3) % 4 == 3; id += 2) {
      map.connect_points(0, id, id % 4 == 1);
    }
    edit(whole(plan, 3));
  }

  Int pick() { return map_.get_point_ids()[rng_.randi() % map_.get_point_count()]; }

  Value walk() {
    Array found;
    for (int query = 0; query < 4; ++query) {
      const Int from = pick();
      const Int to = pick();
      found.push_back(to_value(map_.get_id_path(from, to, query % 2 == 0 && has_partial_paths())));
      if (query == 0) {
        found.push_back(to_value(map_.get_point_path(to, from, has_partial_paths())));
      }
      edit(4);
    }
    return found;
  }

 private:
  void edit(Int times) {
    for (; times > 0; --times) {
      edit_once();
    }
  }

  void edit_once() {
    const Int a = pick();
    Int b = pick();
    const gd::PackedInt64Array near = map_.get_point_connections(a);
    const Int choice = rng_.randi();
    const bool flag = (choice & 1) != 0;
    const double weight = kPathWeights[(choice >> 8) % weights_];
    if ((choice & 6) != 0 && !near.is_empty()) {
      b = near[(choice >> 16) % near.size()];
    }
    const Int kind = (choice >> 3) % 9;
    if (kind == 0 && map_.get_point_count() > 1) {
      map_.remove_point(a);
    } else if (kind == 1) {
      const Int id = flag ? map_.get_available_point_id() : a + (choice >> 24);
      map_.add_point(id, map_.get_point_position(b), weight);
    } else if ((kind == 2 || kind == 3) && a != b) {
      map_.connect_points(b, a, flag);
    } else if (kind == 4 || kind == 5) {
      map_.disconnect_points(a, b, flag);
    } else if (kind == 6) {
      map_.set_point_disabled(a, flag);
    } else if (kind == 7) {
      map_.set_point_weight_scale(a, weight);
    } else if (kind == 8) {
      map_.set_point_position(a, map_.get_point_position(b));
    }
  }

  Map& map_;
  gd::RandomNumberGenerator rng_;
  Int weights_;
};

template <class Map>
Value graph_points(bool /*flat*/, const Value& plan, gd::Vector3 near, Int room) {
  Map map;
  if (room % 3 == 0) {
    map.reserve_space(room);
  }
  Lattice lattice(map, plan);
  const Int a = lattice.pick();
  const Int b = lattice.pick();
  const auto at = place_in(map, near);
  const Value seen =
      list(map.get_point_ids(), map.get_point_connections(a), map.get_point_position(a),
           map.get_point_weight_scale(a), map.is_point_disabled(a), map.has_point(room),
           map.are_points_connected(a, b), map.are_points_connected(a, b, false),
           map.are_points_connected(a, room), map.get_closest_point(at),
           map.get_closest_point(at, true), map.get_closest_position_in_segment(at),
           map.get_available_point_id(), map.get_point_capacity());
  map.clear();
  map.reserve_space(room);
  return list(seen, map.get_point_count(), map.get_available_point_id(), map.get_point_capacity());
}

template <class Map, class Steered>
void add_graph(const Scope& scope) {
  scope.add("points", graph_points<Map>);
  scope.add("get_id_path", [](bool /*flat*/, const Value& plan) {
    Map map;
    return Lattice(map, plan).walk();
  });
  scope.add("_compute_cost",
            [](bool /*flat*/, const Value& plan, const Value& costs, bool filters) {
              Steered map;
              map.rules.costs = costs.as_array();
              map.set_neighbor_filter_enabled(filters);
              const Value found = Lattice<Map>(map, plan).walk();
              return list(found, map.rules.asked, map.is_neighbor_filter_enabled());
            });
}

}  // namespace

void add_graphs(Driver& driver) {
  add_graph<gd::AStar2D, EstimatedGraph>({driver, "AStar2D"});
  add_graph<gd::AStar3D, SteeredGraph<gd::AStar3D>>({driver, "AStar3D"});
}

}  // namespace gdparity::engine
