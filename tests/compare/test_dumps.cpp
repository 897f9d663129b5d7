#include <bit>
#include <cmath>
#include <random>

#include "fixture.hpp"
#include "formats/trace.hpp"
#include "gdparity/godot/pcg32.hpp"
#include "gdparity/protocol/value_json.hpp"

namespace gdparity::test {
namespace {

using testing::HasSubstr;
using Dumps = Compare;

std::string header(int cases) { return header_line({"p", static_cast<std::size_t>(cases)}); }
std::string square(int index) {
  return fmt::format(R"({{"in":[{}],"out":{}}})", index, std::int64_t{index} * index);
}
std::string squares(int cases) { return header(cases) + lines(cases, square); }
std::string one_case(std::string_view out) {
  return header(1) + fmt::format("{{\"in\":[1],\"out\":{}}}\n", out);
}

TEST_F(Dumps, SpellingDoesNotCount) {
  const std::string plain = one_case(R"([1,"f32:3dcccccd","é",{"$PackedInt32Array":[2]}])");
  for (const char* line :
       {R"({ "in": [ 1 ], "out": [1, "f32:3DCCCCCD", "é", {"$PackedInt32Array": [2]}] })",
        R"({"out":["i:1","f64:3fb99999a0000000","é",{"$PackedInt32Array":[2]}],"in":[1]})",
        "\r\n{\"in\":[1],\"out\":[1,\"f32:3dcccccd\",\"\\u00e9\",[2]]}\r\n\r\n"}) {
    const Comparison result = compare("jsonl", plain, "\xEF\xBB\xBF" + header(1) + line);
    EXPECT_EQ(summary(result), "same 0/1") << line;
    EXPECT_TRUE(result.is_exact());
  }
}

TEST_F(Dumps, NearSpellingsAreOtherValues) {
  const std::vector<std::pair<const char*, const char*>> pairs = {
      {"1", "1.0"},
      {"0", "-0"},
      {"12", "123"},
      {"5", R"("5")"},
      {"[1,2]", "[1,2,3]"},
      {R"("a b")", R"("ab")"},
      {"[]", "{}"},
      {"1", "1e0"},
      {R"({"a":1,"b":2})", R"({"b":2,"a":1})"},
      {R"("f32:3dcccccd")", R"("f64:3fb999999999999a")"}};
  for (const auto& [first, second] : pairs) {
    EXPECT_THAT(of("jsonl", one_case(first), one_case(second)), HasSubstr("different 1/1"))
        << first;
    EXPECT_THAT(of("jsonl", one_case(second), one_case(first)), HasSubstr("different 1/1"))
        << first;
  }
  EXPECT_EQ(of("jsonl", squares(1), header(1) + R"({"in":[9],"out":0})"), "different 1/1");
}

TEST_F(Dumps, AnyOneBitOfAResultIsFound) {
  std::mt19937_64 random(20);
  for (int round = 0; round < 3 * 64; ++round) {
    const int kind = round / 64;
    const int cases = 1 + static_cast<int>(random() % (round % 16 == 0 ? 20'000 : 30));
    const int changed = static_cast<int>(random() % cases);
    // Without the exponent's top bit no float is NaN, before or after.
    const std::uint64_t bits = random() & ~0x6000000060000000U;
    const auto dump = [&](std::uint64_t flip, std::string_view space) {
      const std::uint64_t out = bits ^ flip;
      const Value values[] = {out, std::bit_cast<double>(out),
                              std::bit_cast<float>(static_cast<std::uint32_t>(out))};
      return header(cases) + lines(cases, [&](int index) {
               return fmt::format(R"({{"in":[{}],{}"out":{}}})", index, space,
                                  index == changed ? to_json(values[kind]) : "0");
             });
    };
    const std::uint64_t flip = std::uint64_t{1} << round % (kind == 2 ? 32 : 64);
    const Comparison result = compare("jsonl", dump(0, ""), dump(flip, round % 3 == 0 ? " " : ""));
    ASSERT_EQ(result.counts().changed, 1U) << round;
    EXPECT_THAT(result.files[0].examples[0].label, HasSubstr(fmt::format("case {},", changed + 1)));
  }
}

TEST_F(Dumps, EveryCaseMayDiffer) {
  const std::string overflowed = lines(40'000, [](int index) {
    return fmt::format(R"({{"in":[{}],"out":{}}})", index,
                       std::int64_t{index} * index + (1LL << 32));
  });
  EXPECT_EQ(of("jsonl", squares(40'000), header(40'000) + overflowed),
            "different 40000/40000 int-width");
}

TEST_F(Dumps, OneEnormousLine) {
  const std::string text(3 << 20, 'x');
  EXPECT_EQ(of("jsonl", one_case('"' + text + "a\""), one_case('"' + text + "b\"")),
            "different 1/1");
}

TEST_F(Dumps, AMissingCaseIsOneDifference) {
  const std::string without = lines(99, [](int index) { return square(index + (index >= 40)); });
  EXPECT_EQ(compare("jsonl", squares(100), header(99) + without).counts().missing, 1U);
  EXPECT_EQ(of("jsonl", header(99) + without, squares(100)), "different 1/100");
  EXPECT_EQ(of("jsonl", squares(100), squares(60)), "different 40/100");
}

TEST_F(Dumps, ADamagedDumpIsNeverSameEvenAsItself) {
  const std::string large = squares(30'000);
  const std::vector<std::pair<std::string, const char*>> damaged = {
      {"", "holds a case"},
      {header(3), "the header says 3 cases, but the file holds 0"},
      {header(0), "the dump holds no case"},
      {header(3) + lines(2, square), "but the file holds 2"},
      {header(3) + lines(4, square), "but the file holds 4"},
      {header(3).substr(0, 20), "a.jsonl:1: this is no dump's header"},
      {header(2) + "{oops}\n" + square(1), "a.jsonl:2: "},
      {header(1) + R"({"in":[],"out":1,"draws":1,"draws":2})", "\"draws\" stands twice"},
      {header(9001) + lines(8000, square) + "{oops}\n" + lines(1000, square), "a.jsonl:8002: "},
      {large.substr(0, large.size() - 4), "a.jsonl:30001: "},
      {large.substr(0, large.rfind('{')), "but the file holds 29,999"}};
  for (const auto& [text, message] : damaged) {
    EXPECT_THAT(of("jsonl", text, text), HasSubstr(message));
    EXPECT_THAT(of("jsonl", large, text), HasSubstr("b.jsonl:"));
  }
  EXPECT_THAT(of("jsonl", large, lines(3, square)), HasSubstr("this is no gdparity dump"));
}

TEST_F(Dumps, ADumpThatGodotPrintedIsStillADump) {
  const std::string banner = "Godot Engine v4.6.3.stable\r\n\r\n";
  EXPECT_EQ(of("txt", banner + squares(9), squares(9)), "same 0/9");
  EXPECT_EQ(of("txt", banner + one_case("1"), banner + one_case(to_json(1.0))), "different 1/1");
  const std::string damaged = banner + header(2) + "{oops}\n" + square(1);
  EXPECT_THAT(of("txt", damaged, damaged), HasSubstr("a.txt:4: "));
}

TEST_F(Dumps, AToleranceIsStatedAndNotExact) {
  write("a.jsonl", one_case(to_json(0.1)));
  write("b.jsonl", one_case(to_json(std::nextafter(0.1, 1))));
  EXPECT_THAT(run("gdparity compare a.jsonl b.jsonl"),
              Exits(1, "f64:3fb999999999999b  1 ULP apart"));
  EXPECT_THAT(run("gdparity compare a.jsonl b.jsonl --tolerance printed"), Exits(1, "in C#"));
  EXPECT_THAT(run("gdparity compare a.jsonl b.jsonl --tolerance ulp:1"),
              Exits(0, "verdict: same; tolerance ulp:1 relied on in 1 case"));
  const Value json =
      parse_value(run("gdparity compare a.jsonl b.jsonl --json --tolerance rel:1e-9").out);
  EXPECT_EQ(json["verdict"], "same");
  EXPECT_EQ(json["exact"], false);
  EXPECT_EQ(json["cases"], 1);
  EXPECT_EQ(json["different"], 0);
  EXPECT_EQ(json["causes"], Array{});
  EXPECT_THAT(run("gdparity compare a.jsonl b.jsonl --tolerance ulp:-1"), Exits(2, "no tolerance"));
}

TEST_F(Dumps, OtherFingerprintsPointAtTheCLibrary) {
  const auto dump = [](const char* print, double out) {
    return header_line({"p", 1, {}, Dictionary{{"libm", Dictionary{{"sin", print}}}}}) +
           R"({"in":[],"out":)" + to_json(out) + "}\n";
  };
  EXPECT_EQ(of("jsonl", dump("a", 0.1), dump("b", std::nextafter(0.1, 1))), "different 1/1 libm");
  EXPECT_EQ(of("jsonl", dump("a", 0.1), dump("b", 0.2)), "different 1/1");
  EXPECT_THAT(run("gdparity compare a.jsonl b.jsonl"), Exits(1, "last bit of sin differs"));
  EXPECT_TRUE(compare("jsonl", dump("a", 0.1), dump("a", 0.2)).files[0].clues.empty());
  compare("txt", "0.30000000000000004\n", "0.30000000000000009\n");
  EXPECT_THAT(run("gdparity compare a.txt b.txt"), Exits(1, "the C library may be the cause"));
}

TEST_F(Dumps, FoldersGzipAndStandardInput) {
  write("godot/deep/a.jsonl", squares(9));
  write("godot/.gitkeep", "x");
  write("port/deep/a.JSONL.gz", squares(9));
  EXPECT_THAT(run("gdparity compare godot port"), Exits(0, "1 file, 9 cases = 9 equal"));
  EXPECT_THAT(run("gdparity compare godot/deep/a.jsonl - <port/deep/a.JSONL.gz"), Exits(0, "same"));
  write("godot/.score", "1");
  EXPECT_THAT(run("gdparity compare godot port"), Exits(1, "the actual folder lacks this file"));
  EXPECT_THAT(run("gdparity compare godot/deep port"), Exits(1, "1 missing + 1 extra"));
  fs::create_directory(path("x"));
  fs::create_directory(path("y"));
  EXPECT_THAT(run("gdparity compare x y"), Exits(2, "holds a file"));
  EXPECT_THAT(run("gdparity compare godot nowhere"), Exits(2, "godot"));
}

class Traces : public Compare {
 protected:
  /// From tick `bad` on, the hero has one point less and the generator has drawn once more.
  void write_trace(const std::string& name, int ticks, int bad) const {
    TraceWriter writer(path(name), {"fight", "arena", 7});
    for (int tick = 0; tick < ticks; ++tick) {
      const Value hp = 100 - tick - (tick >= bad ? 1 : 0);
      const Tick line{tick,
                      tick == 3 ? Array{"slash"} : Array{},
                      {},
                      {},
                      gd::Pcg32::jump(tick >= bad ? 1 : 0)(42)};
      tick == 0 ? writer.write_state(line, Dictionary{{"hero", Dictionary{{"hp", hp}}}})
                : writer.write_changes(line, {{"hero.hp", hp}});
    }
    writer.commit();
  }
};

TEST_F(Traces, NameTheFirstTickThatDiffers) {
  write_trace("a", 10, 99);
  write_trace("b", 10, 5);
  write_trace("short", 8, 99);
  EXPECT_THAT(run("gdparity compare a - <a"), Exits(0, "10 equal"));
  EXPECT_THAT(run("gdparity compare a short"), Exits(1, "8 equal + 2 missing"));
  const Outcome outcome = run("gdparity compare a b");
  for (const char* text : {"first bad tick 5", "hero.hp", "1 more draw", "slash", "rng-draws"}) {
    EXPECT_THAT(outcome, Exits(1, text));
  }
  EXPECT_THAT(run("gdparity compare a b --ignore hero --ignore '(generator)'"),
              Exits(0, "ignored hero"));
  const std::string whole = read("a");
  write("cut", whole.substr(0, whole.find('\n', whole.size() / 2) + 1));
  EXPECT_THAT(run("gdparity compare cut cut"), Exits(2, "cut off"));
}

}  // namespace
}  // namespace gdparity::test
