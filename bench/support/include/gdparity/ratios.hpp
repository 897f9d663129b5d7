#pragma once

#include <benchmark/benchmark.h>

#include <string>
#include <vector>

namespace gdparity::bench {

/// Two benchmarks, each by its registered name and any arguments, as in "sort/1024".
struct Pair {
  std::string benchmark;
  std::string baseline;
};

/// One row of the table that the program prints last: how many times as fast as its baseline.
/// Speed is items a second where a benchmark calls SetItemsProcessed, else iterations a second,
/// by CPU time unless it asks for UseRealTime, and from its best repetition.
struct Ratio {
  std::string path;         ///< What is measured, as the row's title.
  std::string against;      ///< The baseline, in words.
  double target = 1;        ///< The least ratio that is good enough.
  std::vector<Pair> pairs;  ///< Several give their geometric mean.
};

/// Adds a row. Returns true, so that a constant at namespace scope can make the call.
bool add_ratio(Ratio ratio);

}  // namespace gdparity::bench
