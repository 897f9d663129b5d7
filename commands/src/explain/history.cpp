#include "explain/history.hpp"

#include "base/lists.hpp"
#include "formats/path.hpp"
#include "formats/variant_bytes.hpp"

namespace gdparity::commands::tracing {
namespace {

constexpr std::int64_t kStaticsHolder = 1;

/// As a step of a path reads.
std::string cell_key(const Value& key) { return key.is_null() ? "" : key_text(key); }

std::int64_t holder_of_frame(std::size_t frame) { return -static_cast<std::int64_t>(frame); }

}  // namespace

History::History(const gdscript::WriteTaps& taps, std::string_view bytes)
    : game_(taps.resolver().game()) {
  const Value stored = read_variant(bytes);
  const Array& log = stored.as_array();
  first_numbers_ = log.at(2).as_array();
  is_whole = log.at(4).as_bool();
  for (const Value& number : log.at(5).as_array()) {
    objects.insert(number.as_int());
  }
  for (const Value& event : log[0].as_array()) {
    const Array& parts = event.as_array();
    const gdscript::WriteTap& tap = taps.taps().at(parts.at(0).as_int());
    const auto frame = static_cast<std::size_t>(parts.at(1).as_int());
    if (tap.sort == TapSort::kEnter) {
      enter(*tap.node, parts);
      continue;
    }
    if (tap.sort == TapSort::kStatement) {
      frames.at(frame).last_statement = events.size();
    } else if (tap.sort == TapSort::kReturn) {
      frames.at(frame).returned = events.size();
    }
    add({tap.sort, tap.node, frame, frames.at(frame).last_statement,
         parts.size() > 2 ? held(parts[2]) : Held{},
         parts.size() > 4 ? cells_of(tap, frame, parts) : CellPath{}});
  }
  for (const Value& draw : log[1].as_array()) {
    const Array& parts = draw.as_array();
    const Node& call = *taps.taps().at(parts.at(0).as_int()).node;
    draws.push_back(
        {std::string(call[0].name), parts.at(1).as_array(), parts.at(2), source_line(game_, call)});
  }
  for (const Value& link : log[3].as_array()) {
    const Array& parts = link.as_array();
    links[{parts.at(0).as_int(), cell_key(parts.at(1))}] = held(parts.at(2)).reference;
  }
}

History::Held History::held(const Value& mention) const {
  if (mention.kind() != Value::Kind::kArray) {
    return {mention};
  }
  const Array& number = mention.as_array();
  return {std::nullopt, number.empty() ? 0 : first_numbers_.at(number[0].as_int()).as_int()};
}

void History::enter(const Node& function, const Array& parts) {
  const Frame parent = frames.at(parts.at(3).as_int());
  const bool is_top = parent.function == nullptr;
  if (parent.last_statement) {
    calls.emplace(*parent.last_statement, frames.size());
  }
  frames.push_back(
      {.function = &function,
       .caller = parent.last_statement,
       .is_in_snapshot = is_top ? function.name == "snapshot" : parent.is_in_snapshot});
  const std::size_t frame = frames.size() - 1;
  std::size_t index = 0;
  for (const Node* parameter : function.parameters()) {
    add({TapSort::kWrite,
         parameter,
         frame,
         parent.last_statement,
         held(parts[2].as_array().at(index++)),
         {{holder_of_frame(frame), std::string(parameter->name)}}});
  }
}

CellPath History::cells_of(const gdscript::WriteTap& tap, std::size_t frame,
                           const Array& parts) const {
  CellPath cells;
  if (const Node* variable = tap.variable) {
    // What a lambda captures is in the latest frame of a function around it.
    const auto holds_it = [&](const Node* function) {
      return function->begin <= variable->begin && variable->end <= function->end;
    };
    const bool is_static = variable->has(gdscript::kStatic);
    for (const Node* outer = frames[frame].function;
         !is_static && outer != nullptr && !holds_it(frames[frame].function);
         outer = outer->parent) {
      std::size_t earlier = frame;
      while ((outer->kind == Kind::kFunction || outer->kind == Kind::kLambda) && earlier > 0 &&
             frames[earlier].function != outer) {
        --earlier;
      }
      frame = earlier > 0 ? earlier : frame;
    }
    cells.push_back(
        {is_static ? kStaticsHolder : holder_of_frame(frame), std::string(variable->name)});
  }
  const Array& holders = parts[3].as_array();
  std::size_t index = 0;
  for (const Value& key : parts[4].as_array()) {
    const bool is_held = index < holders.size();
    cells.push_back(
        {is_held ? first_numbers_.at(holders[index++].as_int()).as_int() : 0, cell_key(key)});
  }
  return cells;
}

// The assignment that ran a setter is told after the setter's own, which is the real one.
bool History::was_stored_by_setter(const Event& write, const Cell& cell) const {
  const auto earlier = writes.find(cell);
  if (earlier == writes.end() || write.node->kind != Kind::kAssign) {
    return false;
  }
  const Frame& last = frames[events[earlier->second.back()].frame];
  return last.caller == write.statement &&
         std::ranges::any_of(game_.fields(), [&](const gdscript::Field& field) {
           return field.setter != nullptr && field.setter->node == last.function;
         });
}

void History::add(Event event) {
  for (const Cell& cell : event.cells) {
    first_seen.emplace(cell.holder, event.statement.value_or(0));
  }
  first_seen.emplace(event.value.reference, events.size());
  const auto last = std::find_if(event.cells.rbegin(), event.cells.rend(),
                                 [](const Cell& cell) { return cell.holder != 0; });
  if (event.sort == TapSort::kWrite && last != event.cells.rend() &&
      !was_stored_by_setter(event, *last)) {
    writes[*last].push_back(events.size());
  }
  events.push_back(std::move(event));
}

void History::extend(CellPath& cells, std::int64_t holder,
                     std::span<const std::string> keys) const {
  for (const std::string& key : keys) {
    cells.push_back({holder, key});
    const auto link = holder != 0 ? links.find(cells.back()) : links.end();
    holder = link != links.end() ? link->second : 0;
  }
}

SourceLine source_line(const gdscript::Game& game, const Node& node) {
  const gdscript::Script& script = *game.class_of(node).script;
  const std::string_view all = script.text();
  const bool has_block =
      node.kind == Kind::kFor || node.kind == Kind::kMatch || node.kind == Kind::kIf;
  const std::size_t begin = all.rfind('\n', node.begin) + 1;
  std::string_view lines =
      all.substr(begin, all.find('\n', has_block ? node.begin : node.end) - begin);
  SourceLine line{script.place(node)};
  while (!lines.empty()) {
    line.text.append(line.text.empty() ? "" : " ").append(trimmed(take_line(lines)));
  }
  const Node& function = *game.function_of(node).node;
  line.function = function.kind == Kind::kFunction ? function.name : "";
  return line;
}

}  // namespace gdparity::commands::tracing
