#pragma once

#include "explain/history.hpp"

namespace gdparity::commands::tracing {

/// Follows one value back through copies, arguments and returns, to where it was computed.
class Trail {
 public:
  using Keys = std::span<const std::string>;

  /// A line that passed the value on, as it ran in one statement.
  struct Hop {
    const Node* node;
    std::size_t statement;
    /// It only decided which object is read, of which no line wrote that part.
    bool only_chose = false;
  };

  /// `sought` is the value, if it is a plain one.
  Trail(const History& history, const gdscript::Resolver& resolver, std::optional<Value> sought)
      : history_(history), resolver_(resolver), sought_(std::move(sought)) {}

  // Each of these says whether a line of this call or tick wrote the part that `rest` leads to.
  bool follow_cells(const CellPath& cells, std::size_t before);
  bool follow_return(std::size_t frame, Keys rest);
  bool follow(const Node& expression, std::size_t statement, Keys rest);

  /// What a statement read at this node, and the frame of a call in it.
  const History::Event* read_at(const Node& node, std::size_t statement) const;
  std::optional<std::size_t> frame_of(const Node& call, std::size_t statement) const;

  /// The latest first.
  std::vector<Hop> hops;
  /// The expression of the last hop, if that computed the value.
  const Node* formula = nullptr;
  /// The last field that was looked for.
  std::string field;

 private:
  std::optional<std::size_t> last_write(const Cell& cell, Keys rest, std::size_t before) const;
  bool follow_write(const History::Event& write, Keys rest);
  const Node* written_by(const History::Event& write) const;
  const Node* argument_for(const History::Event& parameter) const;
  bool follow_literal(const Node& literal, std::size_t statement, Keys rest);
  bool follow_call(const Node& call, std::size_t statement, Keys rest);
  bool follow_element(std::int64_t container, std::size_t before);
  bool end_at(const Node& expression, std::size_t statement);
  void add_hop(const Node& node, std::size_t statement);

  const History& history_;
  const gdscript::Resolver& resolver_;
  std::optional<Value> sought_;
  bool is_choosing_ = false;
  /// Bounds the depth, and the search among aliases.
  int steps_left_ = 500;
};

}  // namespace gdparity::commands::tracing
