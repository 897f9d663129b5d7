#include "arena/rules.hpp"

namespace arena::Floors {
namespace {

using Rows = std::vector<std::string>;

constexpr Int WIDTH = 40;
constexpr Int HEIGHT = 20;
/// Rows from one tier to the next, which a jump just clears.
constexpr Int TIER = 3;
constexpr Int TOP_TIER = 4;
/// Nothing is placed in this many columns at the entrance.
constexpr Int SAFE_COLUMNS = 8;
constexpr Int MAX_MONSTERS = 40;
constexpr Int MAX_SPIKES = 10;

std::string ledges(gd::RandomNumberGenerator& rng) {
  std::string row(rng.randi_range(0, 3), '.');
  while (std::ssize(row) < WIDTH - 2) {
    row.append(rng.randi_range(4, 9), '#');
    row.append(rng.randi_range(2, 3), '.');
  }
  return row.substr(0, WIDTH - 2);
}

/// The symbols of the floor's monsters.
std::string monsters(gd::RandomNumberGenerator& rng, Int depth, const Bestiary& bestiary) {
  std::vector<float> weights;
  weights.reserve(bestiary.kinds.size());
  for (const Behaviour& kind : bestiary.kinds) {
    weights.push_back(depth >= kind.first_depth ? kind.weight : 0);
  }
  std::string symbols;
  for (Int monster = 0; monster < gd::mini(6 + 4 * depth, MAX_MONSTERS); ++monster) {
    symbols += bestiary.kinds.at(rng.rand_weighted(weights)).symbol;
  }
  return symbols;
}

/// The empty cells with ground under them above row `bottom`, each as `y * WIDTH + x`.
std::vector<Int> free_cells(const Rows& rows, Int bottom) {
  std::vector<Int> cells;
  for (Int y = 0; y < bottom; ++y) {
    for (Int x = y == HEIGHT - 2 ? SAFE_COLUMNS : 0; x < WIDTH; ++x) {
      if (rows[y][x] == '.' && rows[y + 1][x] == '#') {
        cells.push_back(y * WIDTH + x);
      }
    }
  }
  return cells;
}

void scatter(gd::RandomNumberGenerator& rng, Rows& rows, std::vector<Int> cells,
             std::string_view marks) {
  for (const char mark : marks) {
    const Int cell = pop_at(cells, rng.randi_range(0, std::ssize(cells) - 1));
    rows[cell / WIDTH][cell % WIDTH] = mark;
  }
}

}  // namespace

Rows generate(gd::RandomNumberGenerator& rng, Int depth, const Bestiary& bestiary) {
  Rows rows;
  for (Int y = 0; y < HEIGHT; ++y) {
    if (y == 0 || y == HEIGHT - 1) {
      rows.emplace_back(WIDTH, '#');
    } else if (y >= TOP_TIER && (y - TOP_TIER) % TIER == 0) {
      rows.push_back('#' + ledges(rng) + '#');
    } else {
      rows.push_back('#' + std::string(WIDTH - 2, '.') + '#');
    }
  }
  rows[HEIGHT - 2][2] = '@';
  scatter(rng, rows, free_cells(rows, TOP_TIER), ">");
  const std::string marks =
      std::string(gd::mini(depth - 1, MAX_SPIKES), '^') + monsters(rng, depth, bestiary);
  scatter(rng, rows, free_cells(rows, HEIGHT - 1), marks);
  return rows;
}

}  // namespace arena::Floors
