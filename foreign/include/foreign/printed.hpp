#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Values in text, as Godot 3, Godot 4, C# and C++ print them.
namespace gdparity::foreign {

/// A number, keyword, word or mark.
struct Printed {
  enum class Kind : std::uint8_t {
    kEnd,
    kMark,
    kWord,
    kNull,
    kBool,
    kInteger,
    kDecimal,
    /// A float that lost nothing: `f64:` and `f32:` bits, a hexadecimal float, infinity or NaN.
    kExactFloat
  };

  Kind kind = Kind::kEnd;
  std::string_view text;
  /// A number's nearest double, or a bool's 0 or 1.
  double number = 0;

  bool is_number() const { return kind >= Kind::kInteger; }
  bool is_value() const { return kind >= Kind::kNull; }
};

/// The number or keyword that `text` starts with. `point` is the decimal mark. What printers do not
/// write for a number, such as 007, +5 or 1e3, is none.
std::optional<Printed> read_printed(std::string_view text, char point = '.');
/// The same, if it is the whole text.
std::optional<Printed> read_whole_printed(std::string_view text, char point = '.');
/// A number with thousands separators, such as 1,200.5 or 1 200, without them; else empty.
std::string without_groups(std::string_view text, char point);
/// A bare word of JSON, where 1e3 can only be a number.
std::optional<Printed> read_json_word(std::string_view word);

/// A decimal's first 19 significant digits: it is `mantissa` times ten to the `last_place`.
struct Digits {
  std::uint64_t mantissa = 0;
  int count = 0;
  int last_place = 0;
};
Digits digits_of(const Printed& number);

/// Takes a line apart. The brackets and separators of a vector come in one spelling, so that
/// Godot's `(1.0, 2.0)` and C#'s `<1, 2>` give the same tokens.
class PrintedTokens {
 public:
  explicit PrintedTokens(std::string_view text, char point = '.') : text_(text), point_(point) {}

  Printed next();

 private:
  Printed take(Printed token);
  std::optional<Printed> value_at(std::size_t at) const;
  std::size_t end_of_vector() const;
  std::optional<Printed> vector_mark();

  std::string_view text_;
  char point_;
  std::size_t start_ = 0;
  std::size_t end_ = 0;
  /// Where the closing bracket of the vector that is being read ends.
  std::size_t vector_end_ = 0;
};

/// The numbers of a text that is one vector, such as `(1.0, 2.0)`, and nothing else; or none.
std::vector<Printed> vector_parts(std::string_view text, char point = '.');

}  // namespace gdparity::foreign
