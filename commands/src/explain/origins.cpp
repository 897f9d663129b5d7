#include "explain/origins.hpp"

#include <set>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "explain/trail.hpp"
#include "formats/value_text.hpp"

namespace gdparity::commands::tracing {
namespace {

using Role = ValueOrigin::Role;

constexpr std::size_t kMostHops = 4;
constexpr std::size_t kMostParts = 4;
constexpr std::size_t kMostCallers = 4;
constexpr std::size_t kMostNotRun = 3;

/// The name of the field that a statement assigns or changes, or of the signal that it emits.
std::string changed_name(const gdscript::Resolver& resolver, const Node& statement) {
  const Node* target = statement.kind == Kind::kAssign ? &statement[0] : nullptr;
  if (statement.kind == Kind::kCall && statement[0].name == "emit_signal" &&
      statement.children.size() > 1) {
    return statement[1].kind == Kind::kString ? gdscript::string_value(statement[1]) : "";
  }
  if (statement.kind == Kind::kCall && statement[0].kind == Kind::kAttribute) {
    const gdscript::EngineMember* method = resolver.meaning(statement[0]).engine;
    target = statement[0].name == "emit" || (method != nullptr && method->changes_value)
                 ? &statement[0][0]
                 : nullptr;
  }
  while (target != nullptr &&
         ((target->kind == Kind::kIndex && (*target)[1].kind != Kind::kString) ||
          (target->kind == Kind::kAttribute &&
           resolver.type_of((*target)[0]).name.starts_with("Vector")))) {
    target = &(*target)[0];
  }
  if (target == nullptr || (target->kind == Kind::kName &&
                            resolver.meaning(*target).sort == gdscript::Meaning::Sort::kLocal)) {
    return {};
  }
  return target->kind == Kind::kIndex ? gdscript::string_value((*target)[1])
                                      : std::string(target->name);
}

/// The condition of the innermost `if` or `while` that holds a node, or its `match`.
const Node* condition_over(const Node& node) {
  for (const Node* part = &node; part->parent != nullptr && part->kind != Kind::kLambda;
       part = part->parent) {
    const Node& outer = *part->parent;
    if (part->kind == Kind::kBranch) {
      return &outer;
    }
    if (part->kind == Kind::kBlock && (outer.kind == Kind::kIf || outer.kind == Kind::kWhile)) {
      const auto index = std::ranges::find(outer.children, part) - outer.children.begin();
      return outer.children[index % 2 == 1 ? index - 1 : index - 2];
    }
  }
  return nullptr;
}

class OriginFinder {
 public:
  OriginFinder(const History& history, const gdscript::Resolver& resolver, const WrongValue& value)
      : history_(history),
        resolver_(resolver),
        value_(value),
        trail_(history, resolver, plain(value.expected)) {}

  ValueOrigin find() {
    value_.keys[0] == kSignalsRoot ? follow_signal() : follow_value();
    const std::vector<Trail::Hop> hops = shown_hops(trail_);
    if (hops.empty() || hops[0].only_chose) {
      add_lines_not_run();
      if (!hops.empty()) {
        add(Role::kChosen, *hops[0].node);
      }
      return origin_;
    }
    for (std::size_t index = 0; index < hops.size(); ++index) {
      if (index + 1 < kMostHops || index + 1 == hops.size()) {
        add(index == 0               ? Role::kWritten
            : hops[index].only_chose ? Role::kChosen
                                     : Role::kFrom,
            *hops[index].node);
      }
    }
    if (trail_.formula != nullptr && !hops.back().only_chose) {
      add_parts(*trail_.formula, hops.back().statement);
    }
    add_condition(hops.back());
    for (auto caller = frame_at(hops.back().statement).caller;
         caller && origin_.callers.size() < kMostCallers; caller = frame_at(*caller).caller) {
      origin_.callers.push_back(source_line(resolver_.game(), *history_.events[*caller].node));
    }
    return origin_;
  }

 private:
  static std::optional<Value> plain(const std::optional<Value>& value) {
    return value && !value->is_array() && !value->is_dictionary() ? value : std::nullopt;
  }

  const History::Frame& frame_at(std::size_t time) const {
    return history_.frames[history_.events[time].frame];
  }

  void follow_value() {
    const Trail::Keys rest = Trail::Keys(value_.keys).subspan(1);
    const auto root = history_.links.find({0, value_.keys[0]});
    CellPath cells;
    history_.extend(cells, root != history_.links.end() ? root->second : 0, rest);
    if (trail_.follow_cells(cells, history_.events.size()) ||
        (value_.keys[0] != "out" && value_.function.empty())) {
      return;
    }
    for (std::size_t frame = history_.frames.size() - 1; frame > 0; --frame) {
      const History::Frame& each = history_.frames[frame];
      if (!each.caller && (value_.function.empty() || each.function->name == value_.function)) {
        trail_.follow_return(frame, rest);
        return;
      }
    }
  }

  void follow_signal() {
    trail_.field = value_.keys[1];
    std::size_t earlier = parse_integer<std::size_t>(value_.keys[2]).value();
    for (std::size_t time = 0; time < history_.events.size(); ++time) {
      const Node& node = *history_.events[time].node;
      if (history_.events[time].statement == time && node.kind == Kind::kCall &&
          node[0].name.starts_with("emit") && changed_name(resolver_, node) == trail_.field &&
          earlier-- == 0) {
        trail_.hops.push_back({&node, time});
        const std::size_t argument =
            (value_.keys.size() > 3 ? parse_integer<std::size_t>(value_.keys[3]) : std::nullopt)
                .value_or(0);
        if (const std::size_t index = argument + (node[0].name == "emit" ? 0 : 1);
            argument > 0 && index < node.children.size()) {
          trail_.follow(node[index], time, Trail::Keys(value_.keys).subspan(4));
        }
        return;
      }
    }
  }

