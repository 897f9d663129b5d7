#include "compare/objects.hpp"

#include <cctype>

#include "base/lists.hpp"
#include "gdparity/protocol/object.hpp"
#include "message_view.hpp"
#include "parts.hpp"

namespace gdparity::compare {
namespace {

bool fits_any(const std::vector<std::string>& globs, std::string_view path) {
  return std::ranges::any_of(globs, [&](auto& glob) { return matches_glob(glob, path); });
}

bool any_has_objects(const Array& values) {
  return std::ranges::any_of(values, [](const Value& value) { return has_objects(value); });
}

/// A path in a message, as reports name it.
std::string reported_path(const std::string& path) {
  if (path == kOut || path.starts_with("out.")) {
    return path.substr(std::min(path.size(), kOut.size() + 1));
  }
  return std::isdigit(static_cast<unsigned char>(path[0])) != 0 ? "(arguments)." + path : path;
}

/// Walks two answers to one request side by side, and pairs their objects as it meets them.
class ObjectWalk {
 public:
  ObjectWalk(const MessageView& expected, const MessageView& actual, const Rules& rules,
             std::vector<Difference>& found)
      : expected_(expected), actual_(actual), rules_(rules), found_(found) {}

  void compare_root(const std::string& name) {
    const Spot expected = expected_.root(name);
    const Spot actual = actual_.root(name);
    // A global that one side alone has changed is named field by field.
    if (const Value* only = expected.now != nullptr ? expected.now : actual.now;
        (expected.now == nullptr || actual.now == nullptr) && only != nullptr &&
        only->is_dictionary()) {
      for (const auto& [key, value] : only->as_dictionary()) {
        if (const std::string path = join_path(name, path_step(key));
            !is_marker(key) && !is_ignored(path)) {
          add(path, only == expected.now ? &value : nullptr, only == actual.now ? &value : nullptr);
        }
      }
      return;
    }
    compare(expected, actual, name);
  }

  /// An object of the request is the same only as itself. Its fields are compared elsewhere.
  void compare_signal(const Value& expected, const Value& actual, const std::string& path) {
    is_in_signal_ = true;
    compare({&expected}, {&actual}, path);
  }

  bool ignores_any_key = false;

 private:
  using Seen = std::unordered_map<const Value*, std::size_t>;

  bool is_ignored(const std::string& path) const {
    return !rules_.ignore_fields.empty() && (fits_any(rules_.ignore_fields, path) ||
                                             fits_any(rules_.ignore_fields, reported_path(path)));
  }

  void add(const std::string& path, const Value* expected, const Value* actual) {
    found_.push_back({reported_path(path), copy_of(expected), copy_of(actual)});
  }

  void compare(Spot expected_place, Spot actual_place, const std::string& path) {
    const Spot expected = expected_.follow(expected_place);
    const Spot actual = actual_.follow(actual_place);
    if (is_in_signal_ && (expected.before != nullptr || actual.before != nullptr)) {
      if (expected.now != actual.now) {
        add(path, expected_place.now, actual_place.now);
      }
    } else if (expected.now == nullptr || actual.now == nullptr ||
               is_ref(*expected.now) != is_ref(*actual.now)) {
      add(path, expected.now, actual.now);
    } else if (is_object_at(expected, expected_place, path) && actual.now->is_dictionary()) {
      if (is_first_meeting(expected.now, actual.now, path)) {
        compare_fields(expected, actual, path);
      }
    } else if (are_containers_alike(*expected.now, *actual.now) &&
               (ignores_any_key || has_objects(*expected.now))) {
      compare_parts(expected, actual, path);
    } else if (!same(*expected.now, *actual.now, rules_)) {
      find_differences(*expected.now, *actual.now, rules_, reported_path(path), found_);
    }
  }

  /// The state's own entries are stored without their class, and a fork's objects may have none.
  static bool is_object_at(Spot spot, Spot place, const std::string& path) {
    const bool is_state = path.find('.') == std::string::npos && reported_path(path) == path;
    return is_object(*spot.now) || spot.now != place.now ||
           (is_state && spot.before != nullptr && is_of_same_class(*spot.now, *spot.before));
  }

