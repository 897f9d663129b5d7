#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include <gdparity/godot/integer.hpp>
#include <gdparity/godot/packed_array.hpp>
#include <gdparity/godot/sort.hpp>
#include <gdparity/godot/vector2i.hpp>

namespace gd {
namespace Geometry2D {

/// The two entries of the Dictionary that GDScript's `make_atlas` gives.
struct Atlas {
  PackedVector2Array points;
  Vector2i size;
};

}  // namespace Geometry2D

namespace detail {

struct AtlasTile {
  Vector2i size;
  std::int64_t index;
};

/// Drops the tiles onto a skyline, stacking in place until a stack passes its row's first tile.
template <class Tiles>
Geometry2D::Atlas pack_tiles(const Tiles& tiles, std::int64_t width) {
  Geometry2D::Atlas atlas;
  atlas.points.resize(tiles.size());
  std::vector<std::int64_t> skyline(width);
  std::int64_t left = 0;
  std::int64_t row_end = 0;
  for (const AtlasTile& tile : tiles) {
    left = left + tile.size.x > width ? 0 : left;
    const auto under = skyline.begin() + left;
    const Vector2i corner(left, *std::max_element(under, under + tile.size.x));
    const Vector2i end = corner + tile.size;
    std::fill_n(under, std::int64_t{tile.size.x}, std::int64_t{end.y});
    atlas.points[tile.index] = corner;
    atlas.size = atlas.size.max(end);
    if (left == 0) {
      row_end = end.y;
    }
    if (left == 0 || end.y > row_end) {
      left = end.x;
    }
  }
  return atlas;
}

}  // namespace detail

namespace Geometry2D {

/// Tries each power of two as the width, and keeps the squarest. gd::Error unless there are tiles,
/// each at least 1 by 1 and at most 4096 wide.
template <class Sizes = PackedVector2Array>
Atlas make_atlas(const Sizes& sizes) {
  constexpr std::int64_t kWidest = 4096;
  detail::require(std::ssize(sizes) > 0, "an atlas needs a tile");
  std::vector<detail::AtlasTile> tiles;
  for (const Vector2& size : sizes) {
    const Vector2i whole(size);
    detail::require(whole.x > 0 && whole.y > 0 && whole.x <= kWidest,
                    "a tile of an atlas must be at least 1 by 1, and at most 4096 wide");
    tiles.push_back({whole, std::ssize(tiles)});
  }
  sort_custom(tiles, [](const auto& a, const auto& b) { return a.size.x > b.size.x; });
  Atlas best;
  double best_aspect = INF;
  for (std::int64_t width = nearest_po2(tiles[0].size.x); width <= kWidest; width *= 2) {
    Atlas atlas = detail::pack_tiles(tiles, width);
    const double ratio = to_float(nearest_po2(atlas.size.x)) / to_float(nearest_po2(atlas.size.y));
    if (const double aspect = maxf(ratio, 1 / ratio); aspect < best_aspect) {
      best_aspect = aspect;
      best = std::move(atlas);
    }
  }
  return best;
}

}  // namespace Geometry2D
}  // namespace gd
