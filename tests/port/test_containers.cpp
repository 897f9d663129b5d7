#include <algorithm>
#include <functional>
#include <memory>
#include <numeric>
#include <string>
#include <variant>
#include <vector>

#include "bits.hpp"

namespace {

std::vector<int> tags(int count) {
  std::vector<int> items(count);
  std::iota(items.begin(), items.end(), 0);
  return items;
}

TEST(Sort, KeepsSixteenTiesAndReversesSeventeen) {
  const auto tied = [](int, int) { return false; };
  auto sixteen = tags(16);
  auto seventeen = tags(17);
  gd::sort_custom(sixteen, tied);
  gd::sort_custom(seventeen, tied);
  std::reverse(seventeen.begin(), seventeen.end());
  EXPECT_EQ(sixteen, tags(16));
  EXPECT_EQ(seventeen, tags(17));
}

TEST(Sort, IsStableUpToSixteenElements) {
  gd::GlobalRandom random(1);
  for (int round = 0; round < 500; ++round) {
    auto items = tags(round % 17);
    random.shuffle(items);
    auto stable = items;
    const auto less = [](int a, int b) { return a % 3 < b % 3; };
    gd::sort_custom(items, less);
    std::stable_sort(stable.begin(), stable.end(), less);
    ASSERT_EQ(items, stable);
  }
}

TEST(Sort, LosesNothingWhateverTheComparisonAnswers) {
  gd::GlobalRandom random(1);
  const std::vector<std::function<bool(int, int)>> comparisons{
      [](int, int) { return true; }, [](int a, int b) { return a % 3 <= b % 3; },
      [](int a, int b) { return a != b; }, [&](int, int) { return random.randf() < 0.5; },
      [&](int, int) { return random.randf() < 0.95; }};
  for (const auto& less : comparisons) {
    for (int count = 0; count < 200; ++count) {
      auto items = tags(count);
      gd::sort_custom(items, less);
      gd::sort(items);
      ASSERT_EQ(items, tags(count));
    }
  }
}

TEST(Sort, MovesElementsThatCannotBeCopied) {
  std::vector<std::unique_ptr<int>> items;
  items.reserve(40);
  for (const int tag : tags(40)) {
    items.push_back(std::make_unique<int>(tag * 7 % 40));
  }
  gd::sort_custom(items, [](const auto& a, const auto& b) { return *a < *b; });
  for (const int tag : tags(40)) {
    EXPECT_EQ(*items[tag], tag);
  }
}

TEST(Bsearch, FindsEitherEndOfARun) {
  const std::vector items{1, 2, 2, 2, 3};
  EXPECT_EQ(gd::bsearch(items, 2), 1);
  EXPECT_EQ(gd::bsearch(items, 2, false), 4);
  EXPECT_EQ(gd::bsearch(std::vector<int>(), 2), 0);
}

TEST(Dictionary, KeepsThePlaceOnOverwritingButNotOnErasing) {
  gd::Dictionary<std::string, int> d{{"c", 1}, {"a", 2}, {"b", 3}};
  d["c"] = 4;
  EXPECT_TRUE(d.erase("a"));
  EXPECT_FALSE(d.erase("a"));
  d["a"] = 5;
  EXPECT_EQ(d.keys(), (std::vector<std::string>{"c", "b", "a"}));
  EXPECT_EQ(d.values(), (std::vector{4, 3, 5}));
  EXPECT_THROW(d.at("missing"), gd::Error);
}

TEST(Dictionary, HasOneKeyForZerosAndOneForNansButTwoForOne) {
  gd::Dictionary<std::variant<std::int64_t, double>, int> d;
  for (const double key : {0.0, -0.0, kNan, -kNan, 1.0}) {
    d[key] += 1;
  }
  d[1] = 7;
  EXPECT_EQ(d.values(), (std::vector{2, 2, 1, 7}));
}

TEST(Dictionary, KeepsReferencesWhileItGrowsAndCopiesApart) {
  gd::Dictionary<std::string, std::string> d{{"first", std::string(40, 'x')}};
  for (const int tag : tags(100)) {
    d[gd::str(tag)] = d["first"];
  }
  auto copy = d;
  d.erase(d.begin()->first);
  d.clear();
  const auto moved = std::move(copy);
  EXPECT_TRUE(d.is_empty());
  EXPECT_EQ(moved.size(), 101);
  EXPECT_EQ(moved["99"], moved["first"]);
}

}  // namespace
