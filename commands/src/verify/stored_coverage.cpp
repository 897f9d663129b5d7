#include "verify/stored_coverage.hpp"

#include "base/lists.hpp"
#include "formats/identify.hpp"
#include "verify/suspect_lines.hpp"

namespace gdparity::commands {

StoredCoverage::OfGame& StoredCoverage::of(const Game& game) {
  const auto [found, is_new] = games_.try_emplace(&game);
  OfGame& known = found->second;
  if (is_new && holds_without_error([&] {
        known.tally.emplace(read_function_map(game.references / kFunctionMapName));
        return true;
      })) {
    for (const MappedFunction& function : known.tally->map()) {
      known.functions[function.id()] = &function;
    }
  }
  return known;
}

void StoredCoverage::add(const Reference& reference, Item& item,
                         const std::vector<Status>& statuses) {
  OfGame& game = of(*reference.game);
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
    ReachedMarksReader marks(file, *reference.recorded, game.functions);
    game.tally->add(marks.of_all(), standing_of(passes > 0 && all_passed));
    if (passes > 0 && !all_passed) {
      const CasesByMarks cases = marks.by_marks();
      for (const auto& [reached, numbers] : cases) {
        game.tally->add(reached, standing_of(std::ranges::any_of(numbers, has_passed)));
      }
      append(item.clues, suspect_lines(*reference.game, game.tally->map(), cases, statuses));
    }
    return true;
  };
  unknown_ += game.tally && holds_without_error(read) ? 0 : 1;
}

Coverage StoredCoverage::result() const {
  Coverage coverage{.unknown = unknown_, .floor = project_.coverage_floor};
  for (const auto& [game, known] : games_) {
    if (known.tally) {
      coverage.merge(known.tally->coverage(project_, *game));
    }
  }
  return coverage;
}

}  // namespace gdparity::commands
