#include "base/text.hpp"
#include "foreign/printed.hpp"

namespace gdparity::foreign {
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

/// Whether the commas in and around a number are those of a list: 1,2,3 or (3,4).
bool is_in_list(std::string_view before, std::string_view after) {
  const std::size_t bracket = std::string_view("(<[").find(before.empty() ? ' ' : before.back());
  return (after.size() > 1 && after[0] == ',' && is_digit(after[1])) ||
         (before.size() > 1 && before.back() == ',' && is_digit(before[before.size() - 2])) ||
         (bracket != std::string_view::npos && after.starts_with(")>]"[bracket]));
}

}  // namespace

std::optional<Printed> PrintedTokens::value_at(std::size_t at) const {
  const std::optional<Printed> value = read_printed(text_.substr(at), point_);
  return point_ == ',' && value &&
                 is_in_list(text_.substr(0, at), text_.substr(at + value->text.size()))
             ? read_printed(text_.substr(at))
             : value;
}

/// The end of the bracketed list of numbers that starts here, or 0.
std::size_t PrintedTokens::end_of_vector() const {
  const std::size_t bracket = std::string_view("(<[").find(text_[start_]);
  if (bracket == std::string_view::npos) {
    return 0;
  }
  for (std::size_t at = start_ + 1, numbers = 1;; ++numbers) {
    const std::optional<Printed> number = value_at(at);
    if (!number || !number->is_number()) {
      return 0;
    }
    at += number->text.size();
    const std::size_t separator = separator_size(text_.substr(at));
    if (separator == 0) {
      return numbers >= 2 && text_.substr(at).starts_with(")>]"[bracket]) ? at + 1 : 0;
    }
    at += separator;
  }
}

Printed PrintedTokens::take(Printed token) {
  end_ = start_ + token.text.size();
  return token;
}

std::optional<Printed> PrintedTokens::vector_mark() {
  const std::string_view rest = text_.substr(start_);
  if (start_ >= vector_end_) {
    vector_end_ = end_of_vector();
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
    const std::optional<Printed> value = value_at(start_);
    if (value && stands_alone(*value, rest.substr(value->text.size()))) {
      return take(*value);
    }
  }
  return is_in_word(rest[0]) ? take({Kind::kWord, rest.substr(0, word_size(rest))})
                             : take({Kind::kMark, rest.substr(0, 1)});
}

std::vector<Printed> vector_parts(std::string_view text, char point) {
  std::vector<Printed> parts;
  PrintedTokens tokens(text, point);
  if (const std::string_view open = tokens.next().text; open != "(" || open.data() == text.data()) {
    return parts;
  }
  for (Printed token = tokens.next(); token.is_number() || token.text == ",";
       token = tokens.next()) {
    if (token.is_number()) {
      parts.push_back(token);
    }
  }
  return tokens.next().kind == Kind::kEnd ? parts : std::vector<Printed>();
}

}  // namespace gdparity::foreign
