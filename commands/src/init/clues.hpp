#pragma once

#include <set>

#include <gdscript/analysis.hpp>

#include "gdparity/protocol/value.hpp"

namespace gdparity::commands {

/// One place that looks into a container.
struct Entry {
  /// kNeeds raises an error for a missing key, and kStarts is in the container's first value.
  enum class Use : std::uint8_t { kNeeds, kGets, kTests, kStores, kStarts };

  /// Null where it is computed.
  Value key;
  /// What the value is used as.
  gdscript::Type type;
  /// What stands for the value in `Clues::of`.
  const gdscript::Node* part = nullptr;
  Use use = Use::kNeeds;
  const gdscript::Function* function = nullptr;
};

/// What a game's text says of the values of one parameter or field, beyond its type.
struct Clue {
  /// What it starts as, is given and is compared with.
  Array values;
  std::vector<Entry> entries;
  const gdscript::Node* loop = nullptr;
  /// The elements of the Array that a field starts as.
  std::int64_t first_size = 0;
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
  /// Whether a function changes it that no autoload runs as it starts.
  bool changes_in_play = false;
  /// An array that is indexed like `y * width + x`, its width or height, or a place in it.
  enum class Grid : std::uint8_t { kNone, kCells, kExtent, kPlace } grid = Grid::kNone;

  void add(const Value& value);
  void add_entry(const Entry& entry);
  /// Takes in what is known of a variable that it is passed to.
  void merge(const Clue& other);
};

class Clues {
 public:
  explicit Clues(const gdscript::Analysis& analysis);

  /// A class's node stands for the children of its objects.
  const Clue& of(const gdscript::Node& declaration) const;

 private:
  /// The variable that an expression names. A lookup or a call stands for itself. Else null.
  const gdscript::Node* declaration_of(const gdscript::Node& expression);
  Clue& about(const gdscript::Node& expression) { return clues_[declaration_of(expression)]; }
  /// Null unless the text alone gives it.
  Value constant(const gdscript::Node& expression) const;

  void visit(const gdscript::Node& node);
  void visit_operator(const gdscript::Node& node);
  void visit_loop(const gdscript::Node& node);
  void visit_call(const gdscript::Node& node);
  void give(const gdscript::Node* declaration, const gdscript::Node& value);
  void test(const gdscript::Node& condition);
  void cast(const gdscript::Node& node);
  void read_facts();
  void read_saved_values(const gdscript::Class& owner);

  gdscript::Type used_as(const gdscript::Node& expression) const;
  gdscript::Type looked_up_as(const gdscript::Node& call) const;
  void visit_lookup(const gdscript::Node& node);
  void look_up(const gdscript::Node& container, const gdscript::Node& key, Entry entry);
  const gdscript::Node* parameter_behind(const gdscript::Node& key);
  void look_up_through(const gdscript::Node& call, const gdscript::Node& parameter);
  /// Gives `holder` the entries of a Dictionary literal, if all its values can be varied.
  bool read_table(const gdscript::Node& holder, const gdscript::Node& table);

  const gdscript::Analysis& analysis_;
  const gdscript::Resolver& resolver_;
  /// The entry for null takes what is said of other expressions.
  std::unordered_map<const gdscript::Node*, Clue> clues_;
  /// A variable, and a parameter that it is passed to.
  std::vector<std::pair<const gdscript::Node*, const gdscript::Node*>> passes_;
  /// A variable, and one that it is stored in.
  std::vector<std::pair<const gdscript::Node*, const gdscript::Node*>> stores_;
  /// A call, and a parameter that it gives an argument.
  std::vector<std::pair<const gdscript::Node*, const gdscript::Node*>> calls_;
  /// For a parameter, the containers in which it is looked up.
  std::unordered_map<const gdscript::Node*, std::set<const gdscript::Node*>> keyed_;
};

}  // namespace gdparity::commands
