#include "formats/printed.hpp"
#include "formats/text.hpp"

namespace gdparity {
namespace {

using Kind = Printed::Kind;

bool is_letter(char character) {
  return (lower_case(character) >= 'a' && lower_case(character) <= 'z') || (character & 0x80) != 0;
}

bool is_in_word(char character) {
  return is_letter(character) || is_digit(character) || character == '_';
}

/// A word runs on over a dot before a digit, so that the version 1.10.2 is no number.
std::size_t word_size(std::string_view text) {
  std::size_t size = 0;
  while (size < text.size() &&
         (is_in_word(text[size]) ||
          (text[size] == '.' && size + 1 < text.size() && is_digit(text[size + 1])))) {
    ++size;
  }
  return size;
}

/// A decimal may have a unit, as in 1.5ms. Anything else is the start of a longer word.
bool stands_alone(const Printed& value, std::string_view after) {
  const std::string_view tail = after.substr(0, word_size(after));
  const bool takes_unit = value.kind == Kind::kInteger || value.kind == Kind::kDecimal;
  return tail.empty() || (takes_unit && std::ranges::all_of(tail, is_letter));
}

/// Between a vector's numbers: a comma, or the thousands separator of C#'s culture, and spaces.
std::size_t separator_size(std::string_view text) {
  for (const std::string_view mark : {",", ". ", "\xC2\xA0 ", "\xE2\x80\xAF "}) {
    if (text.starts_with(mark)) {
      return std::min(text.find_first_not_of(' ', mark.size()), text.size());
    }
  }
  return 0;
}

/// The size of the bracketed list of numbers that `text` starts with, or 0.
std::size_t vector_size(std::string_view text) {
  const std::size_t bracket = std::string_view("(<[").find(text[0]);
  if (bracket == std::string_view::npos) {
    return 0;
  }
  for (std::size_t at = 1, numbers = 1;; ++numbers) {
    const std::optional<Printed> number = read_printed(text.substr(at));
    if (!number || !number->is_number()) {
      return 0;
    }
    at += number->text.size();
    const std::size_t separator = separator_size(text.substr(at));
    if (separator == 0) {
      return numbers >= 2 && text.substr(at).starts_with(")>]"[bracket]) ? at + 1 : 0;
    }
    at += separator;
  }
}

}  // namespace

Printed PrintedTokens::take(Printed token) {
  end_ = start_ + token.text.size();
  return token;
}

std::optional<Printed> PrintedTokens::vector_mark() {
  const std::string_view rest = text_.substr(start_);
  if (start_ >= vector_end_) {
    vector_end_ = start_ + vector_size(rest);
    return vector_end_ > start_ ? std::optional(take({Kind::kMark, rest[0] == '[' ? "[" : "("}))
                                : std::nullopt;
  }
  if (start_ + 1 == vector_end_ && !is_in_word(rest[0])) {
    return take({Kind::kMark, rest[0] == ']' ? "]" : ")"});
  }
  end_ = start_ + separator_size(rest);
  return end_ > start_ ? std::optional(Printed{Kind::kMark, ","}) : std::nullopt;
}

Printed PrintedTokens::next() {
  start_ = end_;
  const std::string_view rest = text_.substr(start_);
  if (rest.empty()) {
    return {};
  }
  if (const std::optional<Printed> mark = vector_mark()) {
    return *mark;
  }
  // After a word or a number, a minus is a dash and a dot is a full stop.
  const bool is_joined = start_ > 0 && is_in_word(text_[start_ - 1]);
  if (!is_joined && rest[0] != ' ') {
    const std::optional<Printed> value = read_printed(rest);
    if (value && stands_alone(*value, rest.substr(value->text.size()))) {
      return take(*value);
    }
  }
  return is_in_word(rest[0]) ? take({Kind::kWord, rest.substr(0, word_size(rest))})
                             : take({Kind::kMark, rest.substr(0, 1)});
}

bool PrintedTokens::is_before_comma_digit() const {
  return end_ + 1 < text_.size() && text_[end_] == ',' && is_digit(text_[end_ + 1]);
}

Printed PrintedTokens::reread_with_comma() {
  const std::string_view rest = text_.substr(start_);
  return take(
      read_printed(rest, ',').value_or(Printed{Kind::kWord, rest.substr(0, end_ - start_)}));
}

}  // namespace gdparity
