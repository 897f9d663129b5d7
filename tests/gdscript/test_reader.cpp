#include <gmock/gmock.h>

#include <gdscript/syntax.hpp>

namespace gdparity::gdscript {
namespace {

/// A leaf is its name, and anything else is in parentheses.
std::string shape(const Node& node) {
  std::string text(node.name);
  if (node.type != nullptr) {
    text += ':' + shape(*node.type);
  }
  for (const Node* child : node.children) {
    text += (text.empty() ? "" : " ") + shape(*child);
  }
  return node.children.empty() ? text : '(' + text + ')';
}

std::string shape_of(const std::string& text) { return shape(Script("res://a.gd", text).root()); }

std::string refusal(const std::string& text) {
  try {
    return shape_of(text);
  } catch (const Error& error) {
    return error.place().text() + ' ' + error.problem();
  }
}

TEST(Reader, BindsOperatorsAsGodotDoes) {
  EXPECT_EQ(shape_of("var x = -a ** 2 + b * c"), "((x (+ (- (** a 2)) (* b c))))");
  EXPECT_EQ(shape_of("var x = !a in b && c not in d"), "((x (and (not (in a b)) (not in c d))))");
  EXPECT_EQ(shape_of("var x = a if b else c if d else e"), "((x (a b (c d e))))");
  EXPECT_EQ(shape_of("var x = a + b as int"), "((x (as:int (+ a b))))");
  EXPECT_EQ(shape_of("var x = $A/%B.c % %D"), "((x (% (c $A/%B) %D)))");
}

TEST(Reader, ReadsLambdasOfSeveralLinesBetweenBrackets) {
  EXPECT_EQ(shape_of("func f():\n\tg(func(a):\n\t\tif a:\n\t\t\tb\n\t\telse: c\n\t\t(d)\n\t, 2)\n"
                     "\th(func(): return, 3)\n"),
            "((f ((g (a ((a (b) (c)) (d))) 2) (h ((return)) 3))))");
}

TEST(Reader, ReadsAccessorsInEverySpelling) {
  EXPECT_EQ(shape_of("var a: set = s, get = g\nvar b: int = 1:\n\tget = g,\n\tset = s\n"
                     "var c:\n\tset(v): c = v\n\tget():\n\t\treturn 1\nvar d := 2: get: return d"),
            "((a s g) (b:int 1 g s) (c (c v ((= c v))) (c ((return 1)))) (d 2 (d ((return d)))))");
}

TEST(Reader, ReadsPatternsAndDeclarations) {
  EXPECT_EQ(shape_of("func f(a:\n, b: ): pass"), "((f a b (pass)))");
  EXPECT_EQ(shape_of("func f(...r):\n match r:\n  [1, var a, ..], 2 when a: pass\n  _: a; b"),
            "((f r ((r ((1 a ..) 2 (when a) (pass)) (_ (a b))))))");
  EXPECT_EQ(shape_of("@abstract class_name A extends 'b.gd'.C\n@abstract func f() -> Array[int]\n"
                     "class I: enum {X = 1, Y,}"),
            "(A:('b.gd' C) abstract abstract f:(Array int) (I ((X 1) Y)))");
}

TEST(Reader, KeepsLinesAndOffsetsInTextAsPeopleSaveIt) {
  const Script script("res://a.gd",
                      "\xEF\xBB\xBFvar a = '''x\r\n'y'''\r\nvar größe = 1 + \\\r\n# why\r\n  2\r\n"
                      "static var c = [r'\\'', \"\\u00e9\\n\\ud83d\\ude00\"]");
  const Node& root = script.root();
  EXPECT_EQ(string_value(root[0][0]), "x\r\n'y");
  EXPECT_EQ(root[1].name, "größe");
  EXPECT_EQ(root[1][0][1].line, 5);
  EXPECT_EQ(script.text(root[1][0]), "1 + \\\r\n# why\r\n  2");
  EXPECT_TRUE(root[2].has(kStatic));
  EXPECT_EQ(string_value(root[2][0][0]), "\\'");
  EXPECT_EQ(string_value(root[2][0][1]), "é\n😀");
}

TEST(Reader, NamesTheLineThatItCannotRead) {
  EXPECT_EQ(refusal("\nvar a = 1 +\nvar b"),
            "res://a.gd:2 expected an expression, but found the end of the line");
  EXPECT_EQ(refusal("func f():\n\t\ta\n\tb"),
            "res://a.gd:3 this line's indent fits no block above it");
  EXPECT_EQ(refusal("\n\nvar a = 'x\n"), "res://a.gd:3 a string has no closing quote");
  EXPECT_EQ(refusal("onready var a"), "res://a.gd:1 expected a declaration, but found `onready`");
  EXPECT_EQ(refusal("var a = " + std::string(100'000, '(')),
            "res://a.gd:1 the code is nested more than 200 deep");
  std::string chain = "var a = b";
  for (int count = 0; count < 5000; ++count) {
    chain += ".c";
  }
  EXPECT_EQ(refusal(chain), "res://a.gd:1 an expression chains more than 1000 operations");
}

}  // namespace
}  // namespace gdparity::gdscript
