#include "history.hpp"

namespace gdparity::reports {
namespace {

/// Names, by the words that go before them. Their order is that of the sentences.
enum ItemChange : std::uint8_t { kNewlyFails, kFailsWorse, kSetsAside, kGone, kResized, kAdded };
constexpr std::string_view kVerbs[] = {"newly fails",
                                       "fails worse on",
                                       "newly sets aside",
                                       "no longer counts",
                                       "counts a different number of cases for",
                                       "adds"};
using Names = std::map<ItemChange, std::vector<std::string_view>>;

/// Excluded, forked, adopted or not comparable: neither a pass nor a failure.
std::uint64_t set_aside(const Counts& counts) {
  return counts.total() - counts[Status::kPassed] - counts.failing();
}

void compare_item(const Item* before, const Item& now, bool same_inputs, Names& names) {
  const Counts earlier = before != nullptr ? before->counts : Counts{};
  const auto note = [&](ItemChange change, bool happened) {
    if (happened) {
      names[change].push_back(now.name);
    }
  };
  note(kNewlyFails, now.counts.failing() > 0 && earlier.failing() == 0);
  note(kAdded, before == nullptr);
  if (before != nullptr && same_inputs) {
    note(kFailsWorse, earlier.failing() > 0 && (now.counts.failing() > earlier.failing() ||
                                                now.shortfall > before->shortfall));
    note(kSetsAside, set_aside(now.counts) > set_aside(earlier));
    note(kResized, now.counts.total() != earlier.total());
  }
}

Names compare_items(const Run& before, const Run& now) {
  std::map<ItemKey, const Item*> earlier;
  for (const Item& item : before.items) {
    earlier[key_of(item)] = &item;
  }
  Names names;
  for (const Item& item : now.items) {
    const auto found = earlier.extract(key_of(item));
    compare_item(found ? found.mapped() : nullptr, item, now.kind != RunKind::kFuzz, names);
  }
  if (!is_a_part(now)) {
    for (const auto& [key, item] : earlier) {
      names[kGone].push_back(item->name);
    }
  }
  return names;
}

}  // namespace

std::vector<RunChange> changes(const Run* before, const Run& now) {
  std::vector<RunChange> sentences;
  if (is_a_part(now)) {
    sentences.push_back({"is partial, so its counts are not compared with any other's"});
  }
  if (before == nullptr) {
    return sentences;
  }
  if (!before->items.empty() && !now.items.empty()) {
    for (const auto& [change, names] : compare_items(*before, now)) {
      sentences.push_back({kVerbs[change], {names.begin(), names.end()}, change <= kGone});
    }
  } else if (!is_a_part(now) && set_aside(now.counts()) > set_aside(before->counts())) {
    sentences.push_back(
        {"sets more aside as excluded, forked, adopted or not comparable", {}, true});
  }
  if (before->provenance.lock != now.provenance.lock) {
    sentences.push_back({"has another lock: the references changed"});
  }
  return sentences;
}

}  // namespace gdparity::reports
