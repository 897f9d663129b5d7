#include "page.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace gdparity::reports {
namespace {

/// Maps the numbers that it has seen to a stretch of chart.html's view box.
struct Axis {
  double from;
  double to;
  double low = std::numeric_limits<double>::infinity();
  double high = -std::numeric_limits<double>::infinity();

  void include(double number) {
    low = std::min(low, number);
    high = std::max(high, number);
  }

  std::string place(double number) const {
    // In halves, because the distance between two finite numbers can overflow.
    const double span = high / 2 - low / 2;
    const double share = span > 0 ? (number / 2 - low / 2) / span : 0.5;
    return fmt::format("{:.1f}", from + share * (to - from));
  }
};

std::string label_of(double number) {
  const bool is_whole = number == std::trunc(number) && std::abs(number) < 1e8;
  return is_whole ? fmt::format("{:.0f}", number) : fmt::format("{:.4g}", number);
}

Array labels_of(const Axis& axis) {
  Array labels{Dictionary{{"at", axis.place(axis.low)}, {"label", label_of(axis.low)}}};
  if (axis.high > axis.low) {
    labels.emplace_back(Dictionary{{"at", axis.place(axis.high)}, {"label", label_of(axis.high)}});
  }
  return labels;
}

Dictionary line_fields(const Chart::Line& line, const Axis& x, const Axis& y) {
  std::string path;
  // Round ends on a stroke of no length make a dot, so that a lone point shows.
  std::string dots;
  bool is_joined = false;
  for (const Chart::Point& point : line.points) {
    if (std::isfinite(point.y)) {
      const std::string place = x.place(point.x) + ' ' + y.place(point.y);
      path += (is_joined ? 'L' : 'M') + place;
      dots += is_joined && line.points.size() > 30 ? "" : 'M' + place + "h0";
    }
    is_joined = std::isfinite(point.y);
  }
  return {{"style", line.style}, {"name", line.name}, {"path", path}, {"dots", dots}};
}

}  // namespace

std::string chart_html(const Chart& chart) {
  Axis x{76, 336};
  Axis y{128, 24};
  for (const Chart::Line& line : chart.lines) {
    for (const Chart::Point& point : line.points) {
      x.include(point.x);
      if (std::isfinite(point.y)) {
        y.include(point.y);
      }
    }
  }
  if (y.low > y.high) {
    return {};
  }
  y.include(chart.starts_at_zero ? 0 : y.low);
  for (const Chart::Mark& mark : chart.marks) {
    x.include(mark.x);
  }
  Array lines;
  for (const Chart::Line& line : chart.lines) {
    Dictionary fields = line_fields(line, x, y);
    fields.emplace_back("key", 110 * (lines.size() + 1));
    lines.emplace_back(std::move(fields));
  }
  const Array marks = list_of<Value>(chart.marks, [&](const Chart::Mark& mark) {
    return Dictionary{{"at", x.place(mark.x)}, {"style", mark.style}, {"label", mark.label}};
  });
  return fill("chart.html", {{"caption", chart.caption},
                             {"x_name", chart.x_name},
                             {"x_labels", labels_of(x)},
                             {"y_labels", labels_of(y)},
                             {"lines", lines},
                             {"marks", marks}});
}

}  // namespace gdparity::reports
