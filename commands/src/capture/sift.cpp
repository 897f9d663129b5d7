#include "capture/sift.hpp"

#include "base/progress.hpp"
#include "compare/objects.hpp"
#include "compare/values.hpp"
#include "formats/captured.hpp"
#include "formats/path.hpp"
#include "gdparity/protocol/object.hpp"
#include "inputs/generate.hpp"
#include "inputs/steering.hpp"
#include "runner/play.hpp"

namespace gdparity::commands::capturing {
namespace {

constexpr std::size_t kMostBytesOfCase = 256 << 10;
constexpr std::size_t kMostBytesOfFile = 512 << 10;
/// Each costs a start of Godot, or a whole timeout.
constexpr int kMostCrashesOfProbe = 2;

/// What a call may add to a probe, from most to least, and up to how many calls that is enough.
enum Gain : std::uint8_t { kMark, kResult, kInputs };
constexpr std::array<std::size_t, 3> kMostCalls = {100, 20, 8};

struct Replayed {
  Reason fault = {"crashes or hangs", "not tried, since others of its function did"};
  Case result = {};
  std::string line = {};
  MarkSet marks = {};
};

/// The class of the object with this name in a state, or "".
std::string class_in(const Value& state, const std::string& name) {
  const Value* object = state.find(name);
  if (object != nullptr && is_ref(*object)) {
    object = find_path(state, (*object)[kRefKey].as_text());
  }
  return object != nullptr && object->is_dictionary() ? object->get("@class", "").as_text() : "";
}

Replayed replayed_from(runner::Called& called, const std::vector<std::string>& machine_paths) {
  if (called.failure != nullptr) {
    return {{"crashes or hangs", called.failure->what}};
  }
  Replayed replayed{{}, called.take_case(), {}, std::move(called.reached.marks)};
  Case& result = replayed.result;
  if (result.error) {
    return {{"raises an error", *result.error}};
  }
  if (const std::string made = class_in(result.changes, "self");
      !made.empty() && made != class_in(result.state, "self")) {
    return {{"its objects cannot be made", "the probe makes `self` a " + made}};
  }
  compare::keep_only_changes(result);
  write_case(replayed.line, result);
  if (replayed.line.size() > kMostBytesOfCase) {
    return {{kReasonOfSize, "with its result it has over 256 kB"}};
  }
  for (const std::string& path : machine_paths) {
    if (replayed.line.find(path) != std::string::npos) {
      return {{"holds a path of this machine", path}};
    }
  }
  return replayed;
}

/// The probe's captured calls, and then the new ones.
std::vector<ChosenCase> all_calls(const Sifted& sifted) {
  const Probe& probe = *sifted.subject->probe();
  std::vector<ChosenCase> calls(probe.examples.end() - static_cast<std::ptrdiff_t>(probe.captured),
                                probe.examples.end());
  for (const RealCall& call : sifted.calls) {
    calls.push_back(call.inputs);
  }
  return calls;
}

std::vector<Replayed> replay(const runner::Original& original, runner::Session& session,
                             const std::vector<std::string>& machine_paths, const Sifted& sifted,
                             runner::Order order) {
  const std::vector<ChosenCase> calls = all_calls(sifted);
  std::vector<runner::Query> queries;
  try {
    const Probe probe = original.completed(session, *sifted.subject);
    for (const ChosenCase& call : calls) {
      const ChosenCase whole = inputs::completed_example(probe, call);
      runner::set_call(queries.emplace_back(), sifted.subject->name, whole.in, whole.state,
                       whole.seed.value_or(0));
      queries.back().number = std::ssize(queries) - 1;
    }
  } catch (const Error& error) {
    return std::vector(calls.size(), Replayed{{"its objects cannot be made", error.problem()}});
  }
  std::vector<Replayed> replays(calls.size());
  int crashes = 0;
  runner::call_probe(session, runner::each_of(queries, order), [&](runner::Called& called) {
    replays[called.query.number] = replayed_from(called, machine_paths);
    crashes += called.failure != nullptr ? 1 : 0;
    return crashes < kMostCrashesOfProbe ? runner::Next::kGoOn : runner::Next::kStop;
  });
  return replays;
}

/// Gives the first the faults of the second, and one where they differ.
void hold_against(std::vector<Replayed>& first, const std::vector<Replayed>& second) {
  for (std::size_t index = 0; index < first.size(); ++index) {
    Replayed& one = first[index];
    if (!one.fault.kind.empty() || !second[index].fault.kind.empty()) {
      one.fault = one.fault.kind.empty() ? second[index].fault : one.fault;
    } else if (one.line != second[index].line) {
      const auto differences = compare::case_differences(one.result, second[index].result, {});
      one.fault = {"differs in a second run",
                   differences.empty() || differences.front().path.empty()
                       ? "in its result"
                       : "at " + differences.front().path};
    }
  }
}

/// Keeps the calls that a probe had, and of the others those that add most.
class CallChooser {
 public:
  CallChooser(Sifted& sifted, const std::vector<Replayed>& replays)
      : sifted_(sifted),
        replays_(replays),
        calls_(all_calls(sifted)),
        had_(calls_.size() - sifted.calls.size()) {}

