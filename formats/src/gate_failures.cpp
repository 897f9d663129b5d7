#include <algorithm>

#include "formats/gate.hpp"
#include "gdparity/protocol/value_json.hpp"

namespace gdparity::inline formats {
namespace {

constexpr Status kFailingStatuses[] = {Status::kFailed, Status::kErrored, Status::kNotRun};
constexpr std::size_t kKeysInALine = 16;
constexpr char kListAgain[] =
    "Delete the entry, and list it again with `gdparity gate known --add`.";

void read_failing_status(const Node& node, Status status, Failures& failures) {
  if (node.is_text() && node.text() == "all") {
    failures.whole = status;
    return;
  }
  node.allow_only({"tick", "constants", "cases"});
  if (const Node* tick = node.find("tick")) {
    failures.whole = status;
    failures.tick = tick->integer(0);
  }
  for (const Node& name : node.list("constants")) {
    failures.parts.push_back({name.text(), status});
  }
  for (const Node& line : node.list("cases")) {
    const std::string& keys = line.text();
    if (keys.size() % kCaseKeySize != 0 ||
        keys.find_first_not_of(kCaseKeyLetters) != std::string::npos) {
      line.fail("this line of cases is damaged", kListAgain);
    }
    failures.are_cases = true;
    for (std::size_t at = 0; at < keys.size(); at += kCaseKeySize) {
      failures.parts.push_back({keys.substr(at, kCaseKeySize), status});
    }
  }
}

/// A line for each constant, or for several cases.
std::vector<std::string> failing_lines(const Failures& failures, Status status) {
  std::vector<std::string> lines;
  for (const FailingPart& part : failures.parts) {
    if (part.status != status) {
      continue;
    }
    if (lines.empty() || !failures.are_cases ||
        lines.back().size() == kKeysInALine * kCaseKeySize) {
      lines.emplace_back();
    }
    lines.back() += part.key;
  }
  return lines;
}

}  // namespace

Failures read_failures(const Node& node) {
  node.allow_only({"failed", "errored", "not_run"});
  Failures failures;
  for (const Status status : kFailingStatuses) {
    if (const Node* member = node.find(name_of(status))) {
      read_failing_status(*member, status, failures);
    }
  }
  if (failures.whole ? node.members().size() > 1 || !failures.parts.empty()
                     : failures.parts.empty()) {
    node.fail("this does not say in one way what fails", kListAgain);
  }
  std::ranges::sort(failures.parts);
  return failures;
}

std::string failures_text(const Failures& failures) {
  if (failures.whole) {
    return fmt::format(
        R"({{"{}": {}}})", name_of(*failures.whole),
        failures.tick == 0 ? R"("all")" : fmt::format(R"({{"tick": {}}})", failures.tick));
  }
  std::string out;
  for (const Status status : kFailingStatuses) {
    const std::vector<std::string> lines = failing_lines(failures, status);
    if (lines.empty()) {
      continue;
    }
    out += fmt::format(R"({}"{}": {{"{}": [)", out.empty() ? "{" : ", ", name_of(status),
                       failures.are_cases ? "cases" : "constants");
    for (const std::string& line : lines) {
      write_json_string(out.append(&line == lines.data() ? "\n        " : ",\n        "), line);
    }
    out += "]}";
  }
  return out + '}';
}

}  // namespace gdparity::inline formats
