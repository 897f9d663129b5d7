#pragma once

#include "history.hpp"

// Pictures as HTML. Each is empty where there is nothing to draw.
namespace gdparity::reports {

/// Two floats' bits, one above the other, with the differing ones marked.
std::string bits_picture(const Difference& difference);
std::string ulp_picture(const std::map<int, std::uint64_t>& histogram);
/// The diverging number over time on both sides, with the first bad tick.
std::string series_picture(const Divergence& divergence);
/// A chart for each stage and unit.
std::string history_picture(const History& history);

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

/// Fills a Mustache template of page/. Empty text counts as false there.
std::string fill(const std::string& name, Dictionary fields);

/// Printable text, and line ends, as HTML or XML.
std::string markup_escaped(std::string_view text);

/// A map of progress by script, and the unreached lines in their source.
std::string coverage_html(const Coverage& coverage, std::size_t bytes);
/// Problems, failures by cause, and findings.
std::string failures_html(const Digest& digest, std::size_t bytes);
std::string omissions_html(const Digest& digest, std::size_t bytes);
/// The items with passes and without failures.
std::string passes_html(const Digest& digest, std::size_t bytes);

}  // namespace gdparity::reports
