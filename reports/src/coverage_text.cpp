#include "formats/value_text.hpp"
#include "wording.hpp"

namespace gdparity::reports {

std::string coverage_summary(const Run& run) {
  if (!run.coverage) {
    return {};
  }
  const CoverageTotals totals = run.coverage->totals();
  std::string text;
  if (totals.functions > 0) {
    text = fmt::format("; {}/{} lines matched, {}/{} functions under test",
                       counted(totals.lines.matched), counted(totals.lines.total()),
                       counted(totals.under_test), counted(totals.functions));
  }
  if (run.coverage->unknown > 0) {
    text += fmt::format("; coverage unknown for {}", counted(run.coverage->unknown, "reference"));
  }
  return text;
}

std::vector<std::string> unreached_lines(const Run& run) {
  std::vector<std::string> lines;
  if (!run.coverage) {
    return lines;
  }
  for (const CoveredScript& script : run.coverage->scripts) {
    for (const CoveredFunction& function : script.under_test) {
      for (const auto& [line, standing] : function.statements.by_line()) {
        const std::string_view source = trimmed(function.source_at(line));
        if (standing == Standing::kUnreached) {
          lines.push_back(fmt::format(
              "unreached: {}:{}: {}", printable(script.file, kNameLimit), line,
              printable(source.empty() ? "in " + function.name : std::string(source), 80)));
        }
      }
    }
  }
  return lines;
}

}  // namespace gdparity::reports
