#include "logs.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <gdparity/godot/global_random.hpp>
#include <map>
#include <utility>
#include <vector>

namespace gdparity::bench {
namespace {

struct Unit {
  double x = 0;
  double y = 0;
  std::int64_t hp = 100;

  std::string json() const {
    return fmt::format(R"({{"position":{{"x":{},"y":{}}},"hp":{},"score":0,"facing":"left"}})", x,
                       y, hp);
  }
};

class Server {
 public:
  explicit Server(int units) {
    while (next_id_ < units) {
      ids_.push_back(next_id_);
      units_[next_id_++] = {random_.randi_range(0, 99'999) / 100.0, random_.randf()};
    }
  }

  std::string full_state() const {
    std::vector<std::string> members;
    for (const auto& [id, unit] : units_) {
      members.push_back(fmt::format("\"u{}\":{}", id, unit.json()));
    }
    return fmt::format(
        R"({{"state":{{"phase":"play","units":{{{}}}}},"version":{},"serverTime":{}}})"
        "\n",
        fmt::join(members, ","), tick_, tick_ * 50);
  }

  std::string step(int active) {
    std::vector<std::string> changes;
    const auto set = [&](int id, std::string_view field, auto& value, auto now) {
      changes.push_back(
          fmt::format(R"({{"path":"units.u{}.{}","operation":"set","value":{},"oldValue":{}}})", id,
                      field, now, value));
      value = now;
    };
    for (; active > 0; --active) {
      int& id = ids_[random_.randi() % ids_.size()];
      Unit& unit = units_[id];
      set(id, "position.x", unit.x, random_.randi_range(0, 99'999) / 100.0);
      set(id, "position.y", unit.y, random_.randf());
      if (const std::int64_t luck = random_.randi_range(0, 29); luck > 20) {
        set(id, "hp", unit.hp, luck);
      } else if (luck == 0) {
        changes.push_back(fmt::format(
            R"({{"path":"units.u{}","operation":"delete","oldValue":{}}})", id, unit.json()));
        units_.erase(std::exchange(id, next_id_++));
        changes.push_back(fmt::format(R"({{"path":"units.u{}","operation":"set","value":{}}})", id,
                                      units_[id].json()));
      }
    }
    ++tick_;
    return fmt::format(R"({{"fromVersion":{0},"toVersion":{1},"tick":{1},"changes":[{2}]}})"
                       "\n",
                       tick_ - 1, tick_, fmt::join(changes, ","));
  }

 private:
  gd::GlobalRandom random_{11};
  std::map<int, Unit> units_;
  std::vector<int> ids_;
  int next_id_ = 0;
  std::int64_t tick_ = 0;
};

}  // namespace

void write_log(const fs::path& path, const LogShape& shape, std::size_t bytes) {
  OutputFile file(path);
  Server server(shape.units);
  std::size_t written = 0;
  for (int tick = 0; written < bytes; ++tick) {
    std::string lines = tick % shape.resync == 0 ? server.full_state() : "";
    const std::string delta = server.step(shape.active);
    file.write(lines.append(shape.resync == 1 ? "" : delta));
    written += lines.size();
  }
  file.commit();
}

}  // namespace gdparity::bench
