#include <algorithm>
#include <cmath>
#include <deque>

#include "answers.hpp"
#include "approach.hpp"
#include "inputs/generate.hpp"
#include "inputs/mutator.hpp"
#include "novelty.hpp"

namespace gdparity::inputs {
namespace {

constexpr std::size_t kParentsAtOnce = 6;
constexpr std::size_t kMostNudgedSlots = 16;
constexpr std::size_t kMostSwapsPerMeeting = 24;
constexpr std::size_t kMostResized = 6;
constexpr int kApproachesPerMeeting = 2;
constexpr std::size_t kMostPairs = 24;
constexpr int kTriesPerContext = 4;
constexpr int kMostStepsCloser = 6;
constexpr std::size_t kRescueTries = 16;
constexpr std::size_t kChangesPerRound = 100;
constexpr int kMostIdleRounds = 4;
/// A small budget grows by this with each new mark, up to the second.
constexpr std::size_t kCallsPerGain = 300;
constexpr std::size_t kMostEarnedBudget = 1500;
constexpr std::size_t kMostFound = 400;

struct Tried {
  ChosenCase chosen;
  /// See Novelty::add.
  std::vector<std::uint32_t> context = {};
  Observation seen = {};
};

/// One number of a case on its way to one comparison's boundary.
struct Climb {
  const Tried* parent;
  std::size_t slot;
  const Meeting* meeting;
  Approach approach;
  /// What one more of the number added to the distance, at the start.
  double slope = 0;
};

const Meeting* meeting_at(const Observation& seen, std::uint32_t comparison) {
  const auto meeting = std::ranges::find(seen.meetings, comparison, &Meeting::comparison);
  return meeting != seen.meetings.end() ? &*meeting : nullptr;
}

std::optional<double> distance_at(const Observation& seen, std::uint32_t comparison) {
  const Meeting* meeting = meeting_at(seen, comparison);
  return meeting != nullptr ? meeting->distance : std::nullopt;
}

class CaseSearch {
 public:
  CaseSearch(const Probe& probe, const SearchPlan& plan, const RunCases& run)
      : probe_(probe),
        plan_(plan),
        run_(run),
        left_(plan.budget),
        mutator_(plan.seed, plan.literals) {}

  SteeredCases search(const std::vector<ChosenCase>& given, const std::vector<ChosenCase>& stored) {
    for (const Tried& tried : observe(given)) {
      sent_.insert(inputs_key(tried.chosen.in, tried.chosen.state));
      take(tried);
    }
    found_.clear();
    to_earn_ = kMostEarnedBudget - std::min(left_, kMostEarnedBudget);
    Novelty known = novelty_;
    for (int idle = 0; left_ > 0 && !corpus_.empty() && idle < kMostIdleRounds;) {
      const std::size_t before = corpus_.size() + found_.size();
      while (left_ > 0 && expanded_ < corpus_.size()) {
        swap_and_reseed();
        expand_next();
      }
      if (is_all_seen()) {
        break;
      }
      change_at_random();
      idle = corpus_.size() + found_.size() == before ? idle + 1 : 0;
    }
    result_.found_afresh = found_.size();
    for (const Tried& tried : observe(found_.empty() ? std::vector<ChosenCase>() : stored)) {
      known.add(tried.seen, {});
    }
    std::set<std::string> keys;
    for (const ChosenCase& chosen : stored) {
      keys.insert(inputs_key(chosen.in, chosen.state));
    }
    for (Tried& tried : found_) {
      const bool is_stored = keys.contains(inputs_key(tried.chosen.in, tried.chosen.state));
      // A file does not keep contexts, so a stored case gets its own back here.
      const bool adds_itself = known.add(tried.seen, {});
      const bool adds_context = known.add(tried.seen, tried.context);
      if (adds_itself || (adds_context && !is_stored)) {
        result_.found.push_back(std::move(tried.chosen));
      }
    }
    return std::move(result_);
  }

