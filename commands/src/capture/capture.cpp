#include "commands/capture.hpp"

#include "base/lists.hpp"
#include "capture/left_out.hpp"
#include "capture/lines.hpp"
#include "capture/play.hpp"
#include "capture/taps.hpp"
#include "formats/captured.hpp"
#include "formats/references.hpp"
#include "runner/game_scripts.hpp"

namespace gdparity::commands::capturing {
namespace {

/// Godot tells of some faults only the first call to meet them, which is another once that is gone.
constexpr int kMostSiftings = 4;

/// The file is read only now: it may have changed during play, or be older than its probe.
void add_to_file(const fs::path& file, const Captured& added) {
  Captured all{added.probe,
               fs::exists(file) ? read_captured(file).cases : std::vector<ChosenCase>()};
  const auto had = list_of<std::string>(all.cases, captured_line);
  std::ranges::copy_if(added.cases, std::back_inserter(all.cases), [&](const ChosenCase& call) {
    return std::ranges::count(had, captured_line(call)) == 0;
  });
  write_file(file, captured_text(all));
}

/// Takes spooled calls into a project.
class Intake {
 public:
  /// The subjects of `tapped` from `first_proposed` on are the trials of `left_out`.
  Intake(const Project& tapped, std::size_t first_proposed, LeftOutFunctions& left_out,
         Spooled& spooled)
      : tapped_(tapped), first_proposed_(first_proposed), left_out_(left_out), spooled_(spooled) {}

  void choose(const runner::Godot& godot, const gdscript::Game& scripts, CaptureResult& result) {
    Project called{.timeout = tapped_.timeout, .games = tapped_.games};
    for (const Subject& subject : tapped_.subjects) {
      const std::string function = tapped_function(subject, scripts)->id();
      if (auto calls = calls_for(*subject.probe(), spooled_.calls[function], scripts);
          !calls.empty()) {
        probes_.push_back({&subject, function, std::move(calls)});
        called.subjects.push_back(subject);
      }
    }
    if (probes_.empty()) {
      return;
    }
    const runner::Original original(godot, called, 0);
    const std::vector<std::string> machine_paths = {
        runner::copies_name(called.games.front()), godot.program.string(),
        fs::absolute(tapped_.work_folder()).lexically_normal().generic_string()};
    for (int round = 0; round < kMostSiftings && !probes_.empty(); ++round) {
      const bool had_fault = sift(original, machine_paths, round > 0, probes_);
      keep_best_trials();
      drop_empty();
      if (!had_fault && round > 0) {
        break;
      }
    }
    MarkSet marks;
    for (const Sifted& probe : probes_) {
      unite(marks, probe.marks);
    }
    const ReachedLines lines(tapped_, original.function_map());
    result.lines_before = lines.count_with({});
    result.lines_after = lines.count_with(marks);
  }

  /// The calls go first, since a probe with no other cases cannot be recorded without them.
  void write(const runner::Godot& godot, CaptureResult& result) {
    std::vector<Captured> all;
    for (const Sifted& sifted : probes_) {
      all.push_back({is_trial(sifted) ? result.new_probes.emplace_back(left_out_.accept(sifted))
                                      : sifted.subject->name,
                     list_of<ChosenCase>(sifted.calls, &RealCall::inputs)});
      result.cases += sifted.calls.size();
    }
    result.probes = all.size();
    const FileTexts files = left_out_.files(godot);
    throw_if_interrupted();
    const std::unique_ptr<FileLock> writing = lock_for_writing(tapped_);
    for (const Captured& captured : all) {
      add_to_file(captured_file(tapped_.games.front(), captured.probe), captured);
    }
    for (const auto& [name, text] : files) {
      write_file(tapped_.folder() / name, text);
    }
  }

 private:
  bool is_trial(const Sifted& probe) const {
    return probe.subject >= tapped_.subjects.data() + first_proposed_;
  }

  /// Of one function's, which stand together, the first that shows and reaches most.
  void keep_best_trials() {
    const auto worth = [](const Sifted& trial) {
      return std::pair(trial.observes, trial.marks.size());
    };
    std::vector<Sifted> kept;
    for (Sifted& probe : probes_) {
      if (!is_trial(probe) || kept.empty() || kept.back().function != probe.function) {
        kept.push_back(std::move(probe));
      } else if (worth(probe) > worth(kept.back())) {
        kept.back() = std::move(probe);
      }
    }
    probes_ = std::move(kept);
  }

