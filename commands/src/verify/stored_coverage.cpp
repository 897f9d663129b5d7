#include "verify/stored_coverage.hpp"

#include "base/lists.hpp"
#include "formats/identify.hpp"
#include "verify/suspect_lines.hpp"

namespace gdparity::commands {

StoredCoverage::StoredCoverage(const Game& game) {
  holds_without_error([&] {
    tally.emplace(read_function_map(game.references / kFunctionMapName));
    for (const MappedFunction& function : tally->map()) {
      functions_[function.id()] = &function;
    }
    return true;
  });
}

bool StoredCoverage::add(const Reference& reference, Item& item,
                         const std::vector<Status>& statuses) {
  const std::uint64_t passes = item.counts[Status::kPassed];
  // The cases on which the original raised an error have no marks.
  const bool all_passed = passes + item.counts[Status::kExcluded] == item.counts.total();
  const auto has_passed = [&](std::uint32_t number) {
    return number < statuses.size() && statuses[number] == Status::kPassed;
  };
  const auto read = [&] {
    const fs::path file = reference.game->references / coverage_file(reference.name);
    // An expression that runs none of the game's lines has no file.
    if (reference.subject->is_expression() && !fs::exists(file)) {
      return true;
    }
    ReachedMarksReader marks(file, *reference.recorded, functions_);
    tally->add(marks.of_all(), standing_of(passes > 0 && all_passed));
    if (passes > 0 && !all_passed) {
      const CasesByMarks cases = marks.by_marks();
      for (const auto& [reached, numbers] : cases) {
        tally->add(reached, standing_of(std::ranges::any_of(numbers, has_passed)));
      }
      append(item.clues, suspect_lines(*reference.game, tally->map(), cases, statuses));
    }
    return true;
  };
  return tally && holds_without_error(read);
}

}  // namespace gdparity::commands
