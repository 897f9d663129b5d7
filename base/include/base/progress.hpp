#pragma once

#include <atomic>
#include <cstdint>
#include <future>
#include <string>

#include "base/text.hpp"

namespace gdparity::inline base {

/// Tells on standard error how long work goes: in one line of a terminal, or now and then in a log.
/// Any thread may add.
class Progress {
 public:
  /// A total of 0 shows the time alone.
  Progress(std::string title, std::uint64_t total);

  void add(std::uint64_t steps) { done_.fetch_add(steps, std::memory_order_relaxed); }

 private:
  std::atomic<std::uint64_t> done_ = 0;
  std::future<void> painter_;
  /// Last, so that its end wakes the painter before that is waited for.
  std::promise<void> ended_;
};

/// Whether a person is at this stream: 0 for input, 2 for errors.
bool is_terminal(int stream);

}  // namespace gdparity::inline base
