// A value whose type is known only at run time. Most members are templates, so that only a port
// that calls them pays for compiling them.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <gdparity/godot/dictionary.hpp>
#include <gdparity/godot/string/buffer.hpp>
#include <gdparity/godot/variant/box.hpp>
#include <gdparity/godot/variant/describe.hpp>

namespace gd {

/// Holds any of Godot's values but an RID, Callable or Signal. Assignment copies, but shares
/// objects.
class Variant {
 public:
  using Array = std::vector<Variant>;
  using Dictionary = gd::Dictionary<Variant, Variant>;

  Variant() = default;
  Variant(const Variant&) = default;
  Variant(Variant&& other) noexcept
      : box_(std::move(other.box_)),
        type_(std::exchange(other.type_, TYPE_NIL)),
        typing_(other.typing_) {}
  Variant& operator=(Variant other) noexcept {
    box_ = std::move(other.box_);
    type_ = other.type_;
    typing_ = other.typing_;
    return *this;
  }

  /// From any value that gd::hash takes.
  template <class Given, class T = std::remove_cvref_t<Given>>
  // NOLINTNEXTLINE(bugprone-forwarding-reference-overload): it is constrained.
  requires(!std::same_as<T, Variant> && detail::Describable<T>) Variant(Given&& value) {
    if constexpr (kIsHeld<T>) {
      type_ = detail::static_type<T>();
      box_.put<T>(std::forward<Given>(value));
    } else {
      Setter<detail::Later<Variant, T>> setter{*this};
      detail::describe(value, setter);
    }
  }

  template <detail::IsObjectPointer Pointer>
  Variant(Pointer object) {
    using Held = typename Pointer::element_type::InVariant;
    if (object) {
      type_ = TYPE_OBJECT;
      box_.put<Held>(Held{std::move(object)});
    }
  }

  /// For the library's readers.
  template <class = void>
  Variant(VariantType type, std::string_view text) : type_(type) {
    box_.put<std::string>(text);
  }
  template <class Self = Variant>
  explicit Variant(detail::Flat flat) {
    Setter<Self>{*this}.flat(flat);
  }
  template <class T>
  Variant(T container, detail::Typing typing) : Variant(std::move(container)) {
    typing_ = typing;
  }

  /// GDScript's `typeof`.
  VariantType get_type() const { return type_; }
  bool is_null() const { return type_ == TYPE_NIL; }
  bool is_number() const { return type_ == TYPE_INT || type_ == TYPE_FLOAT; }
  /// A String or a StringName.
  bool is_text() const { return type_ == TYPE_STRING || type_ == TYPE_STRING_NAME; }

  /// A copy, converted as a typed variable would: a number to any number, text to text, and a
  /// container element by element. An object of another class gives null, as GDScript's `as` does.
  /// gd::Error for any other type.
  template <class T>
  T as() const;

  /// The std::string, Array, Dictionary or packed array itself; gd::Error if that is not what it
  /// holds.
  template <class T>
  const T& held() const {
    static_assert(kIsHeld<T>, "use as<T>()");
    require_type(std::same_as<T, std::string> ? is_text() || type_ == TYPE_NODE_PATH
                                              : type_ == detail::static_type<T>());
    return box_.get<T>();
  }
  template <class T>
  T& held() {
    return const_cast<T&>(std::as_const(*this).template held<T>());
  }

  /// An Array's element, from the end if negative, or a Dictionary's value; gd::Error if there is
  /// none.
  template <class = void>
  const Variant& operator[](const Variant& key) const;
  /// Adds a missing key to a Dictionary.
  template <class Map = Dictionary>
  Variant& operator[](const Variant& key) {
    return type_ == TYPE_DICTIONARY ? held<Map>()[key]
                                    : const_cast<Variant&>(std::as_const(*this)[key]);
  }

  /// Of an Array, a Dictionary or a packed array; gd::Error for any other type.
  template <class = void>
  std::int64_t size() const;
  template <class Self = Variant>
  bool is_empty() const {
    return size<Self>() == 0;
  }

  /// Whether a Dictionary has the key, or an Array the element.
  template <class = void>
  bool has(const Variant& wanted) const;