  void choose() {
    sifted_.marks.clear();
    sifted_.observes = false;
    for (std::size_t index = 0; index < had_; ++index) {
      // One that the game has outgrown must not take a new one's place.
      if (replays_[index].fault.kind.empty()) {
        keep(index);
      }
    }
    for (const Gain gain : {kMark, kResult, kInputs}) {
      for (std::size_t index = had_; index < calls_.size() && kept_.size() < kMostCalls.at(gain);
           ++index) {
        if (replays_[index].fault.kind.empty() && !kept_.contains(index) && adds(index, gain)) {
          keep(index);
        }
      }
    }
    std::vector<RealCall> chosen;
    for (auto index = kept_.lower_bound(had_); index != kept_.end(); ++index) {
      RealCall& call = chosen.emplace_back(std::move(sifted_.calls[*index - had_]));
      call.inputs.seed = replays_[*index].result.seed;
    }
    sifted_.calls = std::move(chosen);
  }

 private:
  std::string result_of(std::size_t index) const {
    const Case& whole = replays_[index].result;
    std::string line;
    write_case(
        line,
        {.out = whole.out, .args = whole.args, .changes = whole.changes, .signals = whole.signals});
    return line;
  }

  std::string inputs_of(std::size_t index) const {
    return inputs::inputs_key(calls_[index].in, calls_[index].state);
  }

  bool adds(std::size_t index, Gain gain) {
    const std::size_t room = gain == kMark ? kMostBytesOfFile : kMostBytesOfFile / 4;
    const bool is_new = gain == kMark ? !std::ranges::includes(sifted_.marks, replays_[index].marks)
                        : !sifted_.calls[index - had_].is_read_at_start ? false
                        : gain == kResult ? !results_.contains(result_of(index))
                                          : !inputs_.contains(inputs_of(index));
    const bool fits = !is_new || bytes_ + inputs_of(index).size() <= room;
    if (!fits && gain == kMark) {
      sifted_.drops.add(sifted_.function,
                        {kReasonOfSize, "its probe's captured calls would pass 512 kB"});
    }
    return is_new && fits;
  }

  void keep(std::size_t index) {
    const Case& result = replays_[index].result;
    kept_.insert(index);
    bytes_ += inputs_.insert(inputs_of(index)).first->size();
    results_.insert(result_of(index));
    unite(sifted_.marks, replays_[index].marks);
    sifted_.changes_arguments = sifted_.changes_arguments || result.args.has_value();
    sifted_.observes =
        sifted_.observes ||
        !compare::case_differences(result, {.in = result.in}, sifted_.subject->rules).empty();
  }

  Sifted& sifted_;
  const std::vector<Replayed>& replays_;
  std::vector<ChosenCase> calls_;
  std::size_t had_;
  std::set<std::size_t> kept_;
  std::set<std::string> results_;
  std::set<std::string> inputs_;
  std::size_t bytes_ = 0;
};

}  // namespace

std::vector<RealCall> calls_for(const Probe& probe, const std::vector<RealCall>& calls,
                                const gdscript::Game& scripts) {
  const gdscript::Function& function = *scripts.find_function(probe.call);
  const gdscript::Class* wanted =
      scripts.find_class(probe.call.substr(0, probe.call.find_last_of(":.")));
  std::vector<RealCall> fitting;
  for (RealCall call : calls) {
    ChosenCase& chosen = call.inputs;
    // One that came through `super` would be replayed as a call of the override.
    const gdscript::Class* own = scripts.find_class(class_in(chosen.state, "self"));
    if (chosen.in.size() < probe.inputs.size() ||
        (own != nullptr && (own->find(function.name()) != function.node ||
                            (wanted != nullptr && !own->extends(*wanted))))) {
      continue;
    }
    chosen.in.resize(probe.inputs.size());
    std::erase_if(chosen.state, [&](const auto& object) {
      const std::string& name = object.first.as_text();
      return name != "self" && std::ranges::count(probe.state.names, name) == 0;
    });
    inputs::mend_references(chosen);
    chosen.seed =
        chosen.seed.value_or(inputs::seed_of_case(inputs::seed_of_name(captured_line(chosen)), 0));
    fitting.push_back(std::move(call));
  }
  return fitting;
}

bool sift(const runner::Original& original, const std::vector<std::string>& machine_paths,
          bool is_thorough, std::vector<Sifted>& probes) {
  using enum runner::Order;
  std::array passes{std::vector<std::vector<Replayed>>(probes.size()),
                    std::vector<std::vector<Replayed>>(probes.size())};
  Progress progress("Replaying the calls", 2 * probes.size());
  const auto work = [&](runner::Session& session, std::size_t index, runner::Order order) {
    std::vector<Replayed>& replays = passes.at(static_cast<std::size_t>(order))[index];
    replays = replay(original, session, machine_paths, probes[index], order);
    // A call that counts its own runs would give the same in two processes.
    if (is_thorough && order == kFirstFirst && session.is_running()) {
      hold_against(replays, replay(original, session, machine_paths, probes[index], order));
    }
    progress.add(1);
  };
  original.work_through(probes.size(), true, 1, work, runner::Marking::kLines);
  bool has_fault = false;
  for (std::size_t index = 0; index < probes.size(); ++index) {
    Sifted& sifted = probes[index];
    std::vector<Replayed>& replays = passes[1][index];
    hold_against(replays, passes[0][index]);
    for (const Replayed& replayed : std::span(replays).last(sifted.calls.size())) {
      if (!replayed.fault.kind.empty()) {
        sifted.drops.add(sifted.function, replayed.fault);
        has_fault = true;
      }
    }
    CallChooser(sifted, replays).choose();
  }
  return has_fault;
}

}  // namespace gdparity::commands::capturing
