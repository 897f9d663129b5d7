#include <algorithm>
#include <deque>
#include <map>
#include <set>

#include "compare/objects.hpp"
#include "compare/values.hpp"
#include "formats/value_text.hpp"
#include "inputs/generate.hpp"
#include "inputs/steering.hpp"
#include "record/recording.hpp"
#include "record/unkept_cases.hpp"

namespace gdparity::commands {
namespace {

/// How many cases are held at a time, and so how far their order can be reversed.
constexpr std::size_t kChunkCases = 16384;
constexpr std::size_t kChunkBytes = 16 << 20;

/// How many generated cases are kept for each error, and for each line, whose errors may differ by
/// the values that they quote.
constexpr int kKeptPerError = 3;
constexpr int kKeptPerLine = 10;

/// A probe's inputs and seeds, from the project or from an earlier recording.
class CaseSource {
 public:
  CaseSource(runner::Session& session, const Recording& recording)
      : probe_(*recording.subject.probe()),
        name_seed_(inputs::seed_of_name(recording.subject.name)),
        added_(recording.added) {
    if (added_ != nullptr) {
      generated_ -= added_->displaced;
      unkept_.emplace(added_->stored);
      for (std::size_t at = 0; at < added_->stored.size() && !probe_.examples.empty(); ++at) {
        const ChosenCase& stored = added_->stored[at];
        untaken_.emplace(inputs::inputs_key(stored.in, stored.state), *stored.seed);
      }
    }
    if (recording.inputs_from.empty()) {
      probe_ = recording.original->completed(session, recording.subject);
      inputs_.emplace(probe_, name_seed_, probe_.cases / 2);
    } else if (earlier_.emplace(recording.inputs_from).header().has_objects &&
               recording.original != nullptr) {
      probe_ = recording.original->completed(session, recording.subject);
      new_start_ = recording.new_start;
    }
  }

  /// How many more can be sent before their results must be known.
  std::size_t wanted() const {
    if (earlier_) {
      return earlier_->header().cases - sent_;
    }
    return rest_ ? rest_->size()
                 : probe_.examples.size() +
                       std::min(generated_ + replaced_, probe_.cases * inputs::kMostDrawsPerCase) -
                       sent_;
  }

  /// A stored case is not sent again once the recording has its inputs, and any seed they rest on.
  void note_kept(const runner::Query& query, bool rests_on_seed) {
    if (unkept_) {
      unkept_->remove(query, rests_on_seed);
    }
  }

  /// Goes on, once, with the stored cases that are still missing and then the found ones.
  bool turn_to_added() {
    if (added_ == nullptr || earlier_ || rest_) {
      return false;
    }
    rest_ = std::exchange(unkept_, std::nullopt)->all();
    std::ranges::copy(added_->found, std::back_inserter(*rest_));
    return !rest_->empty();
  }

  ChosenCase next() {
    ChosenCase chosen;
    if (earlier_) {
      Case stored = earlier_->next().value();
      chosen = {std::move(stored.in), stored.seed, std::move(stored.state)};
      // An example, or a captured call, gives fields the values that it likes.
      if (new_start_ != nullptr && !*new_start_ && sent_ >= probe_.examples.size()) {
        *new_start_ = changed_start(probe_, chosen);
      }
    } else if (rest_) {
      chosen = std::move(rest_->front());
      rest_->pop_front();
    } else {
      chosen = sent_ < probe_.examples.size()
                   ? inputs::completed_example(probe_, probe_.examples[sent_])
                   : inputs_->next_case();
    }
    if (!chosen.seed) {
      chosen.seed = take_seed(chosen);
    }
    ++sent_;
    return chosen;
  }

  std::int64_t seed_at(std::size_t position) const {
    return inputs::seed_of_case(name_seed_, position);
  }

