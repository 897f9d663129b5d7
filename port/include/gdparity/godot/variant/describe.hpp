// Which of Godot's types a C++ value stands for. Every encoding reads its argument through this.
#pragma once

#include <array>
#include <concepts>
#include <iterator>
#include <string_view>
#include <tuple>
#include <variant>

#include <gdparity/godot/order.hpp>
#include <gdparity/godot/string/buffer.hpp>
#include <gdparity/godot/variant/names.hpp>
#include <gdparity/godot/variant/type.hpp>

namespace gd {

class Variant;

namespace detail {

/// `T`, but not looked into before a template with the parameter `Unused` is called.
template <class T, class Unused>
using Later = std::conditional_t<true, T, Unused>;

template <class T>
concept IsOptional = requires(const T& value) {
  value.has_value();
  *value;
};

template <class T>
concept IsRange = requires(const T& value) {
  std::begin(value);
};

template <class T>
concept IsMap = IsRange<T> && requires {
  typename T::mapped_type;
};

template <class T>
concept IsTuple = requires {
  std::tuple_size<T>::value;
};

/// A pointer to a gd::Object.
template <class T>
concept IsObjectPointer = requires {
  typename T::element_type::InVariant;
};

template <class T>
concept Describable =
    OneOf<T, std::nullptr_t, std::monostate, NodePath> || Number<T> || IsText<T> || kShapeType<T>
!= TYPE_NIL || IsOptional<T> || IsVariant<T> || IsRange<T> || IsTuple<T>;

/// The type of every value of `T`, or TYPE_NIL if that varies.
template <class T>
constexpr VariantType static_type() {
  if constexpr (Number<T>) {
    return std::same_as<T, bool> ? TYPE_BOOL : Integer<T> ? TYPE_INT : TYPE_FLOAT;
  } else if constexpr (IsText<T> || std::same_as<T, NodePath>) {
    return std::same_as<T, StringName> ? TYPE_STRING_NAME
           : IsText<T>                 ? TYPE_STRING
                                       : TYPE_NODE_PATH;
  } else if constexpr (IsRange<T> || IsTuple<T>) {
    return kPackedType<T> != TYPE_NIL ? kPackedType<T> : IsMap<T> ? TYPE_DICTIONARY : TYPE_ARRAY;
  } else {
    return kShapeType<T>;
  }
}

/// Calls the one of these that fits the value, by the rules of gd::hash:
///   null(), boolean(bool), integer(int64_t), real(double), text(VariantType, string_view),
///   flat(Flat), strings(PackedStringArray), array(range, Typing), dictionary(map, Typing).
template <class T, class Writer, class Any = Variant>
void describe(const T& value, Writer& writer) {
  constexpr VariantType kType = static_type<T>();
  if constexpr (std::same_as<T, Variant>) {
    value.describe(writer);
  } else if constexpr (OneOf<T, std::nullptr_t, std::monostate>) {
    writer.null();
  } else if constexpr (kType == TYPE_BOOL) {
    writer.boolean(value);
  } else if constexpr (kType == TYPE_INT) {
    writer.integer(to_int(value));
  } else if constexpr (kType == TYPE_FLOAT) {
    writer.real(to_float(value));
  } else if constexpr (IsText<T>) {
    writer.text(kType, value);
  } else if constexpr (std::convertible_to<const T&, std::u8string_view>) {
    writer.text(TYPE_STRING, bytes_of(std::u8string_view(value)));
  } else if constexpr (kType == TYPE_NODE_PATH) {
    writer.text(kType, value.text());
  } else if constexpr (kType == TYPE_PACKED_STRING_ARRAY) {
    writer.strings(value);
  } else if constexpr (is_packed(kType)) {
    writer.flat(flat_of(kType, value));
  } else if constexpr (kShapeType<T> != TYPE_NIL) {
    writer.flat(flat_of(kType, value.components()));
  } else if constexpr (IsOptional<T>) {
    value.has_value() ? detail::describe(*value, writer) : writer.null();
  } else if constexpr (IsVariant<T>) {
    std::visit([&writer](const auto& held) { detail::describe(held, writer); }, value);
  } else if constexpr (IsMap<T>) {
    static_assert(
        requires { value.is_empty(); },
        "Godot keeps a Dictionary in insertion order: use gd::Dictionary");
    writer.dictionary(value, Typing());
  } else if constexpr (IsRange<T>) {
    static_assert(
        !OneOf<std::iter_value_t<decltype(std::begin(value))>, char, wchar_t, char16_t, char32_t>,
        "text is UTF-8, in a std::string or std::string_view");
    writer.array(value, Typing());
  } else {
    static_assert(IsTuple<T>, "this C++ type stands for no type of Godot's");
    const auto boxed = [](const auto&... parts) {
      return std::array<Any, sizeof...(parts)>{Any(parts)...};
    };
    writer.array(std::apply(boxed, value), Typing());
  }
}

}  // namespace detail
}  // namespace gd
