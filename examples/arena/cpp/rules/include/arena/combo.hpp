#pragma once

#include "arena/protocol.hpp"

namespace arena {

struct Records {
  Int score = 0;
  Int best_streak = 0;
};
inline Records records;

/// Counts kills in quick succession, and scores them.
struct Combo {
  static constexpr Int WINDOW = 60;
  static constexpr Int KILLS_PER_RANK = 3;

  gd::Signal<Int> ranked_up;
  Int streak = 0;
  Int last_tick = 0;

  Int rank() const { return streak / KILLS_PER_RANK; }

  void add_kill(Int tick, Int xp) {
    if (tick - last_tick > WINDOW) {
      finish();
    }
    streak += 1;
    last_tick = tick;
    records.score += xp * (1 + rank());
    if (streak % KILLS_PER_RANK == 0) {
      ranked_up.emit(rank());
    }
  }

  void finish() {
    records.best_streak = gd::maxi(records.best_streak, streak);
    streak = 0;
  }
};

}  // namespace arena