  void drop_empty() {
    for (Sifted& probe : probes_) {
      if (is_trial(probe) && !probe.observes) {
        for (; !probe.calls.empty(); probe.calls.pop_back()) {
          probe.drops.add(probe.function, {"shows no effect", "no result, change, signal or draw"});
        }
      }
      spooled_.drops.take(probe.drops);
    }
    std::erase_if(probes_, [](const Sifted& probe) { return probe.calls.empty(); });
  }

  const Project& tapped_;
  std::size_t first_proposed_;
  LeftOutFunctions& left_out_;
  Spooled& spooled_;
  std::vector<Sifted> probes_;
};

void report_drops(const Drops& drops, const fs::path& file, CaptureResult& result) {
  constexpr std::size_t kLongestDropDetail = 300;
  std::string text = "function\tcalls\treason\tdetail\n";
  for (const auto& [key, entry] : drops.counts) {
    const auto& [function, reason] = key;
    const std::string detail = printable(entry.second, kLongestDropDetail);
    text += fmt::format("{}\t{}\t{}\t{}\n", printable(function), entry.first, reason, detail);
    const DroppedCalls first{0, fmt::format("{}: {}", printable(function), detail)};
    result.dropped.try_emplace(reason, first).first->second.count += entry.first;
  }
  write_file(result.dropped_file = file, text);
}

void require_capturable(const Project& project, const CaptureOptions& options) {
  if (options.frames.value_or(0) < 0 || options.frames.value_or(0) > INT32_MAX) {
    throw Error("--frames is out of range", "Give a number from 0 to 2147483647.");
  }
  if (project.games.size() != 1) {
    throw Error(
        {project.file.string()},
        fmt::format("the project has {} games, and `capture` plays one", project.games.size()),
        R"(Name a file with one "game", with --project.)");
  }
  runner::require_copyable(project.games.front());
}

}  // namespace
}  // namespace gdparity::commands::capturing

namespace gdparity::commands {

CaptureResult capture(const Project& project, const CaptureOptions& options) {
  using namespace capturing;
  require_capturable(project, options);
  const runner::Godot godot = runner::find_godot(options.godot);
  const fs::path folder = project.work_folder() / "capture";
  const std::unique_ptr<FileLock> turn =
      FileLock::try_to_take(project.work_folder() / "capture.lock");
  if (!turn) {
    throw Error({project.file.string()}, "another `capture` of this project is running",
                "End it first.");
  }
  const std::unique_ptr<gdscript::Game> scripts = runner::read_scripts(project.games.front());
  LeftOutFunctions left_out(project, *scripts);
  Project tapped = project;
  const auto has_no_tap = [&](const Subject& each) {
    return tapped_function(each, *scripts) == nullptr;
  };
  std::erase_if(tapped.subjects, has_no_tap);
  const std::size_t first_proposed = tapped.subjects.size();
  append(tapped.subjects, left_out.trials());
  std::erase_if(tapped.subjects, has_no_tap);
  if (tapped.subjects.empty()) {
    throw Error({project.file.string()}, "no function of the game has a probe, or could get one",
                R"(Run `gdparity add GLOB`, or write a probe with a "call".)");
  }

  CaptureResult result;
  if (options.frames != 0) {
    result.notes.push_back(play_game(godot, tapped, first_proposed, options, folder));
  }
  Spooled spooled;
  std::vector<fs::path> spools = spools_in(folder);
  for (const fs::path& spool : spools) {
    read_spool(spool, 0, spooled);
  }
  append(result.notes, spooled.stops);
  if (spooled.marks.empty()) {
    result.notes.emplace_back("the game called no function that has a probe, or could get one");
  }
  std::erase(result.notes, "");
  Intake intake(tapped, first_proposed, left_out, spooled);
  intake.choose(godot, *scripts, result);
  intake.write(godot, result);
  report_drops(spooled.drops, folder / "dropped.tsv", result);
  for (; !spools.empty(); spools.pop_back()) {
    fs::remove(spools.back());
  }
  return result;
}

}  // namespace gdparity::commands
