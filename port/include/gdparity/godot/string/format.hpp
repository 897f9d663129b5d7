// Text with values in it: `%`, `format` and `join`, and the escapes.
#pragma once

#include <cmath>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>

#include <gdparity/godot/str.hpp>
#include <gdparity/godot/string/numbers.hpp>
#include <gdparity/godot/string/search.hpp>

namespace gd {
namespace detail {

/// Fills in one format string. `Value` is Variant.
template <class Value>
class Percent {
 public:
  explicit Percent(std::span<const Value> values) : values_(values) {}

  std::string fill(std::string_view format) {
    std::string result;
    for (std::size_t at = 0; (at = format.find('%')) != format.npos;) {
      result.append(format.substr(0, at));
      format.remove_prefix(at + 1);
      for (field_ = {}; !format.empty() && take_modifier(format[0]);) {
        format.remove_prefix(1);
      }
      require(!format.empty(), "incomplete format");
      result.append(convert(format[0]));
      format.remove_prefix(1);
    }
    require(values_.empty(), "not all arguments converted during string formatting");
    return result.append(format);
  }

 private:
  struct Field {
    std::int64_t width = 0;
    std::int64_t decimals = 6;
    bool has_point = false;
    bool has_zeros = false;
    bool is_left = false;
    bool has_plus = false;
  };

  const Value& next() {
    require(!values_.empty(), "not enough arguments for format string");
    return std::exchange(values_, values_.subspan(1))[0];
  }

  const Value& next_number() {
    const Value& value = next();
    require(value.is_number(), "a number is required");
    return value;
  }

  bool take_modifier(char letter) {
    std::int64_t& size = field_.has_point ? field_.decimals : field_.width;
    if (letter == '0' && !field_.has_point && field_.width == 0) {
      field_.has_zeros = field_.has_zeros || !field_.is_left;
    } else if (is_digit(letter)) {
      size = to_int32(size * 10 + (letter - '0'));
    } else if (letter == '*') {
      const Value& value = next();
      require(value.is_number() || is_vector(value.get_type()), "* wants number or vector");
      size = value.is_number() ? as_int32(value) : 0;
    } else if (letter == '.') {
      require(!std::exchange(field_.has_point, true), "too many decimal points in format");
      field_.decimals = 0;
    } else if (letter == '-' || letter == '+' || (letter == 'u' && !is_before(3))) {
      (letter == '-' ? field_.is_left : letter == '+' ? field_.has_plus : is_unsigned_) = true;
    } else {
      return false;
    }
    return true;
  }

  static std::int32_t as_int32(const Value& number) {
    return number.get_type() == TYPE_INT ? AsInt32(number.template as<std::int64_t>())
                                         : AsInt32(number.template as<double>());
  }

  std::string convert(char letter) {
    switch (letter) {
      case '%':
        return "%";
      case 'd':
      case 'o':
      case 'x':
      case 'X':
        return whole(next_number().template as<std::int64_t>(), letter);
      case 'f': {
        const auto number = next_number().template as<double>();
        return fixed(number, sign_of(std::signbit(number)));
      }
      case 'v':
        return vector(next());
      case 's':
        return padded("", gd::str(next()), " ");
      case 'c':
        return padded("", character(next()), " ");
      default:
        fail("unsupported format character");
    }
  }

  std::string_view sign_of(bool is_negative) const {
    return is_negative ? "-" : field_.has_plus ? "+" : "";
  }

  std::string padded(std::string_view sign, std::string_view text, std::string_view filler,
                     bool is_sign_first = false) const {
    const std::string fill = repeat(filler, field_.width - length(sign) - length(text));
    return field_.is_left  ? joined(sign, text, fill)
           : is_sign_first ? joined(sign, fill, text)
                           : joined(fill, sign, text);
  }

  std::string whole(std::int64_t number, char letter) const {
    const int base = letter == 'd' ? 10 : letter == 'o' ? 8 : 16;
    const bool is_negative = number < 0 && !is_unsigned_;
    const bool is_short = is_unsigned_ && base == 16 && number < 0 && number >= INT32_MIN;
    const std::int64_t size = is_negative ? wrapping_neg(number)
                              : is_short  ? to_uint32(number)
                                          : number;
    // Before 4.5 the lowest integer has two signs.
    const std::string_view again = is_negative && size < 0 && is_before(5) ? "-" : "";
    return padded(sign_of(is_negative),
                  joined(again, in_base<std::uint64_t>(size, base, letter == 'X')),
                  field_.has_zeros ? "0" : " ", field_.has_zeros);
  }

