#include <algorithm>
#include <cmath>

#include "formats/value_text.hpp"
#include "fuzz/target.hpp"
#include "gdparity/protocol/value_json.hpp"
#include "inputs/captured_inputs.hpp"
#include "inputs/generate.hpp"
#include "inputs/mutator.hpp"
#include "inputs/shrink.hpp"
#include "record/recording.hpp"
#include "verify/worsening.hpp"

namespace gdparity::commands {
namespace {

/// How many cases follow the first difference, so that the diagnosis sees a pattern.
constexpr std::int64_t kCasesForDiagnosis = 2000;
/// The search starts after this many draws, so that a short run gets to every probe.
constexpr std::int64_t kDrawsBeforeSearch = 100;
constexpr std::size_t kGivenToSearch = 200;
constexpr std::size_t kCallsOfSearch = 2500;
/// Marks halve the speed. They go on, a block of draws at a time, until all are reached or this
/// many have added none.
constexpr std::int64_t kMarkedBlock = 1000;
constexpr std::int64_t kMostIdleMarked = 5000;
/// What shrinking may spend, in cases. Counted and not timed, so that a seed repeats its result.
constexpr std::int64_t kShrinkBudget = 200'000;
constexpr std::int64_t kCostOfRound = 100;
constexpr std::int64_t kCostOfCrash = 4'000;
constexpr std::int64_t kCostOfHang = 100'000;

/// The most failures among `fresh` cases that `listed` among `recorded` could explain: twice the
/// share, since half of a recording may be edges, and three deviations on either sample.
double explainable(double listed, double recorded, double fresh) {
  const auto with_luck = [](double count) { return count + 3 * std::sqrt(count) + 3; };
  return listed + with_luck(2 * with_luck(listed) / recorded * fresh);
}

/// A method that was recorded without its object keeps that meaning until it is recorded again.
Probe probe_to_fuzz(BothSides& sides, const Reference& reference) {
  const Subject& subject = *reference.subject;
  const bool is_plain = !subject.probe()->has_objects() && reference.recorded != nullptr &&
                        fs::exists(reference.file()) &&
                        !DumpReader(reference.file()).header().has_objects;
  return is_plain ? *subject.probe() : sides.completed(subject);
}

class ProbeTarget final : public Target {
 public:
  ProbeTarget(const Campaign& campaign, BothSides& sides, const Reference& reference, Item& item)
      : Target(campaign, sides, item),
        reference_(reference),
        probe_(probe_to_fuzz(sides, reference)),
        seed_(campaign.seed_for(subject_.name)),
        random_(probe_, seed_, 0),
        edges_(probe_, ~seed_, SIZE_MAX),
        judge_(judge_for(item)),
        known_(campaign.known(subject_.name)),
        most_drawn_(draws_for(campaign.options.cases.value_or(INT64_MAX))) {}

  void advance(std::int64_t cases) override {
    const std::int64_t goal = done + cases;
    const std::int64_t last = drawn_ + std::min(most_drawn_ - drawn_, draws_for(cases));
    while (!is_over && done < goal && drawn_ < last) {
      if (drawn_ == kDrawsBeforeSearch) {
        search();
      }
      if (is_marked_ && drawn_ > 0 && drawn_ % kMarkedBlock == 0) {
        is_marked_ = unreached() > 0 && drawn_ - last_gain_ < kMostIdleMarked;
      }
      const std::int64_t stop = drawn_ < kDrawsBeforeSearch ? kDrawsBeforeSearch
                                : is_marked_ ? (drawn_ / kMarkedBlock + 1) * kMarkedBlock
                                             : last;
      draw(std::min({goal - done, last - drawn_, stop - drawn_}));
    }
    // Not at the end, when there may be no time.
    if (first_ && known_ != nullptr && !recorded_) {
      recorded_ = replay_recorded_cases();
    }
    is_over = is_over || (done == 0 && !campaign_.options.cases);
  }

