// The cells of an AStarGrid2D, in rows inside a solid border, and the steps between them.
#pragma once

#include <cstdint>
#include <vector>

#include <gdparity/godot/paths/frontier.hpp>
#include <gdparity/godot/version.hpp>

namespace gd::detail::paths {

/// gd::AStarGrid2D inherits these names.
struct GridConstants {
  enum DiagonalMode {
    DIAGONAL_MODE_ALWAYS,
    DIAGONAL_MODE_NEVER,
    DIAGONAL_MODE_AT_LEAST_ONE_WALKABLE,
    DIAGONAL_MODE_ONLY_IF_NO_OBSTACLES,
    DIAGONAL_MODE_MAX
  };
  enum Heuristic {
    HEURISTIC_EUCLIDEAN,
    HEURISTIC_MANHATTAN,
    HEURISTIC_OCTILE,
    HEURISTIC_CHEBYSHEV,
    HEURISTIC_MAX
  };
  enum CellShape {
    CELL_SHAPE_SQUARE,
    CELL_SHAPE_ISOMETRIC_RIGHT,
    CELL_SHAPE_ISOMETRIC_DOWN,
    CELL_SHAPE_MAX
  };
};

struct Step {
  std::int32_t x;
  std::int32_t y;
};

/// In the order in which Godot tries them. Diagonal 4 + n lies between sides n - 1 and n.
inline constexpr Step kSteps[8] = {{0, -1},  {1, 0},  {0, 1}, {-1, 0},
                                   {-1, -1}, {1, -1}, {1, 1}, {-1, 1}};

struct Grid : GridConstants {
  /// A corner of the border, which stands for no cell.
  static constexpr Node kNowhere = 0;

  /// What a step adds to a node. It wraps.
  Node offset_of(Step step) const { return step.x + step.y * stride; }
  bool is_free(Node node) const { return free[node] != 0; }

  void set_free(Node node, bool is_now_free) {
    if (is_free(node) != is_now_free) {
      free[node] ^= 1;
      for (int step = 0; step < 8; ++step) {
        free_around[node - offset_of(kSteps[step])] ^= 1 << step;
      }
    }
  }

  /// A bit for each of kSteps that may be taken from `node`.
  GDPARITY_ALWAYS_INLINE unsigned exits(Node node, std::int32_t mode) const {
    const unsigned open = free_around[node];
    const unsigned sides = open & 15;
    const unsigned previous_sides = sides << 1 | sides >> 3;
    const unsigned allowed[] = {15, 0, sides | previous_sides, sides & previous_sides};
    return open & (15 | allowed[mode] << 4);
  }

  /// Where jump point search stops if it leaves `from` by `step`, or kNowhere.
  Node jump(Node from, Step step, Node goal, std::int32_t mode) const {
    const Node across = step.x;
    const Node down = step.y * stride;
    const bool cuts_corners =
        mode == DIAGONAL_MODE_ALWAYS || mode == DIAGONAL_MODE_AT_LEAST_ONE_WALKABLE;
    if (mode == DIAGONAL_MODE_NEVER && step.y != 0) {
      return jump_along_column(from, down, goal);
    }
    if (step.x == 0 || step.y == 0) {
      const Node ahead = across + down;
      return scan(from + ahead, ahead, cuts_corners ? 0 : ahead, goal);
    }
    return cuts_corners ? jump_past_corners(from, across, down, goal, mode)
                        : jump_around_corners(from, across, down, goal);
  }

  std::vector<std::uint8_t> free;
  /// A bit for each of kSteps that ends on a free cell.
  std::vector<std::uint8_t> free_around;
  std::vector<float> weights;
  Node stride = 0;

 private:
  bool opens(Node from, Node to) const { return is_free(to) && !is_free(from); }

  /// Goes straight from `node` until a wall at its side ends. It looks at the sides `lag` behind.
  Node scan(Node node, Node ahead, Node lag, Node goal) const {
    const Node side = ahead == 1 || ahead + 1 == 0 ? stride : 1;
    for (; is_free(node); node += ahead) {
      const Node left = node - lag - side;
      const Node right = node - lag + side;
      if (node == goal || opens(left, left + ahead) || opens(right, right + ahead)) {
        return node;
      }
    }
    return kNowhere;
  }

  Node jump_along_column(Node from, Node down, Node goal) const {
    constexpr Node kLeftward = ~Node{0};
    for (Node node = from + down; is_free(node); node += down) {
      if (node == goal || opens(node - 1 - down, node - 1) || opens(node + 1 - down, node + 1) ||
          scan(node + 1, 1, 1, goal) != kNowhere ||
          scan(node - 1, kLeftward, kLeftward, goal) != kNowhere) {
        return node;
      }
    }
    return kNowhere;
  }

  Node jump_past_corners(Node from, Node across, Node down, Node goal, std::int32_t mode) const {
    for (Node node = from + across + down;
         is_free(node) &&
         (mode == DIAGONAL_MODE_ALWAYS || is_free(node - down) || is_free(node - across));
         node += across + down) {
      if (node == goal || opens(node - across, node - across + down) ||
          opens(node - down, node + across - down) ||
          scan(node + across, across, 0, goal) != kNowhere ||
          scan(node + down, down, 0, goal) != kNowhere) {
        return node;
      }
    }
    return kNowhere;
  }

  Node jump_around_corners(Node from, Node across, Node down, Node goal) const {
    // Before 4.4 a scan started on the next cell.
    const auto sees_stop = [&](Node node, Node ahead) {
      return (is_before(4) ? scan(node + ahead, ahead, ahead, goal) : scan(node, ahead, 0, goal)) !=
             kNowhere;
    };
    for (Node node = from + across + down;
         is_free(node) && is_free(node - down) && is_free(node - across); node += across + down) {
      if (node == goal || opens(node + down, node + across + down) || !is_free(node + across) ||
          sees_stop(node, across) || sees_stop(node, down)) {
        return node;
      }
    }
    return kNowhere;
  }
};

}  // namespace gd::detail::paths