 private:
  bool is_all_seen() const {
    return !plan_.marks.empty() && std::ranges::all_of(plan_.marks, [&](std::uint32_t mark) {
      return novelty_.has_enough_results(mark);
    });
  }

  std::vector<Tried> observe(const std::vector<ChosenCase>& cases) {
    std::vector<Tried> all;
    for (Observation& seen : is_cut_ || cases.empty() ? std::vector<Observation>() : run_(cases)) {
      all.push_back({cases[all.size()], {}, std::move(seen)});
    }
    is_cut_ = all.size() < cases.size() || is_cut_;
    left_ = is_cut_ ? 0 : left_;
    return all;
  }

  /// Fills in what each saw, as far as the budget goes.
  void attempt(std::vector<Tried>& batch) {
    std::vector<ChosenCase> cases;
    for (; left_ > 0 && cases.size() < batch.size(); --left_) {
      cases.push_back(batch[cases.size()].chosen);
    }
    for (std::size_t index = 0; Tried & tried : observe(cases)) {
      left_ -= std::min(left_, tried.seen.extra_cost);
      batch[index].seen = std::move(tried.seen);
      take(batch[index++]);
    }
  }

  void take(const Tried& tried) {
    if (novelty_.add(tried.seen, tried.context) && found_.size() < kMostFound) {
      found_.push_back(tried);
    }
    const std::size_t marks = result_.marks.size();
    if (leads_further(tried.seen)) {
      if (result_.marks.size() > marks && !is_cut_) {
        left_ += std::min(to_earn_, kCallsPerGain);
        to_earn_ -= std::min(to_earn_, kCallsPerGain);
      }
      corpus_.push_back(tried);
      for (const Meeting& meeting : tried.seen.meetings) {
        mutator_.learn(Array{meeting.left, meeting.right});
      }
    }
  }

  /// Whether it has a new mark or side, or is much closer to a boundary that none has met.
  bool leads_further(const Observation& seen) {
    bool is_new = false;
    for (const std::uint32_t mark : seen.marks) {
      is_new |= (seen.is_clean ? result_.marks : erring_marks_).insert(mark).second;
    }
    for (const Meeting& meeting : seen.meetings) {
      Progress& progress = progress_[meeting.comparison];
      const int sign = side_of(meeting) == Side::kEqual   ? 0
                       : meeting.distance.value_or(1) < 0 ? -1
                                                          : 1;
      is_new |= progress.signs.emplace(sign, seen.is_clean).second;
      if (const double gap = std::abs(meeting.distance.value_or(HUGE_VAL));
          gap < progress.gap * 0.8) {
        progress.gap = gap;
        is_new |= expanded_ > 0 && gap > 1e-3 && progress.steps++ < kMostStepsCloser;
      }
    }
    return is_new;
  }

  /// Counts a try at a comparison, unless that is done with for all that the parent reached.
  bool is_worth_trying(const Tried& parent, const Meeting& meeting, int cost) {
    bool is_worth = false;
    for (const std::uint32_t each : circumstances(meeting, parent.seen, parent.seen.marks)) {
      int& tries = tries_[{meeting.comparison, each}];
      is_worth |= tries < kTriesPerContext;
      tries += cost;
    }
    return is_worth || progress_[meeting.comparison].gap > 1e-3;
  }

  Tried with_number(const Tried& parent, std::size_t slot, const Value& number) const {
    Tried child{parent.chosen, parent.seen.marks};
    *slots_of(probe_, child.chosen)[slot].value = number;
    return child;
  }

