#include <cmath>

#include "explain/failure.hpp"
#include "formats/sources.hpp"
#include "formats/value_text.hpp"

namespace gdparity::commands::tracing {
namespace {

/// A kit may give every number as a float.
Value as_drawn(const std::string& call, const Value& number) {
  const std::optional<std::int64_t> whole = whole_number(number);
  return whole && !call.starts_with("randf") ? Value(*whole) : number;
}

Draw read_draw(const Value& listed, const fs::path& folder) {
  Array parts = listed.as_array();
  parts.resize(5);
  Draw draw{parts[0].as_text()};
  for (const Value& bound : parts[1].as_array()) {
    draw.bounds.push_back(as_drawn(draw.call, bound.is_int() ? bound : bound.as_float()));
  }
  draw.result = parts[2].is_null() ? Value() : as_drawn(draw.call, parts[2].as_float());
  if (!parts[3].is_null() && !parts[3].as_text().empty()) {
    const fs::path file = fs::absolute(folder / parts[3].as_text()).lexically_normal();
    const fs::path near = file.lexically_proximate(fs::current_path());
    draw.line.place = {
        (*near.begin() == ".." ? fs::path(parts[3].as_text()) : near).generic_string(),
        static_cast<std::size_t>(parts[4].as_int())};
  }
  return draw;
}

/// A RandomNumberGenerator takes its bounds as float32.
bool is_same_bound(const Value& original, const Value& port) {
  const double first = original.as_float();
  const double second = port.as_float();
  return first == second || (std::isnan(first) && std::isnan(second)) ||
         (original.is_float() && static_cast<float>(first) == second);
}

bool is_same_draw(const Draw& original, const Draw& port) {
  const bool has_results = !original.result.is_null() && !port.result.is_null();
  return original.call == port.call &&
         std::ranges::equal(original.bounds, port.bounds, is_same_bound) &&
         (!has_results || original.result.as_float() == port.result.as_float());
}

void add_source(SourceLine& line) {
  std::error_code unreadable;
  const std::string all =
      fs::is_regular_file(line.place.file, unreadable) ? read_plain_text(line.place.file) : "";
  std::string_view rest = all;
  for (std::size_t number = 1; number < line.place.line && !rest.empty(); ++number) {
    take_line(rest);
  }
  line.text = trimmed(take_line(rest));
}

}  // namespace

void add_port_draws(const std::optional<Array>& listed, const fs::path& folder,
                    Explanation& explanation) {
  constexpr std::string_view kCure =
      "C++ that is optimised apart from its driver lists its draws if CMake has "
      "-DGDPARITY_PLACES=ON.";
  const std::vector<Draw> original = explanation.original_draws.value_or(std::vector<Draw>());
  if (!listed || listed->empty()) {
    if (!original.empty()) {
      explanation.notes.push_back(
          listed ? fmt::format("The port made no draw, or none that has a place. {}", kCure)
                 : "The port's driver does not list its draws. The kits do since 0.2.0.");
    }
    return;
  }
  std::vector<Draw> port;
  try {
    for (const Value& each : *listed) {
      port.push_back(read_draw(each, folder));
    }
  } catch (const Error& error) {
    explanation.notes.push_back(
        fmt::format("The port's draw {} is not [call, bounds, result, file, line]: {}.",
                    port.size() + 1, error.problem()));
    return;
  }
  const auto [first, second] = std::ranges::mismatch(original, port, is_same_draw);
  if (explanation.original_draws && (first != original.end() || second != port.end())) {
    explanation.first_differing_draw = first - original.begin();
    if (second != port.end()) {
      add_source(second->line);
    }
    if (port.size() < original.size()) {
      explanation.notes.push_back(
          fmt::format("A draw is missing from the port's list if it has no place. {}", kCure));
    }
  }
  explanation.port_draws = std::move(port);
}

}  // namespace gdparity::commands::tracing
