#include "overview.hpp"

#include <algorithm>
#include <set>

#include "base/lists.hpp"
#include "digest.hpp"

namespace gdparity::reports {
namespace {

struct Gathered {
  /// The latest first.
  std::vector<const Run*> runs;
  std::string_view file;
  std::set<ItemKey> items;
  std::set<std::string_view> stages;

  RunKind kind() const { return runs.front()->kind; }

  bool takes(const Run& run) const {
    const std::string& its_file = run.provenance.project_file;
    if (run.kind != kind() || (!file.empty() && !its_file.empty() && its_file != file)) {
      return false;
    }
    // A file of stages alone has no items to share.
    return run.items.empty() || items.empty()
               ? std::ranges::any_of(run.stages,
                                     [&](const Stage& one) { return stages.contains(one.name); })
               : std::ranges::any_of(run.items,
                                     [&](const Item& one) { return items.contains(key_of(one)); });
  }

  void add(const Run& run) {
    runs.push_back(&run);
    file = file.empty() ? run.provenance.project_file : file;
    for (const Item& item : run.items) {
      items.insert(key_of(item));
    }
    for (const Stage& stage : run.stages) {
      stages.insert(stage.name);
    }
  }
};

std::string project_label(const Gathered& project, const std::vector<Gathered>& all) {
  std::size_t of_its_kind = 0;
  std::size_t of_its_file = 0;
  for (const Gathered& other : all) {
    of_its_kind += other.kind() == project.kind() ? 1 : 0;
    of_its_file += other.kind() == project.kind() && other.file == project.file ? 1 : 0;
  }
  if (of_its_kind == 1) {
    return {};
  }
  if (of_its_file == 1 && !project.file.empty()) {
    return printable(project.file, kNameLimit);
  }
  const Run& last = *project.runs.front();
  if (last.stages.empty()) {
    return "nothing";
  }
  return "the project with " +
         printable(last.items.empty() ? last.stages[0].name : last.items[0].name, kNameLimit);
}

}  // namespace

std::vector<ProjectRuns> by_project(const std::vector<Run>& runs) {
  std::vector<Gathered> gathered;
  for (auto run = runs.rbegin(); run != runs.rend(); ++run) {
    Gathered* found = find_first(gathered, [&](const Gathered& one) { return one.takes(*run); });
    (found == nullptr ? gathered.emplace_back() : *found).add(*run);
  }
  std::ranges::reverse(gathered);
  sort_by(gathered, &Gathered::kind);
  return list_of<ProjectRuns>(gathered, [&](const Gathered& one) {
    return ProjectRuns{project_label(one, gathered), {one.runs.rbegin(), one.runs.rend()}};
  });
}

}  // namespace gdparity::reports
