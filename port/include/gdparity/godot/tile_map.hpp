// Where a tile map's cells are, and which lie next to each other. Tiles themselves are left out.
#pragma once

#include <cstdint>
#include <vector>

#include <gdparity/godot/error.hpp>
#include <gdparity/godot/vector2i.hpp>

namespace gd {

/// A TileSet's geometry. gd::Error for a size below 1, or a number that names no constant.
class TileSet {
 public:
  enum TileShape {
    TILE_SHAPE_SQUARE,
    TILE_SHAPE_ISOMETRIC,
    TILE_SHAPE_HALF_OFFSET_SQUARE,
    TILE_SHAPE_HEXAGON
  };
  enum TileLayout {
    TILE_LAYOUT_STACKED,
    TILE_LAYOUT_STACKED_OFFSET,
    TILE_LAYOUT_STAIRS_RIGHT,
    TILE_LAYOUT_STAIRS_DOWN,
    TILE_LAYOUT_DIAMOND_RIGHT,
    TILE_LAYOUT_DIAMOND_DOWN
  };
  enum TileOffsetAxis { TILE_OFFSET_AXIS_HORIZONTAL, TILE_OFFSET_AXIS_VERTICAL };
  enum CellNeighbor {
    CELL_NEIGHBOR_RIGHT_SIDE,
    CELL_NEIGHBOR_RIGHT_CORNER,
    CELL_NEIGHBOR_BOTTOM_RIGHT_SIDE,
    CELL_NEIGHBOR_BOTTOM_RIGHT_CORNER,
    CELL_NEIGHBOR_BOTTOM_SIDE,
    CELL_NEIGHBOR_BOTTOM_CORNER,
    CELL_NEIGHBOR_BOTTOM_LEFT_SIDE,
    CELL_NEIGHBOR_BOTTOM_LEFT_CORNER,
    CELL_NEIGHBOR_LEFT_SIDE,
    CELL_NEIGHBOR_LEFT_CORNER,
    CELL_NEIGHBOR_TOP_LEFT_SIDE,
    CELL_NEIGHBOR_TOP_LEFT_CORNER,
    CELL_NEIGHBOR_TOP_SIDE,
    CELL_NEIGHBOR_TOP_CORNER,
    CELL_NEIGHBOR_TOP_RIGHT_SIDE,
    CELL_NEIGHBOR_TOP_RIGHT_CORNER
  };

  std::int64_t get_tile_shape() const { return shape_; }
  void set_tile_shape(AsInt32 shape) { shape_ = detail::constant_up_to(TILE_SHAPE_HEXAGON, shape); }
  std::int64_t get_tile_layout() const { return layout_; }
  void set_tile_layout(AsInt32 layout) {
    layout_ = detail::constant_up_to(TILE_LAYOUT_DIAMOND_DOWN, layout);
  }
  std::int64_t get_tile_offset_axis() const { return axis_; }
  void set_tile_offset_axis(AsInt32 axis) {
    axis_ = detail::constant_up_to(TILE_OFFSET_AXIS_VERTICAL, axis);
  }
  Vector2i get_tile_size() const { return size_; }
  void set_tile_size(const Vector2i& size) {
    detail::require(size.x >= 1 && size.y >= 1, "a tile's size must be at least 1");
    size_ = size;
  }

 private:
  TileShape shape_ = TILE_SHAPE_SQUARE;
  TileLayout layout_ = TILE_LAYOUT_STACKED;
  TileOffsetAxis axis_ = TILE_OFFSET_AXIS_HORIZONTAL;
  Vector2i size_ = {16, 16};
};

/// The coordinates of a TileMapLayer or a TileMap. It keeps a copy of its TileSet, and starts with
/// a default one.
class TileMapLayer {
 public:
  TileSet get_tile_set() const { return tiles_; }
  void set_tile_set(const TileSet& tile_set) { tiles_ = tile_set; }

  /// The cell's centre.
  Vector2 map_to_local(const Vector2i& map_position) const {
    const Vector2 cell = turned(Vector2(map_position));
    const Vector2 in_rows = is_square() ? cell : cell_to_rows(cell);
    return (turned(in_rows * row_scale()) + Vector2(0.5, 0.5)) * Vector2(tiles_.get_tile_size());
  }

  Vector2i local_to_map(const Vector2& local_position) const {
    const Vector2 in_tiles = local_position / Vector2(tiles_.get_tile_size());
    if (is_square()) {
      return Vector2i((in_tiles + Vector2(0.00005, 0.00005)).floor());
    }
    const Vector2 in_rows = turned(in_tiles) / row_scale();
    Vector2 corner = in_rows.floor();
    const bool shifted = is_shifted(to_int(corner.y));
    if (shifted) {
      corner.x = floorf(in_rows.x + 0.5) - 0.5;
    }
    // The two top corners of a tile's box belong to the row above. A point on their edge goes left
    // in a map of rows, and down in a map of columns.
    const Vector2 from_tip = in_rows - corner - Vector2(0.5, 0);
    const double slope = 1 / row_scale().y - 1;
    const double left = from_tip.cross({-0.5, slope});
    const double right = from_tip.cross({0.5, slope});
    const bool goes_left = is_turned() ? left < 0 : left <= 0;
    const bool goes_right = is_turned() ? right >= 0 : right > 0;
    Vector2 cell = rows_to_cell(corner).floor();
    if (goes_left || goes_right) {
      cell += Vector2(step_in_cells({goes_left ? -1 : 1, -1}, shifted));
    }
    return Vector2i(turned(cell));
  }

