#include "explain/trail.hpp"

#include "base/lists.hpp"
#include "base/text.hpp"
#include "compare/values.hpp"

namespace gdparity::commands::tracing {
namespace {

/// The log cuts longer ones.
constexpr std::size_t kLongestWholeText = 199;

bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::ranges::find(words, word) != words.end();
}

std::optional<std::size_t> axis_of(std::string_view key) {
  const std::size_t axis = key.size() == 1 ? std::string_view("xyzw").find(key) : key.npos;
  return axis != key.npos ? std::optional(axis) : std::nullopt;
}

/// The cell within a plain value that a write changed, such as a vector's `x`.
const Cell* inner_cell(const History::Event& write) {
  const Cell* inner = nullptr;
  for (auto cell = write.cells.rbegin(); cell != write.cells.rend() && cell->holder == 0; ++cell) {
    inner = &*cell;
  }
  return inner;
}

/// As a call names the function.
std::string_view called_as(const Node& function) {
  return function.kind == Kind::kLambda ? "call" : function.name == "_init" ? "new" : function.name;
}

/// In the order in which they are made.
void list_calls(const Node& node, std::string_view name, std::vector<const Node*>& calls) {
  for (const Node* part : node.children) {
    if (part->kind != Kind::kBlock && part->kind != Kind::kLambda) {
      list_calls(*part, name, calls);
    }
  }
  if (node.kind == Kind::kCall && node[0].name == name) {
    calls.push_back(&node);
  }
}

std::vector<std::size_t> frames_called(const History& history, std::size_t statement,
                                       std::string_view name) {
  std::vector<std::size_t> frames;
  for (auto [call, end] = history.calls.equal_range(statement); call != end; ++call) {
    if (called_as(*history.frames[call->second].function) == name) {
      frames.push_back(call->second);
    }
  }
  return frames;
}

}  // namespace

const History::Event* Trail::read_at(const Node& node, std::size_t statement) const {
  for (std::size_t time = statement + 1;
       time < history_.events.size() && history_.events[time].sort == TapSort::kRead; ++time) {
    if (history_.events[time].node == &node) {
      return &history_.events[time];
    }
  }
  return nullptr;
}

std::optional<std::size_t> Trail::frame_of(const Node& call, std::size_t statement) const {
  std::vector<const Node*> calls;
  list_calls(*history_.events[statement].node, call[0].name, calls);
  const std::vector<std::size_t> frames = frames_called(history_, statement, call[0].name);
  const auto index = static_cast<std::size_t>(std::ranges::find(calls, &call) - calls.begin());
  // Where some of them were not made, it cannot be told which.
  return frames.size() == calls.size() && index < frames.size() ? std::optional(frames[index])
                                                                : std::nullopt;
}

std::optional<std::size_t> Trail::last_write(const Cell& cell, Keys rest,
                                             std::size_t before) const {
  std::optional<std::size_t> last;
  for (const Cell& written : {cell, Cell{cell.holder, ""}}) {
    const auto times = history_.writes.find(written);
    if (times == history_.writes.end()) {
      continue;
    }
    const auto found =
        std::find_if(times->second.rbegin(), times->second.rend(), [&](std::size_t time) {
          const Cell* inner = inner_cell(history_.events[time]);
          return time < before && !(inner != nullptr && !rest.empty() && axis_of(inner->key) &&
                                    axis_of(rest[0]) && inner->key != rest[0]);
        });
    last = found != times->second.rend() ? std::max(last, std::optional(*found)) : last;
  }
  return last;
}

