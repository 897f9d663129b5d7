#include "novelty.hpp"

#include <algorithm>
#include <cmath>

#include "gdparity/protocol/value_json.hpp"

namespace gdparity::inputs {
namespace {

constexpr std::size_t kResultsPerMark = 6;
constexpr int kKeysPerComparison = 24;

std::vector<std::uint32_t> drawn_events(const Observation& seen) {
  if (!seen.seed || !seen.is_clean) {
    return {};
  }
  std::vector<std::uint32_t> events = seen.marks;
  for (const Meeting& meeting : seen.meetings) {
    if (!meeting.distance && side_of(meeting) == Side::kEqual) {
      events.push_back(~meeting.comparison);
    }
  }
  return events;
}

}  // namespace

bool are_alike(const Value& a, const Value& b) {
  if (a.is_text() && b.is_text()) {
    return a.as_text() == b.as_text();
  }
  return (a.is_float() && b.is_number()) || (a.is_number() && b.is_float())
             ? a.as_float() == b.as_float()
             : a == b;
}

Side side_of(const Meeting& meeting) {
  if (meeting.is_part && !are_alike(meeting.left, meeting.right)) {
    const std::string& part = meeting.left.as_text();
    const std::string& whole = meeting.right.as_text();
    return whole.starts_with(part)                 ? Side::kJustBelow
           : whole.ends_with(part)                 ? Side::kJustAbove
           : whole.find(part) != std::string::npos ? Side::kWithin
                                                   : Side::kAbove;
  }
  if (!meeting.distance) {
    const auto is_left = [&](const Value& other) { return are_alike(meeting.left, other); };
    const bool is_list = meeting.right.kind() == Value::Kind::kArray;
    return (is_list ? std::ranges::any_of(meeting.right.as_array(), is_left)
                    : is_left(meeting.right))
               ? Side::kEqual
               : Side::kAbove;
  }
  const double distance = *meeting.distance;
  const double near = meeting.left.is_int() || meeting.right.is_int() ? 1 : 1e-3;
  if (std::abs(distance) > near) {
    return distance < 0 ? Side::kBelow : Side::kAbove;
  }
  return distance == 0 ? Side::kEqual : distance < 0 ? Side::kJustBelow : Side::kJustAbove;
}

std::vector<std::uint32_t> circumstances(const Meeting& meeting, const Observation& seen,
                                         const std::vector<std::uint32_t>& marks) {
  std::vector<std::uint32_t> all(std::ranges::lower_bound(marks, meeting.first_mark),
                                 std::ranges::lower_bound(marks, meeting.end_mark));
  for (const Meeting& other : seen.meetings) {
    if (other.is_get && other.first_mark == meeting.first_mark && side_of(other) != Side::kEqual) {
      all.push_back(~other.comparison);
    }
  }
  return all;
}

std::vector<std::uint32_t> Novelty::short_of_seeds(const Observation& seen) {
  std::vector<std::uint32_t> events = drawn_events(seen);
  std::erase_if(events, [&](std::uint32_t event) {
    const std::size_t count = seeds_[event].size();
    return count >= kSeedsPerMark || (drawing_majority_ > 0 && count == all_seeds_.size());
  });
  return events;
}

bool Novelty::has_enough_results(std::uint32_t mark) const {
  const auto results = results_.find(mark);
  return results != results_.end() && results->second.size() == kResultsPerMark;
}

bool Novelty::add(const Observation& seen, const std::vector<std::uint32_t>& context) {
  bool is_new = false;
  if (!seen.is_clean) {
    return false;
  }
  for (const std::uint32_t mark : seen.marks) {
    std::set<std::uint64_t>& results = results_[mark];
    is_new |= results.size() < kResultsPerMark && results.insert(seen.result).second;
  }
  drawing_majority_ += seen.seed ? 1 : -1;
  for (const std::uint32_t event : short_of_seeds(seen)) {
    is_new |= !seeds_[event].contains(*seen.seed);
  }
  for (const std::uint32_t event : drawn_events(seen)) {
    seeds_[event].insert(*seen.seed);
    all_seeds_.insert(*seen.seed);
  }
  for (const Meeting& meeting : seen.meetings) {
    const Side side = side_of(meeting);
    if (side == Side::kBelow || side == Side::kAbove) {
      continue;
    }
    for (const std::vector<std::uint32_t>* marks : {&seen.marks, &context}) {
      for (const std::uint32_t each : circumstances(meeting, seen, *marks)) {
        is_new |=
            boundaries_.insert({meeting.comparison, static_cast<std::uint32_t>(side), each}).second;
      }
    }
    if (int& count = key_counts_[meeting.comparison];
        meeting.right.kind() == Value::Kind::kArray && count < kKeysPerComparison &&
        keys_.emplace(meeting.comparison, to_json(meeting.left)).second) {
      ++count;
      is_new = true;
    }
  }
  return is_new;
}

}  // namespace gdparity::inputs