  /// Reports two places that share an object on one side only.
  bool is_first_meeting(const Value* expected, const Value* actual, const std::string& path) {
    const std::size_t next = first_paths_.size();
    const std::size_t first = seen_expected_.try_emplace(expected, next).first->second;
    const std::size_t second = seen_actual_.try_emplace(actual, next).first->second;
    first_paths_.push_back(path);
    if (first != second) {
      const auto say = [&](std::size_t index) {
        return Value(index == next ? "another object" : "the object at " + first_paths_[index]);
      };
      found_.push_back({reported_path(path), say(first), say(second)});
    }
    return first == next && second == next;
  }

  void compare_fields(Spot expected, Spot actual, const std::string& path) {
    for (const std::string_view marker : {kClassKey, kPathKey}) {
      const Value* given = actual.now->find(marker);
      const Value* wanted =
          (is_object(*expected.now) || expected.before == nullptr ? expected.now : expected.before)
              ->find(marker);
      if (given != nullptr && (wanted == nullptr || !same(*wanted, *given))) {
        add(join_path(path, marker), wanted, given);
      }
    }
    const bool is_known =
        expected.before != nullptr && is_of_same_class(*expected.now, *expected.before);
    std::size_t hint = 0;
    const auto compare_field = [&](const Value& key) {
      const Spot first = expected_.field(expected, key, hint);
      const Spot second = actual_.field(actual, key, hint++);
      if (is_marker(key) ||
          (second.now != nullptr && is_leaf(*first.now) && same(*first.now, *second.now, rules_))) {
        return;
      }
      if (const std::string below = join_path(path, path_step(key)); !is_ignored(below)) {
        compare(first, second, below);
      }
    };
    for (const auto& entry : (is_known ? expected.before : expected.now)->as_dictionary()) {
      compare_field(entry.first);
    }
    for (const auto& entry : expected.now->as_dictionary()) {
      if (is_known && entry.first.is_text() &&
          expected.before->find(entry.first.as_text()) == nullptr) {
        compare_field(entry.first);
      }
    }
    add_changes_of_port_alone(expected, actual, path);
  }

  /// Godot's side has every field that the request carried or that the original changed.
  void add_changes_of_port_alone(Spot expected, Spot actual, const std::string& path) {
    const Value* names = actual.now->find(kChangedKey);
    if (names == nullptr) {
      return;
    }
    if (names->kind() != Value::Kind::kArray) {
      add(join_path(path, kChangedKey), nullptr, names);
      return;
    }
    for (const Value& name : names->as_array()) {
      if (const std::string below = join_path(path, path_step(name));
          expected_.field(expected, name, 0).now == nullptr && !is_ignored(below)) {
        const Value* now = actual_.field(actual, name, 0).now;
        add(below, nullptr, now != nullptr ? now : names);
      }
    }
  }

  static bool is_leaf(const Value& value) {
    return !value.is_dictionary() && value.kind() != Value::Kind::kArray;
  }

  void compare_parts(Spot expected, Spot actual, const std::string& path) {
    if (auto extra = insertions(*expected.now, *actual.now, rules_, reported_path(path));
        !extra.empty() && std::ranges::none_of(extra, [this](const Difference& each) {
          return is_ignored(each.path);
        })) {
      return append(found_, std::move(extra));
    }
    const auto descend = [&](const Value* first, const Value* second, const auto& step) {
      const std::string name = step();
      const std::string below = join_path(path, name);
      if (!ignores_any_key || !is_ignored(below)) {
        PathSteps steps(name);
        const std::string_view key = steps.next();
        compare(expected_.part(expected, first, key), actual_.part(actual, second, key), below);
      }
      return true;
    };
    all_parts(*expected.now, *actual.now, descend);
    if (order_differs(*expected.now, *actual.now, rules_)) {
      add(path, expected.now, actual.now);
    }
  }