  /// Asks for another in place of a generated case that raised an error. Returns whether to keep
  /// it.
  bool replace(std::size_t index, const std::string& error) {
    if (earlier_ || rest_ || index < probe_.examples.size()) {
      return true;
    }
    ++replaced_;
    int& of_line = kept_by_line_[error.substr(0, error.find(": ") + 1)];
    const bool is_kept = of_line < kKeptPerLine && kept_by_error_[error]++ < kKeptPerError;
    of_line += is_kept ? 1 : 0;
    return is_kept;
  }

 private:
  /// That of its position, or the stored one that it had before new examples moved it along.
  std::int64_t take_seed(const ChosenCase& chosen) {
    if (!untaken_.empty()) {
      const std::string key = inputs::inputs_key(chosen.in, chosen.state);
      for (std::size_t moved = 0; moved <= std::min(probe_.examples.size(), sent_); ++moved) {
        if (untaken_.erase({key, seed_at(sent_ - moved)}) > 0) {
          return seed_at(sent_ - moved);
        }
      }
    }
    return seed_at(sent_);
  }

  /// With what Godot says of its objects, where that matters.
  Probe probe_;
  std::uint64_t name_seed_;
  std::optional<inputs::ProbeInputs> inputs_;
  std::optional<std::string>* new_start_ = nullptr;
  const AddedCases* added_;
  std::size_t generated_ = probe_.cases;
  std::optional<UnkeptCases> unkept_;
  /// The inputs and seeds of the stored cases.
  std::set<std::pair<std::string, std::int64_t>> untaken_;
  std::optional<std::deque<ChosenCase>> rest_;
  std::optional<DumpReader> earlier_;
  std::size_t sent_ = 0;
  std::size_t replaced_ = 0;
  std::map<std::string, int> kept_by_error_;
  std::map<std::string, int> kept_by_line_;
};

/// What a reader should know about a probe's results.
struct Tally {
  std::size_t sent = 0;
  std::size_t kept = 0;
  std::size_t errors = 0;
  std::string first_error;
  std::optional<Case> first_clean;
  bool varies = false;
  bool has_objects = false;
  /// Whether any case would fail a port that does nothing.
  bool observes = false;

