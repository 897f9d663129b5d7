#include "formats/coverage.hpp"

#include <algorithm>
#include <cmath>

#include "base/lists.hpp"
#include "formats/value_text.hpp"

namespace gdparity::inline formats {
namespace {

void keep_best(CoveredPlaces& places, const CoveredPlaces& other) {
  if (places.lines == other.lines) {
    places.reach.resize(places.lines.size());
    for (std::size_t index = 0; index < places.lines.size(); ++index) {
      places.reach[index] = static_cast<char>(std::max(places.at(index), other.at(index)));
    }
  }
}

void merge_script(CoveredScript& script, CoveredScript& other) {
  for (CoveredFunction& function : other.under_test) {
    const auto known = std::ranges::find(script.under_test, function.name, &CoveredFunction::name);
    if (known == script.under_test.end()) {
      script.under_test.push_back(std::move(function));
    } else {
      keep_best(known->statements, function.statements);
      keep_best(known->branches, function.branches);
      if (known->source.empty()) {
        known->source = std::move(function.source);
      }
    }
  }
  sort_by(script.under_test, &CoveredFunction::line);
}

}  // namespace

Standing CoveredPlaces::at(std::size_t index) const {
  const auto found =
      index < reach.size() ? static_cast<Standing>(reach[index]) : Standing::kUnreached;
  return found == Standing::kMatched || found == Standing::kUnmatched ? found
                                                                      : Standing::kUnreached;
}

std::map<std::uint64_t, Standing> CoveredPlaces::by_line() const {
  std::map<std::uint64_t, Standing> result;
  for (std::size_t index = 0; index < lines.size(); ++index) {
    Standing& worst = result.try_emplace(lines[index], Standing::kMatched).first->second;
    worst = std::min(worst, at(index));
  }
  return result;
}

std::string_view CoveredFunction::source_at(std::uint64_t number) const {
  return number >= line && number - line < source.size() ? source[number - line]
                                                         : std::string_view();
}

void StandingCounts::add(Standing standing) {
  ++(standing == Standing::kMatched     ? matched
     : standing == Standing::kUnmatched ? unmatched
                                        : unreached);
}

void CoveredScript::add_to(CoverageTotals& totals) const {
  totals.functions += functions;
  totals.under_test += under_test.size();
  for (const CoveredFunction& function : under_test) {
    for (const auto& [line, standing] : function.statements.by_line()) {
      totals.lines.add(standing);
    }
    for (std::size_t index = 0; index < function.branches.lines.size(); ++index) {
      totals.branches.add(function.branches.at(index));
    }
  }
}

CoverageTotals Coverage::totals() const {
  CoverageTotals totals;
  for (const CoveredScript& script : scripts) {
    script.add_to(totals);
  }
  return totals;
}

void Coverage::merge(Coverage other) {
  unknown += other.unknown;
  floor = std::max(floor, other.floor);
  std::map<std::string, CoveredScript> by_file;
  for (std::vector<CoveredScript>* side : {&scripts, &other.scripts}) {
    for (CoveredScript& script : *side) {
      const CoveredScript empty{script.file, script.functions};
      merge_script(by_file.try_emplace(script.file, empty).first->second, script);
    }
  }
  scripts = list_of<CoveredScript>(by_file, [](auto& named) { return std::move(named.second); });
}

std::optional<std::string> Coverage::floor_problem() const {
  if (floor.value_or(0) <= 0) {
    return std::nullopt;
  }
  if (unknown > 0) {
    return fmt::format(
        R"("coverage_floor" cannot be checked, since coverage is unknown for {}. Run `gdparity record`.)",
        counted(unknown, "reference"));
  }
  const StandingCounts lines = totals().lines;
  const double share =
      100 * static_cast<double>(lines.matched) / std::max(1.0, static_cast<double>(lines.total()));
  if (share >= *floor) {
    return std::nullopt;
  }
  return fmt::format(
      R"({}% of the lines under test are matched, and "coverage_floor" asks for {}%. )"
      "Mend what fails, and add examples or scenarios that reach the rest.",
      std::floor(share * 10) / 10, floor.value_or(0));
}

}  // namespace gdparity::inline formats
