#include "commands/doctor.hpp"

#include "base/lists.hpp"
#include "base/progress.hpp"
#include "gdscript/syntax.hpp"
#include "inputs/generate.hpp"
#include "runner/original.hpp"
#include "verify/case_judge.hpp"

namespace gdparity::commands {

const std::map<std::string, std::string_view>& engine_probe_files();

namespace {

/// The elements of an expression like "[a.min(b), a.max(b)]"; none for any other.
std::vector<std::string> listed_calls(std::string_view expression) {
  if (!expression.starts_with('[')) {
    return {};
  }
  const gdscript::Script script("res://probe.gd", fmt::format("var calls = {}\n", expression));
  const gdscript::Node& list = *script.root()[0].value();
  const auto text_of = [&](const gdscript::Node* call) { return std::string(script.text(*call)); };
  return list.kind == gdscript::Kind::kArray ? list_of<std::string>(list.children, text_of)
                                             : std::vector<std::string>();
}

/// A probe, without the calls that the engine lacks.
struct Patient {
  Subject subject;
  /// Of a probe that lists several. One that is left out is empty.
  std::vector<std::string> calls;
};

std::string call_name(const Patient& patient, std::size_t index) {
  return fmt::format("{}#{}", patient.subject.name, index);
}

/// One game of the engine's probes, in Godot and in the library.
class GameCheckup {
 public:
  GameCheckup(const runner::Godot& godot, Project project, std::size_t game,
              const std::vector<std::string>& filters, Checkup& result)
      : project_(std::move(project)), result_(result) {
    for (const Subject& subject : project_.subjects) {
      if (subject.game == game && subject.probe() != nullptr &&
          passes_filters(filters, subject.name, subject.stage)) {
        patients_.push_back({subject, listed_calls(subject.probe()->expression)});
      }
    }
    if (patients_.empty()) {
      return;
    }
    start(godot, game);
    if (leave_out_unknown_calls()) {
      start(godot, game);
    }
  }

  void run(runner::Session& library, Progress& progress) {
    runner::Fingerprints theirs;
    runner::Fingerprints ours;
    for (const Patient& patient : patients_) {
      Item item{patient.subject.name, patient.subject.stage};
      item.input_names = patient.subject.probe()->input_names;
      CaseJudge judge(item, patient.subject,
                      {[&] { return patient.subject.probe()->rests_on; }, theirs.beside(*godot_),
                       ours.beside(library)});
      std::string error;
      const std::vector<runner::Query> cases = godots_cases(patient.subject, error);
      runner::call_probe(library, runner::each_of(cases), [&](runner::Called& called) {
        judge_case(patient, called, judge, item);
        return runner::Next::kGoOn;
      });
      judge.finish();
      if (cases.empty()) {
        result_.unchecked.push_back(item.name + ": " + error);
      } else {
        result_.items.push_back(std::move(item));
      }
      progress.add(1);
    }
  }

 private:
  /// Each listed call is also a probe of its own.
  void start(const runner::Godot& godot, std::size_t game) {
    project_.subjects.clear();
    for (const Patient& patient : patients_) {
      project_.subjects.push_back(patient.subject);
      for (std::size_t index = 0; index < patient.calls.size(); ++index) {
        Subject& part = project_.subjects.emplace_back(patient.subject);
        part.name = call_name(patient, index);
        std::get<Probe>(part.what).expression = patient.calls[index];
      }
    }
    godot_.reset();
    godot_ = original_.emplace(godot, project_, game).session();
    original_->start(*godot_);
  }

  bool compiles(const std::string& name) {
    return !godot_->ask(Operation::kCall, '?' + name).error;
  }

  /// One method that an engine lacks would keep a whole list from compiling.
  bool leave_out_unknown_calls() {
    bool has_any = false;
    for (Patient& patient : patients_) {
      if (patient.calls.empty() || compiles(patient.subject.name)) {
        continue;
      }
      std::vector<std::string> kept = patient.calls;
      for (std::size_t index = 0; index < kept.size(); ++index) {
        if (!compiles(call_name(patient, index))) {
          result_.unchecked.push_back(patient.subject.name + ": " + kept[index]);
          patient.calls[index].clear();
          kept[index] = "null";
        }
      }
      if (std::ranges::count(patient.calls, "") < std::ssize(kept)) {
        std::get<Probe>(patient.subject.what).expression =
            fmt::format("[{}]", separated(kept, ", "));
        has_any = true;
      }
    }
    return has_any;
  }