  void add_clean(const Case& result, const Rules& rules) {
    has_objects = has_objects || compare::has_objects(result);
    observes = observes || !compare::case_differences(result, {.in = result.in}, rules).empty();
    if (!first_clean) {
      first_clean = result;
    } else {
      varies = varies || result.args || !result.changes.empty() || !result.signals.empty() ||
               !compare::same(first_clean->out, result.out);
    }
  }
};

/// What is kept of a case.
struct Written {
  std::string line;
  MarkSet marks;
  /// An error does not say whether the call drew, so it may rest on its seed.
  bool rests_on_seed = true;
};

/// Runs the cases. Writes each clean one, and returns the others by index.
std::map<std::int64_t, Case> run_chunk(runner::Session& session, const Recording& recording,
                                       const std::vector<runner::Query>& chunk,
                                       std::vector<Written>& written, Tally& tally) {
  int failures_in_a_row = 0;
  std::map<std::int64_t, Case> erring;
  const auto take = [&](runner::Called& called) {
    const runner::Failure* failure = called.failure;
    failures_in_a_row = failure != nullptr ? failures_in_a_row + 1 : 0;
    if (failures_in_a_row == runner::kMostErrorsInARow) {
      throw Refusal(recording.subject, "stops on ten cases in a row: " + failure->text(),
                    R"(Narrow its inputs, or raise "timeout".)");
    }
    if (called.answer.error && called.answer.out.is_text()) {
      throw Refusal(recording.subject, "cannot be recorded: " + *called.answer.error,
                    called.answer.out.as_text());
    }
    if (Case result = called.take_case(); result.error) {
      result.error = failure != nullptr ? failure->what : *result.error;
      erring.emplace(called.query.number, std::move(result));
    } else {
      compare::keep_only_changes(result);
      tally.add_clean(result, recording.subject.rules);
      Written& clean = written[called.query.number];
      write_case(clean.line, result);
      clean.marks = std::move(called.reached.marks);
      clean.rests_on_seed = result.seed.has_value();
    }
    return runner::Next::kGoOn;
  };
  runner::call_probe(session, runner::each_of(chunk, recording.order), take);
  return erring;
}

std::vector<runner::Query> next_chunk(CaseSource& cases, const Recording& recording) {
  std::vector<runner::Query> chunk;
  for (std::size_t bytes = 0;
       cases.wanted() > 0 && chunk.size() < kChunkCases && bytes < kChunkBytes;) {
    const ChosenCase chosen = cases.next();
    runner::set_call(chunk.emplace_back(), recording.subject.name, chosen.in, chosen.state,
                     *chosen.seed);
    chunk.back().number = std::ssize(chunk) - 1;
    bytes += chunk.back().in.size() + chunk.back().state.size();
  }
  return chunk;
}

/// Writes the lines of the cases that are kept.
Tally run_cases(runner::Session& session, const Recording& recording, CaseSource& cases,
                const fs::path& lines, Progress& progress) {
  OutputFile file(lines);
  Tally tally;
  while (cases.wanted() > 0 || cases.turn_to_added()) {
    const std::vector<runner::Query> chunk = next_chunk(cases, recording);
    std::vector<Written> written(chunk.size());
    std::map<std::int64_t, Case> erring = run_chunk(session, recording, chunk, written, tally);
    const std::size_t clean = chunk.size() - erring.size();
    for (const runner::Query& query : chunk) {
      auto& [line, marks, rests_on_seed] = written[query.number];
      if (auto found = erring.extract(query.number)) {
        Case& result = found.mapped();
        tally.first_error = tally.errors++ == 0 ? *result.error : tally.first_error;
        if (query.seed != cases.seed_at(tally.kept)) {
          result.seed = query.seed;
        }
        if (cases.replace(tally.sent, *result.error)) {
          write_case(line, result);
        }
      }
      ++tally.sent;
      if (!line.empty()) {
        ++tally.kept;
        cases.note_kept(query, rests_on_seed);
      }
      if (recording.reached != nullptr && !marks.empty()) {
        (*recording.reached)[marks].push_back(static_cast<std::uint32_t>(tally.kept));
      }
      file.write(line);
    }
    progress.add(clean);
  }
  file.commit();
  return tally;
}

}  // namespace

LockEntry record_probe(runner::Session& session, const Recording& recording, Progress& progress) {
  const Subject& subject = recording.subject;
  CaseSource cases(session, recording);
  if (subject.probe()->cases == 0 && subject.probe()->examples.empty()) {
    throw Refusal(subject, R"(has "cases" 0, no examples and no captured calls)",
                  R"(Raise "cases", add "examples" or run `gdparity capture`.)");
  }
  // The header counts the cases, so they wait in a file until all are known.
  const ScratchFolder scratch;
  const Tally tally = run_cases(session, recording, cases, scratch.path() / "cases", progress);
  if (!tally.first_clean) {
    throw Refusal(subject, "has no clean case; the first error is: " + tally.first_error,
                  "Mend the function, its adapter or its inputs.");
  }
  if (!tally.observes && recording.inputs_from.empty()) {
    throw Refusal(subject, "observes nothing: every result is null, with no change, signal or draw",
                  R"(A port that does nothing would pass. Give it the "self" and "globals" that )"
                  "it changes, or inputs on which it acts.");
  }
  OutputFile file(recording.file);
  file.write(
      header_line({subject.name, tally.kept, subject.rules, recording.source, tally.has_objects}));
  LineReader lines(scratch.path() / "cases");
  for (std::string line; const auto next = lines.next_filled();) {
    file.write(line.assign(*next) += '\n');
  }
  file.commit();
  LockEntry entry{.name = subject.name, .size = tally.kept};
  if (!tally.varies && tally.sent - tally.errors > 1) {
    entry.notes.push_back("every result is " + describe(tally.first_clean->out, 60) +
                          ", which proves little");
  }
  if (tally.errors > 0) {
    entry.notes.push_back(fmt::format("{} of {} raised an error, first: {}", counted(tally.errors),
                                      counted(tally.sent, "case"), tally.first_error));
  }
  return entry;
}

}  // namespace gdparity::commands
