#include "overview.hpp"

namespace gdparity::reports {
namespace {

int hits_of(Standing standing) { return standing == Standing::kMatched ? 1 : 0; }

std::string lcov_record(const CoveredScript& script) {
  std::string names;
  std::string branches;
  std::map<std::uint64_t, int> lines;
  int matched_functions = 0;
  for (const CoveredFunction& function : script.under_test) {
    int entered = 0;
    for (std::size_t index = 0; index < function.statements.lines.size(); ++index) {
      const int hits = hits_of(function.statements.at(index));
      lines.try_emplace(function.statements.lines[index], 1).first->second &= hits;
      entered |= hits;
    }
    for (std::size_t index = 0; index < function.branches.lines.size(); ++index) {
      branches += fmt::format("BRDA:{},0,{},{}\n", function.branches.lines[index], index,
                              hits_of(function.branches.at(index)));
    }
    names +=
        fmt::format("FN:{0},{1}\nFNDA:{2},{1}\n", function.line, printable(function.name), entered);
    matched_functions += entered;
  }
  CoverageTotals totals;
  script.add_to(totals);
  std::string text =
      fmt::format("SF:{}\n{}FNF:{}\nFNH:{}\n{}BRF:{}\nBRH:{}\n", printable(script.file), names,
                  totals.under_test, matched_functions, branches, totals.branches.total(),
                  totals.branches.matched);
  int matched_lines = 0;
  for (const auto& [line, hits] : lines) {
    text += fmt::format("DA:{},{}\n", line, hits);
    matched_lines += hits;
  }
  return text + fmt::format("LF:{}\nLH:{}\nend_of_record\n", lines.size(), matched_lines);
}

}  // namespace

std::string lcov_report(const Overview& overview) {
  Coverage all;
  for (const Digest& digest : overview.current) {
    all.merge(digest.run.coverage.value_or(Coverage{}));
  }
  std::string text;
  for (const CoveredScript& script : all.scripts) {
    // The lines of a script within a scene are not those of its file.
    if (!script.under_test.empty() && script.file.ends_with(".gd")) {
      text += "TN:gdparity\n" + lcov_record(script);
    }
  }
  if (text.empty()) {
    throw Error("these runs know of no function that the original ran",
                "Run `gdparity record`, and name a run of `verify` or `fuzz`.");
  }
  return text;
}

}  // namespace gdparity::reports