  /// These go before any climb, which costs far more for what it finds.
  void swap_and_reseed() {
    const std::size_t first = swapped_;
    while (swapped_ < corpus_.size()) {
      std::vector<Tried> swaps;
      for (; swapped_ < corpus_.size(); ++swapped_) {
        for (const Meeting& meeting : corpus_[swapped_].seen.meetings) {
          if (left_ > swaps.size() && is_worth_trying(corpus_[swapped_], meeting, 0)) {
            add_swaps(corpus_[swapped_], meeting, swaps);
            add_resized(corpus_[swapped_], meeting, swaps);
          }
        }
      }
      attempt(swaps);
    }
    // The latest are the deepest, and their seeds serve the marks on their way too.
    for (std::size_t index = swapped_; index > first; --index) {
      reseed(corpus_[index - 1]);
      rescue(corpus_[index - 1]);
    }
  }

  void expand_next() {
    std::vector<const Tried*> parents;
    for (; expanded_ < swapped_ && parents.size() < kParentsAtOnce; ++expanded_) {
      parents.push_back(&corpus_[expanded_]);
    }
    std::vector<Climb> climbs;
    for (const Tried* parent : parents) {
      add_climbs(*parent, climbs);
    }
    climb(climbs);
    for (std::size_t index = 1; index < climbs.size(); ++index) {
      if (climbs[index].meeting == climbs[index - 1].meeting &&
          progress_[climbs[index].meeting->comparison].gap > 0) {
        move_both(climbs[index - 1], climbs[index]);
      }
    }
  }

  void move_both(const Climb& first, const Climb& second) {
    Tried child{first.parent->chosen, first.parent->seen.marks};
    const std::vector<Slot> slots = slots_of(probe_, child.chosen);
    Value& a = *slots[first.slot].value;
    Value& b = *slots[second.slot].value;
    if (!a.is_int() || !b.is_int()) {
      return;
    }
    std::vector<Tried> batch;
    for (const auto& pair : pairs_to_meet({a.as_float(), first.slope}, {b.as_float(), second.slope},
                                          *first.meeting->distance)) {
      a = pair.first;
      b = pair.second;
      if (batch.size() < kMostPairs && slots[first.slot].domain->holds_number(a) &&
          slots[second.slot].domain->holds_number(b)) {
        batch.push_back(child);
      }
    }
    attempt(batch);
  }

  /// What is drawn on a rare branch needs many seeds too. Each may need the inputs to be matched to
  /// it again.
  void reseed(const Tried& parent) {
    bool is_wanted = false;
    for (const std::uint32_t event : novelty_.short_of_seeds(parent.seen)) {
      is_wanted |= reseeded_.insert(event).second;
    }
    std::vector<Tried> batch(is_wanted ? Novelty::kSeedsPerMark : 0, {parent.chosen});
    for (Tried& child : batch) {
      child.chosen.seed = static_cast<std::int64_t>(mutator_.values.bits() >> 16);
    }
    attempt(batch);
    std::vector<Tried> swaps;
    for (const Tried& child : batch) {
      for (const Meeting& meeting : child.seen.meetings) {
        const Meeting* before = meeting_at(parent.seen, meeting.comparison);
        if (before != nullptr && side_of(*before) == Side::kEqual &&
            side_of(meeting) != Side::kEqual) {
          add_swaps(child, meeting, swaps);
        }
      }
    }
    attempt(swaps);
  }

  /// A branch that only erring cases reach shows nothing. The commonest cause is a number below
  /// zero, where the game never has one.
  void rescue(const Tried& parent) {
    bool is_wanted = false;
    for (const std::uint32_t mark : parent.seen.marks) {
      is_wanted |= !result_.marks.contains(mark) && rescued_.insert(mark).second;
    }
    std::vector<Tried> batch(is_wanted ? kRescueTries : 0, {parent.chosen});
    for (Tried& child : batch) {
      for (const Slot& slot : slots_of(probe_, child.chosen)) {
        if (slot.value->is_number() && slot.value->as_float() <= 0 && mutator_.values.chance(0.6)) {
          const double share = static_cast<double>(mutator_.values.up_to(4)) / 4;
          mutator_.offer(slot, std::max(-slot.value->as_float() * share, 1.0));
        }
      }
    }
    attempt(batch);
  }

