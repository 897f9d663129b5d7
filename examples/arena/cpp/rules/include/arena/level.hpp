#pragma once

#include <string>
#include <vector>

#include "arena/hashing.hpp"

namespace arena {

/// The tiles of one floor, seen from the side. Everything outside the map is wall.
class Level {
 public:
  static constexpr Int TILE = 40;
  /// Every body is a square that reaches this far from its centre.
  static constexpr Int HALF = 14;

  enum Tile : char { WALL = '#', AIR = '.', STAIRS = '>', ENTRANCE = '@', SPIKES = '^' };

  std::vector<std::string> rows;
  Int checksum = Hashing::BASIS;

  Level() = default;
  /// The rows are equally long. A letter, which marks where a monster starts, is air.
  explicit Level(const std::vector<std::string>& map) : rows(map), width_(std::ssize(map.at(0))) {
    for (const std::string& row : map) {
      tiles_ += row;
      checksum = Hashing::mix(checksum, gd::hash(row));
    }
  }

  /// Where a body stands in a cell.
  static Vector2 spot(Int x, Int y) { return {(x + 0.5) * TILE, (y + 1) * TILE - HALF}; }

  /// The spot in the first cell with this tile, or in the top left cell if there is none.
  Vector2 find(Tile wanted) const {
    const Int index = gd::maxi(0, arena::find(tiles_, wanted));
    return spot(gd::modulo(index, width_), gd::divide(index, width_));
  }

  char tile(Int x, Int y) const {
    if (x < 0 || x >= width_ || y < 0 || y >= std::ssize(rows)) {
      return Tile::WALL;
    }
    return tiles_.at(y * width_ + x);
  }

  char tile_at(Vector2 point) const {
    return tile(gd::floori(point.x / TILE), gd::floori(point.y / TILE));
  }

  /// Whether a body here would be in a wall. Resting against one is not.
  bool blocks(Vector2 centre) const {
    const Int left = gd::floori((centre.x - HALF) / TILE);
    const Int right = gd::ceili((centre.x + HALF) / TILE) - 1;
    const Int top = gd::floori((centre.y - HALF) / TILE);
    const Int bottom = gd::ceili((centre.y + HALF) / TILE) - 1;
    return tile(left, bottom) == Tile::WALL || tile(right, bottom) == Tile::WALL ||
           tile(left, top) == Tile::WALL || tile(right, top) == Tile::WALL;
  }

 private:
  Int width_ = 0;
  std::string tiles_;
};

}  // namespace arena
