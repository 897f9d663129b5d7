// What `Vector2(1, 2)` and its like stand for in text. `Value` is Variant.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include <gdparity/godot/variant.hpp>

namespace gd::detail {

/// TYPE_NIL for an unknown name.
constexpr VariantType type_named(std::string_view name) {
  for (int type = TYPE_BOOL; type < TYPE_MAX; ++type) {
    if (kLayouts[type].name == name) {
      return static_cast<VariantType>(type);
    }
  }
  return TYPE_NIL;
}

/// Also knows the names of older Godots. TYPE_NIL for what is no constructor.
constexpr VariantType type_constructed_by(std::string_view name) {
  struct Old {
    std::string_view name;
    VariantType type;
  };
  constexpr Old kOld[] = {{"Matrix32", TYPE_TRANSFORM2D},
                          {"Quat", TYPE_QUATERNION},
                          {"Rect3", TYPE_AABB},
                          {"Matrix3", TYPE_BASIS},
                          {"Transform", TYPE_TRANSFORM3D},
                          {"PackedIntArray", TYPE_PACKED_INT32_ARRAY},
                          {"PoolIntArray", TYPE_PACKED_INT32_ARRAY},
                          {"IntArray", TYPE_PACKED_INT32_ARRAY},
                          {"PackedRealArray", TYPE_PACKED_FLOAT32_ARRAY},
                          {"PoolRealArray", TYPE_PACKED_FLOAT32_ARRAY},
                          {"FloatArray", TYPE_PACKED_FLOAT32_ARRAY}};
  for (const Old& old : kOld) {
    if (old.name == name) {
      return old.type;
    }
  }
  // PoolByteArray and ByteArray, and so on.
  const std::string_view stem = name.substr(name.starts_with("Pool") ? 4 : 0);
  for (const VariantType type :
       {TYPE_PACKED_BYTE_ARRAY, TYPE_PACKED_STRING_ARRAY, TYPE_PACKED_VECTOR2_ARRAY,
        TYPE_PACKED_VECTOR3_ARRAY, TYPE_PACKED_COLOR_ARRAY, TYPE_PACKED_VECTOR4_ARRAY}) {
    if (kLayouts[type].name.substr(6) == stem) {
      return type;
    }
  }
  const VariantType type = type_named(name);
  return type <= TYPE_STRING || type == TYPE_STRING_NAME ? TYPE_NIL : type;
}

template <class Value>
std::optional<Value> from_base64(std::string_view text) {
  constexpr std::string_view kDigits =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  const std::string_view digits = text.substr(0, text.find_last_not_of('=') + 1);
  if (text.size() % 4 != 0 || text.size() - digits.size() > 2 ||
      digits.find_first_not_of(kDigits) != text.npos) {
    return std::nullopt;
  }
  Later<PackedByteArray, Value> bytes;
  std::size_t bits = 0;
  for (std::size_t index = 0; index < digits.size(); ++index) {
    bits = bits << 6 | kDigits.find(digits[index]);
    if (index % 4 != 0) {
      bytes.push_back(bits >> (6 - 2 * (index % 4)));
    }
  }
  return bytes;
}

/// A packed array of vectors drops numbers that do not fill its last one.
template <class Packed, class Value>
std::optional<Value> from_numbers(VariantType type, const std::vector<Value>& arguments) {
  Packed parts;
  for (const Value& number : arguments) {
    if (!number.is_number()) {
      return std::nullopt;
    }
    number.get_type() == TYPE_INT ? parts.push_back(number.template as<std::int64_t>())
                                  : parts.push_back(number.template as<double>());
  }
  if (!is_packed(type) && arguments.size() != kLayouts[type].parts) {
    return std::nullopt;
  }
  return Value(flat_of(type, parts));
}

/// Nothing if the arguments do not fit.
template <class Value>
std::optional<Value> constructed(VariantType type, const std::vector<Value>& arguments) {
  const bool is_all_text = std::all_of(arguments.begin(), arguments.end(), [](const Value& each) {
    return each.get_type() == TYPE_STRING;
  });
  const bool is_one_text = is_all_text && arguments.size() == 1;
  const Layout& layout = kLayouts[type];
  if (type == TYPE_PACKED_STRING_ARRAY && is_all_text) {
    return Value(arguments).template as<Later<PackedStringArray, Value>>();
  }
  if (type == TYPE_NODE_PATH && is_one_text) {
    return arguments[0].template as<NodePath>();
  }
  if (type == TYPE_PACKED_BYTE_ARRAY) {
    return is_one_text ? from_base64<Value>(arguments[0].template held<std::string>())
                       : from_numbers<PackedByteArray>(type, arguments);
  }
  if (layout.parts == 0) {
    return std::nullopt;
  }
  if (layout.is_integer) {
    return layout.part_size == 8 ? from_numbers<PackedInt64Array>(type, arguments)
                                 : from_numbers<PackedInt32Array>(type, arguments);
  }
  return layout.part_size == 8 ? from_numbers<PackedFloat64Array>(type, arguments)
                               : from_numbers<PackedFloat32Array>(type, arguments);
}

}  // namespace gd::detail
