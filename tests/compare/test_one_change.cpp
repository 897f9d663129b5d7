#include <random>

#include "fixture.hpp"

namespace gdparity::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

/// What stands between two backquotes carries meaning.
struct MarkedFile {
  const char* extension;
  std::string_view text;
};

constexpr std::string_view kMarkedLog =
    R"({"`room`":"`r1`","version":1,"tickRate":`20`,"state":{"`hp`":`10`,"`at`":[`0`,`-2.05`]}}
# `sum 41`
{"fromVersion":1,"toVersion":2,"tick":`1`,"`hash`":`77`,"changes":[{"path":"`hp`","operation":"`set`","value":`9`,"oldValue":`10`,"`by`":"`p2`"}]}
{"`room`":"`r1`","version":2,"state":{"`hp`":`9`,"at":[`0`,`-2.05`]},"`alive`":`true`})";

constexpr std::string_view kMarkedTrace =
    R"({"gdparity":1,"vector":"v","simulation":"`walk`","seed":`42`,"start":{"`level`":`3`}}
{"tick":0,"hash":`5`,"rng":"i:`708718527385777908`","state":{"`gold`":`10`,"`trap`":`true`}}
{"tick":`1`,"commands":[{"`type`":"`dig`"}],"events":["`found`"],"changes":[["`gold`",`6`],["`trap`"]]}
{"end":`2`})";

const MarkedFile kMarkedFiles[] = {
    {"jsonl", R"({"gdparity":1,"probe":"`roll`","cases":`3`}
{"in":[`1`,"`a b`"],"out":["f64:`3149999999999991`",{"`hp`":`-10`}]}
{"in":[`6`],"out":`true`,"seed":`81723`,"draws":`1`,"args":[`7`]}
{"in":[`0`],"error":"`Modulo by zero`"})"},
    {"jsonl", kMarkedTrace},
    {"jsonl", kMarkedLog},
    {"jsonl", R"({"version":1,"tick":0,"state":{"x":`1`}}
{"version":2,"tick":0,"state":{"x":`2`}})"},
    {"jsonl", R"({"version":1,"state":{"x":`1`},"`hash`":`5`,"events":["`hit`"]}
{"version":2,"state":{"`x`":`2`},"hash":`7`,"events":[]})"},
    {"json",
     R"x([{"`id`":"`007`","`at`":"(`1.05`, `-2`)","`hp`":`105`},[`null`,`false`,`2.5e-17`]])x"},
    {"jsonl", "{\"`id`\":`9007199254740993`,\"`a`\":`1`,\"`a`\":`2`}\n[`-0.05`,\"`1e3`\"]"},
    {"csv", "`VICTORY 12`\n`id,name,hp`\n`007,bat,105`\n`1e3,`\"`a, b`\"`,-0.25`"},
    {"csv", "`id;speed;at`\n`1;1,05;`(`3,4`)\n`2;-2,005;`(`10,1`)"},
    {"tsv", "`1\t0.05\ttrue`\n`20\t-3.5\tbat`"},
    {"txt",
     "Godot Engine v4.6.3\n`Metal 105`\n`at 12:05 speed 1,05 id 007`\n`hit (1.5,` `-2) for 30`"}};

class OneChange : public Compare {
 protected:
  /// Replaces, or half as often removes, one marked character.
  std::string changed(std::string_view marked) {
    constexpr std::string_view kReplacements = "0000123456789+-xq";
    std::size_t at = 0;
    do {
      at = random_() % marked.size();
    } while (marked[at] == '`' || std::ranges::count(marked.substr(0, at), '`') % 2 == 0);
    std::string text(marked);
    while (text[at] == marked[at]) {
      text[at] = random_() % 3 == 0 ? '`' : kReplacements[random_() % kReplacements.size()];
    }
    return plain(text);
  }

  static std::string plain(std::string_view marked) {
    std::string text(marked);
    std::erase(text, '`');
    return text;
  }

  static std::string with(std::string_view marked, std::string_view from, std::string_view to) {
    std::string text = plain(marked);
    return text.replace(text.find(from), from.size(), to);
  }

 private:
  std::mt19937 random_{12};
};

TEST_F(OneChange, ThatCarriesMeaningIsNeverSame) {
  for (const auto& [extension, marked] : kMarkedFiles) {
    const std::string text = plain(marked);
    ASSERT_THAT(of(extension, text, text), StartsWith("same")) << text;
    for (int round = 0; round < 150; ++round) {
      const std::string other = changed(marked);
      EXPECT_THAT(round % 2 == 0 ? of(extension, text, other) : of(extension, other, text),
                  testing::Not(StartsWith("same")))
          << other;
    }
  }
}

TEST_F(OneChange, InAFolderIsNeverSame) {
  const auto name = [](std::size_t index) {
    return fmt::format("{}{}.{}", index % 2 == 0 ? "deep/" : ".", index,
                       kMarkedFiles[index].extension);
  };
  for (std::size_t index = 0; index < std::size(kMarkedFiles); ++index) {
    write("a/" + name(index), plain(kMarkedFiles[index].text));
    write("b/" + name(index), plain(kMarkedFiles[index].text));
  }
  for (std::size_t index = 0; index < std::size(kMarkedFiles); ++index) {
    ASSERT_EQ(run("gdparity compare a b").exit, 0);
    write("b/" + name(index), changed(kMarkedFiles[index].text));
    EXPECT_THAT(run("gdparity compare a b").exit, testing::AnyOf(1, 2, 3)) << index;
    write("b/" + name(index), plain(kMarkedFiles[index].text));
  }
}

TEST_F(OneChange, InALogIsNamedAndCanBeIgnored) {
  const std::string log = plain(kMarkedLog);
  EXPECT_EQ(of("jsonl", log, with(log, "77", "78")), "different 1/2");
  EXPECT_EQ(of("jsonl", log, with(log, "77", "78"), {.ignore = {"hash"}}), "same 0/2");
  EXPECT_THAT(of("jsonl", log, with(log, "\"tick\":1", "\"tick\":2,\"tick\":1")),
              HasSubstr("\"tick\" stands twice"));
  const std::string zeros = R"({"version":1,"state":{"x":0}})"
                            "\n"
                            R"({"version":2,"state":{"x":1}})";
  EXPECT_THAT(of("jsonl", zeros, with(zeros, ":0", ":-0.0")), StartsWith("different 1/2"));
}

TEST_F(OneChange, InWhatALogSharesWithATraceIsFound) {
  write("trace", plain(kMarkedTrace));
  const std::string ours = run("gdparity show trace --deltas").out;
  const std::string foreign = R"({"version":1,"state":{"gold":10,"trap":true},"hash":5})"
                              "\n"
                              R"({"version":2,"state":{"gold":6},"events":["found"]})";
  for (const std::string& log : {ours, foreign}) {
    EXPECT_EQ(of("jsonl", plain(kMarkedTrace), log), "same 0/2");
    EXPECT_EQ(of("jsonl", plain(kMarkedTrace), with(log, "found", "lost")), "different 1/2");
    EXPECT_EQ(of("jsonl", with(log, "\"hash\":5", "\"hash\":6"), plain(kMarkedTrace)),
              "different 1/2");
  }
}

}  // namespace
}  // namespace gdparity::test
