#include "base/progress.hpp"

#include <uv.h>

#include <iostream>

namespace gdparity::inline base {

bool is_terminal(int stream) { return uv_guess_handle(stream) == UV_TTY; }

Progress::Progress(std::string title, std::uint64_t total) {
  painter_ = std::async(
      std::launch::async, [this, title = std::move(title), total, ended = ended_.get_future()] {
        const bool is_watched = is_terminal(2);
        const std::chrono::milliseconds pause(is_watched ? 250 : 15'000);
        std::string line;
        for (int paints = 1; ended.wait_for(pause) == std::future_status::timeout; ++paints) {
          line = fmt::format(
              "{}: {}{} s", title,
              total == 0 ? "" : fmt::format("{}%, ", std::min(total, +done_) * 100 / total),
              paints * pause.count() / 1000);
          std::cerr << (is_watched ? '\r' + line : line + '\n');
        }
        if (is_watched && !line.empty()) {
          std::cerr << '\r' + std::string(line.size(), ' ') + '\r';
        }
      });
}

}  // namespace gdparity::inline base
