#include "formats/file_digests.hpp"

#include "formats/earlier_output.hpp"
#include "formats/gate.hpp"
#include "formats/identify.hpp"
#include "formats/lock.hpp"
#include "formats/trace.hpp"

namespace gdparity::inline formats {
namespace {

/// Like "verify PASS: 3/3 cases passed", or "FAIL | " and several of those.
bool is_summary_line(std::string_view line) {
  const std::string_view lead = line.substr(0, line.find(": "));
  const std::size_t bar = lead.find(" | ");
  const std::string_view title = bar == std::string::npos ? lead : lead.substr(bar + 3);
  const bool has_verdict =
      std::ranges::any_of(kVerdictLabels, [&](auto label) { return lead.ends_with(label); });
  return has_verdict && line.find(" passed", lead.size()) != std::string::npos &&
         std::ranges::count(kRunKindNames, title.substr(0, title.find(' '))) > 0;
}

/// Spares a game's large files from being read to their last line.
bool may_start_report(std::string_view head) {
  return (head.starts_with('<') && head.find("gdparity") != std::string_view::npos) ||
         head.starts_with("== ") || head.starts_with("History of ") ||
         head.starts_with("TN:gdparity\n") || is_summary_line(head.substr(0, head.find('\n')));
}

/// Throws where the file only looks like one of ours.
bool is_accepted_by_its_reader(const fs::path& file) {
  switch (identify(file)) {
    case Content::kDump:
      return !DumpReader(file).header().probe.empty();
    case Content::kTrace:
      return !TraceReader(file).header().scenario.empty();
    case Content::kLock:
      read_lock(file);
      return file.filename() == kLockName;
    case Content::kScenarios:
      return !read_scenarios(file).empty();
    case Content::kRun:
      read_unjudged_run(file);
      return true;
    case Content::kGate:
      read_gate(file);
      return true;
    default:
      return false;
  }
}

}  // namespace

bool is_report(const fs::path& path) {
  std::string start;
  std::string last;
  std::size_t count = 0;
  LineReader lines(path);
  while (const std::optional<std::string_view> line = lines.next_filled()) {
    last = *line;
    start += ++count <= 8 ? last + '\n' : "";
  }
  const auto has = [&](std::string_view mark) { return start.find(mark) != std::string::npos; };
  if (start.starts_with("TN:gdparity\n")) {
    return last == "end_of_record";
  }
  if (start.starts_with('<')) {
    return (has("\n<meta name=\"gdparity\" ") && last == "</html>") ||
           (has("\n<testsuites name=\"gdparity\" ") && last == "</testsuites>") ||
           (start.starts_with("<!-- gdparity ") && last.starts_with("```"));
  }
  return is_summary_line(last) &&
         (count == 1 || start.starts_with("== ") || start.starts_with("History of "));
}

bool is_of_own_format(const fs::path& file) {
  return holds_without_error([&] {
    InputFile input(file);
    const std::string_view head = input.head();
    return (may_start_report(head) && is_report(file)) ||
           (head.find("\"gdparity\"") != std::string_view::npos && is_accepted_by_its_reader(file));
  });
}

}  // namespace gdparity::inline formats
