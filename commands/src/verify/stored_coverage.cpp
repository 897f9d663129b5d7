#include "verify/stored_coverage.hpp"

#include "base/lists.hpp"
#include "formats/identify.hpp"
#include "formats/sources.hpp"
#include "formats/value_text.hpp"

namespace gdparity::commands {
namespace {

constexpr std::size_t kMostSuspects = 4;
/// A line that fewer of the failing cases run is just a rare one.
constexpr std::uint64_t kOneIn = 10;

struct Suspect {
  const MappedFunction* function = nullptr;
  std::uint32_t line = 0;
  bool is_branch = false;
  std::uint64_t cases = 0;
};

/// How many cases of these statuses ran each mark.
std::map<std::uint32_t, std::uint64_t> runs_by_mark(const CasesByMarks& cases,
                                                    const std::vector<Status>& statuses,
                                                    std::initializer_list<Status> wanted) {
  std::map<std::uint32_t, std::uint64_t> runs;
  for (const auto& [marks, numbers] : cases) {
    const auto count = std::ranges::count_if(numbers, [&](std::uint32_t number) {
      return number < statuses.size() && std::ranges::count(wanted, statuses[number]) > 0;
    });
    for (std::size_t index = 0; count > 0 && index < marks.size(); ++index) {
      runs[marks[index]] += count;
    }
  }
  return runs;
}

/// ": return 0", or nothing if the script is not at hand.
std::string quoted_line(const Game& game, const Suspect& suspect) {
  const fs::path file = game.folder / suspect.function->script.substr(sizeof "res://" - 1);
  if (!is_at_hand(game) || !fs::is_regular_file(file)) {
    return {};
  }
  const std::string text = read_plain_text(file);
  std::string_view rest = text;
  for (std::uint32_t line = 1; line < suspect.line; ++line) {
    take_line(rest);
  }
  return ": " + printable(trimmed(take_line(rest)), 200);
}

/// A clue for each of the first few lines that many failing cases run and no passing one does.
std::vector<std::string> suspect_lines(const Game& game, const FunctionMap& map,
                                       const CasesByMarks& cases,
                                       const std::vector<Status>& statuses) {
  const auto passing = runs_by_mark(cases, statuses, {Status::kPassed, Status::kNotComparable});
  const auto failing = runs_by_mark(cases, statuses, {Status::kFailed, Status::kErrored});
  const std::uint64_t failures = std::ranges::count(statuses, Status::kFailed) +
                                 std::ranges::count(statuses, Status::kErrored);
  std::vector<Suspect> suspects;
  for (const auto& [mark, count] : failing) {
    const auto after = std::ranges::upper_bound(map, mark, {}, &MappedFunction::first);
    if (passing.contains(mark) || count * kOneIn < failures || after == map.begin()) {
      continue;
    }
    // A branch that has a statement shares its mark, and that statement says more.
    const MappedFunction& function = *std::prev(after);
    const std::size_t before = suspects.size();
    for (const auto* uses : {&function.statements, &function.branches}) {
      for (const MappedFunction::Use& use : *uses) {
        if (function.first + use.mark == mark &&
            (uses == &function.statements || suspects.size() == before)) {
          suspects.push_back({&function, use.line, uses == &function.branches, count});
        }
      }
    }
  }
  sort_by(suspects, &Suspect::cases, std::greater());
  suspects.resize(std::min(suspects.size(), kMostSuspects));
  return list_of<std::string>(suspects, [&](const Suspect& suspect) {
    return fmt::format("{} of {} and no passing one ran {}{}:{}{}", counted(suspect.cases),
                       counted(failures, "failing case"), suspect.is_branch ? "a branch of " : "",
                       suspect.function->script, suspect.line, quoted_line(game, suspect));
  });
}

}  // namespace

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
