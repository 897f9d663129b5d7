#pragma once

#include <map>

#include <gdscript/analysis.hpp>

#include "gdparity/protocol/value.hpp"

namespace gdparity::commands {

/// What a game's text says of the values of one parameter or field, beyond its type.
struct Clue {
  /// What it starts as, is given and is compared with.
  Array values;
  /// A container's constant keys, each with the type that its value is used as.
  std::vector<std::pair<Value, gdscript::Type>> entries;
  /// What stands for the value at each constant text key, and for an element, in `Clues::of`.
  std::map<std::string, const gdscript::Node*> parts;
  const gdscript::Node* loop = nullptr;
  /// The types of an untyped container's other keys and values.
  gdscript::Type key;
  gdscript::Type element;
  /// Where it is tested for null.
  std::vector<const gdscript::Function*> null_tests;
  /// Where it, or an element of it, is tested for a class or cast to one.
  std::vector<std::pair<const gdscript::Function*, gdscript::Type>> casts;
  /// Whether it stands before a `%`, so that a made-up text would lack the placeholders.
  bool is_format = false;
  /// Whether it picks an element of a container, by itself or with something added or taken away.
  bool is_index = false;
  /// Whether it may be how many rounds one of two nested loops takes.
  bool is_count = false;
  /// An array that is indexed like `y * width + x`, its width or height, or a place in it.
  enum class Grid : std::uint8_t { kNone, kCells, kExtent, kPlace } grid = Grid::kNone;

  void add(const Value& value);
};

class Clues {
 public:
  explicit Clues(const gdscript::Analysis& analysis);

  const Clue& of(const gdscript::Node& declaration) const;

 private:
  /// Null unless the expression names a variable, or a constant text key of one.
  const gdscript::Node* declaration_of(const gdscript::Node& expression);
  Clue& about(const gdscript::Node& expression) { return clues_[declaration_of(expression)]; }
  gdscript::Type used_as(const gdscript::Node& expression) const;

  void visit(const gdscript::Node& node);
  void give(const gdscript::Node* declaration, const gdscript::Node& value);
  void index(const gdscript::Node& container, const gdscript::Node& key, gdscript::Type element);
  void test(const gdscript::Node& condition);
  void cast(const gdscript::Node& node);
  void pass_back(Clue& variable, const Clue& parameter);
  void read_saved_values(const gdscript::Class& owner);

  const gdscript::Analysis& analysis_;
  const gdscript::Resolver& resolver_;
  /// The entry for null takes what is said of other expressions.
  std::unordered_map<const gdscript::Node*, Clue> clues_;
  /// A variable, and a parameter that it is passed to.
  std::vector<std::pair<const gdscript::Node*, const gdscript::Node*>> passes_;
  /// A variable, and one that it is stored in.
  std::vector<std::pair<const gdscript::Node*, const gdscript::Node*>> stores_;
};

}  // namespace gdparity::commands