  /// gd::Error for a side or corner that has no cell behind it in this shape.
  Vector2i get_neighbor_cell(const Vector2i& coords, AsInt32 neighbor) const {
    detail::require(has_neighbor(neighbor), "tiles of this shape have no such neighbor");
    const Vector2i direction = direction_of(neighbor);
    if (is_square()) {
      return coords + direction;
    }
    const Vector2i step = turned(is_diagonal(neighbor) ? direction : direction * 2);
    return coords + turned(step_in_cells(step, is_shifted(turned(coords).y)));
  }

  /// The cells that share a side, clockwise from the right.
  std::vector<Vector2i> get_surrounding_cells(const Vector2i& coords) const {
    std::vector<Vector2i> cells;
    for (std::int32_t side = 0; side <= TileSet::CELL_NEIGHBOR_TOP_RIGHT_SIDE; side += 2) {
      if (has_neighbor(side)) {
        cells.push_back(get_neighbor_cell(coords, side));
      }
    }
    return cells;
  }

 private:
  bool is_square() const { return tiles_.get_tile_shape() == TileSet::TILE_SHAPE_SQUARE; }
  bool is_isometric() const { return tiles_.get_tile_shape() == TileSet::TILE_SHAPE_ISOMETRIC; }

  // A map with offset columns is one with offset rows, mirrored in its diagonal.
  bool is_turned() const {
    return tiles_.get_tile_offset_axis() == TileSet::TILE_OFFSET_AXIS_VERTICAL;
  }

  template <class V>
  V turned(const V& v) const {
    return is_turned() ? V(v.y, v.x) : v;
  }

  /// Mirroring swaps "right" and "down" in the stairs and the diamonds.
  std::int64_t row_layout() const {
    const std::int64_t layout = tiles_.get_tile_layout();
    return is_turned() && layout >= TileSet::TILE_LAYOUT_STAIRS_RIGHT ? layout ^ 1 : layout;
  }

  /// Rows of diamonds and hexagons overlap.
  Vector2 row_scale() const {
    const bool is_hexagon = tiles_.get_tile_shape() == TileSet::TILE_SHAPE_HEXAGON;
    return {1, is_isometric() ? 0.5 : is_hexagon ? 0.75 : 1};
  }

  /// Whether a row is half a tile to the right.
  bool is_shifted(std::int64_t row) const {
    return (row % 2 != 0) != (row_layout() == TileSet::TILE_LAYOUT_STACKED_OFFSET);
  }

  static Vector2i direction_of(std::int32_t neighbor) {
    constexpr std::int32_t kRightward[8] = {1, 1, 0, -1, -1, -1, 0, 1};
    return {kRightward[neighbor / 2], kRightward[(neighbor / 2 + 6) % 8]};
  }

  static bool is_diagonal(std::int32_t neighbor) { return neighbor / 2 % 2 != 0; }

  bool has_neighbor(std::int32_t neighbor) const {
    if (neighbor < 0 || neighbor > TileSet::CELL_NEIGHBOR_TOP_RIGHT_CORNER) {
      return false;
    }
    const bool is_corner = neighbor % 2 != 0;
    if (is_square() || is_isometric()) {
      return (is_corner == is_diagonal(neighbor)) == is_square();
    }
    return !is_corner && turned(direction_of(neighbor)).x != 0;
  }

  Vector2 cell_to_rows(const Vector2& cell) const {
    const auto [x, y] = cell.components();
    switch (row_layout()) {
      case TileSet::TILE_LAYOUT_STAIRS_RIGHT:
        return {x + y / 2, y};
      case TileSet::TILE_LAYOUT_STAIRS_DOWN:
        return {x / 2, y * 2 + x};
      case TileSet::TILE_LAYOUT_DIAMOND_RIGHT:
        return {(x + y) / 2, y - x};
      case TileSet::TILE_LAYOUT_DIAMOND_DOWN:
        return {(x - y) / 2, y + x};
      default:
        return {is_shifted(to_int(y)) ? x + 0.5F : x, y};
    }
  }

  Vector2 rows_to_cell(const Vector2& in_rows) const {
    const auto [x, y] = in_rows.components();
    switch (row_layout()) {
      case TileSet::TILE_LAYOUT_STAIRS_RIGHT:
        return {x - y / 2, y};
      case TileSet::TILE_LAYOUT_STAIRS_DOWN:
        return {x * 2, y / 2 - x};
      case TileSet::TILE_LAYOUT_DIAMOND_RIGHT:
        return {x - y / 2, y / 2 + x};
      case TileSet::TILE_LAYOUT_DIAMOND_DOWN:
        return {x + y / 2, y / 2 - x};
      default:
        return in_rows;
    }
  }

  /// `step` counts half tiles and rows, from a cell whose row may be `shifted`.
  Vector2i step_in_cells(const Vector2i& step, bool shifted) const {
    const Vector2 in_rows(step.x / 2.0 + (shifted && is_stacked() ? 0.5 : 0), step.y);
    return Vector2i(rows_to_cell(in_rows).floor());
  }

  bool is_stacked() const { return row_layout() <= TileSet::TILE_LAYOUT_STACKED_OFFSET; }

  TileSet tiles_;
};

using TileMap = TileMapLayer;

}  // namespace gd
