#include <cmath>
#include <random>

#include "fixture.hpp"

namespace gdparity::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;
using Foreign = Compare;
using Pairs = std::vector<std::pair<const char*, const char*>>;

std::string printouts(const std::string& godot, const std::string& csharp,
                      const CompareOptions& options = {}) {
  const fs::path folder = source_folder() / "tests/foreign/printouts";
  return summary(compare_paths(folder / "godot" / godot, folder / "csharp" / csharp, options));
}

TEST(Printouts, EveryFormatOfGodotMeetsEveryFormatOfCSharp) {
  for (const char* csharp : {"rows.json", "rows.jsonl", "invariant.csv", "german.csv"}) {
    SCOPED_TRACE(csharp);
    EXPECT_EQ(printouts("full.json", csharp), "same 0/12");
    EXPECT_EQ(printouts("full.jsonl", csharp, {.keys = {"id"}}), "same 0/12");
    for (const char* godot : {"default.json", "table.csv", "table.tsv"}) {
      // All ratios but 7 / 7 have more digits than Godot prints.
      EXPECT_EQ(printouts(godot, csharp), "inconclusive 11/12 lossy-text") << godot;
      EXPECT_EQ(printouts(godot, csharp, {.ignore = {"ratio"}}), "same 0/12") << godot;
    }
  }
  for (const char* csharp : {"invariant.txt", "german.txt"}) {
    EXPECT_EQ(printouts("printed.txt", csharp), "inconclusive 11/12 lossy-text");
    EXPECT_EQ(printouts("printed.txt", csharp, {.tolerance = "printed"}), "same 0/12");
  }
}

TEST(Printouts, ShowTheirMistakes) {
  EXPECT_EQ(printouts("bits.txt", "bits.txt"), "same 0/40");
  EXPECT_EQ(printouts("thirds.txt", "thirds.txt"), "inconclusive 40/40 lossy-text");
  EXPECT_EQ(printouts("rolls.txt", "rolls.txt"), "different 40/40 wrong-generator");
  EXPECT_EQ(printouts("rounded.txt", "rounded.txt"), "different 10/40 rounding-tie");
}

TEST_F(Foreign, OneValueInManySpellings) {
  for (const auto& [first, second] : Pairs{{"35.0", "35"},
                                           {"1e-05", "1E-05"},
                                           {"0.1", "0x1.999999999999ap-4"},
                                           {"<null>", "Null"},
                                           {"0.1", "0.10000000000000001"},
                                           {"nan", "-nan(ind)"},
                                           {"-0.0", "-0"},
                                           {"1.50ms", "1.5ms"},
                                           {"0.5", "f32:3f000000"},
                                           {"(1.0, 2.5, 3.0)", "<1, 2.5, 3>"},
                                           {"[1, 2]", "[1,2]"},
                                           {"(3,4) 1.0", "(3,4) 1"},
                                           {"1.5 [2,3]", "1,5 [2,3]"},
                                           {"3,4 1.0", "3,4 1"},
                                           {"1e+17", "100000000000000000"}}) {
    EXPECT_EQ(of("txt", fmt::format("x {}", first), fmt::format("x {}", second)), "same 0/1")
        << first;
  }
}

TEST_F(Foreign, WhatOnlyLooksAlikeDiffers) {
  for (const auto& [first, second] : Pairs{{"9007199254740993", "9007199254740992"},
                                           {"9007199254740993", "9007199254740992.0"},
                                           {"18446744073709551615", "-1"},
                                           {"99999999999999999999998", "99999999999999999999999"},
                                           {"5", "5.3"},
                                           {"0.666", "0.6667"},
                                           {"1.10.2", "1.1.2"},
                                           {"0e123456", "0e654321"},
                                           {"007", "7"},
                                           {"+5", "5"},
                                           {"1_000", "1000"},
                                           {"1e3", "1000"},
                                           {"12e-1", "1.2"},
                                           {".5", "0.5"},
                                           {"1,05", "1,5"},
                                           {"3,4", "3,40"},
                                           {"3,0", "3"},
                                           {"12:05", "12:5"},
                                           {"0.1234567890123456789012", "0.1234567890123456789013"},
                                           {"Bat", "bat"},
                                           {"a b", "a  b"},
                                           {"(3,4)", "(3,40)"},
                                           {"-0.0", "0"},
                                           {"true", "1"},
                                           {"null", "nan"},
                                           {"inf", "-inf"},
                                           {"1 2", "1 2 3"},
                                           {"(1, 2)", "[1, 2]"},
                                           {"0x10000000000000001", "0x10000000000000002"},
                                           {"0.25", "-0.251"}}) {
    EXPECT_THAT(of("txt", fmt::format("x {}", first), fmt::format("x {}", second)),
                StartsWith("different 1/1"))
        << first;
  }
  for (const auto& [first, second] : Pairs{{"5", R"("5")"},
                                           {R"("1.0")", R"("1")"},
                                           {"null", R"("")"},
                                           {R"("Nan")", R"("NaN")"},
                                           {"[]", "{}"},
                                           {R"({"a":1})", R"({"A":1})"},
                                           {R"({"a":null})", "{}"},
                                           {"[[1],2]", "[[1,2]]"},
                                           {R"({"a":1,"a":2})", R"({"a":2,"a":1})"}}) {
    EXPECT_THAT(of("json", fmt::format("[{}]", first), fmt::format("[{}]", second)),
                StartsWith("different 1/1"))
        << first;
  }
}

