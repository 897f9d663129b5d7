#include "comparing/row_judge.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "base/text.hpp"
#include "formats/path.hpp"

namespace gdparity::foreign {
namespace {

constexpr std::size_t kMostDifferences = 2000;
constexpr std::size_t kMostColumns = 10'000;
constexpr std::size_t kLongestShown = 1 << 12;

std::optional<Value> shown(const RowField* field) {
  if (field == nullptr) {
    return std::nullopt;
  }
  const auto whole =
      field->kind == RowField::Kind::kString ? std::nullopt : read_whole_printed(field->text);
  return whole ? value_of(*whole) : Value(field->text.substr(0, kLongestShown));
}

}  // namespace

void Side::learn_precision(const Row& row) {
  each_token(row.fields[0], {}, layout.point, [&](const Trail& trail, const Printed& token) {
    if (token.kind == Printed::Kind::kDecimal && precision.size() < kMostColumns) {
      precision[trail.column()].include(digits_of(token));
    }
  });
}

RowJudge::RowJudge(Side& reference, Side& actual, const compare::Leniency& leniency)
    : reference_(reference),
      actual_(actual),
      leniency_(leniency),
      has_table_(reference.layout.format == Layout::Format::kTable ||
                 actual.layout.format == Layout::Format::kTable) {}

Match RowJudge::judge(const Row& expected, const Row& actual) {
  reference_.line = expected.line;
  actual_.line = actual.line;
  // In a table, equal text may stand under other columns.
  if (!has_table_ && records_.as_printed && details_ == nullptr &&
      expected.text() == actual.text() && expected.fields[0].kind == actual.fields[0].kind) {
    return Match::kEqual;
  }
  return fields(expected.fields[0], actual.fields[0], {});
}

bool RowJudge::are_alike(const Row& expected, const Row& actual) {
  const Records before = records_;
  const Match match = judge(expected, actual);
  records_ = before;
  return match != Match::kDifferent;
}

RowDetails RowJudge::details(const Row& expected, const Row& actual, Match match) {
  RowDetails details;
  details_ = &details;
  listed_ = match;
  are_alike(expected, actual);
  details_ = nullptr;
  return details;
}

bool RowJudge::ignores(const Trail& trail) const {
  return !leniency_.options().ignore.empty() && leniency_.ignores(trail.path(), has_table_);
}

Match RowJudge::report(Match match, const Trail& trail,
                       const std::function<Difference()>& describe) {
  if (ignores(trail)) {
    ++records_.ignored;
    return Match::kEqual;
  }
  if (details_ != nullptr && match == listed_) {
    if (details_->differences.size() < kMostDifferences) {
      details_->differences.push_back(describe());
      details_->differences.back().path = trail.path();
    } else {
      ++details_->unlisted;
    }
  }
  return match;
}

Match RowJudge::unlike(const RowField* expected, const RowField* actual, const Trail& trail) {
  return report(Match::kDifferent, trail, [&] {
    return Difference{"", shown(expected), shown(actual)};
  });
}

Match RowJudge::fields(const RowField& expected, const RowField& actual, const Trail& trail) {
  if (!expected.has_parts() && !actual.has_parts()) {
    return leaves(expected, actual, trail);
  }
  if (expected.kind == RowField::Kind::kRecord && actual.kind == RowField::Kind::kRecord) {
    return keyed(expected, actual, trail);
  }
  // One table may lack the other's header.
  if (expected.has_parts() && actual.has_parts() &&
      (expected.kind == actual.kind || (has_table_ && trail.parent == nullptr))) {
    return lists(expected, actual, trail);
  }
  // A printed line or a cell may hold what the other side wrote as JSON.
  if (expected.kind == RowField::Kind::kText || actual.kind == RowField::Kind::kText) {
    return texts(expected, actual, trail);
  }
  return unlike(&expected, &actual, trail);
}

Match RowJudge::lists(const RowField& expected, const RowField& actual, const Trail& trail) {
  Match worst = Match::kEqual;
  const RowField* a = expected.first();
  const RowField* b = actual.first();
  for (std::size_t index = 0; a != expected.after() || b != actual.after(); ++index) {
    const RowField* first = a != expected.after() ? std::exchange(a, a->after()) : nullptr;
    const RowField* second = b != actual.after() ? std::exchange(b, b->after()) : nullptr;
    const Trail step = trail_of(first != nullptr ? *first : *second, trail, index);
    worst = std::max(worst, first != nullptr && second != nullptr ? fields(*first, *second, step)
                                                                  : unlike(first, second, step));
  }
  return worst;
}

bool RowJudge::are_same_names(std::string_view first, std::string_view second) const {
  return first == second || (has_table_ && equal_in_any_case(first, second));
}

Match RowJudge::keyed(const RowField& expected, const RowField& actual, const Trail& trail) {
  Match worst = Match::kEqual;
  const RowField* a = expected.first();
  const RowField* b = actual.first();
  std::size_t index = 0;
  for (; a != expected.after() && b != actual.after() && a->name == b->name;
       a = a->after(), b = b->after()) {
    worst = std::max(worst, fields(*a, *b, trail_of(*a, trail, index++)));
  }
  if (a == expected.after() && b == actual.after()) {
    return worst;
  }

  // The rest are paired in the order of their names, and those of one name in the order written.
  const auto is_before = [this](const RowField* first, const RowField* second) {
    const auto fold = [this](char letter) { return has_table_ ? lower_case(letter) : letter; };
    const bool are_same = are_same_names(first->name, second->name);
    return are_same
               ? std::tie(first->name, first) < std::tie(second->name, second)
               : std::ranges::lexicographical_compare(first->name, second->name, {}, fold, fold);
  };
  const auto sorted = [&](const RowField* part, const RowField* end) {
    std::vector<const RowField*> parts;
    parts.reserve(std::min<std::size_t>(end - part, 32));
    for (; part != end; part = part->after()) {
      parts.push_back(part);
    }
    std::ranges::sort(parts, is_before);
    return parts;
  };
  const std::vector<const RowField*> rest_a = sorted(a, expected.after());
  const std::vector<const RowField*> rest_b = sorted(b, actual.after());
  for (auto x = rest_a.begin(), y = rest_b.begin(); x != rest_a.end() || y != rest_b.end();
       ++index) {
    const bool both = x != rest_a.end() && y != rest_b.end();
    if (both && are_same_names((*x)->name, (*y)->name)) {
      worst = std::max(worst, fields(**x, **y, trail_of(**x, trail, index)));
      ++x;
      ++y;
    } else if (both ? is_before(*x, *y) : x != rest_a.end()) {
      worst = std::max(worst, unlike(*x, nullptr, trail_of(**x, trail, index)));
      ++x;
    } else {
      worst = std::max(worst, unlike(nullptr, *y, trail_of(**y, trail, index)));
      ++y;
    }
  }
  return worst;
}

}  // namespace gdparity::foreign
