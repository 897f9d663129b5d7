#pragma once

#include <gdscript/rewrite.hpp>
#include <gdscript/types.hpp>

namespace gdparity::gdscript {

/// What marked scripts call.
inline constexpr std::string_view kMarksScript = "res://.gdparity/guard/marks.gd";

/// A place in a function that a run may reach. Statements that always run together share one.
struct Mark {
  /// The start of a kBlock; a statement that follows one which may leave its block; a condition, or
  /// an operand of `and` or `or`, that came out one way; or a kMatch of which no arm fitted.
  const Node* node = nullptr;
  const Function* function = nullptr;
};

/// A function's marks, its lambdas' included, have the numbers from `first` on, and the first is
/// its entry. Counted from there, they do not depend on comments, layout or other functions.
struct MarkedFunction {
  struct Use {
    std::uint32_t line = 0;
    std::uint32_t mark = 0;  ///< Counted from `first`.
  };

  const Function* function = nullptr;
  std::uint32_t first = 0;
  std::uint32_t count = 0;
  /// Each statement, at its first line, and each `elif`. `pass` and `const` do nothing.
  std::vector<Use> statements;
  /// Each way that the function can take, at the line that decides it.
  std::vector<Use> branches;
};

/// A place where two values meet. With a container, its keys or elements are the right side.
struct Comparison {
  /// A kBinary; a kMatch against its patterns; a kIndex; or a kCall such as `has` or `begins_with`.
  const Node* node = nullptr;
  const Function* function = nullptr;
};

/// Numbers the marks and comparisons of a game, which must outlive it. Neither pass changes a
/// result or a line's number. They go after all others, in the order in which they stand here.
class Marks {
 public:
  /// The text of a call that is true, for a mark and its number. It stands in for setting the mark,
  /// until something does set it. "" for a function's first mark leaves the whole function bare.
  using Hook = std::function<std::string(const Mark&, std::uint32_t)>;

  explicit Marks(const Game& game, Hook hook = {});

  const std::vector<Mark>& marks() const { return marks_; }
  /// Those that have any mark.
  const std::vector<MarkedFunction>& functions() const { return functions_; }
  /// Null if it has no mark, as a field's first value has none.
  const MarkedFunction* find(const Function& function) const;
  const std::vector<Comparison>& comparisons() const { return comparisons_; }

  /// Reports the two sides of each comparison, at the cost of a call or two.
  Pass comparison_pass() const { return pass_of(comparison_wraps_); }
  Pass mark_pass() const { return pass_of(mark_wraps_); }
  /// The text of kMarksScript for this game.
  std::string runtime() const;

 private:
  friend class Marker;
  friend class ComparisonMarker;

  struct Wrap {
    const Node* node;
    std::string before;
    std::string after;
  };
  using Wraps = std::map<const Script*, std::vector<Wrap>>;

  static Pass pass_of(const Wraps& wraps);

  Hook hook_;
  std::vector<Mark> marks_;
  std::vector<MarkedFunction> functions_;
  std::map<const Function*, std::size_t> numbers_;
  std::vector<Comparison> comparisons_;
  /// A mark, and an earlier one that it proves and that no statement sets.
  std::map<std::uint32_t, std::uint32_t> implied_;
  Wraps mark_wraps_;
  Wraps comparison_wraps_;
};

}  // namespace gdparity::gdscript
