#include "compare/verdict.hpp"
#include "overview.hpp"
#include "page.hpp"
#include "wording.hpp"

namespace gdparity::reports {
namespace {

/// Past this, failures keep their message but lose their example.
constexpr std::size_t kExampleBytes = 2'000'000;

/// How a test case ended. The name of each but the first is its element's.
enum Ending : std::uint8_t { kPass, kFailure, kError, kSkipped };
constexpr std::string_view kElements[] = {"", "failure", "error", "skipped"};

struct TestCase {
  std::string name;
  /// How many cases, scenarios or constants it stands for.
  std::uint64_t count = 0;
  Ending ending = kPass;
  std::string message;
  std::string detail;
  /// The title of its group of failures.
  std::string type;
};

struct Suite {
  std::string name;
  std::vector<Cells> properties;
  std::vector<TestCase> cases;
  /// Warnings and notes, a line each.
  std::string output;
};

/// One test case for what was judged, which passes only if all of that did, and a skipped one for
/// each part that was set aside.
void add_item(Suite& suite, const Item& item, const std::string& result, std::string_view group,
              std::size_t& room) {
  const Counts& counts = item.counts;
  const std::string name = printable(item.name, kProseLimit);
  const std::uint64_t judged = counts[Status::kPassed] + counts.failing();
  for (const std::string& note : item.notes) {
    suite.output += fmt::format("note: {}: {}\n", name, printable(note, kProseLimit));
  }
  if (counts.failing() == 0 && judged > 0) {
    suite.cases.push_back({name, judged});
  } else if (judged > 0 && item.known) {
    suite.cases.push_back(
        {name, judged, kSkipped,
         "known failure: " + printable(*item.known, kProseLimit) + "; " + result});
  } else if (judged > 0) {
    std::string detail = room > 0 ? item_text(item) : "No room for the example here.";
    room -= std::min(room, detail.size());
    const bool only_errors = counts[Status::kErrored] == counts.failing();
    suite.cases.push_back({name, judged, only_errors ? kError : kFailure, result, std::move(detail),
                           std::string(group)});
  }
  for (const Status status : std::span(kPrintOrder).last(4)) {
    if (counts[status] > 0) {
      suite.cases.push_back(
          {counts[status] == counts.total() ? name : fmt::format("{} ({})", name, name_of(status)),
           counts[status], kSkipped,
           fmt::format("{}: {}", name_of(status),
                       printable(reason_of(item, status), kProseLimit))});
    }
  }
}

/// What fails the run as a whole. It never holds a pass.
Suite verdict_suite(const Digest& digest, const std::string& title, const std::string& basis) {
  const Run& run = digest.run;
  Suite suite{title, provenance_lines(run)};
  suite.properties.push_back({"format", std::to_string(kFormatVersion)});
  suite.properties.push_back({"verdict", std::string(name_of(run.verdict))});
  suite.properties.push_back({"summary", summary_text(digest, title)});
  suite.properties.push_back({"basis", basis});
  for (const FailureGroup& group : digest.failures) {
    suite.properties.push_back({"failures", group_heading(group)});
  }
  for (const std::string& warning : run.warnings) {
    suite.output += "warning: " + printable(warning, kProseLimit) + '\n';
  }
  const bool is_explained =
      run.verdict == Verdict::kFail && !(digest.failures.empty() && run.problems.empty());
  if (is_a_part(run) || (compare::exit_code(run.verdict) != 0 && !is_explained)) {
    suite.cases.push_back({"verdict", 0, kFailure, summary_text(digest, title),
                           verdict_reason(digest) + '\n' + scope_text(run)});
  }
  for (const std::string& problem : run.problems) {
    suite.cases.push_back({fmt::format("problem {}", &problem - run.problems.data() + 1), 0,
                           kFailure, printable(problem, kProseLimit)});
  }
  for (const Finding* finding : digest.findings) {
    suite.cases.push_back({finding_title(*finding), 0,
                           finding->level == Finding::Level::kProven ? kFailure : kSkipped,
                           printable(finding->evidence, kProseLimit), finding_text(*finding)});
  }
  return suite;
}

void add_stages(std::vector<Suite>& suites, const Digest& digest, const std::string& title,
                std::size_t room) {
  const Run& run = digest.run;
  std::map<std::string_view, std::size_t> positions;
  for (const Stage& stage : run.stages) {
    positions[stage.name] = suites.size();
    Suite& suite = suites.emplace_back(Suite{title + '.' + printable(stage.name, kNameLimit)});
    suite.properties.push_back({"total", std::to_string(stage.counts.total())});
    for (const Status status : kPrintOrder) {
      suite.properties.push_back(
          {std::string(name_of(status)), std::to_string(stage.counts[status])});
    }
    if (run.items.empty()) {
      Item whole{.name = stage.name, .counts = stage.counts};
      whole.known =
          run.verdict == Verdict::kKnownFailures ? std::optional("unlisted") : std::nullopt;
      add_item(suite, whole, sum_text(stage.counts), {}, room);
    }
  }
  for (const StageRow& row : digest.rows) {
    suites[positions[row.stage]].properties.push_back(
        {std::string(unit_name(row.unit)), sum_text(row.counts)});
  }
  std::vector<std::string> groups(run.items.size());
  for (const FailureGroup& group : digest.failures) {
    const std::string type = group_title(group);
    for (const Item* item : group.items) {
      groups[item - run.items.data()] = type;
    }
  }
  for (const Item& item : run.items) {
    add_item(suites[positions[item.stage]], item,
             item.counts.failing() > 0 ? item_result(item) : "", groups[&item - run.items.data()],
             room);
  }
}

std::string tally_attributes(std::span<const Suite> suites) {
  std::array<std::size_t, std::size(kElements)> endings{};
  std::size_t tests = 0;
  for (const Suite& suite : suites) {
    tests += suite.cases.size();
    for (const TestCase& test : suite.cases) {
      ++endings[test.ending];
    }
  }
  return fmt::format(R"(tests="{}" failures="{}" errors="{}" skipped="{}")", tests,
                     endings[kFailure], endings[kError], endings[kSkipped]);
}

void write_suite(std::string& text, const Suite& suite) {
  const std::string name = markup_escaped(suite.name);
  text += fmt::format("<testsuite name=\"{}\" {}>\n<properties>\n", name,
                      tally_attributes({&suite, 1}));
  for (const Cells& property : suite.properties) {
    text += fmt::format("<property name=\"{}\" value=\"{}\"/>\n", property[0],
                        markup_escaped(property[1]));
  }
  text += "</properties>\n";
  for (const TestCase& test : suite.cases) {
    text += fmt::format(R"(<testcase classname="{}" name="{}" assertions="{}")", name,
                        markup_escaped(test.name), test.count);
    text +=
        test.ending == kPass
            ? "/>\n"
            : fmt::format("><{0} message=\"{1}\"{3}>{2}</{0}></testcase>\n", kElements[test.ending],
                          markup_escaped(test.message), markup_escaped(test.detail),
                          test.type.empty() ? "" : " type=\"" + markup_escaped(test.type) + '"');
  }
  if (!suite.output.empty()) {
    text += "<system-out>" + markup_escaped(suite.output) + "</system-out>\n";
  }
  text += "</testsuite>\n";
}

}  // namespace

std::string junit_report(const Overview& overview) {
  std::vector<Suite> suites;
  for (const Digest& digest : overview.current) {
    const std::string title = overview.title_of(digest.run);
    suites.push_back(verdict_suite(digest, title, overview.basis()));
    for (const std::string& warning : overview.superseded) {
      suites.back().properties.push_back({"warning", warning});
    }
    add_stages(suites, digest, title, kExampleBytes / overview.current.size());
  }
  std::string text =
      fmt::format("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"gdparity\" {}>\n",
                  tally_attributes(suites));
  text.reserve(2 * kExampleBytes);
  for (const Suite& suite : suites) {
    write_suite(text, suite);
  }
  text += "</testsuites>\n";
  return text;
}

}  // namespace gdparity::reports
