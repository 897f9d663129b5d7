#include <algorithm>
#include <sstream>

#include "gdparity/protocol/value_json.hpp"
#include "runner/original.hpp"
#include "runner/play.hpp"
#include "support/sandbox.hpp"

namespace gdparity::runner {
namespace {

class GodotMarks : public testing::Test {
 protected:
  GodotMarks() {
    box_.copy("tests/runner/marks");
    test::need_godot();
    test::set_variable("XDG_CACHE_HOME", cache_.path().string());
    original_.emplace(find_godot(""), read_project(box_.path()), 0);
  }

  /// What each call reached. Its answer must be that of a run without marks.
  std::vector<Reached> run(Marking marking, const std::vector<Query>& calls) {
    std::vector<Answer> plain;
    call_probe(*original_->session(), each_of(calls), [&](Called& called) {
      EXPECT_EQ(called.answer.error, std::nullopt);
      EXPECT_TRUE(called.reached.marks.empty());
      plain.push_back(called.answer);
      return Next::kGoOn;
    });
    std::vector<Reached> reached;
    call_probe(*original_->session(marking), each_of(calls), [&](Called& called) {
      EXPECT_EQ(called.answer, plain.at(reached.size())) << called.answer.error.value_or("");
      reached.push_back(called.reached);
      return Next::kGoOn;
    });
    return reached;
  }

  /// By line, as the comments of rules.gd spell it.
  std::map<std::uint32_t, std::string> as_comments(const std::vector<Reached>& cases) const {
    std::map<std::uint32_t, std::string> comments;
    for (const gdscript::MarkedFunction& marked : original_->marks().functions()) {
      const auto inputs = [&](const std::vector<std::uint32_t>& marks) {
        std::string text = " ";
        for (std::size_t x = 0; x < cases.size(); ++x) {
          const auto has = [&](auto mark) {
            return std::ranges::binary_search(cases[x].marks, marked.first + mark);
          };
          text += std::ranges::all_of(marks, has) ? std::to_string(x) : "";
        }
        return text == " " ? " -" : text;
      };
      std::map<std::uint32_t, std::vector<std::uint32_t>> lines;
      for (const auto& [line, mark] : marked.statements) {
        lines[line].push_back(mark);
      }
      for (const auto& [line, marks] : lines) {
        comments[line] = inputs(marks);
      }
      for (const auto& [line, mark] : marked.branches) {
        comments[line] +=
            (comments[line].find('|') == std::string::npos ? " |" : "") + inputs({mark});
      }
    }
    return comments;
  }

  test::Sandbox box_;
  ScratchFolder cache_;
  std::optional<Original> original_;
};

TEST_F(GodotMarks, TellTheLinesAndBranchesOfEveryKindOfStatement) {
  std::map<std::uint32_t, std::string> expected;
  std::istringstream source(box_.read("rules.gd"));
  std::uint32_t number = 0;
  for (std::string line; std::getline(source, line) && !line.starts_with("static func far");) {
    ++number;
    if (const std::size_t at = line.find("  #"); at != std::string::npos) {
      expected[number - (line[at + 3] == '^' ? 1 : 0)] = line.substr(at + 4);
    }
  }
  std::vector<Query> calls;
  for (const char* in : {"[0]", "[1]", "[2]", "[3]"}) {
    calls.push_back({.name = "run", .in = in});
  }
  for (const Marking marking : {Marking::kLines, Marking::kComparisons}) {
    std::map<std::uint32_t, std::string> found = as_comments(run(marking, calls));
    found.erase(found.upper_bound(number), found.end());
    EXPECT_THAT(found, testing::ContainerEq(expected));
  }
}

TEST_F(GodotMarks, TellHowFarApartTheSidesOfEachComparisonWere) {
  const std::vector<Reached> reached =
      run(Marking::kComparisons, {{.name = "far", .in = R"([1000,2,"mud"])"}});
  std::vector<std::string> found;
  for (const Compared& compared : reached.at(0).comparisons) {
    const gdscript::Comparison& site = original_->marks().comparisons().at(compared.comparison);
    found.push_back(std::string(site.function->owner->script->text(*site.node)) + ' ' +
                    to_json(Array{compared.left, compared.right}) +
                    (compared.distance ? fmt::format(" {}", *compared.distance) : ""));
  }
  EXPECT_THAT(found, testing::ElementsAre("a - b * 40 >= 1234 [920,1234] -314",
                                          R"(word == "fire" ["mud","fire"])",
                                          R"(COSTS.has(word) ["mud",["fire","ice"]])",
                                          "value < raise() [9,5] 4", R"(counts["n"] ["n",["n"]])"));
}

}  // namespace
}  // namespace gdparity::runner
