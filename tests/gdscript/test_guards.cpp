#include <fmt/ranges.h>

#include <regex>
#include <sstream>

#include <gdscript/rewrite.hpp>

#include "support/sandbox.hpp"

namespace gdparity::gdscript {
namespace {

using test::Sandbox;
using testing::HasSubstr;

Texts texts_in(const Sandbox& box, const std::string& folder) {
  Texts texts;
  for (const auto& entry : fs::directory_iterator(box.path(folder))) {
    const std::string name = entry.path().filename().string();
    texts["res://" + name] = box.read((fs::path(folder) / name).string());
  }
  return texts;
}

/// Each one-line function's name, with the place that its guard must give.
std::map<std::string, std::string> routes_in(const Texts& texts, const std::string& file) {
  std::map<std::string, std::string> routes;
  std::istringstream lines(texts.at("res://" + file));
  const std::regex route(R"(func (\w+)\((to|_?own)\)[^#]*(# (.*))?)");
  int number = 1;
  for (std::string line; std::getline(lines, line); ++number) {
    if (std::smatch parts; std::regex_match(line, parts, route)) {
      routes[parts[1]] = parts[4].matched ? parts[4].str() : fmt::format("{}:{}", file, number);
    }
  }
  return routes;
}

std::string play(const Sandbox& box) {
  const test::Outcome outcome = box.godot(
      fmt::format(R"(--path copy --script "{0}/drive.gd" -- "{0}/outside")",
                  box.path("").parent_path().generic_string()),
      fmt::format(R"(GDPARITY_GAME_FOLDER="{}")", box.path("real/game").generic_string()));
  EXPECT_EQ(outcome.exit, 0) << outcome;
  EXPECT_FALSE(has_printed(outcome, "ERROR")) << outcome;
  return outcome.out;
}

std::string line_of(const std::string& output, const std::string& start) {
  const std::size_t begin = output.find('\n' + start);
  return begin == std::string::npos
             ? ""
             : output.substr(begin + 1, output.find('\n', begin + 1) - begin - 1);
}

// The game runs as it is first, which shows that each route does write.
TEST(Guards, StopEveryRouteAndKeepEveryResult) {
  const Sandbox box;
  box.copy("tests/gdscript/guarded", "copy");
  box.copy("tests/gdscript/drive_guarded.gd", "drive.gd");
  box.write("outside/precious", "mine");
  box.write("real/beside.txt", "60");
  box.write("real/game/left_out.txt", "60");
  const Texts texts = texts_in(box, "copy");
  std::map<std::string, std::string> routes = routes_in(texts, "writes.gd");
  ASSERT_EQ(routes.size(), 35);

  test::skip_on_windows("symbolic links");
  box.link("../outside", "copy/link");
  const std::string plain = play(box);
  for (const auto& [name, place] : routes) {
    EXPECT_TRUE(fs::remove(box.path("outside/" + name + ".tres"))) << name;
  }
  for (const auto& [path, text] : rewrite(Game(texts))) {
    box.write("copy/" + path.substr(6), text);
  }
  const std::string guarded = play(box);

  routes.merge(routes_in(texts, "stops.gd"));
  for (const auto& [name, place] : routes) {
    EXPECT_THAT(line_of(guarded, name + " -> "), HasSubstr(" -> res://" + place + ": ")) << name;
  }
  EXPECT_EQ(texts_in(box, "outside"), (Texts{{"res://precious", "mine"}}));
  EXPECT_THAT(line_of(guarded, "reads_beside"), HasSubstr("real/beside.txt"));
  EXPECT_THAT(guarded, HasSubstr("untouched true"));
  EXPECT_THAT(guarded, HasSubstr("other reports []"));
  EXPECT_THAT(plain, HasSubstr("kept [\"KEPT\", 0, "));
  EXPECT_EQ(line_of(guarded, "kept "), line_of(plain, "kept "));

  constexpr std::uint64_t kStep = 0x9E3779B97F4A7C15;
  std::vector<std::int64_t> seeds{static_cast<std::int64_t>(kStep)};
  for (std::uint64_t event = 1; event <= 5; ++event) {
    seeds.push_back(static_cast<std::int64_t>(7 + event * kStep));
  }
  EXPECT_EQ(line_of(guarded, "seeds "), fmt::format("seeds {}", seeds));
  EXPECT_THAT(guarded, HasSubstr("global true"));
}

TEST(Guards, LeaveAloneWhatNeedsNone) {
  const Texts changed = rewrite(Game(Texts{{"res://a.gd", R"(extends Node
class Door:
	var open := false
	func save(): pass
	func kill(): pass
func f(door: Door, act: Callable, table: Dictionary):
	door.save()
	act.bind(door.open, table.request).call()
	door.kill()
	call("f")
)"}}));
  EXPECT_FALSE(changed.contains("res://a.gd"));
  EXPECT_TRUE(changed.contains(std::string(kGuardScript)));
}

TEST(Edits, NestAsTheirNodesDo) {
  const Pass marks = [](const Script& script, Edits& edits) {
    const Node& statement = (*script.root()[0].body())[0];
    edits.wrap(statement, "mark(); ");
    edits.wrap(statement[0], "tap(", ")");
    edits.wrap(statement[0][0], "<", ">");
    edits.wrap(statement[0], "[", "]");
  };
  const Game game(Texts{{"res://a.gd", "func f(a):\n\treturn a + randomize()"}});
  EXPECT_EQ(
      rewrite(game, {marks}).at("res://a.gd"),
      fmt::format("func f(a):\n\tmark(); return [tap(<a> + preload(\"{}\").randomize_global())]",
                  kGuardScript));
}

}  // namespace
}  // namespace gdparity::gdscript
