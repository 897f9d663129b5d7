#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

// Values in text, as Godot 3, Godot 4, C# and C++ print them.
namespace gdparity {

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

/// The number or keyword that `text` starts with. `point` is the decimal mark.
std::optional<Printed> read_printed(std::string_view text, char point = '.');
/// The same, if it is the whole text.
std::optional<Printed> read_whole_printed(std::string_view text, char point = '.');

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
  explicit PrintedTokens(std::string_view text) : text_(text) {}

  Printed next();
  /// Whether a comma and a digit come next.
  bool is_before_comma_digit() const;
  /// Reads the latest token, an integer, again with a decimal comma.
  Printed reread_with_comma();

 private:
  Printed take(Printed token);
  std::optional<Printed> vector_mark();

  std::string_view text_;
  std::size_t start_ = 0;
  std::size_t end_ = 0;
  /// Where the closing bracket of the vector that is being read ends.
  std::size_t vector_end_ = 0;
};

}  // namespace gdparity
