#pragma once

#include "arena/entities.hpp"
#include "arena/level.hpp"

/// How bodies move and collide. Vectors are float32, so every step here is rounded to that.
namespace arena::Movement {

inline constexpr Int GRAVITY = 1600;
/// Less than a tile a tick, so that nothing passes through a wall.
inline constexpr double MAX_SPEED = 760.0;

enum Blocked : Int { WALL = 1, GROUND = 2, CEILING = 4 };

/// One tick later. `pace` hurries or slows a body sideways; it does not change a jump.
inline Vector2 advance(Vector2 position, Vector2 velocity, double pace) {
  const Vector2 speed(gd::clampf(velocity.x * pace, -MAX_SPEED, MAX_SPEED),
                      gd::clampf(velocity.y, -MAX_SPEED, MAX_SPEED));
  return position + speed * Protocol::TICK_SECONDS;
}

/// The velocity that heads straight for `target`.
inline Vector2 seek(Vector2 position, Vector2 target, double speed) {
  return (target - position).normalized() * speed;
}

inline void accelerate(Body& body, Int gravity, double top_speed) {
  body.velocity.y = gd::minf(body.velocity.y + gravity * Protocol::TICK_SECONDS, top_speed);
}

inline double against_wall(double from, double to) {
  if (to > from) {
    return (gd::ceili((to + Level::HALF) / Level::TILE) - 1) * Level::TILE - Level::HALF;
  }
  return (gd::floori((to - Level::HALF) / Level::TILE) + 1) * Level::TILE + Level::HALF;
}

/// Moves sideways, then up or down, stopping at walls. Returns `Blocked` bits and keeps the
/// velocity.
inline Int slide(const Level& level, Body& body, double pace) {
  const Vector2 from = body.position;
  Vector2 to = advance(from, body.velocity, pace);
  Int blocked = 0;
  if (to.x != from.x && level.blocks(Vector2(to.x, from.y))) {
    blocked |= Blocked::WALL;
    to.x = against_wall(from.x, to.x);
  }
  if (to.y != from.y && level.blocks(to)) {
    blocked |= to.y > from.y ? Blocked::GROUND : Blocked::CEILING;
    to.y = against_wall(from.y, to.y);
  }
  body.position = to;
  return blocked;
}

/// Slides under ordinary gravity. The ground or a ceiling ends the fall or the rise.
inline Int walk(const Level& level, Body& body, double pace) {
  accelerate(body, GRAVITY, MAX_SPEED);
  const Int blocked = slide(level, body, pace);
  if (blocked & (Blocked::GROUND | Blocked::CEILING)) {
    body.velocity.y = 0.0;
  }
  return blocked;
}

inline bool touches(const Body& a, const Body& b) {
  const Vector2 gap = a.position - b.position;
  return gd::absf(gap.x) < 2 * Level::HALF && gd::absf(gap.y) < 2 * Level::HALF;
}

}  // namespace arena::Movement
