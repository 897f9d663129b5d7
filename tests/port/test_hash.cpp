#include <optional>
#include <string>
#include <tuple>
#include <variant>
#include <vector>

#include "bits.hpp"

namespace {

TEST(Hash, TakesTextByCodePoint) {
  EXPECT_EQ(gd::hash(""), 5381);
  EXPECT_EQ(gd::hash("hello"), 261238937);
  EXPECT_EQ(gd::hash(std::string("é")), 177806);
  EXPECT_EQ(gd::hash(u8"\U0001F600"), 306085);
}

std::uint32_t by_character(std::string_view text) {
  std::uint32_t hash = 5381;
  while (!text.empty() && text[0] != 0) {
    const auto next = gd::detail::first_code_point(text);
    hash = hash * 33 + next.value;
    text.remove_prefix(next.bytes);
  }
  return hash;
}

TEST(Hash, ReadsWordsAsItReadsCharactersAtEveryLengthAndPlace) {
  using namespace std::string_view_literals;
  for (const auto piece :
       {""sv, "\0"sv, "\x01"sv, "\x7F"sv, "é"sv, "€"sv, "\xF0\x9F"sv, "\xFF"sv}) {
    for (std::size_t length = 0; length <= 42; ++length) {
      for (std::size_t place = 0; place <= length; ++place) {
        const std::string text =
            std::string("~z}y|x{w Quick brown fox!? JUMPS over 1 dog", length).insert(place, piece);
        // An exact allocation lets the address sanitizer see any read beyond the text.
        const std::vector<char> exact(text.begin(), text.end());
        ASSERT_EQ(gd::hash(std::string_view(exact.data(), exact.size())), by_character(text))
            << text;
      }
    }
  }
}

TEST(Hash, TellsNumberTypesApart) {
  EXPECT_EQ(gd::hash(0), 720020139);
  EXPECT_EQ(gd::hash(1), 357654460);
  EXPECT_EQ(gd::hash(-1), 532412650);
  EXPECT_EQ(gd::hash(nullptr), 0);
  EXPECT_EQ(gd::hash(true), 1);
  EXPECT_EQ(gd::hash(1.0), 3617861189);
  EXPECT_EQ(gd::hash(0.1), 3628020638);
  EXPECT_EQ(gd::hash(gd::Vector2(1, 2).x), 3617861189);
  EXPECT_EQ(gd::hash(gd::Vector2i(1, 2).x), 357654460);
}

TEST(Hash, HasOneZeroAndOneNan) {
  EXPECT_EQ(gd::hash(0.0), 546098158);
  EXPECT_EQ(gd::hash(-0.0), 546098158);
  EXPECT_EQ(gd::hash(kNan), 971070090);
  EXPECT_EQ(gd::hash(-kNan), 971070090);
}

TEST(Hash, TakesVectors) {
  EXPECT_EQ(gd::hash(gd::Vector2(1, 2)), 4195279070);
  EXPECT_EQ(gd::hash(gd::Vector2i(1, 2)), 1113364374);
}

TEST(Hash, TakesSequencesAndTuplesAsArrays) {
  EXPECT_EQ(gd::hash(std::vector<int>()), 4100093049);
  EXPECT_EQ(gd::hash(std::vector{1, 2}), 4002157302);
  EXPECT_EQ(gd::hash(std::tuple(std::optional(1), std::variant<double, int>(2))), 4002157302);
}

TEST(Hash, DependsOnTheOrderOfEqualDictionaries) {
  const gd::Dictionary<std::string, int> forward{{"a", 1}, {"b", 2}};
  const gd::Dictionary<std::string, int> backward{{"b", 2}, {"a", 1}};
  EXPECT_TRUE(forward == backward);
  EXPECT_EQ(gd::hash(forward), 3047696024);
  EXPECT_EQ(gd::hash(backward), 3651836896);
}

TEST(Hash, TakesPackedArrays) {
  EXPECT_EQ(gd::hash(gd::PackedByteArray{1, 2}), 1731339993);
  EXPECT_EQ(gd::hash(gd::PackedInt32Array{1, 2}), 790755381);
  EXPECT_EQ(gd::hash(gd::PackedInt64Array{1, 2}), 2866869824);
  EXPECT_EQ(gd::hash(gd::PackedFloat32Array{1, 2}), 4195279070);
  EXPECT_EQ(gd::hash(gd::PackedFloat64Array{1, 2}), 1269898607);
  EXPECT_EQ(gd::hash(gd::PackedByteArray()), 546098158);
  EXPECT_EQ(gd::hash(gd::PackedFloat32Array()), 873697370);
  EXPECT_EQ(gd::hash(gd::PackedStringArray()), 133200997);
}

}  // namespace