TEST_F(Foreign, LostDigitsAreInconclusive) {
  for (const auto& [first, second] : Pairs{{"0.333333", "0.33333334"},
                                           {"0.1", "0.10000000149011612"},
                                           {"0.0", "1E-15"},
                                           {"1.23457e+06", "1234567"},
                                           {"1", "1.0000000000000002"},
                                           {"0.0", "-0"},
                                           {"0.67", "0x1.5555555555555p-1"},
                                           {"10.0", "9.99999999999999"}}) {
    EXPECT_EQ(of("txt", first, second), "inconclusive 1/1 lossy-text") << first;
  }
  // The second row shows that this printer would have written 0.54.
  EXPECT_EQ(of("txt", "0.5\n0.125", "0.54\n0.125"), "different 1/2");
  EXPECT_EQ(of("txt", "0.33\n7", "0.333\n8"), "different 2/2");
  EXPECT_THAT(run("gdparity compare a.txt b.txt --tolerance printed"), Exits(1, "1 tolerated"));
}

TEST_F(Foreign, LongDecimalsAreEqualJustWhereTheyReadAsOneDouble) {
  std::mt19937_64 random(3);
  std::string first;
  std::string second;
  std::uint64_t equal = 0;
  for (int row = 0; row < 20'000; ++row) {
    // On and around the point halfway between two doubles.
    const double number = std::ldexp(static_cast<double>(random() >> 11) - 0x1p52, row % 70 - 75);
    const long double half = (static_cast<long double>(std::nextafter(number, 0)) - number) / 2;
    const long double near = number + half * (1 + (static_cast<int>(random() % 41) - 20) / 2000.0L);
    const std::string text = fmt::format("{:.{}e}", near, 16 + row % 4);
    equal += std::stod(text) == number ? 1 : 0;
    first += fmt::format("{}\t{}\n", row, number);
    second += fmt::format("{}\t{}\n", row, text);
  }
  EXPECT_EQ(compare("tsv", first, second).counts().equal, equal);
}

TEST_F(Foreign, AFloat32IsKnownByItsNineDigits) {
  EXPECT_THAT(of("txt", lines(60, [](int x) { return fmt::format("{} {:.14g}", x, x / 7.3F); }),
                 lines(60, [](int x) { return fmt::format("{} {:.9g}", x, x * (1 / 7.3F)); })),
              testing::EndsWith("last-bit"));
}

TEST_F(Foreign, OnlyBitsAndIntegersAreExact) {
  EXPECT_TRUE(compare("txt", "hp 5 f64:3fe0000000000000", "hp 5 0x1p-1").is_exact());
  EXPECT_FALSE(compare("csv", "a;b\n1;0,5", "a;b\n1;0,5").is_exact());
  EXPECT_FALSE(compare("txt", "hp 5\nhp 0.5", "hp 5\nhp 0.5").is_exact());
  EXPECT_THAT(run("gdparity compare a.txt b.txt"), Exits(0, "same, as printed, bits not proven"));
  EXPECT_THAT(run("gdparity compare a.txt b.txt"), Exits(0, "DoubleToInt64Bits"));
}

TEST_F(Foreign, TolerancesSpareIntegers) {
  EXPECT_EQ(of("txt", "1.0", "1.25", {.tolerance = "abs:0.25"}), "same 0/1");
  EXPECT_EQ(of("txt", "1.0", "1.26", {.tolerance = "abs:0.25"}), "different 1/1");
  EXPECT_EQ(of("txt", "1000", "1000.9", {.tolerance = "rel:1e-3"}), "same 0/1");
  EXPECT_EQ(of("txt", "1000", "1001", {.tolerance = "rel:0.5"}), "different 1/1");
  EXPECT_EQ(of("txt", "1.0", "inf", {.tolerance = "rel:2"}), "different 1/1");
}

