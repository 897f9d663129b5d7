#include "import/log_values.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <unordered_set>

#include "base/lists.hpp"
#include "compare/values.hpp"
#include "comparing/numbers.hpp"
#include "formats/dump.hpp"
#include "gdparity/protocol/read_float.hpp"
#include "gdparity/protocol/value_json.hpp"

namespace gdparity::foreign {
namespace {

void refuse_repeated_keys(const Dictionary& entries) {
  constexpr std::size_t kLargestSearched = 16;
  std::unordered_set<std::string_view> seen;
  for (auto entry = entries.begin(); entry != entries.end(); ++entry) {
    const std::string& key = entry->first.as_text();
    const auto has_key = [&](const auto& other) { return other.first.as_text() == key; };
    if (entries.size() <= kLargestSearched ? std::any_of(entries.begin(), entry, has_key)
                                           : !seen.insert(key).second) {
      throw repeated_key(key);
    }
  }
}

bool is_word(std::string_view text) { return text[0] != '"' && text[0] != '[' && text[0] != '{'; }

bool same_by_value(const Value& a, const Value& b) {
  // Most of a log is numbers, and the call costs as much as these tests.
  if (a.is_int() && b.is_int()) {
    return a.as_int() == b.as_int();
  }
  if (a.is_float() && b.is_float()) {
    if (const double number = a.as_float(); number != 0 && number == b.as_float()) {
      return true;
    }
  }
  return compare::same(a, b, {.numbers_by_value = true, .zero_has_sign = true});
}

/// A path as a chain on the stack: it is spelled out only where something differs.
struct LogPath {
  const LogPath* parent = nullptr;
  /// A key, or else an index.
  std::optional<std::string_view> key;
  std::size_t index = 0;

  std::string text() const {
    if (parent == nullptr) {
      return {};
    }
    std::string path = parent->parent != nullptr ? parent->text() + '.' : "";
    if (key && std::ranges::none_of(*key, [](char sign) { return sign == '.' || sign == '\\'; })) {
      path += *key;
    } else {
      path += key ? path_step(*key) : std::to_string(index);
    }
    return path;
  }
};

struct ChangeReader {
  const LogValues& values;
  JsonCursor& cursor;
  std::vector<Change> changes;

  void any(const Value& known, const LogPath& at) {
    const char first = cursor.peek();
    if (first == '{' && known.is_dictionary() && !is_marked(known.as_dictionary())) {
      return members(known, at);
    }
    if (first == '[' && known.kind() == Value::Kind::kArray) {
      return elements(known.as_array(), at);
    }
    Value found = first == '"' || first == '[' || first == '{' || values.ours
                      ? values.read(cursor)
                      : decode_foreign_word(cursor.word());
    if (!same_by_value(known, found)) {
      changes.push_back({at.text(), std::move(found)});
    }
  }

  bool is_marked(const Dictionary& known) const {
    if (!values.ours) {
      return false;
    }
    JsonCursor ahead = cursor;
    return (ahead.take('{') && ahead.take('"') && ahead.take('$')) ||
           !std::ranges::all_of(known, is_object_key, &Dictionary::value_type::first);
  }

  void elements(const Array& known, const LogPath& at) {
    LogPath step{&at};
    cursor.each_element([&] {
      if (step.index < known.size()) {
        any(known[step.index], step);
      } else {
        changes.push_back({step.text(), values.read(cursor)});
      }
      ++step.index;
    });
    for (std::size_t index = known.size(); index-- > step.index;) {
      changes.push_back({LogPath{&at, {}, index}.text(), std::nullopt});
    }
  }

  /// Keys nearly always come in the known order; the rest of an object where they don't is slower.
  void members(const Value& container, const LogPath& at) {
    const Dictionary& known = container.as_dictionary();
    std::size_t next = 0;
    std::optional<OutOfOrder> rest;
    cursor.each_member([&](std::string_view key) {
      const LogPath step{&at, key};
      if (!rest && next < known.size() && known[next].first.as_text() == key) {
        return any(known[next++].second, step);
      }
      OutOfOrder& others = rest ? *rest : rest.emplace(known, next);
      if (const std::size_t position = others.take(container, key); position < known.size()) {
        any(known[position].second, step);
      } else {
        changes.push_back({step.text(), values.read(cursor)});
      }
    });
    for (; next < known.size(); ++next) {
      if (!rest || !rest->taken[next]) {
        changes.push_back({LogPath{&at, known[next].first.as_text()}.text(), std::nullopt});
      }
    }
  }