  std::string fixed(double number, std::string_view sign) const {
    const std::string digits = String::num(std::abs(number), field_.decimals);
    const bool is_finite = std::isfinite(number);
    return padded(sign, is_finite ? pad_decimals(digits, field_.decimals) : digits,
                  field_.has_zeros && is_finite ? "0" : " ", field_.has_zeros);
  }

  std::string vector(const Value& value) const {
    require(is_vector(value.get_type()), "%v requires a vector type (Vector2/3/4/2i/3i/4i)");
    std::string text;
    for (std::size_t part = 0; part < value.flat().parts(); ++part) {
      const double number = to_float32(value.flat().real(part));
      text.append(part == 0 ? "(" : ", ").append(fixed(number, number < 0 ? "-" : ""));
    }
    return text.append(")");
  }

  static std::string character(const Value& value) {
    if (value.is_number()) {
      const std::int32_t code = as_int32(value);
      require(code >= 0, "unsigned integer is lower than minimum");
      require(code <= 0x10FFFF, "unsigned integer is greater than maximum");
      require(code < 0xD800 || code > 0xDFFF, "unsigned integer is invalid Unicode character");
      return String::chr(code);
    }
    require(value.get_type() == TYPE_STRING && length(gd::str(value)) == 1,
            "%c requires number or single-character string");
    return gd::str(value);
  }

  std::span<const Value> values_;
  Field field_;
  /// Godot never takes a `u` back: it holds for the later fields too.
  bool is_unsigned_ = false;
};

template <class Buffer>
Buffer escaped(std::string_view text, const Escapes& escapes) {
  Buffer result;
  {
    Output out(result);
    put_escaped(out, text, escapes);
  }
  return result;
}

}  // namespace detail

/// `format % [a, b]` is `gd::percent(format, a, b)`. A lone Array is the list of values, as in
/// GDScript. gd::Error, with Godot's message, if they do not fit the format.
template <class... Values, class Value = Variant>
std::string percent(std::string_view format, const Values&... values) {
  const std::array<Value, sizeof...(Values)> given{Value(values)...};
  std::span<const Value> list = given;
  if (list.size() == 1 && list[0].get_type() == TYPE_ARRAY) {
    list = list[0].template held<typename Value::Array>();
  }
  return detail::Percent<Value>(list).fill(format);
}

/// Replaces "{key}" for a Dictionary or an Array of pairs, and "{0}" for any other Array. It goes
/// value by value, so one that holds a later placeholder has that replaced too.
template <class T, class Value = Variant>
std::string format(std::string_view text, const T& values, std::string_view placeholder = "{_}") {
  const Value given(values);
  std::string result(text);
  const auto fill = [&](const Value& key, const Value& value) {
    result = gd::replace(result, gd::replace(placeholder, "_", gd::str(key)), gd::str(value));
  };
  if (given.get_type() == TYPE_DICTIONARY) {
    for (const auto& [key, value] : given.template held<typename Value::Dictionary>()) {
      fill(key, value);
    }
  } else if (given.get_type() == TYPE_ARRAY) {
    for (std::int64_t index = 0;
         const Value& value : given.template held<typename Value::Array>()) {
      if (value.get_type() == TYPE_ARRAY) {
        if (value.template held<typename Value::Array>().size() == 2) {
          fill(value[0], value[1]);
        }
      } else if (contains(placeholder, "_")) {
        fill(index, value);
      } else if (contains(result, placeholder)) {
        result.replace(result.find(placeholder), placeholder.size(), gd::str(value));
      }
      ++index;
    }
  }
  return result;
}

/// `"{0}".format([a])` is `gd::format("{0}", {a})`.
template <class Value = Variant>
std::string format(std::string_view text, std::initializer_list<std::type_identity_t<Value>> values,
                   std::string_view placeholder = "{_}") {
  return gd::format(text, typename Value::Array(values), placeholder);
}

/// `"{hp}".format({"hp": a})` is `gd::format("{hp}", {{"hp", a}})`.
template <class Value = Variant>
std::string format(std::string_view text, std::initializer_list<std::pair<Value, Value>> values,
                   std::string_view placeholder = "{_}") {
  return gd::format(text, std::span(values), placeholder);
}

/// `separator.join(parts)`. Parts that are not text go through `str`.
template <class Parts = std::initializer_list<std::string_view>>
std::string join(std::string_view separator, const Parts& parts) {
  std::string text;
  for (std::string_view gap; const auto& part : parts) {
    text.append(std::exchange(gap, separator)).append(gd::str(part));
  }
  return text;
}

template <class Text = std::string>
Text c_escape(std::string_view text) {
  return detail::escaped<Text>(text, detail::kCEscapes);
}

template <class Text = std::string>
Text json_escape(std::string_view text) {
  return detail::escaped<Text>(text, detail::kJsonEscapes);
}

}  // namespace gd
