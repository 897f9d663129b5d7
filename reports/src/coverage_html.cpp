#include "formats/value_text.hpp"
#include "page.hpp"
#include "wording.hpp"

namespace gdparity::reports {
namespace {

/// Parts of a bar, each with its class of style.css.
Array bar_of(std::initializer_list<std::pair<std::string_view, std::uint64_t>> parts) {
  Array bar;
  for (const auto& [style, count] : parts) {
    if (count > 0) {
      bar.emplace_back(Dictionary{{"style", style}, {"weight", count}});
    }
  }
  return bar;
}

std::string share_of(const StandingCounts& counts) {
  return counts.total() == 0 ? "" : counted(counts.matched) + '/' + counted(counts.total());
}

std::string progress_row(std::string_view name, const CoverageTotals& totals) {
  const StandingCounts& lines = totals.lines;
  const std::uint64_t others = totals.functions - std::min(totals.functions, totals.under_test);
  return fill("coverage_row.html",
              {{"name", printable(name, kNameLimit)},
               {"functions", counted(totals.under_test) + '/' + counted(totals.functions)},
               {"functions_bar", bar_of({{"tested", totals.under_test}, {"untested", others}})},
               {"lines", share_of(lines)},
               {"lines_bar", bar_of({{"passed", lines.matched},
                                     {"failed", lines.unmatched},
                                     {"unreached", lines.unreached}})},
               {"branches", share_of(totals.branches)}});
}

std::string script_row(const CoveredScript* script) {
  CoverageTotals totals;
  script->add_to(totals);
  return progress_row(script->file, totals);
}

std::string with_spaces(std::string_view line) {
  std::string text;
  for (const char letter : line) {
    text.append(letter == '\t' ? 4 : 1, letter == '\t' ? ' ' : letter);
  }
  return text;
}

/// Empty if the original ran all of it.
std::string listing_of(const CoveredScript& script, const CoveredFunction& function) {
  std::map<std::uint64_t, std::string_view> notes;
  for (std::size_t index = 0; index < function.branches.lines.size(); ++index) {
    if (function.branches.at(index) == Standing::kUnreached) {
      notes[function.branches.lines[index]] = "partly";
    }
  }
  bool has_unreached_line = false;
  for (const auto& [line, standing] : function.statements.by_line()) {
    if (standing == Standing::kUnreached) {
      notes[line] = "never";
      has_unreached_line = true;
    }
  }
  if (notes.empty()) {
    return {};
  }
  const std::uint64_t first = notes.begin()->first;
  for (std::size_t index = 0; index < function.source.size(); ++index) {
    notes.try_emplace(function.line + index);
  }
  Array lines;
  for (const auto& [line, note] : notes) {
    lines.emplace_back(Dictionary{{"number", line},
                                  {"note", note},
                                  {"text", printable(with_spaces(function.source_at(line)))}});
  }
  return fill("coverage_source.html", {{"file", printable(script.file, kNameLimit)},
                                       {"first", first},
                                       {"name", printable(function.name, kNameLimit)},
                                       {"is_open", has_unreached_line},
                                       {"lines", std::move(lines)}});
}

}  // namespace

std::string coverage_html(const Coverage& coverage, std::size_t bytes) {
  if (coverage.scripts.empty() && coverage.unknown == 0) {
    return {};
  }
  std::vector<const CoveredScript*> tested;
  std::vector<const CoveredScript*> untested;
  std::vector<std::string> listings;
  for (const CoveredScript& script : coverage.scripts) {
    (script.under_test.empty() ? untested : tested).push_back(&script);
    for (const CoveredFunction& function : script.under_test) {
      if (std::string listing = listing_of(script, function); !listing.empty()) {
        listings.push_back(std::move(listing));
      }
    }
  }
  const Excerpt rows = excerpt(tested, bytes / 4, script_row);
  const Excerpt others = excerpt(untested, bytes / 4, script_row);
  const Excerpt sources = excerpt(listings, bytes / 2, std::identity{});
  return fill("coverage.html",
              {{"unknown", coverage.unknown > 0 ? counted(coverage.unknown, "reference") : ""},
               {"total", coverage.scripts.empty() ? "" : progress_row("All", coverage.totals())},
               {"rows", rows.text},
               {"rows_cut", not_shown(rows.left_out, "more script")},
               {"untested", untested.empty() ? "" : counted(untested.size(), "script")},
               {"others", others.text},
               {"others_cut", not_shown(others.left_out, "more script")},
               {"listings", listings.empty() ? "" : counted(listings.size(), "function")},
               {"sources", sources.text},
               {"sources_cut", not_shown(sources.left_out, "more function")}});
}

}  // namespace gdparity::reports
