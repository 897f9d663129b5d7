#include "own_format.hpp"

#include "formats/gate.hpp"
#include "formats/identify.hpp"
#include "formats/lock.hpp"
#include "formats/trace.hpp"

namespace gdparity {
namespace {

/// How each kind of report starts, and the mark that follows within its first lines.
constexpr std::pair<std::string_view, std::string_view> kReportMarks[] = {
    {"<!doctype html>", "\n<meta name=\"gdparity\" content=\""},
    {"<?xml ", "\n<testsuites name=\"gdparity\" "},
    {"<!-- gdparity ", "\n# gdparity: "}};

bool is_marked_as_report(std::string_view head) {
  constexpr std::size_t kFirstLines = 300;
  return std::ranges::any_of(kReportMarks, [&](const auto& mark) {
    return head.starts_with(mark.first) && head.find(mark.second) < kFirstLines;
  });
}

/// Throws where the file only looks like one of ours.
bool is_accepted_by_its_reader(const fs::path& file) {
  switch (identify(file)) {
    case Content::kDump:
      return !DumpReader(file).header().probe.empty();
    case Content::kTrace:
      return !TraceReader(file).header().vector.empty();
    case Content::kLock:
      read_lock(file);
      return file.filename() == kLockName;
    case Content::kScenarios:
      return !read_scenarios(file).empty();
    case Content::kRun:
      read_run(file);
      return true;
    case Content::kGate:
      read_gate(file);
      return true;
    default:
      return false;
  }
}

}  // namespace

bool is_of_own_format(const fs::path& file) {
  try {
    InputFile input(file);
    const std::string_view head = input.head();
    return is_marked_as_report(head) ||
           (head.find("\"gdparity\"") != std::string_view::npos && is_accepted_by_its_reader(file));
  } catch (const Error&) {
    return false;
  }
}

}  // namespace gdparity
