#include "record/recorder.hpp"

#include "base/lists.hpp"
#include "base/workers.hpp"
#include "record/added_inputs.hpp"
#include "record/c_functions.hpp"
#include "runner/fingerprint.hpp"

namespace gdparity::commands {
namespace {

struct Problem {
  std::string text;
  /// The part that does not name the subject.
  std::string why;
};

/// What came of one recording in one pass.
struct RecordingTry {
  std::optional<LockEntry> entry;
  std::optional<Problem> problem;
  std::optional<std::string> new_start;
};

/// One broken script refuses all that use it, for the same reason.
void add_distinct(const std::vector<RecordingTry>& tries, std::vector<std::string>& lines) {
  std::map<std::string, std::size_t> counts;
  for (const RecordingTry& each : tries) {
    counts[each.problem ? each.problem->why : ""] += 1;
  }
  for (const RecordingTry& each : tries) {
    if (const std::size_t count = each.problem ? std::exchange(counts[each.problem->why], 0) : 0) {
      lines.push_back(each.problem->text +
                      (count > 1 ? fmt::format(" The same holds for {} more.", count - 1) : ""));
    }
  }
}

void add_fingerprints(CFunctions& called, runner::Fingerprints& fingerprints,
                      runner::Session& session, Recording& recording) {
  if (recording.source.find("engine") == nullptr) {
    return;
  }
  Dictionary libm;
  for (const std::string& function : called.of(recording.subject)) {
    libm.emplace_back(function, fingerprints.of(session, function));
  }
  if (!libm.empty()) {
    recording.source.as_dictionary().emplace_back("libm", std::move(libm));
  }
}

void note_start_error(const runner::Session& session, RecordResult& result) {
  const std::string& error = session.hello()["start_error"].as_text();
  const std::string note = "the game logged an error as it started: " + error;
  if (!error.empty() && std::ranges::count(result.notes, note) == 0) {
    result.notes.push_back(note);
  }
}

std::optional<std::string> difference_of(const Recording& recording, const SecondPass* second) {
  const Subject& subject = recording.subject;
  return second != nullptr
             ? first_difference(subject, recording.file, second->folder / subject.name)
             : first_difference(subject, recording.inputs_from, recording.file);
}

}  // namespace

std::vector<Recorded> record_in_godot(const runner::Original& original,
                                      const std::vector<Recording>& recordings, SecondPass* second,
                                      RecordResult& result) {
  // Starting a Godot costs about as much as this many requests.
  constexpr std::uint64_t kWorthAGodot = 20'000;
  const std::size_t count = recordings.size();
  const std::size_t passes = second == nullptr ? 1 : 2;
  std::vector<AddedCases> added(count);
  if (second != nullptr) {
    added = added_cases(original, recordings, result);
    second->functions = original.function_map();
    second->reached.resize(count);
  }
  const std::uint64_t work =
      passes * sum_of(recordings, [](const Recording& each) { return work_of(each.subject); });
  Progress progress("Recording", work);
  std::vector tries(passes, std::vector<RecordingTry>(count));
  CFunctions called(recordings.front().project, original.analysis());
  runner::Fingerprints fingerprints;
  std::mutex notes;
  const auto record_one = [&](runner::Session& session, std::size_t index, runner::Order order) {
    const auto pass = static_cast<std::size_t>(order);
    RecordingTry& tried = tries[pass][index] = {};
    Recording recording = recordings[index];
    recording.order = order;
    recording.original = &original;
    recording.new_start = &tried.new_start;
    recording.added = &added[index];
    if (pass > 0) {
      recording.file = second->folder / recording.subject.name;
      recording.reached = &second->reached[index];
      recording.reached->clear();
      recording.source = Dictionary{};
    }
    try {
      add_fingerprints(called, fingerprints, session, recording);
      tried.entry = record_subject(session, recording, progress);
      if (const std::optional<Error>& problem = added[index].problem) {
        tried.problem = {problem->what(), problem->problem()};
      }
    } catch (const Refusal& refusal) {
      tried.problem = {refusal.what(), refusal.why};
    } catch (const Error& error) {
      tried.problem = {error.what(), error.problem()};
    }
    const std::scoped_lock lock(notes);
    note_start_error(session, result);
  };
  const std::size_t godots = std::min<std::uint64_t>(core_count(), work / kWorthAGodot);
  const bool has_marks = second != nullptr && !second->functions.empty();
  const runner::Marking marking = has_marks ? runner::Marking::kLines : runner::Marking::kNone;
  original.work_through(count, passes == 2, std::clamp<std::size_t>(godots / passes, 1, count),
                        record_one, marking);
  const auto judge = [&](std::size_t index) {
    const RecordingTry& first = tries.front()[index];
    if (!first.entry || !tries.back()[index].entry) {
      return Recorded{};
    }
    return Recorded{first.entry,
                    first.new_start ? first.new_start : difference_of(recordings[index], second)};
  };
  std::vector<Recorded> recorded;
  // What one probe leaves in the engine, such as a cached resource, must not cost another.
  // One that fails alone too fails the recording, so the rest are spared.
  bool has_failed = false;
  for (std::size_t index = 0; index < count; ++index) {
    const Recorded shared = recorded.emplace_back(judge(index));
    const Probe* probe = recordings[index].subject.probe();
    const bool is_shaky = shared.difference || tries.front()[index].entry.has_value() !=
                                                   tries.back()[index].entry.has_value();
    if (count == 1 || has_failed || !is_shaky || probe == nullptr || !probe->has_objects()) {
      continue;
    }
    const auto record_alone = [&](runner::Session& session, std::size_t /*only*/,
                                  runner::Order order) { record_one(session, index, order); };
    original.work_through(1, passes == 2, 1, record_alone, marking);
    recorded.back() = judge(index);
    has_failed = !recorded.back().entry || recorded.back().difference;
    if (!has_failed) {
      result.notes.push_back(fmt::format(
          "{}: other probes changed its results ({}), so it ran in a Godot of its own",
          recordings[index].subject.name, shared.difference.value_or("one run was refused")));
    }
  }
  // The second pass only repeats the first one's problems.
  for (std::size_t pass = 0, before = result.problems.size();
       pass < passes && result.problems.size() == before; ++pass) {
    add_distinct(tries[pass], result.problems);
  }
  return recorded;
}

}  // namespace gdparity::commands
