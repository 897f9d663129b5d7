#pragma once

#include <functional>
#include <map>

#include "base/lists.hpp"
#include "formats/value_text.hpp"

namespace gdparity::foreign {

/// Hands on the last row of each tick and key, in the order of ticks. A rollback reaches back only
/// a little, so memory stays flat.
template <class Item>
class LastWords {
 public:
  explicit LastWords(std::function<void(const Item&)> take) : take_(std::move(take)) {}

  void add(std::int64_t tick, std::string key, Item item, const Place& place) {
    if (settled_ && tick <= *settled_) {
      throw Error(place,
                  fmt::format("{} comes again after more than {}", tick, counted(kReach, "tick")),
                  "That is no rollback: give each run a file of its own.");
    }
    std::vector<Word>& words = ticks_[tick];
    if (Word* earlier = find_first(words, [&](const Word& word) { return word.first == key; })) {
      earlier->second = std::move(item);
      ++replaced_;
    } else {
      words.emplace_back(std::move(key), std::move(item));
    }
    settle_down_to(kReach);
  }

  /// Returns how many rows were replaced.
  std::uint64_t finish() {
    settle_down_to(0);
    return replaced_;
  }

 private:
  using Word = std::pair<std::string, Item>;
  static constexpr std::size_t kReach = 1000;

  void settle_down_to(std::size_t ticks) {
    for (; ticks_.size() > ticks; ticks_.erase(ticks_.begin())) {
      settled_ = ticks_.begin()->first;
      for (const Word& word : ticks_.begin()->second) {
        take_(word.second);
      }
    }
  }

  std::function<void(const Item&)> take_;
  std::map<std::int64_t, std::vector<Word>> ticks_;
  std::optional<std::int64_t> settled_;
  std::uint64_t replaced_ = 0;
};

}  // namespace gdparity::foreign
