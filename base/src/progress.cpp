#include "base/progress.hpp"

#include <uv.h>

#include <iostream>

namespace gdparity::inline base {

Progress::Progress(std::string title, std::uint64_t total) {
  if (uv_guess_handle(2) != UV_TTY) {
    return;
  }
  painter_ = std::async(
      std::launch::async, [this, title = std::move(title), total, ended = ended_.get_future()] {
        constexpr int kPaintsASecond = 4;
        constexpr std::chrono::milliseconds kPause(1000 / kPaintsASecond);
        std::string line;
        for (int paints = 1; ended.wait_for(kPause) == std::future_status::timeout; ++paints) {
          line = fmt::format(
              "{}: {}{} s", title,
              total == 0 ? "" : fmt::format("{}%, ", std::min(total, +done_) * 100 / total),
              paints / kPaintsASecond);
          std::cerr << '\r' + line;
        }
        if (!line.empty()) {
          std::cerr << '\r' + std::string(line.size(), ' ') + '\r';
        }
      });
}

}  // namespace gdparity::inline base
