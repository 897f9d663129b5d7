#include "compare/verdict.hpp"
#include "formats/earlier_output.hpp"
#include "overview.hpp"
#include "reports/report.hpp"

namespace gdparity::reports {
namespace {

struct Format {
  std::string_view name;
  std::string_view ending;
  std::string (*render)(const Overview&);
};

std::string summary_report(const Overview& overview) { return overview.summary() + '\n'; }

constexpr Format kFormats[] = {
    {"html", ".html", html_report},  {"md", ".md", markdown_report},
    {"junit", ".xml", junit_report}, {"lcov", ".info", lcov_report},
    {"text", ".txt", text_report},   {"summary", ".txt", summary_report}};

const Format& format_of(const ReportRequest& request) {
  const fs::path ending = request.out.empty() ? ".txt" : request.out.extension();
  for (const Format& format : kFormats) {
    if (request.format.empty() ? ending == format.ending : request.format == format.name) {
      return format;
    }
  }
  throw Error(request.format.empty()
                  ? fmt::format("the name {} does not tell the format", request.out.string())
                  : fmt::format("there is no format \"{}\"", printable(request.format)),
              "Give --format html, md, junit, lcov, text or summary.");
}

}  // namespace

void clear_report(const fs::path& out) {
  // `--out runs/*.json` would put the report in the place of the first run.
  if (out.extension() == ".json" ||
      (fs::is_regular_file(out) && compare::is_run_file(fs::absolute(out)))) {
    throw Error({out.string()}, "--out names a run file",
                "Give the report a name of its own, such as report.html.");
  }
  clear_output(out, "report", is_report);
}

ReportOutcome write_report(const ReportRequest& request) {
  const Format& format = format_of(request);
  const std::vector<Run> runs = merge_shards(list_of<RunFile>(request.runs, [](auto& path) {
    return RunFile{path.string(), compare::read_run(path)};
  }));
  const Overview overview(runs);
  if (request.out.empty()) {
    return {overview.verdict(), format.render(overview)};
  }
  write_file(request.out, format.render(overview));
  return {overview.verdict(),
          fmt::format("{}\nWrote {}\n", overview.summary(), printable(request.out.string()))};
}

}  // namespace gdparity::reports