  const MessageView& expected_;
  const MessageView& actual_;
  const Rules& rules_;
  std::vector<Difference>& found_;
  bool is_in_signal_ = false;
  /// Each object's index into `first_paths_`.
  Seen seen_expected_;
  Seen seen_actual_;
  std::vector<std::string> first_paths_;
};

const Value& signal_name(const Value& signal) {
  return signal.is_array() && !signal.as_array().empty() ? signal.as_array().front() : signal;
}

void compare_signals(const Case& expected, const Case& actual, const Rules& rules,
                     std::vector<Difference>& found) {
  const auto heard = [&](const Array& signals) {
    std::vector<const Value*> kept;
    for (const Value& signal : signals) {
      if (!fits_any(rules.ignore_fields, reference_step(signal_name(signal)))) {
        kept.push_back(&signal);
      }
    }
    return kept;
  };
  const std::vector<const Value*> first = heard(expected.signals);
  const std::vector<const Value*> second = heard(actual.signals);
  if (!std::ranges::equal(first, second, [](const Value* a, const Value* b) {
        return same(signal_name(*a), signal_name(*b));
      })) {
    found.push_back({"(signals)", expected.signals, actual.signals});
    return;
  }
  const MessageView original{
      .state = expected.state, .in = expected.in, .signals = &expected.signals};
  const MessageView port{.state = expected.state, .in = expected.in, .signals = &actual.signals};
  for (std::size_t index = 0; index < first.size(); ++index) {
    ObjectWalk(original, port, rules, found)
        .compare_signal(*first[index], *second[index], "(signals)." + std::to_string(index));
  }
}

}  // namespace

bool has_objects(const Value& value) {
  if (value.is_dictionary()) {
    return is_object(value) || is_ref(value) ||
           std::ranges::any_of(value.as_dictionary(),
                               [](const auto& entry) { return has_objects(entry.second); });
  }
  return value.kind() == Value::Kind::kArray && any_has_objects(value.as_array());
}

bool has_objects(const Case& item) {
  return !item.state.empty() || !item.changes.empty() || !item.signals.empty() ||
         any_has_objects(item.in) || has_objects(item.out) ||
         (item.args && any_has_objects(*item.args));
}

void find_object_differences(const Case& expected, const Case& actual, const Rules& rules,
                             std::vector<Difference>& found) {
  const auto view_of = [&](const Case& item) {
    return MessageView{expected.state, expected.in, &item.changes,
                       item.args ? &*item.args : nullptr, &item.out};
  };
  const MessageView original = view_of(expected);
  const MessageView port = view_of(actual);
  std::vector<std::string> names;
  for (const Dictionary* entries : {&expected.state, &expected.changes, &actual.changes}) {
    for (const auto& entry : *entries) {
      if (std::string name = reference_step(entry.first); std::ranges::count(names, name) == 0) {
        names.push_back(std::move(name));
      }
    }
  }
  if (actual.args && actual.args->size() != expected.in.size()) {
    found.push_back({"(arguments)", expected.args.value_or(expected.in), *actual.args});
  } else {
    for (std::size_t index = 0; index < expected.in.size(); ++index) {
      names.push_back(std::to_string(index));
    }
  }
  names.emplace_back(kOut);
  ObjectWalk walk(original, port, rules, found);
  for (const std::string& name : names) {
    walk.compare_root(name);
  }
  if (!expected.signals.empty() || !actual.signals.empty()) {
    compare_signals(expected, actual, rules, found);
  }
}

void find_snapshot_differences(const Value& expected, const Value& actual, const Rules& rules,
                               std::vector<Difference>& found) {
  const Rules by_key{.numbers_by_value = rules.numbers_by_value,
                     .ignore_order = true,
                     .ignore_fields = rules.ignore_fields,
                     .is_ignored = rules.is_ignored};
  if (same(expected, actual, by_key)) {
    return;
  }
  const Case none;
  const MessageView original{.state = none.state, .in = none.in, .out = &expected};
  const MessageView port{.state = none.state, .in = none.in, .out = &actual};
  ObjectWalk walk(original, port, by_key, found);
  walk.ignores_any_key = !rules.ignore_fields.empty();
  walk.compare_root(std::string(kOut));
}

bool are_same_events(const Array& expected, const Value& expected_state, const Array& actual,
                     const Value& actual_state, const Rules& rules) {
  if (!any_has_objects(expected)) {
    return same(expected, actual, rules);
  }
  const Case none;
  const Dictionary first{{"events", expected}};
  const Dictionary second{{"events", actual}};
  const MessageView original{none.state, none.in, &first, nullptr, &expected_state};
  const MessageView port{none.state, none.in, &second, nullptr, &actual_state};
  std::vector<Difference> found;
  ObjectWalk(original, port, rules, found).compare_root("events");
  return found.empty();
}

}  // namespace gdparity::compare
