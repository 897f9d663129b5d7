// `str_to_var`, for text that cannot be trusted. Godot's own would make objects and run their
// scripts.
#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>
#include <string>
#include <string_view>

#include <gdparity/godot/string/edit.hpp>
#include <gdparity/godot/variant/constructors.hpp>
#include <gdparity/godot/variant/text_grammar.hpp>
#include <gdparity/godot/variant/typing.hpp>

namespace gd {
namespace detail {

/// The builder of `TextGrammar` that follows Godot. `Value` is Variant.
template <class Value>
class VariantTextReader : public TextGrammar<VariantTextReader<Value>, Value> {
 public:
  using TextGrammar<VariantTextReader, Value>::TextGrammar;
  using Array = typename Value::Array;
  using Map = typename Value::Dictionary;

  /// What may stand before the quote of a StringName.
  static constexpr std::string_view kNameMarks = "&@";
  static constexpr int kNesting = kMaxNesting;

  static bool starts_comment(std::string_view rest) { return rest.starts_with(';'); }
  static bool is_constructor(std::string_view name) {
    const VariantType type = is_number(name) ? TYPE_NIL : type_constructed_by(name);
    return type != TYPE_NIL && !(type == TYPE_PACKED_VECTOR4_ARRAY && is_before(3));
  }

  /// A number, a name or an HTML colour.
  static std::size_t word_size(std::string_view rest) {
    const auto after = [rest](std::size_t start, std::string_view characters,
                              std::size_t most = SIZE_MAX) {
      return start + std::min({rest.substr(start).find_first_not_of(characters),
                               rest.size() - start, most});
    };
    if (rest.starts_with('#')) {
      // Godot loses a colour that ends the text.
      return after(1, kNameParts.substr(0, 22)) % rest.size();
    }
    const std::size_t start = after(0, "-", 1);
    if (!is_number(rest)) {
      return after(start, kNameParts);
    }
    const std::string_view digits = kNameParts.substr(0, 10);
    const std::size_t plain = after(after(after(start, digits), ".", 1), digits);
    return after(plain, is_before(4) ? "e" : "eE", 1) == plain
               ? plain
               : after(after(plain + 1, "+-", 1), digits);
  }

  Value word(std::string_view name) {
    if (is_number(name)) {
      return name.find_first_of(".eE") == name.npos ? Value(whole_number(name))
                                                    : Value(to_float(name));
    }
    if (name.starts_with('#')) {
      return Color::html_is_valid(name) ? Color::html(name) : Color();
    }
    if (name == "true" || name == "false") {
      return name == "true";
    }
    if (name == "inf" || name == "-inf" || name == "inf_neg" || name == "nan") {
      return name == "nan" ? std::numeric_limits<double>::quiet_NaN() : name == "inf" ? INF : -INF;
    }
    if (name != "null" && name != "nil") {
      expected("a value");
    }
    return {};
  }

  Value text(VariantType type, std::string_view content) { return {type, content}; }
  Value list() { return Array(); }
  Value dictionary() { return Map(); }
  void append(Value& items, Value item) { items.template held<Array>().push_back(std::move(item)); }
  void add(Value& map, Value key, std::string_view /*source*/, Value value) {
    // Before 4.4 a Dictionary keeps a StringName key as a String.
    if (key.get_type() == TYPE_STRING_NAME && is_before(4)) {
      key = fitted(std::move(key), TYPE_STRING);
    }
    map.template held<Map>().set(std::move(key), std::move(value));
  }
  void finish(const Value& /*map*/) {}

  Value call(std::string_view name, const Value& arguments, bool has_last_comma) {
    const VariantType type = type_constructed_by(name);
    const Array& given = arguments.template held<Array>();
    const bool is_base64 =
        type == TYPE_PACKED_BYTE_ARRAY && !given.empty() && given[0].get_type() == TYPE_STRING;
    auto value = is_base64 && is_before(3) ? std::nullopt : constructed(type, given);
    if (is_object_like(type)) {
      refuse_object(name);
    } else if (!value || (has_last_comma && type != TYPE_PACKED_STRING_ARRAY)) {
      refuse(joined("wrong arguments for ", name));
    }
    return std::move(value).value_or(Value());
  }

  Value typed(Value container, std::string_view key_type, std::string_view value_type) {
    const Typing typing{element_type(key_type), element_type(value_type)};
    if (container.get_type() == TYPE_ARRAY) {
      for (Value& item : container.template held<Array>()) {
        item = fitted(std::move(item), typing.value);
      }
      return {std::move(container), typing};
    }
    if (is_before(4)) {
      refuse("a typed Dictionary needs Godot 4.4");
    }
    Map entries;
    for (auto& [key, value] : container.template held<Map>()) {
      entries.set(fitted(key, typing.key), fitted(std::move(value), typing.value));
    }
    return {std::move(entries), typing};
  }

  void refuse(std::string_view why) {
    if (problem.empty()) {
      const std::string_view before = this->source_.substr(0, this->offset());
      problem = joined("line " + std::to_string(std::count(before.begin(), before.end(), '\n') + 1),
                       ": ", why);
    }
    this->stop();
  }
  void expected(std::string_view what) { refuse(joined("expected ", what)); }
  void refuse_object(std::string_view /*name*/) { refuse(kNoObjects); }
  void refuse_nesting() { refuse(kTooDeep); }

  std::string problem;

 private:
  /// Before 4.5 a minus sign alone is one.
  static bool is_number(std::string_view word) {
    if (word.starts_with('-') && is_before(5)) {
      return true;
    }
    word.remove_prefix(word.starts_with('-') ? 1 : 0);
    return !word.empty() && is_digit(word[0]);
  }

  /// Just above the largest int it wraps, and further up it saturates.
  static std::int64_t whole_number(std::string_view digits) {
    const bool negative = take_sign(digits);
    std::int64_t size = 0;
    for (const char digit : digits) {
      if (size > INT64_MAX / 10) {
        return negative ? INT64_MIN : INT64_MAX;
      }
      size = wrapping_add(wrapping_mul(size, 10), digit - '0');
    }
    return negative ? wrapping_neg(size) : size;
  }

  /// Any other name than these could be that of a class.
  VariantType element_type(std::string_view name) {
    const VariantType type = type_named(name);
    if (is_object_like(type) || (type == TYPE_NIL && name != "Variant")) {
      refuse_object(name);
    }
    return type;
  }

  Value fitted(Value value, VariantType type) {
    if (!fit(value, type)) {
      refuse(kMisfit);
    }
    return value;
  }
};

}  // namespace detail

/// Reads the first value and ignores what follows. For bad text it gives null, as Godot does, and
/// says why in `error`, which is otherwise emptied.
template <class Value = Variant>
Value str_to_var(std::string_view text, std::string* error = nullptr) {
  detail::VariantTextReader<Value> reader(text.substr(0, text.find('\0')));
  Value value = reader.read();
  if (error != nullptr) {
    *error = reader.problem;
  }
  return reader.problem.empty() ? std::move(value) : Value();
}

}  // namespace gd