bool Trail::follow_cells(const CellPath& cells, std::size_t before) {
  const std::vector<std::string> keys = list_of<std::string>(cells, &Cell::key);
  for (const Cell& cell : cells) {
    field = cell.holder > 0 && !parse_integer<std::int64_t>(cell.key) ? cell.key : field;
  }
  for (std::size_t index = cells.size(); index-- > 0 && --steps_left_ > 0;) {
    const Keys rest = Keys(keys).subspan(index + 1);
    if (cells[index].holder == 0) {
      continue;
    }
    if (const std::optional<std::size_t> time = last_write(cells[index], rest, before)) {
      const History::Event& write = history_.events[*time];
      const std::optional<Value>& stored = write.value.plain;
      // Then the engine has changed it since, where no tap is.
      const bool is_outdated =
          rest.empty() && sought_ && stored && !stored->is_null() &&
          !(stored->is_text() && stored->as_text().size() > kLongestWholeText) &&
          !compare::same(*stored, *sought_, {.numbers_by_value = true});
      return !is_outdated && follow_write(write, rest);
    }
    // A container that nobody changed has what it was made with.
    const auto first = history_.first_seen.find(cells[index].holder);
    if (cells[index].holder > 0 && first != history_.first_seen.end() && first->second < before) {
      const History::Event& birth = history_.events[first->second];
      if ((birth.sort == TapSort::kWrite || birth.sort == TapSort::kReturn) &&
          birth.value.reference == cells[index].holder &&
          follow_write(birth, Keys(keys).subspan(index))) {
        return true;
      }
    }
  }
  return false;
}

bool Trail::follow_return(std::size_t frame, Keys rest) {
  const std::optional<std::size_t> time = history_.frames[frame].returned;
  return time && follow_write(history_.events[*time], rest);
}

bool Trail::follow_write(const History::Event& write, Keys rest) {
  const Node* source = written_by(write);
  if (!write.statement || (source == nullptr && write.node->kind == Kind::kParameter)) {
    return false;
  }
  // Handing on a reference writes nothing of what it leads to.
  const bool is_alias = write.value.reference != 0 && !rest.empty() &&
                        (write.cells.empty() || write.cells.back().holder < 0);
  is_choosing_ =
      is_choosing_ || (!rest.empty() && history_.objects.contains(write.value.reference));
  if (!is_alias) {
    sought_ = rest.empty() ? write.value.plain : sought_;
    add_hop(write.node->kind == Kind::kParameter ? *source : *write.node, *write.statement);
  }
  if (source == nullptr) {
    return !is_alias && end_at(*write.node, *write.statement);
  }
  return follow(*source, *write.statement, inner_cell(write) != nullptr ? Keys() : rest) ||
         !is_alias;
}

/// The expression whose value a write stored, if it is one.
const Node* Trail::written_by(const History::Event& write) const {
  const Node& node = *write.node;
  switch (node.kind) {
    case Kind::kParameter:
      return write.statement ? argument_for(write) : nullptr;
    case Kind::kVariable:
      return node.value();
    case Kind::kReturn:
      return &node[0];
    case Kind::kAssign:
      return node.name == "=" ? &node[1] : nullptr;
    case Kind::kCall:
      return is_one_of(node[0].name, {"append", "push_back", "set"}) ? node.children.back()
                                                                     : nullptr;
    default:
      return nullptr;
  }
}

const Node* Trail::argument_for(const History::Event& parameter) const {
  const Node& function = *history_.frames[parameter.frame].function;
  const Node& caller = *history_.events[*parameter.statement].node;
  if (function.has(gdscript::kSetter)) {
    return caller.is(Kind::kAssign, "=") ? &caller[1] : &caller;
  }
  const auto index = static_cast<std::size_t>(std::ranges::find(function.children, parameter.node) -
                                              function.children.begin());
  std::vector<const Node*> calls;
  list_calls(caller, called_as(function), calls);
  for (const Node* call : calls) {
    if (frame_of(*call, *parameter.statement) == parameter.frame) {
      return index < call->arguments().size() ? call->arguments()[index] : parameter.node->value();
    }
  }
  return nullptr;
}

