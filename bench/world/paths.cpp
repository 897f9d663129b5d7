// Paths between random points of the maps of engine.gd.
#include <gdparity/godot.hpp>

#include "engine.hpp"

namespace gdparity::bench {
namespace {

constexpr std::int64_t kSide = 256;
constexpr int kQueries = 24;

gd::Vector2i cell_of(std::int64_t id) { return {id % kSide, id / kSide}; }

gd::AStarGrid2D make_grid(const std::string& map) {
  gd::AStarGrid2D grid;
  grid.set_region({0, 0, kSide, kSide});
  if (map == "sides") {
    grid.set_diagonal_mode(gd::AStarGrid2D::DIAGONAL_MODE_NEVER);
  }
  grid.update();
  gd::GlobalRandom random(1);
  for (std::int64_t id = 0; id < kSide * kSide; ++id) {
    if (map == "weights") {
      grid.set_point_weight_scale(cell_of(id), 1 + random.randi() % 4);
    } else {
      grid.set_point_solid(cell_of(id), random.randi() % 4 == 0);
    }
  }
  return grid;
}

gd::AStar2D make_graph(const std::string& map) {
  const bool roads = map == "roads";
  gd::AStar2D graph;
  gd::GlobalRandom random(1);
  for (std::int64_t id = 0; id < kSide * kSide; ++id) {
    const double x = random.randf();
    const double y = random.randf();
    graph.add_point(id, gd::Vector2(cell_of(id)) + (roads ? gd::Vector2(x, y) : gd::Vector2::ZERO));
    for (const std::int64_t back : {std::int64_t{1}, kSide, kSide + 1}) {
      if ((roads || back <= kSide) && id >= back && (back == kSide || id % kSide != 0) &&
          random.randi() % 5 != 0) {
        graph.connect_points(id, id - back);
      }
    }
  }
  return graph;
}

gd::PackedVector2Array path_in(gd::AStarGrid2D& grid, std::int64_t from, std::int64_t to) {
  return grid.get_point_path(cell_of(from), cell_of(to));
}

gd::PackedVector2Array path_in(gd::AStar2D& graph, std::int64_t from, std::int64_t to) {
  return graph.get_point_path(from, to);
}

template <class Map>
std::int64_t find_paths(Map& map) {
  gd::GlobalRandom random(2);
  std::int64_t checksum = 0;
  for (int query = 0; query < kQueries; ++query) {
    const std::int64_t from = random.randi() % (kSide * kSide);
    const std::int64_t to = random.randi() % (kSide * kSide);
    for (const gd::Vector2& point : path_in(map, from, to)) {
      checksum = folded(checksum, gd::to_int(point.x) + gd::to_int(point.y) * kSide);
    }
  }
  return checksum;
}

template <class Map>
bool add_path_row(const std::string& title, const std::string& kind,
                  Map (*make)(const std::string&), std::initializer_list<std::string> maps) {
  Ratio row = {title + ", the same paths on 256 x 256", "the engine's", 3, {}};
  for (const std::string& map : maps) {
    const std::string name = kind + map;
    add_engine_baseline("paths", name, [make, map] {
      Map made = make(map);
      return find_paths(made);
    });
    benchmark::RegisterBenchmark(name.c_str(), [make, map](benchmark::State& state) {
      Map made = make(map);
      find_paths(made);  // The engine's best round is not its first either.
      for ([[maybe_unused]] auto each : state) {
        benchmark::DoNotOptimize(find_paths(made));
      }
    });
    row.pairs.push_back({name, "godot/" + name});
  }
  return add_ratio(row);
}

const bool kGridRow =
    add_path_row("`AStarGrid2D`", "grid/", make_grid, {"walls", "weights", "sides"});
const bool kGraphRow = add_path_row("`AStar2D`", "graph/", make_graph, {"lattice", "roads"});

}  // namespace
}  // namespace gdparity::bench
