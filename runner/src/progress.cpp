#include "runner/progress.hpp"

#include <fmt/core.h>

#include <condition_variable>
#include <iostream>
#include <mutex>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace gdparity {

Progress::Progress(std::string title, std::uint64_t total) {
  if (isatty(2) == 0) {
    return;
  }
  painter_ = std::jthread([this, title = std::move(title), total](const std::stop_token& stop) {
    constexpr int kPaintsASecond = 4;
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any never;
    std::string line;
    for (int paints = 1;
         !never.wait_for(lock, stop, std::chrono::milliseconds(1000 / kPaintsASecond),
                         [&] { return stop.stop_requested(); });
         ++paints) {
      line =
          fmt::format("{}: {}{} s", title,
                      total == 0 ? "" : fmt::format("{}%, ", std::min(total, +done_) * 100 / total),
                      paints / kPaintsASecond);
      std::cerr << '\r' + line;
    }
    if (!line.empty()) {
      std::cerr << '\r' + std::string(line.size(), ' ') + '\r';
    }
  });
}

}  // namespace gdparity
