#include "base/lists.hpp"
#include "base/shell.hpp"
#include "formats/c_library.hpp"
#include "tiny_project.hpp"

namespace gdparity::test {
namespace {

using testing::AllOf;
using testing::AnyOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

class Causes : public TinyProject {
 protected:
  /// The rest of the first line that starts with this label.
  static std::string labelled(std::string_view text, std::string_view label) {
    while (!text.empty()) {
      if (const std::string_view line = trimmed(take_line(text)); line.starts_with(label)) {
        return std::string(trimmed(line.substr(label.size())));
      }
    }
    return {};
  }
};

TEST_F(Causes, AReportsRerunCommandGivesTheSameFailure) {
  for (const std::string mistake : {"even", "throw", "tiring", "constants", "narrow-late",
                                    "narrow-late no-restore", "late throw"}) {
    SCOPED_TRACE(mistake);
    ASSERT_EQ(verify(mistake).exit, 1);
    const std::string report = tool("", "report run.json --format md").out;
    const std::string command = labelled(report, "rerun ");
    ASSERT_TRUE(command.starts_with("gdparity ")) << report;
    const Outcome again = tool(mistake, command.substr(sizeof "gdparity"));
    EXPECT_EQ(again.exit, 1) << again;
    ASSERT_NE(labelled(report, "actual ") + labelled(report, "error "), "");
    for (const char* label : {"inputs ", "at ", "expected ", "actual ", "error "}) {
      EXPECT_EQ(labelled(again.out, label), labelled(report, label)) << label;
    }
    const char* mended = mistake.ends_with("no-restore") ? "no-restore" : "";
    EXPECT_EQ(tool(mended, command.substr(sizeof "gdparity")).exit, 3);
  }
}

TEST_F(Causes, ScenariosStandUnderThePathWhereTheyFirstDiffer) {
  const std::string printed = verify("richer hash").out;
  for (const std::string& text : {printed, tool("", "report run.json --format md").out,
                                  tool("", "report run.json --format html").out,
                                  tool("", "report run.json --format junit").out}) {
    EXPECT_THAT(text, AllOf(HasSubstr("unexplained at hero.gold: 2 scenarios"),
                            HasSubstr("unexplained at (hash): 2 scenarios"),
                            HasSubstr("scenario failed, at tick 12 in hero.gold")));
  }
}

TEST_F(Causes, EachHasItsOwnExampleAndACureInThePortsLanguage) {
  skip_on_windows("the C library that the references were recorded on");
  const std::string printed = verify("negative-zero near").out;
  const Item& square = item("math.square");
  ASSERT_EQ(square.causes.size(), 2U);
  ASSERT_EQ(square.examples.size(), 2U);
  // The smallest input shows the other cause.
  EXPECT_EQ(square.causes[0].id + square.examples[0].label, "last-bitcase 2");
  EXPECT_EQ(square.causes[1].id + square.examples[1].label, "signed-zerocase 1");
  EXPECT_LT(printed.find("likely cause: signed-zero"), printed.find("case 1\n"));
  EXPECT_THAT(printed, AllOf(HasSubstr("in C++"), Not(HasSubstr("in C#"))));
}

TEST_F(Causes, NamesTheLinesThatOnlyFailingCasesRun) {
  box.replace("game/rules.gd", "\treturn roundi(",
              "\tif attack == 1000:\n\t\treturn 1000\n\treturn roundi(");
  ASSERT_THAT(tool("", "record"), Exits(0, ""));
  EXPECT_THAT(verify("one-off"), Exits(1, "no passing one ran res://rules.gd:10: return 1000\n"));
  EXPECT_EQ(item("math.damage").clues.size(), 1U);
  verify("even");
  EXPECT_THAT(item("math.damage").clues, IsEmpty());
}

TEST_F(Causes, TheCLibraryIsNamedUndeclaredButExcusesNothingUnasked) {
  box.replace("gdparity.json", R"("rests_on": ["pow"],)", "");
  box.replace("game/rules.gd", "attack * factor", "attack * factor * Vector2.from_angle(0).x");
  box.replace("game/walker.gd", "gold += found", "gold += found + int(tan(0.0))");
  ASSERT_THAT(tool("", "record"), Exits(0, ""));

  EXPECT_THAT(verify("server near one-off rich"), Exits(1, "FAIL"));
  EXPECT_THAT(box.read("run.json"), Not(AnyOf(HasSubstr("C library"), HasSubstr("libm"))));
  EXPECT_THAT(verify("server other-libm near one-off rich"), Exits(1, "bits for pow"));
  EXPECT_EQ(run.counts()[Status::kNotComparable], 0U);
  EXPECT_THAT(item("math.damage").clues, ElementsAre(HasSubstr("sinf, cosf")));
  EXPECT_THAT(item("dig-a").clues, ElementsAre(HasSubstr("bit of tan differs")));

  box.write("gdparity.gate.json",
            R"({"gdparity": 1, "libm": [{"name": "math.*", "reason": "a"}]})");
  EXPECT_THAT(verify("server other-libm near"), Exits(1, "FAIL"));
  ASSERT_THAT(tool("", "gate libm math.square math.damage --reason musl"), Exits(0, ""));
  EXPECT_THAT(verify("server other-libm near"), Exits(0, "1 not_comparable"));
  for (const std::string mistake : {"near", "other-libm far", "other-libm one-off"}) {
    EXPECT_THAT(verify("server " + mistake), Exits(1, "FAIL")) << mistake;
  }
}

TEST_F(Causes, EveryFingerprintIsEqualOnGodotsOwnCLibrary) {
  const char* godot = std::getenv("GODOT");
  const fs::path launcher =
      fs::path(godot != nullptr ? godot : "").parent_path() / "with-godot-libc";
  if (!fs::exists(launcher)) {
    GTEST_SKIP() << "needs the Godot of scripts/get-godot";
  }
  const auto names = list_of<std::string_view>(kCLibraryFunctions, &CLibraryFunction::name);
  box.replace("gdparity.json", R"("pow")", fmt::format(R"("{}")", fmt::join(names, R"(", ")")));
  ASSERT_THAT(tool("", "record"), Exits(0, ""));
  const std::string port =
      "--port " + shell_quoted(shell_quoted(launcher.string()) + ' ' +
                               shell_quoted((build_folder() / "tiny-port").string()));
  EXPECT_THAT(verify("near", port), Exits(1, "likely cause: last-bit"));
  EXPECT_THAT(box.read("run.json"), Not(HasSubstr("libm")));
  // A function that either side declined would not be named.
  EXPECT_THAT(verify("server other-libm near", port),
              Exits(3, fmt::format("differ in {} ", fmt::join(names, ", "))));
}

}  // namespace
}  // namespace gdparity::test
