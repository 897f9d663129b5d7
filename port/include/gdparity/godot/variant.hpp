// gd::Variant, with its conversions and comparisons.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>

#include <gdparity/godot/array.hpp>
#include <gdparity/godot/parse.hpp>
#include <gdparity/godot/variant/class.hpp>
#include <gdparity/godot/variant/typing.hpp>

namespace gd {

template <class T>
T Variant::as() const {
  constexpr VariantType kType = detail::static_type<T>();
  if constexpr (std::same_as<T, Variant>) {
    return *this;
  } else if constexpr (detail::IsOptional<T>) {
    return is_null() ? T() : T(as<typename T::value_type>());
  } else if constexpr (detail::IsObjectPointer<T>) {
    using Class = typename T::element_type;
    require_type(is_null() || type_ == TYPE_OBJECT);
    return is_null() ? T()
                     : dynamic_pointer_cast<Class>(box_.get<typename Class::InVariant>().pointer);
  } else if constexpr (Number<T>) {
    require_type(is_number() || type_ == TYPE_BOOL);
    if constexpr (Integer<T> && kType != TYPE_BOOL) {
      return static_cast<T>(type_ == TYPE_FLOAT ? to_int(real()) : integer());
    } else {
      return static_cast<T>(real());
    }
  } else if constexpr (detail::IsText<T> || kType == TYPE_NODE_PATH) {
    return T(held<std::string>());
  } else if constexpr (detail::kShapeType<T> != TYPE_NIL) {
    require_type(type_ == kType);
    auto parts = T().components();
    flat().bytes.copy(reinterpret_cast<char*>(parts.data()), sizeof parts);
    return from_components<T>(parts);
  } else if constexpr (kType == TYPE_DICTIONARY) {
    T map;
    for (const auto& [key, value] : held<detail::Later<Dictionary, T>>()) {
      map[key.template as<typename T::key_type>()] = value.template as<typename T::mapped_type>();
    }
    return map;
  } else {
    if constexpr (detail::is_packed(kType)) {
      if (type_ == kType) {
        return held<T>();
      }
    }
    T items;
    for (const auto& item : held<detail::Later<Array, T>>()) {
      items.push_back(item.template as<typename T::value_type>());
    }
    return items;
  }
}

template <class Unused>
const Variant& Variant::operator[](const Variant& key) const {
  if (type_ == TYPE_DICTIONARY) {
    return held<detail::Later<Dictionary, Unused>>().at(key);
  }
  const auto& items = held<detail::Later<Array, Unused>>();
  const auto index = key.as<detail::Later<std::int64_t, Unused>>();
  detail::require(index >= -std::ssize(items) && index < std::ssize(items),
                  "Array index out of range");
  return items.begin()[index < 0 ? index + std::ssize(items) : index];
}

template <class Unused>
std::int64_t Variant::size() const {
  switch (type_) {
    case TYPE_DICTIONARY:
      return held<detail::Later<Dictionary, Unused>>().size();
    case TYPE_ARRAY:
      return std::ssize(held<detail::Later<Array, Unused>>());
    case TYPE_PACKED_STRING_ARRAY:
      return held<detail::Later<PackedStringArray, Unused>>().size();
    default:
      require_type(detail::is_packed(type_));
      return to_int(flat().elements());
  }
}

template <class Unused>
bool Variant::has(const Variant& wanted) const {
  detail::Later<Variant, Unused> fitted = wanted;
  if (type_ == TYPE_DICTIONARY) {
    return detail::fit(fitted, typing_.key) &&
           held<detail::Later<Dictionary, Unused>>().has(fitted);
  }
  const auto& items = held<detail::Later<Array, Unused>>();
  return detail::fit(fitted, typing_.value) && gd::has(items, fitted);
}

template <class>
bool Variant::operator==(const Variant& other) const {
  if (is_number() && other.is_number() && (type_ == TYPE_FLOAT || other.type_ == TYPE_FLOAT)) {
    return real() == other.real();
  }
  // Outside a container NaN equals nothing.
  for (std::size_t part = 0; part < flat_parts(); ++part) {
    if (std::isnan(flat().real(part))) {
      return false;
    }
  }
  return is_same_as(other);
}

template <class>
bool Variant::is_same_as(const Variant& other, bool is_element) const {
  if (is_text() && other.is_text()) {
    return text() == other.text();
  }
  if (type_ != other.type_ || type_ == TYPE_NIL) {
    return type_ == other.type_;
  }
  if (type_ < TYPE_STRING) {
    return type_ == TYPE_FLOAT ? detail::same(real(), other.real(), is_element)
                               : integer() == other.integer();
  }
  for (std::size_t part = 0; is_shape() && part < flat_parts(); ++part) {
    if (!detail::same(flat().real(part), other.flat().real(part))) {
      return false;
    }
  }
  return is_shape() || box_.holds_same(other.box_);
}

template <class>
std::optional<bool> Variant::is_less_than(const Variant& other) const {
  if (is_number() && other.is_number() && (type_ == TYPE_FLOAT || other.type_ == TYPE_FLOAT)) {
    return real() < other.real();
  }
  if (type_ != other.type_) {
    return std::nullopt;
  }
  if (type_ == TYPE_BOOL || type_ == TYPE_INT) {
    return integer() < other.integer();
  }
  if (is_text()) {
    return text() < other.text();
  }
  if (type_ == TYPE_ARRAY) {
    return order(other) < 0;
  }
  if (!detail::is_vector(type_)) {
    return std::nullopt;
  }
  std::size_t part = 0;
  while (part + 1 < flat_parts() && flat().real(part) == other.flat().real(part)) {
    ++part;
  }
  return flat().real(part) < other.flat().real(part);
}

template <class Unused>
int Variant::order(const Variant& other) const {
  if (type_ != other.type_) {
    return type_ - other.type_;
  }
  if (type_ != TYPE_ARRAY) {
    return is_less_than(other).value_or(false) ? -1 : other.is_less_than(*this).value_or(false);
  }
  const auto& a = held<detail::Later<Array, Unused>>();
  const auto& b = other.held<detail::Later<Array, Unused>>();
  for (std::size_t at = 0; at < a.size() && at < b.size(); ++at) {
    if (const int first = a[at].order(b[at]); first != 0) {
      return first;
    }
  }
  return a.size() < b.size() ? -1 : a.size() > b.size();
}

template <class>
std::int64_t Variant::hash() const {
  if (type_ < TYPE_STRING) {
    return type_ == TYPE_FLOAT ? detail::hash_of(real())
           : type_ == TYPE_INT ? detail::hash_of(integer())
                               : !is_null() && integer() != 0;
  }
  if (!is_shape()) {
    return type_ == TYPE_NODE_PATH ? detail::PathParts(text()).hash()
           : type_ == TYPE_STRING_NAME && text().empty()
               ? static_cast<std::uint32_t>(StringName().hash())
               : box_.hash();
  }
  detail::Murmur murmur;
  const detail::Flat shape = flat();
  for (std::size_t part = 0; part < shape.parts(); ++part) {
    shape.layout().is_integer ? murmur.add(shape.stored<std::int32_t>(part))
                              : murmur.add(shape.stored<float>(part));
  }
  return murmur.finished();
}

template <class Writer>
void Variant::describe(Writer& writer) const {
  switch (type_) {
    case TYPE_NIL:
      return writer.null();
    case TYPE_BOOL:
      return writer.boolean(integer() != 0);
    case TYPE_INT:
      return writer.integer(integer());
    case TYPE_FLOAT:
      return writer.real(real());
    case TYPE_STRING:
    case TYPE_STRING_NAME:
    case TYPE_NODE_PATH:
      return writer.text(type_, text());
    case TYPE_DICTIONARY:
      return writer.dictionary(box_.get<detail::Later<Dictionary, Writer>>(), typing_);
    case TYPE_ARRAY:
      return writer.array(box_.get<detail::Later<Array, Writer>>(), typing_);
    case TYPE_PACKED_STRING_ARRAY:
      return writer.strings(box_.get<detail::Later<PackedStringArray, Writer>>());
    case TYPE_OBJECT:
      if constexpr (requires { writer.object(*this); }) {
        return writer.object(*this);
      } else {
        return detail::require(false, "an object has no text or bytes");
      }
    default:
      return writer.flat(flat());
  }
}

/// `int(value)`, of a number, a bool or text; gd::Error for any other type.
template <std::same_as<Variant> Value>
std::int64_t to_int(const Value& value) {
  return value.is_text() ? gd::to_int(value.template held<std::string>())
                         : value.template as<std::int64_t>();
}

/// `float(value)`, of the same types.
template <std::same_as<Variant> Value>
double to_float(const Value& value) {
  return value.is_text() ? gd::to_float(value.template held<std::string>())
                         : value.template as<double>();
}

/// The container as GDScript's `Array[int]` or `Dictionary[String, int]`, after its C++ elements.
/// `var_to_bytes` and `var_to_str` tell that from an untyped one.
template <class Container>
Variant typed(const Container& container) {
  using Element = typename Container::value_type;
  detail::Typing typing;
  if constexpr (detail::IsMap<Container>) {
    typing = {detail::static_type<typename Container::key_type>(),
              detail::static_type<typename Container::mapped_type>()};
  } else {
    typing.value = detail::static_type<Element>();
  }
  return {Variant(container), typing};
}

}  // namespace gd