  void add_swaps(const Tried& parent, const Meeting& meeting, std::vector<Tried>& swaps) {
    ChosenCase chosen = parent.chosen;
    const std::vector<Slot> slots = slots_of(probe_, chosen);
    const std::size_t most = swaps.size() + (meeting.distance ? 3 : kMostSwapsPerMeeting);
    for (std::size_t index = 0; index < slots.size() && swaps.size() < most; ++index) {
      const Value& value = *slots[index].value;
      for (const Value& word : words_to_meet(meeting, slots[index])) {
        Tried child{parent.chosen, parent.seen.marks};
        if (!mutator_.offer(slots_of(probe_, child.chosen)[index], word)) {
          if (!meeting.distance && !value.is_array() && !value.is_dictionary()) {
            result_.fenced.insert(meeting.comparison);
          }
        } else if (swaps.size() < most) {
          add_if_new(std::move(child), swaps);
        }
      }
    }
  }

  /// A length is no slot that a climb could move.
  void add_resized(const Tried& parent, const Meeting& meeting, std::vector<Tried>& swaps) {
    ChosenCase chosen = parent.chosen;
    const std::vector<Slot> slots =
        meeting.distance ? slots_of(probe_, chosen) : std::vector<Slot>();
    const std::size_t most = swaps.size() + kMostResized;
    for (std::size_t index = 0; index < slots.size() && swaps.size() < most; ++index) {
      for (const std::int64_t length : lengths_to_meet(meeting, slots[index])) {
        Tried child{parent.chosen, parent.seen.marks};
        if (mutator_.resize(slots_of(probe_, child.chosen)[index], length)) {
          add_if_new(std::move(child), swaps);
        }
      }
    }
  }

  void add_if_new(Tried child, std::vector<Tried>& batch) {
    if (sent_.insert(inputs_key(child.chosen.in, child.chosen.state)).second) {
      mend_references(child.chosen);
      batch.push_back(std::move(child));
    }
  }

  /// Nudges each number, by a little and by more, to learn which comparisons it moves.
  void add_climbs(const Tried& parent, std::vector<Climb>& climbs) {
    std::vector<const Meeting*> meetings;
    for (const Meeting& meeting : parent.seen.meetings) {
      if (meeting.distance && is_worth_trying(parent, meeting, 1)) {
        meetings.push_back(&meeting);
      }
    }
    ChosenCase chosen = parent.chosen;
    const std::vector<Slot> slots = slots_of(probe_, chosen);
    std::vector<Tried> batch;
    std::vector<std::pair<std::size_t, Value>> nudges;
    if (!meetings.empty()) {
      nudges = nudges_of(slots);
    }
    batch.reserve(nudges.size());
    for (const auto& [slot, number] : nudges) {
      batch.push_back(with_number(parent, slot, number));
    }
    attempt(batch);
    for (const Meeting* meeting : meetings) {
      std::set<std::size_t> used;
      for (std::size_t index = 0; index < batch.size(); ++index) {
        const auto& [slot, number] = nudges[index];
        const std::optional<double> distance = distance_at(batch[index].seen, meeting->comparison);
        if (distance && distance != meeting->distance && std::ssize(used) < kApproachesPerMeeting &&
            used.insert(slot).second) {
          climbs.push_back(
              {&parent, slot, meeting,
               Approach(*slots[slot].domain, {slots[slot].value->as_float(), *meeting->distance},
                        {number.as_float(), *distance}),
               (*distance - *meeting->distance) /
                   (number.as_float() - slots[slot].value->as_float())});
        }
      }
    }
  }

