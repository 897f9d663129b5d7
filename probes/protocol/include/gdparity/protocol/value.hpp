#pragma once

#include <concepts>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "gdparity/protocol/engine_type.hpp"
#include "gdparity/protocol/error.hpp"

namespace gdparity {

class Value;
using Array = std::vector<Value>;
/// Keys and values in insertion order.
using Dictionary = std::vector<std::pair<Value, Value>>;

/// A Vector2, a packed array, a StringName and so on, as the flat list of its parts.
struct EngineValue {
  const EngineType* type;
  Array parts;
};

/// How deeply values may nest, in any file or message.
inline constexpr int kMaxNesting = 200;

/// Any value that travels between a game and gdparity, with every bit kept.
class Value {
 public:
  enum class Kind : std::uint8_t {
    kNull,
    kBool,
    kInt,
    kFloat32,
    kFloat64,
    kString,
    kArray,
    kDictionary,
    kEngine
  };

  Value() noexcept = default;
  Value(std::nullptr_t) noexcept {}
  /// An unsigned 64-bit number keeps its bits, as it does in GDScript.
  template <std::integral T>
  Value(T number) noexcept
      : data_(static_cast<std::conditional_t<std::same_as<T, bool>, bool, std::int64_t>>(number)) {}
  Value(float number) noexcept : data_(number) {}
  Value(double number) noexcept : data_(number) {}
  Value(const char* text) : Value(std::string_view(text)) {}
  Value(std::string_view text);
  Value(std::string text) noexcept;
  Value(Array elements) noexcept;
  Value(Dictionary entries) noexcept;
  Value(EngineValue value) noexcept;

  // Out of line, because inlining a recursive variant doubles the build time of every user.
  Value(const Value&);
  Value(Value&&) noexcept;
  Value& operator=(const Value&);
  Value& operator=(Value&&) noexcept;
  ~Value();

  /// `Value::engine("Vector2", {x, y})`. Parts are checked, and narrowed as Godot stores them.
  static Value engine(std::string_view type, Array parts);
  static Value engine(const EngineType& type, Array parts);

  Kind kind() const { return static_cast<Kind>(data_.index()); }
  bool is_null() const { return kind() == Kind::kNull; }
  bool is_bool() const { return kind() == Kind::kBool; }
  bool is_int() const { return kind() == Kind::kInt; }
  bool is_float() const { return kind() == Kind::kFloat32 || kind() == Kind::kFloat64; }
  bool is_number() const { return is_int() || is_float(); }
  /// A String or a StringName.
  bool is_text() const { return kind() == Kind::kString || is_engine("StringName"); }
  /// An Array or a packed array.
  bool is_array() const {
    return kind() == Kind::kArray || (kind() == Kind::kEngine && engine_type()->is_packed());
  }
  bool is_dictionary() const { return kind() == Kind::kDictionary; }
  bool is_engine(std::string_view type) const {
    return kind() == Kind::kEngine && engine_type()->name == type;
  }
  /// Null unless the kind is `kEngine`.
  const EngineType* engine_type() const {
    const auto* value = std::get_if<EngineValue>(&data_);
    return value != nullptr ? value->type : nullptr;
  }
  /// GDScript's name for the type.
  std::string_view type_name() const;

  // Each of these throws an Error that names both types if the value is of another one.
  bool as_bool() const { return get<bool>("bool"); }
  std::int64_t as_int() const { return get<std::int64_t>("int"); }
  /// Widens a float32 and converts an int, as a GDScript `float` parameter does.
  double as_float() const;
  float as_float32() const;
  const std::string& as_text() const;
  /// The elements of an array, or the parts of an engine type.
  const Array& as_array() const;
  Array& as_array();
  const Dictionary& as_dictionary() const { return get<Dictionary>("Dictionary"); }
  Dictionary& as_dictionary();
  /// The parts of a value that must be of this engine type.
  const Array& as_engine(std::string_view type) const;

  /// A Dictionary's value for a text key, or null. Linear in the number of keys.
  const Value* find(std::string_view key) const;
  Value* find(std::string_view key);
  /// Like `find`, but a missing key throws.
  const Value& operator[](std::string_view key) const;
  /// Like GDScript's `Dictionary.get`.
  Value get(std::string_view key, Value otherwise) const;

  /// Same types, same order and same bits. Results are judged by the looser `same` of compare/.
  bool operator==(const Value& other) const;

 private:
  template <class T>
  const T& get(std::string_view wanted) const {
    const T* value = std::get_if<T>(&data_);
    if (value == nullptr) {
      wrong_type(wanted);
    }
    return *value;
  }
  [[noreturn]] void wrong_type(std::string_view wanted) const;

  std::variant<std::monostate, bool, std::int64_t, float, double, std::string, Array, Dictionary,
               EngineValue>
      data_;
};

}  // namespace gdparity
