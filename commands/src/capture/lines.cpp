#include "capture/lines.hpp"

#include "formats/identify.hpp"

namespace gdparity::commands::capturing {

ReachedLines::ReachedLines(const Project& project, FunctionMap map)
    : project_(project), recorded_(std::move(map)) {
  std::map<std::string, const MappedFunction*> functions;
  for (const MappedFunction& function : recorded_.map()) {
    functions[function.id()] = &function;
  }
  const fs::path& folder = project.games.front().references;
  for (const auto& keyed : read_lock(folder / kLockName).entries) {
    const LockEntry& entry = keyed.second;
    // A table has no such file, and that of a function which has changed is refused.
    holds_without_error([&] {
      const ReachedMarksReader marks(folder / coverage_file(entry.name), entry, functions);
      recorded_.add(marks.of_all(), Standing::kMatched);
      return true;
    });
  }
}

std::uint64_t ReachedLines::count_with(const MarkSet& marks) const {
  MarkTally tally = recorded_;
  tally.add(marks, Standing::kMatched);
  return tally.coverage(project_, {}).totals().lines.matched;
}

}  // namespace gdparity::commands::capturing