  /// A Dictionary's value, or `fallback`.
  template <class Map = Dictionary>
  Variant get(const Variant& key, const typename Map::mapped_type& fallback = {}) const {
    return held<Map>().get(key, fallback);
  }

  /// GDScript's `==`: 1 equals 1.0, except inside a container. Other types that differ are unequal.
  template <class = void>
  bool operator==(const Variant& other) const;

  template <class = void>
  std::int64_t hash() const;

  // What the library's containers, sorting and encodings call.
  template <class = void>
  bool is_same_as(const Variant& other, bool is_element = false) const;
  template <class = void>
  std::optional<bool> is_less_than(const Variant& other) const;
  /// Below, at or above 0, as sorted keys stand: by type, then by value.
  template <class = void>
  int order(const Variant& other) const;
  detail::Typing typing() const { return typing_; }
  /// For a type that is made of numbers.
  detail::Flat flat() const {
    const std::string_view bytes = box_.bytes();
    return {type_,
            detail::is_packed(type_) ? bytes : bytes.substr(0, 4 * detail::kLayouts[type_].parts)};
  }
  template <class Writer>
  void describe(Writer& writer) const;

 private:
  template <class T>
  static constexpr bool kIsHeld =
      detail::OneOf<T, std::string, Array, Dictionary> || detail::kPackedType<T> != TYPE_NIL;

  template <class Self>
  struct Setter;

  static void require_type(bool fits) { detail::require(fits, "the Variant holds another type"); }

  std::int64_t integer() const { return box_.get<std::int64_t>(); }
  double real() const { return type_ == TYPE_FLOAT ? box_.get<double>() : to_float(integer()); }
  std::string_view text() const { return box_.get<std::string>(); }
  std::size_t flat_parts() const { return detail::kLayouts[type_].parts == 0 ? 0 : flat().parts(); }
  bool is_shape() const { return type_ >= TYPE_VECTOR2 && type_ <= TYPE_COLOR; }

  detail::Box box_;
  VariantType type_ = TYPE_NIL;
  detail::Typing typing_;
};

/// Fills an empty Variant; see `detail::describe`.
template <class Self>
struct Variant::Setter {
  void null() {}
  void boolean(bool flag) { number(TYPE_BOOL, std::int64_t{flag}); }
  void integer(std::int64_t value) { number(TYPE_INT, value); }
  void real(double value) { number(TYPE_FLOAT, value); }
  void text(VariantType type, std::string_view value) { start<std::string>(type, value); }
  void strings(const auto& values) { self = values; }

  void flat(detail::Flat value) {
    if (!detail::is_packed(value.type) && value.bytes.size() <= detail::Box::kRoom) {
      self.type_ = value.type;
      self.box_.put_bytes(value.bytes.data(), value.bytes.size());
    } else if (!pack<PackedByteArray, PackedInt32Array, PackedInt64Array, PackedFloat64Array,
                     PackedVector2Array, PackedVector3Array, PackedColorArray, PackedVector4Array>(
                   value)) {
      // This also holds the floats of a matrix.
      start<PackedFloat32Array>(value.type, detail::packed_from<PackedFloat32Array>(value.bytes));
    }
  }

  void array(const auto& items, detail::Typing /*untyped*/) {
    auto& elements = start<typename Self::Array>(TYPE_ARRAY);
    for (const auto& item : items) {
      elements.emplace_back(item);
    }
  }

  void dictionary(const auto& map, detail::Typing /*untyped*/) {
    auto& entries = start<typename Self::Dictionary>(TYPE_DICTIONARY);
    for (const auto& [key, value] : map) {
      entries.set(key, value);
    }
  }

  template <class T>
  void number(VariantType type, T value) {
    self.type_ = type;
    self.box_.put_bytes(&value, sizeof value);
  }

  template <class T>
  T& start(VariantType type, auto&&... from) {
    self.type_ = type;
    return self.box_.template put<T>(std::forward<decltype(from)>(from)...);
  }

  template <class... Packed>
  bool pack(detail::Flat value) {
    return ((value.type == detail::kPackedType<Packed> &&
             (start<Packed>(value.type, detail::packed_from<Packed>(value.bytes)), true)) ||
            ...);
  }

  Self& self;
};

}  // namespace gd