bool Trail::follow(const Node& expression, std::size_t statement, Keys rest) {
  const Node& node = expression.bare();
  if (const History::Event* read = read_at(node, statement)) {
    sought_ = rest.empty() && inner_cell(*read) == nullptr ? read->value.plain : sought_;
    CellPath cells = read->cells;
    history_.extend(cells, read->value.reference, rest);
    return follow_cells(cells, statement);
  }
  switch (node.kind) {
    case Kind::kCast:
      return follow(node[0], statement, rest);
    case Kind::kArray:
    case Kind::kDictionary:
      return follow_literal(node, statement, rest);
    case Kind::kCall:
      return follow_call(node, statement, rest);
    default:
      return end_at(node, statement);
  }
}

bool Trail::follow_literal(const Node& literal, std::size_t statement, Keys rest) {
  const bool has_keys = literal.kind == Kind::kDictionary;
  for (std::size_t at = has_keys ? 1 : 0; !rest.empty() && at < literal.children.size();
       at += has_keys ? 2 : 1) {
    const gdscript::Constant key =
        has_keys ? resolver_.constant(literal[at - 1]) : static_cast<std::int64_t>(at);
    const auto* number = std::get_if<std::int64_t>(&key);
    if (number != nullptr ? std::to_string(*number) == rest[0]
                          : key == gdscript::Constant(rest[0])) {
      add_hop(literal[at], statement);
      follow(literal[at], statement, rest.subspan(1));
      return true;
    }
  }
  return end_at(literal, statement);
}

bool Trail::follow_call(const Node& call, std::size_t statement, Keys rest) {
  const Node& callee = call[0];
  if (const std::optional<std::size_t> frame = frame_of(call, statement);
      frame && history_.frames[*frame].returned) {
    return follow_return(*frame, rest);
  }
  if (callee.kind == Kind::kName) {
    const std::optional<std::size_t> axis = rest.empty() ? std::nullopt : axis_of(rest[0]);
    if (callee.name.starts_with("Vector") &&
        call.arguments().size() > std::max<std::size_t>(1, axis.value_or(4))) {
      return follow(call[1 + *axis], statement, {});
    }
    const bool is_copy = callee.name.ends_with("Array") && !call.arguments().empty();
    return is_copy ? follow(call[1], statement, rest) : end_at(call, statement);
  }
  if (callee.name.starts_with("duplicate")) {
    return follow(callee[0], statement, rest);
  }
  if (callee.name == "map" && !rest.empty() && call.arguments().size() == 1) {
    const auto frames = frames_called(history_, statement, called_as(call[1]));
    const std::size_t index = parse_integer<std::size_t>(rest[0]).value_or(SIZE_MAX);
    // An element that differs as a whole was put into the array that was mapped.
    return index < frames.size() && (sought_ || rest.size() > 1)
               ? follow_return(frames[index], rest.subspan(1))
               : follow(callee[0], statement, rest);
  }
  const History::Event* base =
      callee.kind == Kind::kAttribute ? read_at(callee[0].bare(), statement) : nullptr;
  const bool gives_elements = is_one_of(callee.name, {"slice", "filter", "values", "front", "back",
                                                      "pop_front", "pop_back", "pop_at"});
  return (base != nullptr && gives_elements && follow_element(base->value.reference, statement)) ||
         end_at(call, statement);
}

/// Where an element's position is lost, its value tells it.
bool Trail::follow_element(std::int64_t container, std::size_t before) {
  std::optional<std::size_t> last;
  for (auto cell = history_.writes.lower_bound({container, ""});
       sought_ && cell != history_.writes.end() && cell->first.holder == container; ++cell) {
    const std::optional<std::size_t> time = last_write(cell->first, {}, before);
    last = time && history_.events[*time].value.plain == sought_ ? std::max(last, time) : last;
  }
  return last && --steps_left_ > 0 && follow_write(history_.events[*last], {});
}

bool Trail::end_at(const Node& expression, std::size_t statement) {
  add_hop(expression, statement);
  formula = &expression;
  return true;
}

void Trail::add_hop(const Node& node, std::size_t statement) {
  if (hops.empty() || hops.back().statement != statement) {
    hops.push_back({&node, statement, is_choosing_});
  } else if (node.line != hops.back().node->line) {
    hops.back().node = &node;
  }
}

}  // namespace gdparity::commands::tracing