  /// A snapshot only copies, but for what it computes itself.
  std::vector<Trail::Hop> shown_hops(const Trail& trail) const {
    std::vector<Trail::Hop> shown;
    for (const Trail::Hop& hop : trail.hops) {
      if (!frame_at(hop.statement).is_in_snapshot ||
          (trail.formula != nullptr && &hop == &trail.hops.back())) {
        shown.push_back(hop);
      }
    }
    return shown;
  }

  void add(Role role, const Node& node, std::string value = {}) {
    SourceLine line = source_line(resolver_.game(), node);
    if (std::ranges::count(origin_.steps, line, &ValueOrigin::Step::line) == 0) {
      origin_.steps.push_back({role, std::move(line), std::move(value)});
    }
  }

  /// Follows each variable and each call of the game's that a formula uses.
  void add_parts(const Node& node, std::size_t statement) {
    const History::Event* read = trail_.read_at(node, statement);
    const auto frame = read == nullptr && node.kind == Kind::kCall
                           ? trail_.frame_of(node, statement)
                           : std::nullopt;
    const std::optional<std::size_t> returned =
        frame ? history_.frames[*frame].returned : std::nullopt;
    if (read == nullptr && !returned) {
      for (const Node* part : node.children) {
        if (part->kind != Kind::kBlock && part->kind != Kind::kLambda) {
          add_parts(*part, statement);
        }
      }
      return;
    }
    const std::optional<Value>& value =
        (read != nullptr ? *read : history_.events[*returned]).value.plain;
    if (!value || parts_ == kMostParts) {
      return;
    }
    Trail part(history_, resolver_, std::nullopt);
    part.follow(node, statement, {});
    const std::vector<Trail::Hop> hops = shown_hops(part);
    if (hops.empty()) {
      return;
    }
    ++parts_;
    const std::string text = read != nullptr
                                 ? std::string(resolver_.game().class_of(node).script->text(node))
                                 : fmt::format("{}()", node[0].name);
    const bool is_whole = read == nullptr || read->cells.empty() || read->cells.back().holder != 0;
    if (hops.back().only_chose) {
      add(Role::kChosen, *hops.back().node, "the object of " + text);
    } else {
      add(Role::kUsing, *hops.back().node, is_whole ? text + " = " + describe(*value) : text);
    }
  }

  /// With the `return` that decided it, where it asks a function.
  void add_condition(const Trail::Hop& hop) {
    const Node* condition = condition_over(*hop.node);
    for (std::size_t time = hop.statement; condition != nullptr && time-- > 0;) {
      const History::Event& event = history_.events[time];
      if (event.node != condition || event.statement != time ||
          event.frame != history_.events[hop.statement].frame) {
        continue;
      }
      add(Role::kCondition, *condition);
      if (const auto [first, end] = history_.calls.equal_range(time); first != end) {
        if (const std::optional<std::size_t> last =
                history_.frames[std::prev(end)->second].last_statement) {
          add(Role::kCondition, *history_.events[*last].node);
          if (const Node* inner = condition_over(*history_.events[*last].node)) {
            add(Role::kCondition, *inner);
          }
        }
      }
      return;
    }
  }

  /// Those of functions that ran come first, since a condition passed them over.
  void add_lines_not_run() {
    if (trail_.field == "state" && !history_.draws.empty()) {
      origin_.remark = "no line assigned it; a generator's state moves with the draws";
      return;
    }
    origin_.remark = value_.keys[0] == kSignalsRoot ? "no line emitted it" : "no line wrote it";
    std::set<const Node*> ran;
    for (const History::Event& event : history_.events) {
      ran.insert({event.node, history_.frames[event.frame].is_in_snapshot
                                  ? nullptr
                                  : history_.frames[event.frame].function});
    }
    for (const bool has_run : {true, false}) {
      for (const gdscript::Function& function : resolver_.game().functions()) {
        if (function.node->kind != Kind::kFunction || ran.contains(function.node) != has_run ||
            function.name() == "restore" || trail_.field.empty()) {
          continue;
        }
        gdscript::walk(*function.node, [&](const Node& node) {
          if (origin_.steps.size() < kMostNotRun && !ran.contains(&node) &&
              changed_name(resolver_, node) == trail_.field) {
            add(Role::kNotRun, node);
            if (const Node* condition = condition_over(node);
                ran.contains(condition) && condition != nullptr) {
              add(Role::kCondition, *condition);
            }
          }
        });
      }
      if (!origin_.steps.empty()) {
        return;
      }
    }
  }

  const History& history_;
  const gdscript::Resolver& resolver_;
  const WrongValue& value_;
  Trail trail_;
  ValueOrigin origin_;
  std::size_t parts_ = 0;
};

}  // namespace

std::vector<ValueOrigin> find_origins(const History& history, const gdscript::Resolver& resolver,
                                      const std::vector<WrongValue>& values) {
  std::vector<ValueOrigin> origins;
  for (const WrongValue& value : values) {
    ValueOrigin found = OriginFinder(history, resolver, value).find();
    ValueOrigin* same = find_first(origins, [&](const ValueOrigin& each) {
      return each.remark == found.remark && each.callers == found.callers &&
             std::ranges::equal(each.steps, found.steps, {}, &ValueOrigin::Step::line,
                                &ValueOrigin::Step::line);
    });
    (same != nullptr ? *same : origins.emplace_back(std::move(found))).paths.push_back(value.path);
  }
  return origins;
}

}  // namespace gdparity::commands::tracing