TEST_F(Foreign, TablesAsSpreadsheetsSaveThem) {
  const char* clean = "id,name,hp\n1,\"a\nb\",1.5\n2,c,\n";
  for (const char* saved : {"\xEF\xBB\xBFID;Name;HP\r\n1;\"a\r\nb\";1,5\r\n;;\r\n2;c;\r\n",
                            "Monsters,,\n\nid,name,hp,\n1,\"a\nb\",1.500,\n2,c\n",
                            "sep=;\nhp;id;name\n1,500; 1 ;\"a\nb\"\nNULL;\"2\";c",
                            "Godot Engine v3.6\n\nid\tname\thp\n1\t\"a\nb\"\t1.5\n2\tc\tNull\n"}) {
    EXPECT_EQ(of("CSV", clean, saved), "same 0/2") << saved;
    EXPECT_THAT(run("gdparity compare a.CSV - <b.CSV"), Exits(0, "2 equal")) << saved;
  }
  EXPECT_EQ(of("csv", "hp\n1.5\n2.25", "hp\n1,5\n2,25"), "same 0/2");
  EXPECT_EQ(of("csv", "x,y\n1,2", "y,x\n1,2"), "different 1/1 order");
  EXPECT_EQ(of("csv", "x,X\n1,2", "X,x\n1,2"), "different 1/1 order");
  EXPECT_EQ(of("csv", "x,X\n1,2", "X,x\n2,1"), "same 0/1");
  EXPECT_EQ(of("csv", "x,y\n1,2", "x,y,z\n1,2,3"), "different 1/1");
  EXPECT_EQ(of("csv", "x,y\n1,2", "x,y\n1,2,3"), "different 1/1");
}

TEST_F(Foreign, WhatCannotBeReadNamesThePlace) {
  EXPECT_THAT(of("txt", "gold 1.0", "gold 1,000"),
              HasSubstr("b.txt:1: `1,000` may have a decimal"));
  EXPECT_EQ(of("txt", "gold 1.0", "gold 1,000", {.decimal = "comma"}), "same 0/1");
  EXPECT_EQ(of("txt", "gold 1.0", "gold 1,000", {.decimal = "point"}), "different 1/1");
  EXPECT_THAT(of("json", "[1,\n2]", "[1,\n{\"a\":\noops}]"), HasSubstr("b.json:3: `oops`"));
  EXPECT_THAT(of("json", "[1,\n2", "[1,\n2"), HasSubstr("a.json:2: "));
  EXPECT_THAT(of("jsonl", "{}\n{\"a\"", "{}\n{\"a\""), HasSubstr("a.jsonl:2: "));
  EXPECT_THAT(of("csv", "a,b\n1,\"x\n", "a,b\n1,\"x\n"), HasSubstr("a.csv:2: "));
  for (const auto& [extension, text] : Pairs{{"txt", ""},
                                             {"txt", "Godot Engine v4.6\n\n"},
                                             {"csv", "a,b\n"},
                                             {"json", "[]"},
                                             {"json", "{}"}}) {
    EXPECT_THAT(of(extension, text, text), HasSubstr("holds a case")) << text;
  }
  EXPECT_EQ(of("txt", "1\n2", ""), "different 2/2");
  EXPECT_EQ(of("txt", "1\n2", "1\r2\r"), "same 0/2");
  EXPECT_EQ(of("jsonl", "{}\n{}", "[\n{},\n{}\n]"), "same 0/2");
}

TEST_F(Foreign, AResultAboveTheHeaderIsNotTakenForATitle) {
  const auto under = [](const std::string& title) {
    return title + "\nid,hp\n1,2\n2,3\n3,4\n4,5\n";
  };
  for (const char* extension : {"csv", "txt"}) {
    for (const auto& [first, second] : Pairs{{"VICTORY", "DEFEAT"},
                                             {"sum a3f9", "sum b7c1"},
                                             {"damage: 120", ""},
                                             {"Run\nseed 1", "Run"},
                                             {"red\nblue", "blue\nred"}}) {
      EXPECT_EQ(of(extension, under(first), under(second)), "inconclusive 0/4") << first;
      EXPECT_EQ(of(extension, under(second), under(first), {.ignore = {"(title)"}}), "same 0/4");
    }
    EXPECT_EQ(of(extension, under("speed 1.0,"), under("speed 1")), "same 0/4");
    EXPECT_EQ(of(extension, under("Monsters"), under("")), "same 0/4");
  }
  EXPECT_EQ(of("csv", "hash a3f9\n1\n2", "1\n2"), "inconclusive 0/2");
  EXPECT_THAT(run("gdparity compare a.csv b.csv"), Exits(3, "--ignore '(title)'"));
}

