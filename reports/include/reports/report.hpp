#pragma once

#include "formats/run.hpp"

namespace gdparity::reports {

struct ReportRequest {
  /// Oldest first.
  std::vector<fs::path> runs;
  /// "html", "md", "junit", "lcov", "text" or "summary". If empty, the ending of `out` decides.
  std::string format;
  /// If empty, the report itself is the text to print.
  fs::path out;
};

struct ReportOutcome {
  /// The worst among the last-named run of each kind, project and platform.
  Verdict verdict = Verdict::kFail;
  std::string text;
};

/// Removes an earlier report, of any format. Any other file there throws.
void clear_report(const fs::path& out);

/// Reads the runs, merges their shards and writes the report.
ReportOutcome write_report(const ReportRequest& request);

}  // namespace gdparity::reports