  struct OutOfOrder {
    OutOfOrder(const Dictionary& entries, std::size_t in_order)
        : known(entries), taken(in_order, true), likely(in_order + 1) {
      taken.resize(known.size());
    }

    /// The key's position, or the number of known keys for a new one.
    std::size_t take(const Value& container, std::string_view key) {
      const bool follows = likely < known.size() && known[likely].first.as_text() == key;
      const std::size_t position = follows ? likely : index.find(container, key);
      const bool is_new = position == ChildIndex::kNone;
      if (is_new ? !added.emplace(key).second : taken[position]) {
        throw repeated_key(key);
      }
      if (is_new) {
        return known.size();
      }
      taken[position] = true;
      likely = position + 1;
      return position;
    }

    const Dictionary& known;
    std::vector<bool> taken;
    /// After a key that was deleted or added, the order usually goes on.
    std::size_t likely;
    ChildIndex index;
    std::unordered_set<std::string> added;
  };
};

}  // namespace

Value decode_foreign_word(std::string_view word) {
  const char* end = word.data() + word.size();
  // Most words are plain decimals or short integers.
  const bool is_negative = word.starts_with('-');
  const std::string_view digits(word.data() + (is_negative ? 1 : 0), end);
  std::int64_t whole = 0;
  const char* at = digits.data();
  for (; at != end && is_digit(*at) && at - digits.data() < 18; ++at) {
    whole = whole * 10 + (*at - '0');
  }
  if (at == end && (whole != 0 || word == "0")) {
    return is_negative ? -whole : whole;
  }
  if (const double plain = at != end && *at == '.' ? simple_decimal(digits) : 0; plain != 0) {
    return is_negative ? -plain : plain;
  }
  std::int64_t integer = 0;
  if (const auto [stop, error] = std::from_chars(word.data(), end, integer);
      stop == end && word != "-0") {
    return error == std::errc() ? Value(integer) : Value(word);
  }
  double number = 0;
  const auto [stop, error] = read_float(word, number);
  if (stop != end) {
    return decode_word(word);
  }
  if (error != std::errc()) {
    const bool is_tiny = word.find('-', 1) != std::string_view::npos;
    number = std::copysign(is_tiny ? 0.0 : INFINITY, word.starts_with('-') ? -1.0 : 1.0);
  }
  return std::isnan(number) ? std::numeric_limits<double>::quiet_NaN() : number;
}

Value LogValues::read(JsonCursor& cursor) const {
  if (ours) {
    return read_value(cursor);
  }
  switch (cursor.peek()) {
    case '"': {
      std::string scratch;
      const std::string_view text = cursor.string(scratch);
      const std::vector<Printed> parts =
          reads_vectors ? vector_parts(text) : std::vector<Printed>();
      return parts.empty() ? Value(text) : list_of<Value>(parts, value_of);
    }
    case '[': {
      Array elements;
      cursor.each_element([&] { elements.push_back(read(cursor)); });
      return elements;
    }
    case '{': {
      Dictionary members;
      members.reserve(2);
      cursor.each_member([&](std::string_view key) { members.emplace_back(key, read(cursor)); });
      refuse_repeated_keys(members);
      return members;
    }
    default:
      return decode_foreign_word(cursor.word());
  }
}

Value LogValues::read(std::string_view text) const {
  JsonCursor cursor(text);
  return is_word(text) ? decode_foreign_word(text) : read(cursor);
}

std::optional<std::string> LogValues::difference(std::string_view text, const Value& known) const {
  if (is_word(text)) {
    return same_by_value(known, decode_foreign_word(text)) ? std::nullopt : std::optional("");
  }
  JsonCursor cursor(text);
  const std::vector<Change> changes = read_changes(cursor, known);
  return changes.empty() ? std::nullopt : std::optional(changes[0].path);
}

std::vector<Change> LogValues::read_changes(JsonCursor& cursor, const Value& known) const {
  ChangeReader reader{*this, cursor};
  reader.any(known, {});
  return std::move(reader.changes);
}

}  // namespace gdparity::foreign