TEST_F(Foreign, AFileHasOneDecimalMark) {
  EXPECT_THAT(of("csv", "id;x\n1;1,05\n2;2,5", "id;x\n1;1,5\n2;2,005"),
              StartsWith("different 2/2"));
  EXPECT_EQ(of("csv", "id,x\n1,\"0,05\"", "id,x\n1,\"0,5\""), "different 1/1");
  EXPECT_EQ(of("txt", "x 1,05", "x 1,5", {.decimal = "comma"}), "different 1/1");
  EXPECT_EQ(of("txt", "x 1,50", "x 1,5", {.decimal = "comma"}), "same 0/1");
  EXPECT_EQ(of("csv", "x;at\n0,5;(3,4)\n0,5;1,2,3", "x;at\n0,5;(3,40)\n0,5;1,20,3"),
            "different 2/2");
}

TEST_F(Foreign, OnlyNumbersAreReadAsNumbers) {
  // After a first decimal, cells take a faster way.
  for (const char* id : {"007", "+7", "7.", "7e0", "07.0", "70e-01"}) {
    EXPECT_EQ(of("csv", "a,b\n0.5,7", fmt::format("a,b\n0.5,{}", id)), "different 1/1") << id;
  }
  EXPECT_EQ(of("json", "[1e3]", "[1000]"), "same 0/1");
  EXPECT_THAT(of("json", "[7]", "[007]"), HasSubstr("`007` is no JSON value"));
}

TEST_F(Foreign, OnlyGodotsOwnBannerIsLeftOut) {
  const std::string banner = "Godot Engine v4.6.3.stable.official - https://godotengine.org\n";
  EXPECT_EQ(of("txt", banner + "Vulkan 1.3.277 - Forward+ - Using Device #0: AMD - RX\n\n1", "1"),
            "same 0/1");
  EXPECT_EQ(of("txt", banner + "Metal 5\n1", banner + "Metal 6\n1"), "different 1/2");
  EXPECT_EQ(of("txt", "Godot Engine v4.6 hash 5\n1", "Godot Engine v4.6 hash 6\n1"),
            "different 1/2");
}

TEST_F(Foreign, RowsWithoutAHeader) {
  EXPECT_EQ(of("txt", "[1, 2.0, <null>]\n[2, 0.5, <null>]", "[1, 2, null]\n[2, 0.5, null]"),
            "same 0/2");
  EXPECT_EQ(of("txt", "1\t2.0\t<null>\n2\t0.5\t<null>", "1\t2\t\n2\t0.5\t"), "same 0/2");
  EXPECT_EQ(of("tsv", "(1, 2)\t(3, 4)\n(5, 6)\t(7, 8)", "<1, 2>\t<3, 4>\n<5, 6>\t<7, 8>"),
            "same 0/2");
}

TEST_F(Foreign, OtherNamesAndTypesGetNoFalseCause) {
  const auto rows = [](const char* key) {
    return lines(20,
                 [&](int index) { return fmt::format(R"({{"{}":{}}})", key, index * 37 % 11); });
  };
  EXPECT_EQ(of("jsonl", rows("max_hp"), rows("MaxHp")), "different 20/20");
  EXPECT_EQ(of("json", "[5000000000.0]", "[705032704]"), "different 1/1 int-width");
  EXPECT_EQ(of("txt", "-2", "18446744073709551614"), "different 1/1 int-width");
  EXPECT_THAT(run("gdparity compare a.txt b.txt"), Exits(1, "18446744073709551614"));
}

TEST_F(Foreign, DiceShowTheirGeneratorWithoutTheirRange) {
  std::mt19937 first(7);
  std::mt19937 second(42);
  EXPECT_THAT(of("txt", lines(100, [&](int) { return std::to_string(first() % 6 + 1); }),
                 lines(100, [&](int) { return std::to_string(second() % 6 + 1); })),
              testing::EndsWith("wrong-generator"));
}

std::string monster(int index) { return fmt::format("monster {} hp {}", index, index * 37 % 101); }

TEST_F(Foreign, InsertedRowsAreReportedAsThat) {
  const std::string all = lines(3000, monster);
  const auto without = [](int first, int count) {
    return lines(3000 - count,
                 [&](int index) { return monster(index + (index >= first ? count : 0)); });
  };
  EXPECT_EQ(compare("txt", without(0, 1), all).counts().extra, 1U);
  EXPECT_EQ(of("txt", without(1500, 1), all), "different 1/3000");
  EXPECT_EQ(of("txt", all, without(2998, 1)), "different 1/3000");
  EXPECT_EQ(of("txt", all, without(700, 900)), "different 900/3000");
  EXPECT_EQ(
      of("txt", all,
         lines(3000,
               [](int index) { return (index % 10 == 5 ? "debug\n" : "") + monster(index); })),
      "different 300/3300");
  EXPECT_EQ(of("txt", all, without(0, 1) + monster(0)), "different 2/3001 order");
  EXPECT_EQ(of("txt", all, without(10, 1) + monster(3000)), "different 2/3001 stream-offset");
}

