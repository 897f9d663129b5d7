// What the table's lines for Variant and Array call.
#pragma once

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <string>
#include <vector>

#include <gdparity/godot.hpp>

namespace gd::abi {

/// The message that a reader leaves.
std::string refusal(auto read) {
  std::string error;
  read(&error);
  return error;
}

inline detail::Typing typing(std::int64_t key, std::int64_t value) {
  const auto checked = [](std::int64_t number) {
    const auto type = static_cast<VariantType>(number);
    detail::require(type == number && type < TYPE_MAX && !detail::is_object_like(type),
                    "a Variant cannot hold that type");
    return type;
  };
  return {checked(key), checked(value)};
}

inline Variant fitted(Variant value, VariantType type) {
  detail::require(detail::fit(value, type), detail::kMisfit);
  return value;
}

inline void set_in(Variant& container, const Variant& key, const Variant& value) {
  container[fitted(key, container.typing().key)] = fitted(value, container.typing().value);
}

inline std::string join_parts(std::string_view separator, const Variant& parts) {
  return parts.get_type() == TYPE_ARRAY ? join(separator, parts.held<Variant::Array>())
                                        : join(separator, parts.held<PackedStringArray>());
}

inline std::vector<std::int32_t> slice_indices(std::int32_t count, AsInt32 begin, AsInt32 end,
                                               AsInt32 step) {
  std::vector<std::int32_t> indices(std::max(count, 0));
  std::iota(indices.begin(), indices.end(), 0);
  return slice(indices, begin, end, step);
}

}  // namespace gd::abi
