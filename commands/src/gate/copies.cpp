#include <algorithm>
#include <set>

#include "formats/references.hpp"
#include "gate/rules.hpp"
#include "record/recording.hpp"
#include "runner/port.hpp"

// Forks and adopted scenarios: the references that Godot did not write.
namespace gdparity::commands {
namespace {

/// A change for each folder of references, made when it is first needed.
class Changes {
 public:
  explicit Changes(const Project& project)
      : project_(project), writing_(lock_for_writing(project)) {}

  ReferenceChange& of(std::size_t game) {
    return changes_.try_emplace(game, project_.games[game].references).first->second;
  }
  void put(std::size_t game, LockEntry entry) {
    entry.sha256 = reference_sha256(of(game).draft(entry.file));
    of(game).lock.put(entry);
  }
  void commit() {
    for (auto& [game, change] : changes_) {
      change.commit();
    }
  }

 private:
  const Project& project_;
  std::unique_ptr<FileLock> writing_;
  std::map<std::size_t, ReferenceChange> changes_;
};

EditLog remove_copies(const Project& project, const GateEdit& edit, Origin origin) {
  Changes changes(project);
  EditLog log;
  for (std::size_t game = 0; game < project.games.size(); ++game) {
    for (const auto& [key, entry] : open_references(project.games[game].references).entries) {
      if (entry.origin == origin && passes_filters(edit.names, entry.name, entry.name)) {
        changes.of(game).lock.entries.erase(key);
        log.push_back("removed " + entry.name);
      }
    }
  }
  if (log.empty()) {
    throw Error("that name matches nothing", "Take it from `gdparity verify`.");
  }
  changes.commit();
  return log;
}

const Simulation& choose_simulation(const Project& project, const std::string& name) {
  const auto found = std::ranges::find(project.simulations, name, &Simulation::name);
  if (found == project.simulations.end() && !(name.empty() && project.simulations.size() == 1)) {
    throw Error({project.file.string()}, "which simulation do these scenarios belong to?",
                R"(Declare it, as "simulations": [{"name": "game"}], and give --simulation game.)");
  }
  return name.empty() ? project.simulations.front() : *found;
}

/// A result under a key that no --map names is not checked, and the user must see that.
std::string what_is_checked(const AdoptedScenario& adopted) {
  const auto say = [](bool is_there) { return is_there ? "checked" : "not checked"; };
  return fmt::format("hash {}, events {}, state {}", say(adopted.hash.has_value()),
                     say(adopted.events.has_value()), say(adopted.state.has_value()));
}

}  // namespace

EditLog edit_forks(const Project& project, const GateEdit& edit) {
  if (edit.remove) {
    return remove_copies(project, edit, Origin::kFork);
  }
  require_reason(edit);
  Changes changes(project);
  const Run run =
      run_for_edit(project, {.port = edit.port, .filters = edit.names, .ignore_forks = true});
  const runner::Port port = runner::find_port(project, edit.port);
  const std::unique_ptr<runner::Session> session = port.session();
  Progress progress("Forking", 0);
  EditLog log;
  for (const Item& item : run.items) {
    const auto subject = std::ranges::find(project.subjects, item.name, &Subject::name);
    if (item.counts.failing() == 0 || subject == project.subjects.end()) {
      continue;
    }
    if (item.counts.failing() != item.counts[Status::kFailed]) {
      throw Error(
          fmt::format("the port does not run all of \"{}\", so it cannot be forked", item.name),
          "A fork is for a rule that was changed on purpose; list this with `gate known`.");
    }
    ReferenceChange& change = changes.of(subject->game);
    const std::string file = reference_file(*subject, Origin::kFork);
    const fs::path original =
        project.games[subject->game].references / change.lock.find(item.name, Origin::kGodot)->file;
    LockEntry entry = record_subject(
        *session, {project, *subject, change.draft(file), Dictionary{{"port", true}}, original},
        progress);
    entry.origin = Origin::kFork;
    entry.file = file;
    entry.declaration = subject->declaration;
    entry.reason = edit.reason;
    changes.put(subject->game, entry);
    log.push_back("forked " + item.name);
  }
  if (log.empty()) {
    throw Error("there is nothing to fork: none of these differs from what Godot did",
                "To drop a fork that is no longer needed, give --remove.");
  }
  changes.commit();
  return log;
}

EditLog edit_adopted(const Project& project, const GateEdit& edit) {
  if (edit.remove) {
    return remove_copies(project, edit, Origin::kAdopted);
  }
  require_reason(edit);
  const Simulation& simulation = choose_simulation(project, edit.simulation);
  Changes changes(project);
  std::set<std::string> taken;
  for (const Subject& subject : project.subjects) {
    taken.insert(lower_case(subject.name));
  }
  EditLog log;
  EditLog unread;
  for (const std::string& path : edit.names) {
    for (const fs::path& file : files_below(path)) {
      if (file != path && !has_json_name(file)) {
        unread.push_back(fmt::format("passed over {}: {}", file.string(), kNoJsonName));
        continue;
      }
      for (AdoptedScenario& adopted : foreign::read_team_scenarios(file, edit.mapping)) {
        const std::string& name = adopted.scenario.name;
        if (!taken.insert(lower_case(name)).second) {
          throw Error(adopted.scenario.place, fmt::format("the name \"{}\" is taken", name),
                      "Rename it: an adopted scenario never replaces another.");
        }
        const bool replaces =
            changes.of(simulation.game).lock.find(name, Origin::kAdopted) != nullptr;
        adopted.simulation = simulation.name;
        write_file(changes.of(simulation.game).draft(adopted_file(name)), adopted_text(adopted));
        changes.put(simulation.game,
                    {.name = name,
                     .origin = Origin::kAdopted,
                     .file = adopted_file(name),
                     .size = static_cast<std::uint64_t>(adopted.scenario.ticks) + 1,
                     .reason = edit.reason,
                     .stage = edit.stage.empty() ? simulation.stage : edit.stage});
        log.push_back(fmt::format("adopted {}{}: {}", name,
                                  replaces ? " in place of its earlier copy" : "",
                                  what_is_checked(adopted)));
      }
    }
  }
  if (log.empty()) {
    throw Error("there is no scenario in these files", "Name JSON files, or folders of them.");
  }
  log.insert(log.end(), unread.begin(), unread.end());
  changes.commit();
  return log;
}

}  // namespace gdparity::commands