TEST_F(Foreign, InsertedElementsAreReportedAsThat) {
  const auto paths = [&](const std::string& first, const std::string& second,
                         const CompareOptions& options = {}) {
    std::string text;
    const Comparison comparison = compare("jsonl", first, second, options);
    for (const Difference& each : comparison.files[0].examples.at(0).differences) {
      text += (each.actual ? (each.expected ? " " : " +") : " -") + each.path;
    }
    return text;
  };
  const auto row = [](const char* list) { return fmt::format(R"({{"a":{}}})", list); };
  const auto log = [&](const char* list) {
    return "{\"version\":1,\"state\":{}}\n{\"version\":2,\"state\":" + row(list) + '}';
  };
  for (const auto& file : {std::function<std::string(const char*)>(row), {log}}) {
    EXPECT_EQ(paths(file("[2,3]"), file("[1,2.0,9,3]")), " +a.0 +a.2");
    EXPECT_EQ(paths(file("[1,2,3]"), file("[2,4]")), " a.0 a.1 -a.2");
    EXPECT_EQ(paths(file(R"([{"n":1,"t":1},{"n":2,"t":2}])"), file(R"([{"n":2,"t":9}])"),
                    {.ignore = {"*.t"}}),
              " -a.0");
    EXPECT_EQ(paths(file("[1,2,3]"), file("[2,3]"), {.ignore = {"a.0"}}), " a.1 -a.2");
  }
}

TEST_F(Foreign, AGapBeyondTheSearchNamesItsCure) {
  write("a.txt", lines(10'000, monster));
  write("b.txt", lines(5000, [](int index) { return monster(index + 5000); }));
  EXPECT_THAT(run("gdparity compare a.txt b.txt"), Exits(1, "only --key finds"));
  EXPECT_THAT(run("gdparity compare a.txt b.txt --key monster"),
              Exits(1, "5,000 equal + 5,000 missing"));
}

TEST_F(Foreign, DiceThatDifferAreNoInsertions) {
  std::mt19937 random(4);
  std::string first;
  std::string second;
  std::uint64_t changed = 0;
  for (int index = 0; index < 2000; ++index) {
    const auto roll = random() % 6;
    const auto other = random() % 2 == 0 ? roll : random() % 6;
    first += std::to_string(roll) + '\n';
    second += std::to_string(other) + '\n';
    changed += roll != other ? 1 : 0;
  }
  EXPECT_EQ(of("txt", first, second), fmt::format("different {}/2000", changed));
}

TEST_F(Foreign, KeysAndIgnoredPaths) {
  const char* first = R"([{"id":1,"m":{"t":5},"hp":3},{"id":2,"m":{"t":6},"hp":4}])";
  const char* second = R"([{"id":2.0,"m":{"t":8},"hp":4},{"id":1,"m":{"t":9},"hp":3}])";
  EXPECT_EQ(of("json", first, second, {.keys = {"id"}}), "different 2/2");
  EXPECT_THAT(run("gdparity compare a.json b.json --key id --ignore '*.t'"),
              Exits(0,
                    "same, as printed, bits not proven; ignored *.t (2 differing values); rows "
                    "matched by id"));
  EXPECT_THAT(run("gdparity compare a.json b.json --key name"),
              Exits(2, "a.json:1: this row has no"));
  EXPECT_EQ(of("csv", "k,v\na,1\na,1\nb,2", "K,v\nb,2\na,1", {.keys = {"k"}}), "different 1/3");
  EXPECT_EQ(of("txt", "id 1 hp 2\nid 2 hp 3", "id 2 hp 3\nid 1 hp 2", {.keys = {"id"}}),
            "same 0/2");
}

TEST_F(Foreign, OneDocumentShowsItsPatternValueByValue) {
  const auto document = [](double (*round)(double)) {
    return "{\"heals\":[" +
           lines(80, [&](int index) { return fmt::format("{},", round(index * 0.5)); }) + "0]}";
  };
  EXPECT_EQ(of("json", document(std::round), document(std::nearbyint)),
            "different 1/1 rounding-tie");
}

}  // namespace
}  // namespace gdparity::test
