#pragma once

#include <string>
#include <vector>

namespace gdparity::reports {

/// A line chart. Its lines and marks differ by shape as well as by colour.
struct Chart {
  struct Point {
    double x = 0;
    /// Anything that is not finite is a gap.
    double y = 0;
  };
  struct Line {
    /// A class of style.css.
    std::string style;
    std::string name;
    std::vector<Point> points;
  };
  /// An upright line with a label.
  struct Mark {
    double x = 0;
    std::string style;
    std::string label;
  };

  std::string caption;
  std::string x_name;
  std::vector<Line> lines;
  std::vector<Mark> marks;
  bool starts_at_zero = false;
};

/// A figure with inline SVG. Empty if there is no point to draw.
std::string chart_html(const Chart& chart);

}  // namespace gdparity::reports