  void finish() override {
    judge_.finish(campaign_.gate);
    judge_.judge_few_cases(campaign_.gate, done, drawn_ / inputs::kMostDrawsPerCase,
                           "narrow its inputs");
    if (const GateEntry* stub = campaign_.known_as_missing(subject_.name);
        stub != nullptr && item_.failures.whole) {
      item_.known = stub->reason;
    }
    if (!first_) {
      return;
    }
    if (!recorded_) {
      return shrink_and_save(*first_);
    }
    const Item& recorded = *recorded_;
    if (first_error_ && recorded.counts[Status::kErrored] == 0) {
      item_.notes.emplace_back(
          "it is a known failure, but only fresh inputs make it stop with an error");
      shrink_and_save(*first_error_);
    } else if (!is_known(recorded)) {
      shrink_and_save(*first_);
    }
  }

 private:
  static std::int64_t draws_for(std::int64_t cases) {
    return std::min(cases, INT64_MAX / inputs::kMostDrawsPerCase) * inputs::kMostDrawsPerCase;
  }

  /// A known failure is judged by its share of the cases, which steering would change.
  void search() {
    Steerer* steerer = sides_.steerer();
    if (steerer == nullptr || known_ != nullptr || first_) {
      return;
    }
    inputs::ProbeInputs source(probe_, seed_ + 1, kGivenToSearch / 4);
    std::vector<ChosenCase> given;
    while (given.size() < kGivenToSearch) {
      given.push_back(source.next_case());
      given.back().seed = inputs::seed_of_case(seed_ + 1, given.size());
    }
    steerer->is_late = [this] { return campaign_.time.is_late(); };
    steered_ = steerer->cases(subject_.name, probe_, {seed_, kCallsOfSearch}, given).found;
    // What a search that was cut short gives, the same seed would not give again.
    is_over = campaign_.time.is_late();
  }

  /// What the search found, and from then on a change of one of those in every fourth case.
  ChosenCase case_at(std::int64_t number) {
    if (const auto index = static_cast<std::size_t>(number - kDrawsBeforeSearch);
        index < steered_.size()) {
      return steered_[index];
    }
    if (captured_.has_turn(number)) {
      return captured_.next_case();
    }
    if (!steered_.empty() && number % 4 == 1) {
      ChosenCase changed = mutator_.changed(probe_, mutator_.values.pick(steered_));
      changed.seed.reset();
      return changed;
    }
    // A recording opens with the edges too, so even a short run is mostly new.
    return (number % 4 == 3 ? edges_ : random_).next_case();
  }

  void draw(std::int64_t cases) {
    std::int64_t sent = drawn_;
    const std::int64_t end = drawn_ + cases;
    std::string latest_error;
    const BothSides::Ending ending = sides_.call_each(
        [&](runner::Query& query) {
          if (sent == end || is_over) {
            return false;
          }
          const ChosenCase chosen = case_at(sent);
          runner::set_call(query, subject_.name, chosen.in, chosen.state,
                           chosen.seed.value_or(inputs::seed_of_case(seed_, sent)));
          query.number = ++sent;
          return true;
        },
        [&](runner::Called& called, bool is_original_error) {
          if (is_original_error) {
            latest_error =
                fmt::format("on case {}, with the inputs {}, {}", called.query.number,
                            describe(parse_value(called.query.in), 200), *called.answer.error);
          }
          take(called, is_original_error);
        },
        is_marked_);
    if (ending == BothSides::Ending::kComplete || std::exchange(is_over, true)) {
      return;
    }
    if (ending == BothSides::Ending::kOriginalFailed) {
      original_failure = latest_error;
    } else {
      item_.notes.push_back(fmt::format("it ended at case {}, on a crash or hang", drawn_));
    }
  }

  CaseJudge judge_for(Item& item) {
    CaseJudge judge(item, subject_, sides_.libraries(subject_));
    judge.libm_entries = campaign_.gate.libm;
    judge.rerun = [this](std::int64_t number) { return campaign_.rerun(subject_.name, number); };
    return judge;
  }

