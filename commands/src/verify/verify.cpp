#include "commands/verify.hpp"

#include <cstdio>
#include <set>

#include "base/lists.hpp"
#include "base/shell.hpp"
#include "base/workers.hpp"
#include "compare/verdict.hpp"
#include "runner/port.hpp"
#include "verify/case_judge.hpp"
#include "verify/checks.hpp"
#include "verify/ratchet.hpp"
#include "verify/stored_coverage.hpp"

namespace gdparity::commands {
namespace {

/// One reference in the run's scope, and what became of it.
struct Task {
  Reference reference;
  Item item;
  std::optional<std::string> flaw;
  /// Whether the result says anything about the port.
  bool is_judged = false;
  std::vector<Status> statuses = {};

  std::uint64_t work() const {
    return reference.recorded != nullptr || reference.own != nullptr ? reference.entry().size : 0;
  }
};

std::vector<Task> choose_tasks(const Inventory& inventory, const VerifyOptions& options, Run& run) {
  std::vector<Task> tasks;
  int position = 0;
  for (Reference reference : inventory.references) {
    if (!passes_filters(options.filters, reference.name, reference.stage)) {
      continue;
    }
    const Shard shard = options.shard.value_or(Shard{});
    reference.own = options.ignore_forks && reference.subject != nullptr ? nullptr : reference.own;
    if (position++ % shard.count == shard.index - 1) {
      tasks.push_back({reference, {reference.name, reference.stage, reference.unit}});
    }
  }
  if (position == 0) {
    run.problems.push_back(
        options.filters.empty()
            ? "The project holds nothing to check. Declare a probe, constants or a simulation."
            : fmt::format("Nothing matched: no name or stage fits {}.",
                          separated(options.filters, ", ")));
  }
  return tasks;
}

void add_notes(const Reference& reference, Item& item) {
  if (reference.own != nullptr) {
    item.reason = reference.own->reason;
  }
  if (reference.subject == nullptr) {
    return;
  }
  item.notes = reference.entry().notes;
  if (reference.subject->rules.numbers_by_value) {
    item.notes.emplace_back("numbers are compared by value, so 1 equals 1.0");
  }
  if (reference.subject->rules.ignore_order) {
    item.notes.emplace_back("the order of a Dictionary's keys is ignored");
  }
  note_ignored_fields(reference.subject->rules, item);
}

void run_task(Checker& checker, Task& task) {
  const Reference& reference = task.reference;
  if (reference.subject != nullptr && reference.recorded == nullptr) {
    return count_whole(reference, Status::kNotRun, "it has not been recorded", task.item);
  }
  task.flaw = reference.flaw();
  if (task.flaw || reference.is_outdated) {
    return count_whole(reference, Status::kNotRun, "its reference cannot be relied on", task.item);
  }
  task.is_judged = !checker.dead;
  if (const GateEntry* excluded = find_entry(checker.gate.excluded, reference.name)) {
    return count_whole(reference, Status::kExcluded, excluded->reason, task.item);
  }
  add_notes(reference, task.item);
  if (reference.subject == nullptr) {
    check_adopted(checker, reference, task.item);
  } else if (reference.unit == Unit::kScenarios) {
    check_scenario(checker, reference, task.item);
  } else if (reference.unit == Unit::kConstants) {
    check_constants(checker, reference, task.item);
  } else {
    task.statuses = check_probe(checker, reference, task.item);
  }
}

void run_tasks(const Project& project, const GateLists& gate, const VerifyOptions& options,
               std::vector<Task>& tasks, Run& run) {
  const runner::Port port = runner::find_port(project, options.port);
  // The largest first, so that no core is left with one of them at the end.
  std::vector<Task*> order = list_of<Task*>(tasks, [](Task& task) { return &task; });
  sort_by(order, &Task::work, std::greater());
  Progress progress("Verifying", sum_of(tasks, &Task::work));
  // The first starts alone, in case its command builds it.
  const std::unique_ptr<runner::Session> first = port.session();
  const std::optional<runner::Failure> dead = runner::start_port(*first, port);
  if (dead) {
    run.problems.push_back(dead->text() +
                           ". A port's driver answers requests: see `gdparity check-driver`.");
  }
  for (const Task& task : tasks) {
    if (task.reference.recorded != nullptr) {
      runner::compare_versions(*first, task.reference.recorded->engine, run.warnings);
    }
  }
  if (options.for_file) {
    runner::describe_run(project, port, *first, run.provenance);
  }
  const std::size_t workers =
      std::clamp<std::size_t>(options.jobs > 0 ? options.jobs : core_count(), 1,
                              dead ? 1 : std::max<std::size_t>(tasks.size(), 1));
  runner::Fingerprints fingerprints;
  std::atomic<std::size_t> next = 0;
  std::vector<std::optional<runner::Failure>> endings(workers);
  side_by_side(workers, [&](std::size_t worker) {
    const std::unique_ptr<runner::Session> own = worker > 0 ? port.session() : nullptr;
    runner::Session& session = worker > 0 ? *own : *first;
    if (worker > 0 && (endings[worker] = session.start())) {
      endings[worker]->what += " beside another copy of itself; --jobs 1 runs one at a time";
      return;
    }
    Checker checker{project,  gate,
                    session,  fingerprints,
                    progress, port_options(project, options.port),
                    dead,     options.ignore_known};
    for (std::size_t index = 0; (index = next++) < order.size();) {
      run_task(checker, *order[index]);
      keep_cures_for(session.hello(), order[index]->item);
    }
    endings[worker] = session.finish();
  });
  if (const auto* bad = find_first(endings, [](auto& ending) { return ending.has_value(); })) {
    run.problems.push_back((*bad)->text());
  }
}

Coverage coverage_of(const Project& project, const GateLists& gate, std::vector<Task>& tasks) {
  Coverage coverage{.floor = project.coverage_floor};
  std::map<const Game*, StoredCoverage> games;
  for (Task& task : tasks) {
    const Reference& reference = task.reference;
    if (reference.subject == nullptr || reference.unit == Unit::kConstants ||
        find_entry(gate.excluded, reference.name) != nullptr) {
      continue;
    }
    if (reference.recorded == nullptr || task.flaw || reference.is_outdated ||
        !games.try_emplace(reference.game, *reference.game)
             .first->second.add(reference, task.item, task.statuses)) {
      ++coverage.unknown;
    }
  }
  for (const auto& [game, stored] : games) {
    if (stored.tally) {
      coverage.merge(stored.tally->coverage(project, *game));
    }
  }
  return coverage;
}

}  // namespace

Run verify(const Project& project, const VerifyOptions& options) {
  runner::build_port(project, options.port);
  const Inventory inventory(project);
  GateLists gate = read_gate(gate_file(project));
  if (options.ignore_known) {
    gate.known.clear();
  }
  Run run{.filters = options.filters, .shard = options.shard, .problems = inventory.problems};
  run.warnings = inventory.warnings;
  std::vector<Task> tasks = choose_tasks(inventory, options, run);
  run_tasks(project, gate, options, tasks, run);
  run.coverage = coverage_of(project, gate, tasks);

  std::set<std::string> engines;
  for (Task& task : tasks) {
    if (task.flaw) {
      run.problems.push_back(*task.flaw);
    }
    if (task.is_judged) {
      judge_known(gate, task.item, run.problems);
    }
    if (task.reference.recorded != nullptr) {
      engines.insert(task.reference.recorded->engine);
    }
    run.items.push_back(std::move(task.item));
  }
  if (options.shard.value_or(Shard{}).index == 1) {
    std::ranges::move(unread_items(project, options.filters), std::back_inserter(run.items));
  }
  run.provenance.engine = separated(engines, ", ");
  find_idle_names(gate, inventory.references, options.filters, run.problems);
  compare::conclude(run);
  return run;
}

Shard parse_shard(const std::string& text) {
  Shard shard;
  char more = 0;
  if (std::sscanf(text.c_str(), "%6d/%6d%c", &shard.index, &shard.count, &more) != 2 ||
      shard.index < 1 || shard.index > shard.count) {
    throw Error(fmt::format("\"{}\" is no shard", text), "Write I/N with I from 1 to N, like 2/4.");
  }
  return shard;
}

std::string port_options(const Project& project, const std::string& port) {
  return fmt::format(
      "{}{}",
      project.file == "gdparity.json" ? "" : " --project " + shell_quoted(project.file.string()),
      port.empty() ? "" : " --port " + shell_quoted(port));
}

}  // namespace gdparity::commands
