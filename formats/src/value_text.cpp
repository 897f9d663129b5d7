#include "formats/value_text.hpp"

#include <bit>
#include <cmath>
#include <limits>

#include "gdparity/protocol/object.hpp"
#include "gdparity/protocol/value_json.hpp"

namespace gdparity::inline formats {
namespace {

std::string describe_float(const Value& value) {
  const double number = value.as_float();
  if (!std::isfinite(number)) {
    return std::isnan(number) ? "NAN" : (number < 0 ? "-INF" : "INF");
  }
  std::string text = value.kind() == Value::Kind::kFloat32 ? fmt::format("{}", value.as_float32())
                                                           : fmt::format("{}", number);
  return text.find_first_of(".e") == std::string::npos ? text + ".0" : text;
}

void append_description(std::string& out, const Value& value, std::size_t limit) {
  const auto each = [&](const auto& items, const auto& append_item) {
    for (std::size_t index = 0; index < items.size() && out.size() <= limit; ++index) {
      out += index == 0 ? "" : ", ";
      append_item(items[index]);
    }
  };
  const auto append = [&](const Value& item) { append_description(out, item, limit); };
  if (value.is_float()) {
    out += describe_float(value);
  } else if (value.is_int()) {
    out += std::to_string(value.as_int());
  } else if (value.is_text()) {
    write_json_string(out.append(value.is_engine("StringName") ? "&" : ""), value.as_text());
  } else if (is_ref(value) && value[kRefKey].is_text()) {
    out.append("@").append(value[kRefKey].as_text());
  } else if (is_object(value) && value[kClassKey].is_text()) {
    Dictionary fields = value.as_dictionary();
    std::erase_if(fields, [](const auto& entry) { return entry.first == kClassKey; });
    out += value[kClassKey].as_text();
    append(fields);
  } else if (value.is_dictionary()) {
    out += '{';
    each(value.as_dictionary(), [&](const auto& entry) {
      append(entry.first);
      out += ": ";
      append(entry.second);
    });
    out += '}';
  } else if (value.is_array()) {
    out += '[';
    each(value.as_array(), append);
    out += ']';
  } else if (value.engine_type() != nullptr) {
    out.append(value.type_name()).append("(");
    each(value.as_array(), append);
    out += ')';
  } else {
    write_json(out, value);
  }
}

/// Numbers the floats in order, with both zeros at the same place.
template <class Bits, class Float>
std::int64_t ordinal(Float number) {
  const auto bits = std::bit_cast<Bits>(number);
  return bits < 0 ? -(bits & std::numeric_limits<Bits>::max()) : bits;
}

}  // namespace

std::string describe(const Value& value, std::size_t limit) {
  std::string text;
  append_description(text, value, limit);
  if (text.size() > limit) {
    while (limit > 0 && (text[limit] & 0xC0) == 0x80) {
      --limit;
    }
    text.replace(limit, std::string::npos, "...");
  }
  return text;
}

std::string describe_bits(const Value& value) {
  if (value.is_float()) {
    const std::string quoted = to_json(value);
    return quoted.substr(1, quoted.size() - 2);
  }
  return value.is_int() ? fmt::format("{:#x}", static_cast<std::uint64_t>(value.as_int())) : "";
}

bool fits_float32(const Value& value) {
  return value.is_float() && static_cast<double>(value.as_float32()) == value.as_float();
}

std::optional<std::uint64_t> ulp_distance(const Value& a, const Value& b) {
  if (!a.is_float() || !b.is_float() || std::isnan(a.as_float()) || std::isnan(b.as_float())) {
    return std::nullopt;
  }
  const bool narrow = fits_float32(a) && fits_float32(b);
  const auto place = [narrow](const Value& value) {
    return narrow ? ordinal<std::int32_t>(value.as_float32())
                  : ordinal<std::int64_t>(value.as_float());
  };
  const std::int64_t low = std::min(place(a), place(b));
  const std::int64_t high = std::max(place(a), place(b));
  return static_cast<std::uint64_t>(high) - static_cast<std::uint64_t>(low);
}

std::string counted(std::uint64_t count, std::string_view noun) {
  std::string text = std::to_string(count);
  for (std::size_t end = text.size(); end > 3; end -= 3) {
    text.insert(end - 3, 1, ',');
  }
  return noun.empty() ? text : fmt::format("{} {}{}", text, noun, count == 1 ? "" : "s");
}

std::optional<std::int64_t> whole_number(const Value& value) {
  if (value.is_int()) {
    return value.as_int();
  }
  if (value.is_float() && std::abs(value.as_float()) < 0x1p53 &&
      value.as_float() == std::trunc(value.as_float())) {
    return static_cast<std::int64_t>(value.as_float());
  }
  return std::nullopt;
}

}  // namespace gdparity::inline formats
