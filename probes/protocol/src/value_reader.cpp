#include <bit>
#include <charconv>

#include "gdparity/protocol/read_float.hpp"
#include "gdparity/protocol/value_json.hpp"

namespace gdparity {
namespace {

bool read_whole(std::string_view text, double& number) {
  const auto result = read_float(text, number);
  return result.ec == std::errc{} && result.ptr == text.data() + text.size();
}

bool read_whole(std::string_view text, std::int64_t& number) {
  const char* end = text.data() + text.size();
  const auto result = std::from_chars(text.data(), end, number);
  return result.ec == std::errc{} && result.ptr == end;
}

std::string shortened(std::string_view text) { return std::string(text.substr(0, 60)); }

/// Without a branch for each digit, which made from_chars a tenth of a driver's time.
template <class Bits>
bool read_hex(std::string_view digits, Bits& bits) {
  bool is_hex = true;
  for (const unsigned char digit : digits) {
    is_hex &=
        static_cast<int>(digit - unsigned{'0'} < 10) | static_cast<int>((digit | 32U) - 'a' < 6);
    bits = bits << 4 | ((digit & 15) + 9 * (digit >> 6));
  }
  return is_hex;
}

template <class Float, class Bits>
Value decode_bits(std::string_view text) {
  Bits bits = 0;
  if (text.size() != 4 + 2 * sizeof bits || !read_hex(text.substr(4), bits)) {
    throw Error(
        "\"" + shortened(text) + "\" needs " + std::to_string(2 * sizeof bits) + " hex digits",
        "If it is text, put s: in front of it.");
  }
  return std::bit_cast<Float>(bits);
}

Value decode_integer(std::string_view digits) {
  std::int64_t number = 0;
  if (!read_whole(digits, number)) {
    throw Error("`" + shortened(digits) + "` is no signed 64-bit integer",
                "GDScript's int runs from -9223372036854775808 to 9223372036854775807.");
  }
  return number;
}

Value decode_pairs(Array& pairs) {
  Dictionary entries;
  entries.reserve(pairs.size());
  for (Value& pair : pairs) {
    Array& both = pair.as_array();
    if (both.size() != 2) {
      throw Error("each entry of a $dict is [key, value]");
    }
    entries.emplace_back(std::move(both[0]), std::move(both[1]));
  }
  return entries;
}

}  // namespace

Value decode_string(std::string_view text) {
  if (text.starts_with("f64:")) {
    return decode_bits<double, std::uint64_t>(text);
  }
  if (text.starts_with("f32:")) {
    return decode_bits<float, std::uint32_t>(text);
  }
  if (text.starts_with("i:")) {
    return decode_integer(text.substr(2));
  }
  return text.starts_with("s:") ? text.substr(2) : text;
}

Value decode_word(std::string_view word) {
  if (std::int64_t integer = 0; read_whole(word, integer) && word != "-0") {
    return integer;
  }
  if (word == "true" || word == "false") {
    return word == "true";
  }
  if (word == "null") {
    return {};
  }
  if (word != "-0" && word.find_first_not_of("-0123456789") == std::string_view::npos) {
    return decode_integer(word);
  }
  double number = 0;
  if (word.find_first_of("nN") != std::string_view::npos || !read_whole(word, number)) {
    throw Error("`" + shortened(word) + "` is no JSON value",
                "Write a float as its bits, such as \"f64:7ff0000000000000\", and text in quotes.");
  }
  return number;
}

Value decode_object(Dictionary members) {
  if (members.size() != 1 || !members[0].first.as_text().starts_with('$')) {
    return members;
  }
  const std::string_view type = std::string_view(members[0].first.as_text()).substr(1);
  Value& content = members[0].second;
  if (type == "dict") {
    return decode_pairs(content.as_array());
  }
  return Value::engine(type, content.is_array() ? std::move(content.as_array()) : Array{content});
}

Value read_value(JsonCursor& cursor) {
  switch (cursor.peek()) {
    case '"': {
      std::string scratch;
      return decode_string(cursor.string(scratch));
    }
    case '[': {
      Array elements;
      cursor.each_element([&] {
        elements.reserve(4);
        elements.push_back(read_value(cursor));
      });
      return elements;
    }
    case '{': {
      Dictionary members;
      cursor.each_member(
          [&](std::string_view key) { members.emplace_back(key, read_value(cursor)); });
      return decode_object(std::move(members));
    }
    default:
      return decode_word(cursor.word());
  }
}

Value parse_value(std::string_view text) {
  JsonCursor cursor(text);
  Value value = read_value(cursor);
  cursor.finish();
  return value;
}

}  // namespace gdparity