  std::vector<std::pair<std::size_t, Value>> nudges_of(const std::vector<Slot>& slots) {
    std::vector<std::pair<std::size_t, Value>> nudges;
    const std::size_t first = mutator_.values.up_to(slots.size());
    for (std::size_t step = 0; step < slots.size() && nudges.size() < 2 * kMostNudgedSlots;
         ++step) {
      const std::size_t index = (first + step) % slots.size();
      const Domain& domain = *slots[index].domain;
      const Value& value = *slots[index].value;
      if (!domain.holds_number(value) || !std::isfinite(value.as_float())) {
        continue;
      }
      const double at = value.as_float();
      const double little = domain.step.value_or(value.is_int() ? 1 : 0.0625);
      for (const double size : {little, 64 * little + std::abs(at) / 2}) {
        Value number = nearest_number(domain, at > 0 ? at - size : at + size);
        number = number == value ? nearest_number(domain, at > 0 ? at + size : at - size) : number;
        if (number != value && domain.holds_number(number)) {
          nudges.emplace_back(index, std::move(number));
        }
      }
    }
    return nudges;
  }

  /// All take their steps together, since a batch costs much more than a call.
  void climb(std::vector<Climb>& climbs) {
    for (bool is_moving = true; is_moving && left_ > 0;) {
      std::vector<Tried> batch;
      std::vector<std::pair<Climb*, std::size_t>> moving;
      for (Climb& each : climbs) {
        const Array numbers = each.approach.next();
        if (!numbers.empty()) {
          moving.emplace_back(&each, batch.size());
        }
        for (const Value& number : numbers) {
          batch.push_back(with_number(*each.parent, each.slot, number));
        }
      }
      attempt(batch);
      for (const auto& [each, index] : moving) {
        each->approach.tell(distance_at(batch[index].seen, each->meeting->comparison));
      }
      is_moving = !moving.empty();
    }
    for (const Climb& each : climbs) {
      if (each.approach.has_crossed()) {
        is_worth_trying(*each.parent, *each.meeting, 1);
      } else if (each.approach.is_fenced() && progress_[each.meeting->comparison].gap > 0) {
        result_.fenced.insert(each.meeting->comparison);
      }
    }
  }

  void change_at_random() {
    std::vector<Tried> batch;
    ValueSource& values = mutator_.values;
    while (batch.size() < std::min(kChangesPerRound, left_)) {
      // The latest parents are the deepest.
      const std::size_t last = corpus_.size() - 1;
      const Tried& parent = corpus_[std::max(values.up_to(last), values.up_to(last))];
      batch.push_back({mutator_.changed(probe_, parent.chosen)});
      if (values.chance(0.3)) {
        batch.back().chosen.seed = static_cast<std::int64_t>(values.bits() >> 16);
      }
    }
    attempt(batch);
  }

  struct Progress {
    /// Each with whether the case was clean.
    std::set<std::pair<int, bool>> signs;
    double gap = HUGE_VAL;
    int steps = 0;
  };

  const Probe& probe_;
  const SearchPlan& plan_;
  const RunCases& run_;
  std::size_t left_;
  std::size_t to_earn_ = 0;
  bool is_cut_ = false;
  Mutator mutator_;
  Novelty novelty_;
  std::vector<Tried> found_;
  /// The cases to change further. Adding one moves none.
  std::deque<Tried> corpus_;
  std::size_t swapped_ = 0;
  std::size_t expanded_ = 0;
  std::set<std::string> sent_;
  std::set<std::uint32_t> erring_marks_;
  std::set<std::uint32_t> reseeded_;
  std::set<std::uint32_t> rescued_;
  std::map<std::uint32_t, Progress> progress_;
  /// By comparison and circumstance.
  std::map<std::pair<std::uint32_t, std::uint32_t>, int> tries_;
  SteeredCases result_;
};

}  // namespace

SteeredCases steer_cases(const Probe& probe, const SearchPlan& plan,
                         const std::vector<ChosenCase>& given,
                         const std::vector<ChosenCase>& stored, const RunCases& run) {
  return CaseSearch(probe, plan, run).search(given, stored);
}

}  // namespace gdparity::inputs
