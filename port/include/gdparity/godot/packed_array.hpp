// The packed arrays, which narrow what they store and hash differently from an Array.
#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <vector>

#include <gdparity/godot/color.hpp>
#include <gdparity/godot/component.hpp>
#include <gdparity/godot/hash.hpp>
#include <gdparity/godot/vector2.hpp>
#include <gdparity/godot/vector3.hpp>
#include <gdparity/godot/vector4.hpp>

namespace gd {

/// A std::vector of `Element`. `Input` is what it accepts, such as any number.
template <class Element, class Input = Element>
class PackedArray : public std::vector<Element> {
 public:
  PackedArray() = default;
  PackedArray(std::initializer_list<Input> values) { append_array(values); }

  /// From any other sequence.
  template <class Range>
  requires requires(const Range& range) { std::begin(range); }
  explicit PackedArray(const Range& values) { append_array(values); }

  void push_back(const Input& value) {
    if constexpr (std::same_as<Element, Input>) {
      this->emplace_back(value);
    } else {
      this->emplace_back(+value);  // The plus unwraps a converted number.
    }
  }

  void append(const Input& value) { push_back(value); }

  template <class Range = std::initializer_list<Input>>
  void append_array(const Range& values) {
    // By index, because `values` may be this array.
    const auto count = std::ssize(values);
    for (std::ptrdiff_t index = 0; index < count; ++index) {
      push_back(*std::next(std::begin(values), index));
    }
  }

  bool is_empty() const { return this->empty(); }

  /// Signed, so that `size() - 1` and `n / size()` compute as in GDScript.
  std::int64_t size() const { return this->end() - this->begin(); }

  /// A negative index counts from the end; gd::Error for one out of range.
  Element& operator[](AsInt index) { return this->data()[place_of(index)]; }
  const Element& operator[](AsInt index) const { return this->data()[place_of(index)]; }

  std::int64_t hash() const {
    detail::Murmur murmur;
    if (this->empty()) {
      // Godot hashes an empty array of numbers as one zero.
      if constexpr (std::same_as<Element, Component<float>>) {
        murmur.add(0.0F);
      } else if constexpr (Number<Element>) {
        murmur.add(0.0);
      }
      return murmur.unfinished();
    }
    if constexpr (std::same_as<Element, Component<std::uint8_t>>) {
      return hash_bytes();
    } else {
      for (const Element& element : *this) {
        add_to(murmur, element);
      }
      const std::size_t length = Integer<Element> ? this->size() * sizeof(Element) : 0;
      return murmur.finished(0, static_cast<std::uint32_t>(length));
    }
  }

 private:
  std::int64_t place_of(std::int64_t index) const {
    detail::require(index >= -size() && index < size(), "packed array index out of range");
    return index < 0 ? index + size() : index;
  }

  static void add_to(detail::Murmur& murmur, const Element& element) {
    if constexpr (requires { element.components(); }) {
      for (const float component : element.components()) {
        murmur.add(component);
      }
    } else if constexpr (std::same_as<Element, std::string>) {
      murmur.add(detail::hash_string(element));
    } else if constexpr (std::is_class_v<Element>) {
      murmur.add(element.stored());
    } else {
      murmur.add(element);
    }
  }

  std::uint32_t hash_bytes() const {
    detail::Murmur murmur;
    std::uint32_t word = 0;
    std::uint32_t length = 0;
    for (const Element& byte : *this) {
      word |= std::uint32_t{byte.stored()} << 8 * (length % 4);
      if (++length % 4 == 0) {
        murmur.add(word);
        word = 0;
      }
    }
    return murmur.finished(word, length);
  }
};

using PackedByteArray = PackedArray<Component<std::uint8_t>, detail::Argument<std::uint8_t>>;
using PackedInt32Array = PackedArray<Component<std::int32_t>, AsInt32>;
using PackedInt64Array = PackedArray<std::int64_t, AsInt>;
using PackedFloat32Array = PackedArray<Component<float>, AsFloat32>;
using PackedFloat64Array = PackedArray<double>;
using PackedStringArray = PackedArray<std::string>;
using PackedVector2Array = PackedArray<Vector2>;
using PackedVector3Array = PackedArray<Vector3>;
using PackedVector4Array = PackedArray<Vector4>;
using PackedColorArray = PackedArray<Color>;

}  // namespace gd
