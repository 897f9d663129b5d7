#pragma once

#include <algorithm>
#include <future>
#include <thread>
#include <vector>

namespace gdparity::inline base {

inline std::size_t core_count() { return std::max(1U, std::thread::hardware_concurrency()); }

/// Calls `work(0)` to `work(count - 1)` side by side, and passes on an exception when all are done.
template <class Work>
void side_by_side(std::size_t count, const Work& work) {
  std::vector<std::future<void>> others;
  for (std::size_t index = 1; index < count; ++index) {
    others.push_back(std::async(std::launch::async, [&work, index] { work(index); }));
  }
  work(std::size_t{0});
  for (std::future<void>& other : others) {
    other.get();
  }
}

}  // namespace gdparity::inline base
