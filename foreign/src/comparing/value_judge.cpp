#include <algorithm>
#include <cmath>
#include <utility>

#include "comparing/numbers.hpp"
#include "comparing/row_judge.hpp"

namespace gdparity::foreign {
namespace {

using Kind = Printed::Kind;

constexpr std::size_t kInputsKept = 6;

/// The one value that a field holds. A JSON string is text unless it spells what JSON cannot.
std::optional<Printed> whole_value(const RowField& field, char point) {
  if (field.kind == RowField::Kind::kWord) {
    return read_json_word(field.text);
  }
  if (field.kind == RowField::Kind::kText && field.text.empty()) {
    return Printed{Kind::kNull};
  }
  const bool is_string = field.kind == RowField::Kind::kString;
  const bool is_marked = is_string && field.text.starts_with("i:");
  const std::optional<Printed> value =
      read_whole_printed(field.text.substr(is_marked ? 2 : 0), field.point(point));
  return !is_string || (value && value->kind == (is_marked ? Kind::kInteger : Kind::kExactFloat))
             ? value
             : std::nullopt;
}

/// Godot's JSON holds a vector as the string that it prints.
bool is_vector(const RowField& field) {
  const std::string_view start = PrintedTokens(field.text).next().text;
  return start == "(" && start.data() != field.text.data();
}

/// Where a table does not show its decimal mark, its 1,200 against 1200 is neither equal nor not.
void refuse_unclear_groups(const RowField& cell, const Side& side, const RowField& other,
                           const Side& other_side) {
  if (side.layout.format != Layout::Format::kTable || side.layout.is_point_known) {
    return;
  }
  const std::optional<Printed> wanted = whole_value(other, other_side.layout.point);
  for (const char point : {'.', ','}) {
    const std::string plain = without_groups(cell.text, point);
    const std::optional<Printed> number = read_whole_printed(plain, point);
    if (wanted && number && have_same_value(*number, *wanted)) {
      throw unclear_mark({side.name, side.line}, cell.text);
    }
  }
}

Precision precision_of(const Side& side, const Trail& trail) {
  const auto found = side.precision.find(trail.column());
  return found == side.precision.end() ? Precision() : found->second;
}

}  // namespace

Match RowJudge::leaves(const RowField& expected, const RowField& actual, const Trail& trail) {
  const bool is_first_string = expected.kind == RowField::Kind::kString;
  const bool is_second_string = actual.kind == RowField::Kind::kString;
  // 1,500 is another number where the decimal mark is another.
  const bool has_one_mark = reference_.layout.point == actual_.layout.point;
  // Until one decimal has been seen, even equal text must be looked into.
  if ((records_.as_printed || are_stored_) && details_ == nullptr &&
      ((is_first_string == is_second_string && has_one_mark && expected.text == actual.text) ||
       (!is_first_string && !is_second_string && reference_.layout.point == '.' &&
        actual_.layout.point == '.' && are_same_plain_number(expected.text, actual.text)))) {
    return Match::kEqual;
  }
  if (has_table_ && (expected.text != actual.text || !has_one_mark)) {
    const std::string a = reference_.layout.ungrouped(expected);
    const std::string b = actual_.layout.ungrouped(actual);
    // 320,240 may as well be a pair, unless the other cell shows that it is one number.
    if (a.empty()   ? !b.empty() && whole_value(expected, reference_.layout.point)
        : b.empty() ? whole_value(actual, actual_.layout.point).has_value()
                    : a == b || !has_one_mark) {
      return leaves(a.empty() ? expected : RowField{.text = a},
                    b.empty() ? actual : RowField{.text = b}, trail);
    }
    if (details_ != nullptr && !ignores(trail)) {
      refuse_unclear_groups(expected, reference_, actual, actual_);
      refuse_unclear_groups(actual, actual_, expected, reference_);
    }
  }
  const std::optional<Printed> first = whole_value(expected, reference_.layout.point);
  const std::optional<Printed> second = whole_value(actual, actual_.layout.point);
  // Stored values have their types: an int is no float, and text is only text.
  if (are_stored_ && (!first || !second || first->kind != second->kind ||
                      first->text.starts_with("f6") != second->text.starts_with("f6"))) {
    return expected.kind == actual.kind && expected.text == actual.text
               ? Match::kEqual
               : unlike(&expected, &actual, trail);
  }
  // Where neither string is marked as bits, "Nan" may be a name.
  if (first && second &&
      (!is_first_string || !is_second_string || std::isfinite(first->number) ||
       first->text.starts_with('f') || second->text.starts_with('f'))) {
    return values(*first, *second, trail);
  }
  if (expected.kind == RowField::Kind::kText || actual.kind == RowField::Kind::kText ||
      (is_vector(expected) && is_vector(actual))) {
    return texts(expected, actual, trail);
  }
  if (expected.kind != actual.kind || expected.text != actual.text) {
    return unlike(&expected, &actual, trail);
  }
  // A float that was put in a string is no more proven than any other.
  const std::optional<Printed> inside = read_whole_printed(expected.text);
  records_.as_printed |= inside && inside->kind == Kind::kDecimal && !ignores(trail);
  return Match::kEqual;
}

Match RowJudge::texts(const RowField& expected, const RowField& actual, const Trail& trail) {
  const std::size_t listed_before = details_ != nullptr ? details_->count() : 0;
  PrintedTokens first(expected.text, expected.point(reference_.layout.point));
  PrintedTokens second(actual.text, actual.point(actual_.layout.point));
  TokenTrail names(trail);
  Match worst = Match::kEqual;
  while (true) {
    const Printed a = first.next();
    const Printed b = second.next();
    const Trail place = names.follow(a);
    if (a.is_value() && b.is_value()) {
      worst = std::max(worst, values(a, b, place));
    } else if (a.kind != b.kind || a.text != b.text) {
      if (details_ != nullptr) {
        details_->keep_first(listed_before);
      }
      return unlike(&expected, &actual, trail);
    } else if (a.kind == Kind::kEnd) {
      return worst;
    }
  }
}

Match RowJudge::values(const Printed& expected, const Printed& actual, const Trail& trail) {
  const bool are_numbers = expected.is_number() && actual.is_number();
  // Godot's JSON has no other way to write NaN.
  const auto is_json_nan = [](const Printed& null, const Printed& other, const Side& side) {
    return null.text == "null" && side.layout.is_json() && std::isnan(other.number);
  };
  const bool is_null_for_nan =
      is_json_nan(expected, actual, reference_) || is_json_nan(actual, expected, actual_);
  if (are_numbers
          ? have_same_value(expected, actual)
          : is_null_for_nan || (expected.kind == actual.kind && expected.number == actual.number)) {
    // A whole number beside bits was printed from a float.
    const bool is_printed =
        is_null_for_nan || expected.kind != actual.kind || expected.kind == Kind::kDecimal;
    if (is_printed && (!records_.as_printed || is_null_for_nan) && !ignores(trail)) {
      records_.as_printed = true;
      records_.has_null_for_nan |= is_null_for_nan;
    }
    if (details_ != nullptr) {
      ++details_->equal_values;
      if (are_numbers && details_->inputs.size() < kInputsKept) {
        details_->inputs.push_back(value_of(expected));
      }
    }
    return Match::kEqual;
  }
  const Match match = are_numbers ? unequal_numbers(expected, actual, trail) : Match::kDifferent;
  const Match reported = report(match, trail, [&] {
    auto [first, second] = match == Match::kLossy ? std::pair(value_of(expected), value_of(actual))
                                                  : likely_values(expected, actual);
    return Difference{"", std::move(first), std::move(second)};
  });
  records_.as_printed |= reported != Match::kEqual &&
                         (expected.kind == Kind::kDecimal || actual.kind == Kind::kDecimal);
  return reported;
}

Match RowJudge::unequal_numbers(const Printed& expected, const Printed& actual,
                                const Trail& trail) {
  if (expected.kind == Kind::kInteger && actual.kind == Kind::kInteger) {
    return Match::kDifferent;
  }
  if (leniency_.tolerates(expected.number, actual.number)) {
    return Match::kTolerated;
  }
  bool is_lossy = false;
  if (expected.number == 0 && actual.number == 0) {
    // Godot prints -0.0 as 0.0, so a reference's plain zero does not show its sign.
    is_lossy = expected.kind != Kind::kExactFloat && !std::signbit(expected.number);
    records_.unsigned_zeros += is_lossy ? 1 : 0;
  } else if (std::abs(expected.number - actual.number) <=
             0.5 * std::max({1.0, std::abs(expected.number), std::abs(actual.number)})) {
    is_lossy = is_shortened(expected, actual, precision_of(reference_, trail)) ||
               is_shortened(actual, expected, precision_of(actual_, trail));
  }
  if (!is_lossy) {
    return Match::kDifferent;
  }
  return leniency_.accepts_lost_digits() ? Match::kTolerated : Match::kLossy;
}

}  // namespace gdparity::foreign