  /// Those that `record` would start with and on which Godot raises no error, with its answers.
  std::vector<runner::Query> godots_cases(const Subject& subject, std::string& error) {
    const Probe& probe = *subject.probe();
    const std::uint64_t seed = inputs::seed_of_name(subject.name);
    inputs::ProbeInputs drawn(probe, seed, probe.cases / 2);
    std::vector<runner::Query> calls(probe.examples.size() + probe.cases);
    for (std::size_t index = 0; index < calls.size(); ++index) {
      runner::set_call(calls[index], subject.name,
                       index < probe.examples.size() ? probe.examples[index].in : drawn.next(),
                       inputs::seed_of_case(seed, index));
    }
    std::vector<runner::Query> clean;
    std::optional<runner::Failure> failure;
    runner::call_probe(*godot_, runner::each_of(calls), [&](runner::Called& called) {
      if (called.failure != nullptr && !failure) {
        failure = *called.failure;
      }
      if (called.answer.error) {
        error = error.empty() ? *called.answer.error : error;
      } else {
        runner::expect(clean.emplace_back(called.query), std::move(called.answer));
      }
      return called.failure != nullptr ? runner::Next::kCountError : runner::Next::kGoOn;
    });
    // Godot 4.4 has inputs that always crash it. One that lacks the inputs' type stays alive.
    if (failure && !clean.empty()) {
      result_.unchecked.push_back(fmt::format("{}: {} of {} cases; {}", subject.name,
                                              calls.size() - clean.size(), calls.size(),
                                              failure->what));
    } else if (failure && failure->exit_code) {
      result_.broken.push_back(subject.name + ": " + failure->what);
    }
    return clean;
  }

  static void judge_case(const Patient& patient, runner::Called& called, CaseJudge& judge,
                         Item& item) {
    std::vector<std::string> differing;
    if (!called.is_as_expected && !called.answer.error && !patient.calls.empty()) {
      const Array expected = called.query.expected.answer().out.as_array();
      for (std::size_t index = 0; index < patient.calls.size(); ++index) {
        Value& actual = called.answer.out.as_array().at(index);
        if (patient.calls[index].empty()) {
          actual = Value();
        } else if (actual != expected.at(index)) {
          differing.push_back(patient.calls[index]);
        }
      }
    }
    if (judge.add(called) == Status::kFailed) {
      std::ranges::copy_if(differing, std::back_inserter(item.notes), [&](const std::string& call) {
        return std::ranges::count(item.notes, call) == 0;
      });
    }
  }

  Project project_;
  Checkup& result_;
  std::vector<Patient> patients_;
  std::optional<runner::Original> original_;
  std::unique_ptr<runner::Session> godot_;
};

}  // namespace

Checkup doctor(const DoctorOptions& options) {
  const runner::Godot godot = runner::find_godot(options.godot);
  const std::optional<int> minor =
      runner::minor_version(options.version.empty() ? godot.version : options.version);
  if (minor.value_or(0) < 2) {
    throw Error(fmt::format("the library has no version \"{}\"", options.version),
                "Name 4.2 or a later one.");
  }
  Checkup result{godot.version, fmt::format("4.{}", *minor)};
  const ScratchFolder scratch;
  const fs::path folder = scratch.path() / "probes" / "engine";
  for (const auto& [name, text] : engine_probe_files()) {
    write_file(folder / name, text);
  }
  const Project project = read_project(folder / "gdparity.json");
  const auto serve = [&](const fs::path& /*scratch*/) {
    return Launch{{own_program().string(), "doctor", "--serve", result.version}};
  };
  runner::Session library({"the library", serve, &runner::kPortWire});
  Progress progress("Comparing Godot with the library", project.subjects.size());
  for (std::size_t game = 0; game < project.games.size(); ++game) {
    GameCheckup(godot, project, game, options.filters, result).run(library, progress);
  }
  if (result.items.empty()) {
    throw Error("no probe of the engine ran",
                options.filters.empty() ? "Name Godot's editor binary with --godot PATH."
                                        : "Give a filter that fits a name, such as 'Vector2.*'.");
  }
  return result;
}

}  // namespace gdparity::commands
