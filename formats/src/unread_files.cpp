#include <algorithm>
#include <set>

#include "declarations.hpp"
#include "formats/captured.hpp"

namespace gdparity::inline formats {

void add_unclaimed_finds(Project& project) {
  std::set<fs::path> unclaimed;
  for (const Game& game : project.games) {
    if (fs::is_directory(game.found)) {
      std::ranges::copy(files_below(game.found), std::inserter(unclaimed, unclaimed.end()));
    }
  }
  for (const Subject& subject : project.subjects) {
    if (!unclaimed.empty() && subject.probe() != nullptr) {
      unclaimed.erase(found_cases_file(project.games[subject.game], subject.name));
      unclaimed.erase(captured_file(project.games[subject.game], subject.name));
    }
  }
  for (const Simulation& simulation : project.simulations) {
    const fs::path folder = found_scenarios_folder(project.games[simulation.game], simulation.name);
    for (const fs::path& file : files_below(folder)) {
      unclaimed.erase(file);
    }
  }
  for (const fs::path& file : unclaimed) {
    project.unread_files.push_back({file, "found",
                                    "it is not read: only cases/PROBE.json, captured/PROBE.jsonl "
                                    "and scenarios/SIMULATION/ are, by declared names"});
  }
}

std::vector<Item> unread_items(const Project& project, const std::vector<std::string>& filters) {
  std::map<std::string, const UnreadFile*> by_name;
  const fs::path folder = fs::absolute(project.file).lexically_normal().parent_path();
  for (const UnreadFile& unread : project.unread_files) {
    const fs::path file = fs::absolute(unread.file).lexically_normal();
    by_name.emplace(file.lexically_proximate(folder).generic_string(), &unread);
  }
  std::vector<Item> items;
  for (const auto& [name, unread] : by_name) {
    if (passes_filters(filters, name, unread->stage)) {
      Item& item = items.emplace_back(Item{name, unread->stage, Unit::kScenarios});
      item.counts[Status::kExcluded] = 1;
      item.reason = unread->reason;
    }
  }
  return items;
}

}  // namespace gdparity::inline formats
