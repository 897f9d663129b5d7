// What the engine probes cannot reach: errors, copies, and costs that misbehave.
#include <gtest/gtest.h>

#include <functional>
#include <stdexcept>

#include <gdparity/godot.hpp>

namespace {

/// Three points in a row, whose steps call `on_step`.
struct Row : gd::AStar2D {
  Row() {
    for (int id = 0; id < 3; ++id) {
      add_point(id, {id, 0});
    }
    connect_points(0, 1);
    connect_points(1, 2);
  }

  double _compute_cost(std::int64_t /*from_id*/, std::int64_t /*to_id*/) override {
    on_step();
    return 1;
  }

  std::function<void()> on_step = [] {};
};

const gd::PackedInt64Array kWholeRow = {0, 1, 2};

TEST(AStar, RefusesWhatGodotLogsAndChangesNothing) {
  Row row;
  EXPECT_THROW(row.get_id_path(0, 3), gd::Error);
  EXPECT_THROW(row.add_point(-1, {}), gd::Error);
  EXPECT_THROW(row.add_point(3, {}, -1), gd::Error);
  EXPECT_THROW(row.connect_points(1, 1), gd::Error);
  EXPECT_THROW(row.remove_point(3), gd::Error);
  EXPECT_EQ(row.get_point_ids(), kWholeRow);
}

TEST(AStar, ACostMayNotRemovePointsOrSearchAgain) {
  Row row;
  row.on_step = [&row] { row.remove_point(1); };
  EXPECT_THROW(row.get_id_path(0, 2), gd::Error);
  row.on_step = [&row] { row.get_id_path(2, 0); };
  EXPECT_THROW(row.get_id_path(0, 2), gd::Error);
}

TEST(AStar, SearchesAgainAfterACostThrew) {
  Row row;
  row.on_step = [] { throw std::runtime_error("no"); };
  EXPECT_THROW(row.get_id_path(0, 2), std::runtime_error);
  row.on_step = [] {};
  EXPECT_EQ(row.get_id_path(0, 2), kWholeRow);
}

TEST(AStar, ACopyIsIndependent) {
  Row row;
  gd::AStar2D copy = static_cast<const gd::AStar2D&>(row);
  row.remove_point(1);
  EXPECT_TRUE(row.get_id_path(0, 2).is_empty());
  EXPECT_EQ(copy.get_id_path(0, 2), kWholeRow);
}

TEST(AStarGrid, NeedsAnUpdateAndCellsInItsRegion) {
  gd::AStarGrid2D grid;
  grid.set_region({-1, -1, 3, 3});
  EXPECT_THROW(grid.get_id_path({0, 0}, {1, 1}), gd::Error);
  grid.update();
  EXPECT_THROW(grid.set_point_solid({2, 0}), gd::Error);
  EXPECT_THROW(grid.set_diagonal_mode(gd::AStarGrid2D::DIAGONAL_MODE_MAX), gd::Error);
  grid.set_region({0, 0, INT32_MAX, INT32_MAX});
  EXPECT_THROW(grid.update(), gd::Error);
}

TEST(AStarGrid, KeepsNothingOfASearchAtAnotherSize) {
  gd::AStarGrid2D reused;
  for (const int side : {4, 30, 7}) {
    gd::AStarGrid2D fresh;
    for (gd::AStarGrid2D* grid : {&reused, &fresh}) {
      grid->set_region({0, 0, side, side});
      grid->update();
      grid->fill_solid_region({1, 0, 1, side - 1});
    }
    EXPECT_EQ(reused.get_id_path({0, 0}, {3, 0}), fresh.get_id_path({0, 0}, {3, 0})) << side;
  }
}

}  // namespace
