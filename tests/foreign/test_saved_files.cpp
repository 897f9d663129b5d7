#include <fstream>

#include "base/lists.hpp"
#include "fixture.hpp"
#include "formats/scenario.hpp"
#include "gdparity/protocol/value_json.hpp"

namespace gdparity::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;
using SavedFiles = Compare;

std::string utf16_bytes(std::u16string_view text, bool is_big_endian) {
  std::string bytes;
  for (const char16_t unit : u"\uFEFF" + std::u16string(text)) {
    const char both[] = {static_cast<char>(unit >> 8), static_cast<char>(unit & 0xFF)};
    bytes += {both[is_big_endian ? 0 : 1], both[is_big_endian ? 1 : 0]};
  }
  return bytes;
}

TEST_F(SavedFiles, Utf16IsReadByEveryReader) {
  // The surrogate pair lies across the end of the first block.
  const std::u16string wide = std::u16string(32'766, u'x') + u"\U0001F3B2\r\nhp/\u00E9 5\r\n";
  const std::string narrow = std::string(32'766, 'x') + "\xF0\x9F\x8E\xB2\nhp/\xC3\xA9 5\n";
  for (const bool is_big_endian : {false, true}) {
    EXPECT_EQ(of("txt", utf16_bytes(wide, is_big_endian), narrow), "same 0/2");
  }
  EXPECT_THAT(of("txt", utf16_bytes(u"a", false) + 'b', "a"), HasSubstr("a.txt: the UTF-16 text"));
  EXPECT_THAT(of("txt", utf16_bytes(u"a\xDC00", false), "a"), HasSubstr("a.txt: the UTF-16 text"));
  EXPECT_THAT(of("txt", utf16_bytes(u"hp 5", false).substr(2), "a"), HasSubstr("byte order mark"));
  write("run.jsonl", utf16_bytes(u"{\"tick\":1,\"dig\":2}\r\n", false));
  EXPECT_THAT(run("gdparity import run.jsonl --out s.json"), Exits(0, "1 command"));
  write("s.json",
        utf16_bytes(u"{\"gdparity\":1,\"scenarios\":[{\"name\":\"a\",\"ticks\":4}]}", false));
  EXPECT_EQ(read_scenarios(path("s.json")).at(0).ticks, 4);
}

TEST_F(SavedFiles, NothingAfterAGzipStreamIsDropped) {
  write_file(path("one.gz"), "hp 5\n");
  std::string packed(fs::file_size(path("one.gz")), '\0');
  std::ifstream(path("one.gz"), std::ios::binary).read(packed.data(), std::ssize(packed));
  EXPECT_EQ(of("txt", packed + packed, "hp 5\nhp 5"), "same 0/2");
  EXPECT_THAT(of("txt", packed + "hp 6\n", "hp 5"), HasSubstr("a.txt: other bytes follow"));
  EXPECT_THAT(of("txt", packed.substr(0, packed.size() - 1), "hp 5"), HasSubstr("cut off"));
}

TEST_F(SavedFiles, ColourCodesMakeNoDifference) {
  EXPECT_EQ(of("txt", "hp 15 \"Bo\"", "\x1B[1;38;5;9mhp 1\x1B[m5 \"\x1B[1mBo\"\x1B[0m"),
            "same 0/1");
  EXPECT_EQ(of("txt", "hp 5", "hp \x1B[31m6\x1B[0m"), "different 1/1");
  EXPECT_EQ(of("csv", "a,b\n1,2", "\x1B[1ma,b\x1B[0m\n1,2\x1B[0m"), "same 0/1");
  EXPECT_EQ(of("jsonl", "{\"a\":1}", "{\"a\":1}\x1B[0m"), "same 0/1");
  EXPECT_EQ(of("jsonl", "{\"a\":\"\x1B[31m\"}", "{\"a\":\"\x1B[32m\"}"), "different 1/1");
}

TEST_F(SavedFiles, LogLinesAreNamedWithTheirCure) {
  for (const std::string noise :
       {"WARNING: slow\n     at: push_warning (core/variant/variant_utility.cpp:1034)\n"
        "     GDScript backtrace (most recent call first):\n         [0] _init (res://a.gd:3)\n",
        "UnityEngine.Debug:Log (object)\nRules:Step () (at Assets/Rules.cs:9)\n\n",
        "   at Game.Rules.Step(Int32 n) in Rules.cs:line 9\n"}) {
    const std::string clean = "{\"hp\":5}\n{\"hp\":6}\n";
    const std::string noisy = fmt::format("{0}{{\"hp\":5}}\n{0}{{\"hp\":6}}\n{0}", noise);
    for (const char* extension : {"txt", "jsonl"}) {
      const FileComparison file = compare(extension, noisy, clean).files.at(0);
      EXPECT_EQ(file.counts.equal, 2U);
      EXPECT_EQ(file.counts.likeness(), Likeness::kDifferent);
      EXPECT_THAT(file.notes, testing::Contains(HasSubstr("differ only in log lines"))) << noise;
      EXPECT_EQ(of(extension, noisy, clean, {.ignore = {"(log lines)"}}), "same 0/2");
    }
    EXPECT_THAT(compare("txt", noise + "hp 5", "hp 6").files[0].notes.at(0), StartsWith("some"));
    EXPECT_EQ(of("txt", noise + "at: 5", "at: 6", {.ignore = {"(log lines)"}}), "different 1/1");
  }
}

TEST_F(SavedFiles, AGamesOwnLinesAreNoStackFrames) {
  for (const std::string start : {"  at: (1, ", "  at: cell (row:", "  [0] axe (damage:",
                                  "  at tick 3. to (1, ", "  at 0.5 (hp "}) {
    EXPECT_EQ(of("txt", "go\n" + start + "5)", "go\n" + start + "6)", {.ignore = {"(log lines)"}}),
              "different 1/2")
        << start;
  }
  EXPECT_EQ(of("txt", "go\nhp:5 ()", "go\nhp:6 ()", {.ignore = {"(log lines)"}}), "different 1/2");
}

TEST_F(SavedFiles, StoredKeysMayBePeerIds) {
  write("project.godot", "");
  write("peers.gd", R"(extends SceneTree
func save(name: String, values: Array) -> void:
	var file := FileAccess.open(name, FileAccess.WRITE)
	for value: Variant in values:
		file.store_var(value)
func _init() -> void:
	save("states.log", [{"tick": 1, "state": {1: {"hp": 9}}}, {"tick": 2, "state": {1: {"hp": 8}, 7: 0}}])
	save("rows.log", [{"tick": 1, 7: "dig"}, {"tick": 2}, {"tick": 3, 7: "run"}])
	save("a.log", [{1: 5, "2": 3}])
	save("b.log", [{"1": 5, 2: 3}])
	quit()
)");
  ASSERT_EQ(godot("-s peers.gd").exit, 0);
  EXPECT_THAT(run("gdparity show states.log --tick 2"), Exits(0, "1.hp = 8"));
  EXPECT_THAT(run("gdparity import rows.log --out s.json"), Exits(0, "first tick 1, last tick 3"));
  EXPECT_EQ(to_json(read_scenarios(path("s.json")).at(0).commands.at(1).command),
            R"({"$dict":[[7,"run"]]})");
  EXPECT_EQ(run("gdparity compare a.log b.log").exit, 1);
}

TEST_F(SavedFiles, AVectorAsTextEqualsItsNumbersInAList) {
  EXPECT_EQ(of("json", R"j([{"at":"(1.0, -2.5)"}])j", R"([{"at":[1,-2.5]}])"), "same 0/1");
  for (const char* list : {"[1,2.75]", "[1,2.5,0]", "[1]", "[[1,2.5]]"}) {
    EXPECT_THAT(of("json", fmt::format("[{}]", list), R"j(["(1.0, 2.5)"])j"),
                StartsWith("different"));
  }
  EXPECT_EQ(of("json", R"j(["(1.0, 2.5) west"])j", "[[1,2.5]]"), "different 1/1");
  const auto log = [](const char* at) {
    return fmt::format(
        "{{\"version\":1,\"state\":{{}}}}\n{{\"version\":2,\"state\":{{\"at\":{}}}}}", at);
  };
  EXPECT_EQ(of("jsonl", log("\"(1.0, 2.5)\""), log("[1,2.5]")), "same 0/2");
}

TEST_F(SavedFiles, ASpreadsheetLeavesAVectorsPointsAlone) {
  const char* clean = "x,at\n0.5,\"(1.5, 2.0)\"";
  EXPECT_EQ(of("csv", clean, "x;at\n0,5;(1.5, 2.0)"), "same 0/1");
  EXPECT_THAT(of("csv", clean, "x;at\n0,5;(1.5, 3.0)"), StartsWith("different"));
}

TEST_F(SavedFiles, TheLastRowOfAKeyCounts) {
  const char* host = "tick,hp\n1,9\n2,8\n3,7\n";
  const CompareOptions last{.keys = {"tick"}, .last = true};
  EXPECT_EQ(of("csv", host, "tick,hp\n1,9\n2,9\n3,9\n2,8\n3,7\n", last), "same 0/3");
  EXPECT_THAT(run("gdparity compare a.csv - --key tick --last <b.csv"), Exits(0, "only the last"));
  EXPECT_EQ(run("gdparity compare a.csv b.csv --key tick").exit, 1);
  EXPECT_THAT(run("gdparity compare a.csv b.csv --last"), Exits(2, "Add --key"));
  EXPECT_THAT(of("csv", host, "tick,hp\n1,9\n2,8\n3,7\n2,9\n", last), StartsWith("different 1/3"));
}

TEST_F(SavedFiles, RowsWithoutTheKeyBelongToTheOneBefore) {
  const CompareOptions last{.keys = {"tick"}, .last = true};
  const auto log = [](int seed, const char* rollback) {
    return fmt::format("{{\"seed\":{}}}\n{}{{\"tick\":1,\"hp\":9}}\n{{\"won\":true}}", seed,
                       rollback);
  };
  EXPECT_EQ(of("jsonl", log(5, ""), log(5, "{\"tick\":1,\"hp\":8}\n"), last), "same 0/3");
  EXPECT_THAT(of("jsonl", log(5, ""), log(6, ""), last), StartsWith("different 1/3"));
  EXPECT_THAT(of("jsonl", log(5, ""), log(5, ""), {.keys = {"tick", "player"}}),
              HasSubstr("a.jsonl:2: this row has no `player`"));
  EXPECT_THAT(of("txt", "tick 1\n  goblin dies\ntick 2\ntick 3\n",
                 "tick 1\ntick 2\n  goblin dies\ntick 3\n", {.keys = {"tick"}}),
              StartsWith("different"));
  EXPECT_THAT(of("csv", "tick,hp\n1,5\n,7\n2,5\n,9", "tick,hp\n1,5\n,8\n2,5\n,9", last),
              StartsWith("different 1/4"));
}

TEST_F(SavedFiles, TheLastRowCountsHoweverFarBackItsKeyStood) {
  const std::string rest = lines(33'000, [](int tick) { return fmt::format("{},0", tick + 1); });
  EXPECT_EQ(
      of("csv", "t,hp\n0,9\n" + rest + "0,8", "t,hp\n0,8\n" + rest, {.keys = {"t"}, .last = true}),
      "same 0/33001");
}

TEST_F(SavedFiles, ThousandsSeparatorsMakeNoDifference) {
  const char* clean = "id,gold\n1200,-1200.75\n7,2500000\n";
  for (const char* saved : {"id,gold\n\"1,200\",\"-1,200.750\"\n7,\"2,500,000\"",
                            "id;gold\n1.200;-1.200,75\n7;2.500.000",
                            "id;gold\n1\xC2\xA0"
                            "200;-1\xC2\xA0"
                            "200,75\n7;2 500 000",
                            "id;gold\n1'200;-1'200.75\n7;2'500'000"}) {
    EXPECT_EQ(of("csv", clean, saved), "same 0/2") << saved;
    EXPECT_EQ(of("csv", saved, clean, {.keys = {"id"}}), "same 0/2") << saved;
    EXPECT_THAT(of("csv", "id,gold\n1200,-1200.5\n7,2500001\n", saved),
                StartsWith("different 2/2"));
  }
  const char* whole = "id,gold\n1,1200";
  EXPECT_THAT(of("csv", whole, "id,gold\n1,\"1,200\""), HasSubstr("b.csv:2: `1,200` may have"));
  EXPECT_EQ(of("csv", whole, "id,gold\n1,\"1,200\"", {.decimal = "point"}), "same 0/1");
  EXPECT_THAT(of("csv", whole, "id;gold\n1;1.200"), HasSubstr("b.csv:2: `1.200` may have"));
  EXPECT_EQ(of("csv", whole, "id;gold\n1;1.200", {.decimal = "comma"}), "same 0/1");
  EXPECT_THAT(of("csv", "x,gold\n0.5,1200", "x,gold\n0.5,1.200"), StartsWith("different"));
  EXPECT_THAT(of("csv", "x,at\n0.5,120", "x,at\n0.5,\"1,20\""), StartsWith("different"));
}

TEST_F(SavedFiles, APairIsNoGroupedNumberAndEqualTextMayBeTwoNumbers) {
  EXPECT_EQ(of("csv", "v,at\n2.5,\"320,240\"", "v,at\n2.5,\"320.0,240.0\""), "same 0/1");
  EXPECT_THAT(of("csv", "v,gold\n2.5,\"1,500\"", "v;gold\n2,5;1,500"), StartsWith("different"));
}

TEST_F(SavedFiles, ALargeStoredValueIsReadPartByPart) {
  write("project.godot", "");
  write("large.gd", R"(extends SceneTree
func _init() -> void:
	var rows := range(1, 2001).map(func(t: int) -> Dictionary: return {"tick": t, "say": "dig"})
	var by_id := {"1": 0}
	for id in 5000:
		by_id[id] = id
	var world := {"seed": 5, "rows": rows, "by_id": by_id, "heights": PackedFloat32Array(range(17000))}
	FileAccess.open("a.json", FileAccess.WRITE).store_string(JSON.stringify(rows))
	FileAccess.open("list.log", FileAccess.WRITE).store_var(rows)
	world.names = PackedStringArray(range(9000))
	world.path = PackedVector2Array(range(9000).map(func(x: int) -> Vector2: return Vector2(x, 1)))
	FileAccess.open("a.log", FileAccess.WRITE).store_var(world)
	FileAccess.open("row.log", FileAccess.WRITE).store_var({"tick": 1, "state": world})
	rows.remove_at(7)
	by_id[4999] = 0
	world.heights[16999] = 0.5
	world.names[8999] = "Bo"
	world.path[8999] = Vector2(8999, 2)
	FileAccess.open("b.log", FileAccess.WRITE).store_var(world)
	quit()
)");
  ASSERT_EQ(godot("-s large.gd").exit, 0);
  EXPECT_EQ(summary(compare_paths(path("list.log"), path("a.json"))), "same 0/2000");
  const Example example = compare_paths(path("a.log"), path("b.log")).files[0].examples.at(0);
  EXPECT_THAT(
      list_of<std::string>(example.differences, &Difference::path),
      testing::ElementsAre("rows.7", "by_id.4999", "heights.16999", "names.8999", "path.8999.1"));
  EXPECT_THAT(run("gdparity import a.log --out s.json"), Exits(0, "2,000 ticks, seed 5"));
  const std::string shown = run("gdparity show row.log").out;
  const std::string imported = run("gdparity show row.log --tick 1").out;
  for (const char* line :
       {"rows.1999.say = \"dig\"", "by_id.4999 = 4999", "heights.16999 = 16999.0",
        "names.8999 = \"8999\"", "path.8999 = Vector2(8999.0, 1.0)\n"}) {
    EXPECT_TRUE(shown.find(line) != shown.npos && imported.find(line) != imported.npos) << line;
  }
}

TEST_F(SavedFiles, AVastObjectIsComparedPartByPart) {
  const auto object = [](bool is_reversed, int wrong) {
    return "{\"tick\":1," +
           lines(25'000,
                 [&](int line) {
                   const int id = is_reversed ? 24'999 - line : line;
                   return fmt::format(R"("u\t{0}":[{0},{1}],)", id, id == wrong ? 1 : 0);
                 }) +
           "\"end\":0}";
  };
  EXPECT_EQ(of("json", object(false, -1), object(true, -1), {.keys = {"end"}}), "same 0/1");
  const Example example =
      compare("json", object(false, -1), object(true, 24'000)).files[0].examples.at(0);
  ASSERT_EQ(example.differences.size(), 1U);
  EXPECT_EQ(example.differences[0].path, "u\t24000.1");
}

TEST_F(SavedFiles, GodotsStoredValuesAreComparedImportedAndShown) {
  copy("tests/foreign/godot/write_stored.gd", "write_stored.gd");
  write("project.godot", "");
  ASSERT_EQ(godot("-s write_stored.gd").exit, 0);
  const auto between = [&](const std::string& first, const std::string& second) {
    return summary(compare_paths(path(first), path(second)));
  };
  for (const char* other :
       {"mode0.log", "mode1.log", "mode2.log", "mode3.log", "list.log", "states.jsonl"}) {
    EXPECT_EQ(between("plain.log", other), "same 0/100") << other;
  }
  EXPECT_TRUE(compare_paths(path("plain.log"), path("mode0.log")).is_exact());
  EXPECT_EQ(between("int.log", "tiny.log"), "same 0/1");
  EXPECT_THAT(between("int.log", "float.log"), StartsWith("different"));
  EXPECT_THAT(between("vector.log", "array.log"), StartsWith("different"));
  EXPECT_THAT(run("gdparity compare plain.log hurt.log"), Exits(1, "state.ships.7.hp"));
  EXPECT_THAT(run("gdparity show object.log"), Exits(2, "object.log:2: the value holds an object"));
  EXPECT_THAT(run("gdparity show mode2.log"), Exits(0, "state.ships.7.at = Vector2(3.0, 0.5)"));
  EXPECT_THAT(run("gdparity show hurt.log --tick 98"), Exits(0, "ships.7.hp = 8"));
  EXPECT_THAT(run("gdparity import hurt.log --out t.jsonl"), Exits(0, "100 full states"));
  EXPECT_THAT(run("gdparity import replay.log --out s.json"),
              Exits(0, "3 ticks, seed -7751912382566491497"));
  EXPECT_EQ(to_json(read_scenarios(path("s.json")).at(0).commands.at(0).command),
            R"({"peer":1,"aim":{"$Vector2":["f32:3dcccccd","f32:80000000"]},"say":"s:f32:x"})");
  for (const std::string name : {"plain.log", "mode0.log", "mode1.log", "mode2.log"}) {
    fs::resize_file(path(name), fs::file_size(path(name)) - 6);
    EXPECT_THAT(run("gdparity compare mode3.log " + name), Exits(2, "cut off"));
  }
}

}  // namespace
}  // namespace gdparity::test
