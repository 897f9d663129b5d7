#include "formats/comparison.hpp"

#include <algorithm>
#include "base/lists.hpp"

namespace gdparity::inline formats {

std::string_view name_of(Likeness likeness) {
  constexpr std::array<std::string_view, 3> kNames = {"same", "inconclusive", "different"};
  return kNames[static_cast<int>(likeness)];
}

CaseCounts& CaseCounts::operator+=(const CaseCounts& other) {
  equal += other.equal;
  tolerated += other.tolerated;
  lossy += other.lossy;
  changed += other.changed;
  missing += other.missing;
  extra += other.extra;
  titles += other.titles;
  return *this;
}

Likeness CaseCounts::likeness() const {
  if (changed + missing + extra > 0 || total() == 0) {
    return Likeness::kDifferent;
  }
  return different() + titles > 0 ? Likeness::kInconclusive : Likeness::kSame;
}

CaseCounts Comparison::counts() const { return sum_of<CaseCounts>(files, &FileComparison::counts); }

bool Comparison::as_printed() const {
  return std::ranges::any_of(files, &FileComparison::as_printed);
}

bool Comparison::is_exact() const { return !as_printed() && counts().tolerated == 0; }

std::vector<Cause> Comparison::causes() const {
  std::vector<Cause> causes;
  std::map<std::string, std::uint64_t> cases;
  for (const FileComparison& file : files) {
    for (const Cause& cause : file.causes) {
      if (!cases.contains(cause.id)) {
        causes.push_back(cause);
      }
      cases[cause.id] += file.counts.different();
    }
  }
  sort_by(
      causes, [&](const Cause& cause) { return cases[cause.id]; }, std::greater());
  return causes;
}

}  // namespace gdparity::inline formats