  void take(runner::Called& called, bool is_original_error) {
    if (is_over) {
      return;
    }
    const runner::Query& query = called.query;
    drawn_ = query.number;
    if (is_original_error) {
      exclude(*called.answer.error);
    } else {
      ++done;
      const Status status = judge_.add(called);
      const std::size_t before = reached.size();
      unite(reached, called.reached.marks);
      last_gain_ = reached.size() > before ? drawn_ : last_gain_;
      sides_.tally().add(called.reached.marks, standing_of(status == Status::kPassed));
      if (!first_error_ && status == Status::kErrored) {
        first_error_ = query;
      }
      if (!first_ && (status == Status::kFailed || status == Status::kErrored)) {
        first_ = query;
        if (known_ == nullptr && !campaign_.options.cases) {
          enough = done + kCasesForDiagnosis;
          most_drawn_ = drawn_ + draws_for(kCasesForDiagnosis);
        }
      }
    }
    is_over = done == enough || drawn_ == most_drawn_;
  }

  /// How the port does on the cases that the gate's entry speaks of.
  Item replay_recorded_cases() {
    Item recorded;
    if (reference_.recorded == nullptr || !fs::exists(reference_.file())) {
      return recorded;
    }
    DumpReader dump(reference_.file());
    CaseJudge replay = judge_for(recorded);
    replay.names_failures = true;
    std::int64_t number = 0;
    sides_.call_each(
        [&](runner::Query& query) {
          while (const std::optional<Case> next = dump.next()) {
            ++number;
            if (!next->error) {
              runner::set_call(query, subject_.name, next->in, next->state, next->seed.value_or(0));
              query.number = number;
              return true;
            }
          }
          return false;
        },
        [&](runner::Called& called, bool is_original_error) {
          if (!is_original_error) {
            replay.add(called);
          }
        });
    replay.finish();
    return recorded;
  }

  /// Why the fresh failures cannot be the listed ones, whatever their share.
  std::optional<std::string> other_than(const KnownFailure& listed, const Item& recorded) const {
    if (!listed.how) {
      return std::nullopt;
    }
    if (const std::optional<std::string> worse = worsening(listed, recorded)) {
      return "it got worse on its recorded cases: " + *worse;
    }
    if (item_.counts[Status::kFailed] > 0 && recorded.counts[Status::kFailed] == 0) {
      return "only fresh inputs make it give a wrong result";
    }
    return std::nullopt;
  }

  /// Whether the gate's entry explains these failures. What was mended since explains none.
  bool is_known(const Item& recorded) {
    const KnownFailure& listed = known_->failing.at(subject_.name);
    if (const std::optional<std::string> why = other_than(listed, recorded)) {
      item_.notes.push_back("its known failure cannot explain this, since " + *why);
      return false;
    }
    const std::uint64_t amount = listed.how ? recorded.shortfall : listed.amount;
    const std::uint64_t among = listed.how ? recorded.counts.total() : work_of(subject_);
    const std::uint64_t failing = item_.counts.failing();
    if (static_cast<double>(failing) <= explainable(static_cast<double>(amount),
                                                    static_cast<double>(among),
                                                    static_cast<double>(done))) {
      item_.known = known_->reason;
      item_.notes.push_back(fmt::format(
          "{} of {} fresh cases fail, taken to be the known failure on {} of {} recorded; another "
          "mistake can hide among them",
          counted(failing), counted(done), counted(amount), counted(among)));
    } else {
      item_.notes.push_back(fmt::format(
          "it is a known failure on {} of {} recorded cases, which cannot explain {} of {} fresh",
          counted(amount), counted(among), counted(failing), counted(done)));
    }
    return item_.known.has_value();
  }

  /// Shrinking works on one list: the arguments, then the state.
  ChosenCase case_of(const Value& list) const {
    ChosenCase chosen{.in = list.as_array(), .state = list.as_array().back().as_dictionary()};
    chosen.in.pop_back();
    if (probe_.has_objects()) {
      inputs::mend_references(chosen);
    }
    return chosen;
  }

