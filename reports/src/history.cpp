#include "history.hpp"

#include <algorithm>

#include "formats/value_text.hpp"
#include "wording.hpp"

namespace gdparity::reports {
namespace {

constexpr std::size_t kRuns = 60;
/// So many fit a page.
constexpr std::size_t kCells = 6000;
constexpr std::size_t kColumnsOfRun = 4;

/// For each run, the latest whole run before it. A partial one is no measure for the next.
std::vector<std::optional<std::size_t>> baselines_of(const std::vector<const Run*>& runs) {
  std::vector<std::optional<std::size_t>> baselines(1);
  for (std::size_t index = 0; index + 1 < runs.size(); ++index) {
    baselines.push_back(is_a_part(*runs[index]) ? baselines.back() : index);
  }
  return baselines;
}

HistoryStep step_of(const Run& run, const Counts& now, const Counts* before) {
  HistoryStep step{now, is_a_part(run)};
  // How many fresh inputs a fuzz run tries is a matter of its time, not of the port.
  if (before != nullptr && !step.is_partial && run.kind != RunKind::kFuzz) {
    const std::uint64_t passed_before = (*before)[Status::kPassed];
    step.drop = passed_before - std::min(passed_before, now[Status::kPassed]);
    if (before->total() != now.total()) {
      step.total_before = before->total();
    }
  }
  return step;
}

Table::Cell cell_of(const HistoryStep& step) {
  std::string text = share_text(step.counts);
  text += step.drop > 0 ? fmt::format(" (down {})", counted(step.drop)) : "";
  text += step.total_before ? fmt::format(" (total was {})", counted(*step.total_before)) : "";
  return {text, step.drop > 0 || step.total_before};
}

/// "drops: combat scenarios from 151 to 138 passed" and the like for changed totals.
std::vector<RunChange> step_changes(const History& history, std::size_t position) {
  std::vector<std::string> drops;
  std::vector<std::string> recounts;
  for (const auto& [name, steps] : history.lines) {
    const HistoryStep& step = steps[position];
    const std::uint64_t passed = step.counts[Status::kPassed];
    if (step.drop > 0) {
      drops.push_back(fmt::format("{} from {} to {} passed", name, counted(passed + step.drop),
                                  counted(passed)));
    }
    if (step.total_before) {
      recounts.push_back(fmt::format("{} from {} to {}", name, counted(*step.total_before),
                                     counted(step.counts.total())));
    }
  }
  std::vector<RunChange> found{{"drops:", drops, true}, {"changes the total:", recounts}};
  std::erase_if(found, [](const RunChange& change) { return change.names.empty(); });
  return found;
}

std::string change_text(const RunChange& change, std::size_t most_names) {
  return fmt::format("{}{}{}", change.words, change.names.empty() ? "" : " ",
                     names_text({change.names.begin(), change.names.end()}, most_names));
}

std::string worsening_of(const std::vector<RunChange>& found, const std::string& title) {
  std::string text;
  for (const RunChange& change : found) {
    text += change.is_for_the_worse ? " It " + change_text(change, 3) + '.' : "";
  }
  return text.empty() ? "" : fmt::format("The last {} got worse.{}", title, text);
}

/// Where not all lines are shown, those with a drop or a changed total come first.
void keep_telling_lines(History& history) {
  if (history.lines.size() <= History::kFewLines) {
    return;
  }
  sort_by(history.lines, [](const History::Line& line) {
    return std::ranges::none_of(line.steps, [](auto& step) { return cell_of(step).stands_out; });
  });
  history.lines.resize(std::min(history.lines.size(), kCells / history.lines.front().steps.size()));
}

void fill_table(History& history, const std::vector<const Run*>& runs) {
  auto& rows = history.table.rows = {{{"Run"}, {"Started"}, {"Commit"}, {"Verdict"}}};
  for (std::size_t number = history.first_number; number <= runs.size(); ++number) {
    const Run& run = *runs[number - 1];
    rows.push_back({{std::to_string(number)},
                    {printable(run.provenance.started, 24)},
                    {printable(short_commit(run.provenance.commit), 24)},
                    {verdict_label(run)}});
  }
  for (const auto& [name, steps] : history.lines) {
    rows[0].push_back({name});
    for (std::size_t position = 0; position < steps.size(); ++position) {
      rows[position + 1].push_back(cell_of(steps[position]));
    }
  }
}

}  // namespace

History history_of(const std::vector<const Run*>& runs, const std::string& title) {
  const std::size_t first = runs.size() - std::min(runs.size(), kRuns);
  const auto baselines = baselines_of(runs);
  History history{.table = {"History of " + title}, .first_number = first + 1};
  const auto digests = list_of<Digest>(runs, [](const Run* run) { return Digest(*run); });
  const auto sequence = list_of<const Digest*>(digests, [](const Digest& one) { return &one; });
  for (const Track& track : tracks_of(sequence)) {
    History::Line& line = history.lines.emplace_back(History::Line{track.name});
    for (std::size_t index = first; index < runs.size(); ++index) {
      const auto before = baselines[index];
      line.steps.push_back(
          step_of(*runs[index], track.counts[index], before ? &track.counts[*before] : nullptr));
    }
  }
  if (first > 0) {
    history.table.notes.push_back(not_shown(first, "earlier run"));
  }
  // The latest first, as that is the news.
  for (std::size_t index = runs.size(); index-- > first;) {
    const auto before = baselines[index];
    std::vector<RunChange> found = step_changes(history, index - first);
    append(found, changes(before ? runs[*before] : nullptr, *runs[index]));
    for (const RunChange& change : found) {
      history.table.notes.push_back(fmt::format("Run {} {}.", index + 1, change_text(change, 20)));
    }
    if (index + 1 == runs.size()) {
      history.worsening = worsening_of(found, title);
    }
    if (index > 0 && runs[index]->provenance.started < runs[index - 1]->provenance.started) {
      history.table.notes.push_back(fmt::format(
          "Run {} started before run {}: name the run files oldest first.", index + 1, index));
    }
  }
  history.all_lines = history.lines.size();
  keep_telling_lines(history);
  fill_table(history, runs);
  return history;
}

Table History::table_of(std::size_t most_lines) const {
  Table shown = table;
  const std::size_t kept = std::min(most_lines, lines.size());
  for (auto& row : shown.rows) {
    row.resize(kColumnsOfRun + kept);
  }
  if (kept < all_lines) {
    shown.notes.push_back(not_shown(all_lines - kept, "more column"));
  }
  return shown;
}

}  // namespace gdparity::reports