  /// Finds the first of these lists that fails, as `smallest_` does if there is one.
  std::optional<std::size_t> first_failing(const runner::Query& like, const Array& candidates) {
    std::optional<std::size_t> found;
    std::size_t sent = 0;
    const auto next = [&](runner::Query& query) {
      if (sent == candidates.size() || found || std::cmp_greater_equal(sent, budget_)) {
        return false;
      }
      const ChosenCase chosen = case_of(candidates[sent++]);
      runner::set_call(query, subject_.name, chosen.in, chosen.state, like.seed);
      query.number = like.number;
      return true;
    };
    std::size_t taken = 0;
    const auto judge = [&](runner::Called& called, bool is_original_error) {
      const std::size_t index = taken++;
      if (found || is_original_error || called.is_as_expected) {
        return;
      }
      Item alone;
      CaseJudge one = judge_for(alone);
      const Status status = one.add(called);
      if (smallest_ ? status == smallest_->status
                    : status == Status::kFailed || status == Status::kErrored) {
        one.finish();
        smallest_ = alone.examples.front();
        smallest_->label += ", shrunk";
        found = index;
      }
      if (const runner::Failure* failure = called.failure) {
        budget_ -= failure->exit_code ? kCostOfCrash : kCostOfHang;
      }
    };
    try {
      budget_ -= kCostOfRound;
      sides_.call_each(next, judge);
      // What was sent past the find depends on timing, so it is free.
      budget_ -= static_cast<std::int64_t>(found ? *found + 1 : taken);
    } catch (const runner::OutOfTime&) {
      budget_ = 0;
    }
    return found;
  }

  void shrink_and_save(const runner::Query& first) {
    Value in = parse_value(first.in);
    in.as_array().emplace_back(runner::state_of(first));
    if (!first_failing(first, Array{in})) {
      return note_unsaved();
    }
    Domain whole{.kind = Domain::Kind::kTuple, .parts = probe_.inputs};
    whole.parts.push_back(probe_.state);
    inputs::shrink_value(whole, in,
                         [&](const Array& candidates) { return first_failing(first, candidates); });
    const Game& game = campaign_.project.games[subject_.game];
    // A port that stopped does not say whether it drew.
    const bool needs_seed = smallest_->seed || smallest_->status == Status::kErrored;
    ChosenCase found = case_of(in);
    found.seed = needs_seed ? std::optional(first.seed) : std::nullopt;
    add_found_case(game, subject_, found);
    note_saved(found_cases_file(game, subject_.name));
    std::erase_if(item_.examples, [&](const Example& other) {
      return other.inputs == smallest_->inputs && other.state == smallest_->state &&
             other.seed == smallest_->seed;
    });
    item_.examples.insert(item_.examples.begin(), *smallest_);
  }

  const Reference& reference_;
  const Subject& subject_ = *reference_.subject;
  Probe probe_;
  std::uint64_t seed_;
  inputs::ProbeInputs random_;
  inputs::ProbeInputs edges_;
  std::vector<ChosenCase> steered_;
  inputs::Mutator mutator_{seed_, {}};
  inputs::CapturedInputs captured_{probe_, seed_};
  CaseJudge judge_;
  const GateEntry* known_;
  /// `done` counts only the clean cases among those drawn.
  std::int64_t drawn_ = 0;
  std::int64_t most_drawn_;
  bool is_marked_ = true;
  std::int64_t last_gain_ = 0;
  /// For a known failure that has shown.
  std::optional<Item> recorded_;
  std::optional<runner::Query> first_;
  std::optional<runner::Query> first_error_;
  std::optional<Example> smallest_;
  std::int64_t budget_ = kShrinkBudget;
};

}  // namespace

std::unique_ptr<Target> probe_target(const Campaign& campaign, BothSides& sides,
                                     const Reference& probe, Item& item) {
  return std::make_unique<ProbeTarget>(campaign, sides, probe, item);
}

}  // namespace gdparity::commands
