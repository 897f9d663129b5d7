#include "comparing/row_judge.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>
#include <utility>

#include "base/text.hpp"

namespace gdparity::foreign {
namespace {

constexpr std::size_t kMostDifferences = 2000;
constexpr std::size_t kMostColumns = 10'000;
constexpr std::size_t kLongestShown = 1 << 12;

std::optional<Value> shown(const RowField* field) {
  if (field == nullptr) {
    return std::nullopt;
  }
  const bool is_text = field->kind == RowField::Kind::kString && !field->text.starts_with("f64:");
  const auto whole = is_text ? std::nullopt : read_whole_printed(field->shown());
  return whole ? value_of(*whole) : Value(field->shown().substr(0, kLongestShown));
}

/// A vector that a JSON string or a cell holds as text, if the other side has a list there.
std::vector<RowField> as_list(const RowField& field, const RowField& other, const Side& side,
                              const Trail& trail) {
  const bool is_string = field.kind == RowField::Kind::kString && !side.layout.is_stored;
  const bool is_cell = field.kind == RowField::Kind::kText && trail.parent != nullptr;
  std::vector<RowField> list;
  if (other.kind == RowField::Kind::kList && (is_string || is_cell)) {
    for (const Printed& part : vector_parts(field.text, field.point(side.layout.point))) {
      list.resize(std::max<std::size_t>(list.size(), 1), {.kind = RowField::Kind::kList});
      list.push_back({.kind = is_cell ? field.kind : RowField::Kind::kWord, .text = part.text});
      ++list[0].size;
    }
  }
  return list;
}

}  // namespace

void Side::learn_precision(const Row& row) {
  each_token(row.fields[0], {}, layout, [&](const Trail& trail, const Printed& token) {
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
                 actual.layout.format == Layout::Format::kTable),
      are_stored_(reference.layout.is_stored && actual.layout.is_stored) {}

Match RowJudge::judge(const Row& expected, const Row& actual) {
  reference_.line = expected.line;
  actual_.line = actual.line;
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

std::uint64_t RowJudge::sketch(const Row& row, bool is_reference) const {
  std::uint64_t sum = 0;
  const Layout& layout = (is_reference ? reference_ : actual_).layout;
  each_token(row.fields[0], {}, layout, [&](const Trail& trail, const Printed& token) {
    if (token.kind != Printed::Kind::kNull && !std::isnan(token.number) && !ignores(trail)) {
      // Rounding hides lost digits, and a sum the order of keys.
      const double coarse =
          std::abs(token.number) < 1e4 ? std::round(token.number * 64) : token.number;
      sum += token.is_value() ? std::hash<float>()(static_cast<float>(coarse))
                              : std::hash<std::string_view>()(token.text);
    }
  });
  return sum;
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
  // In a table, equal text may stand under other columns.
  if (!has_table_ && (records_.as_printed || are_stored_) && details_ == nullptr &&
      expected.kind == actual.kind && expected.stored_type == actual.stored_type &&
      expected.text == actual.text) {
    return Match::kEqual;
  }
  if (reference_.layout.is_stored || actual_.layout.is_stored) {
    // Text has no types, so only between stored files do they count.
    const RowField* first = expected.inside_type();
    const RowField* second = actual.inside_type();
    if (first != nullptr && second != nullptr
            ? first->name == second->name
            : (first != nullptr && !actual_.layout.is_stored) ||
                  (second != nullptr && !reference_.layout.is_stored)) {
      return fields(first != nullptr ? *first : expected, second != nullptr ? *second : actual,
                    trail);
    }
  }
  // One table may lack the other's header.
  if (expected.has_parts() && actual.has_parts() &&
      (expected.kind == actual.kind || (has_table_ && trail.parent == nullptr))) {
    return parts(expected, actual, trail);
  }
  if (const std::vector<RowField> list = as_list(expected, actual, reference_, trail);
      !list.empty()) {
    return parts(list[0], actual, trail);
  }
  if (const std::vector<RowField> list = as_list(actual, expected, actual_, trail); !list.empty()) {
    return parts(expected, list[0], trail);
  }
  // A printed line or a cell may hold what the other side wrote as JSON.
  if (expected.kind == RowField::Kind::kText || actual.kind == RowField::Kind::kText) {
    return texts(expected, actual, trail);
  }
  return unlike(&expected, &actual, trail);
}

Match RowJudge::parts(const RowField& expected, const RowField& actual, const Trail& trail) {
  const bool are_named = expected.kind == RowField::Kind::kRecord && actual.kind == expected.kind;
  const std::size_t listed_before = details_ != nullptr ? details_->count() : 0;
  std::ptrdiff_t surplus = 0;
  Match worst = Match::kEqual;
  Parts a(expected);
  Parts b(actual);
  for (std::size_t index = 0;; ++index) {
    const std::pair positions(a.position, b.position);
    const RowField* first = a.next();
    const RowField* second = b.next();
    if (first == nullptr && second == nullptr) {
      break;
    }
    if (are_named && (first == nullptr || second == nullptr || first->name != second->name)) {
      std::tie(a.position, b.position) = positions;
      return std::max(worst, by_names(a, b, trail, index));
    }
    worst = std::max(worst, pair(first, second, trail, index));
    surplus += second == nullptr ? 1 : (first == nullptr ? -1 : 0);
  }
  if (surplus != 0 && details_ != nullptr && listed_ == Match::kDifferent &&
      (!has_table_ || trail.parent != nullptr)) {
    list_insertions(expected, actual, trail, surplus, listed_before);
  }
  return worst;
}

void RowJudge::list_insertions(const RowField& expected, const RowField& actual, const Trail& trail,
                               std::ptrdiff_t surplus, std::size_t listed_before) {
  const bool are_missing = surplus > 0;
  Parts longer(are_missing ? expected : actual);
  Parts shorter(are_missing ? actual : expected);
  // Each one's position and index.
  std::vector<std::pair<std::uint32_t, std::size_t>> inserted;
  RowDetails* const details = std::exchange(details_, nullptr);
  const RowField* waiting = shorter.next();
  bool is_all = true;
  for (std::size_t index = 0; is_all; ++index) {
    const std::uint32_t position = longer.position;
    const RowField* part = longer.next();
    if (part == nullptr) {
      break;
    }
    if (waiting != nullptr && pair(are_missing ? part : waiting, are_missing ? waiting : part,
                                   trail, index) != Match::kDifferent) {
      waiting = shorter.next();
    } else {
      inserted.emplace_back(position, index);
    }
    // Ignoring one index must not hide that the others have moved.
    is_all = std::ssize(inserted) <= std::abs(surplus) && !ignores(trail_of(*part, trail, index));
  }
  details_ = details;
  if (is_all) {
    details_->keep_first(listed_before);
    for (const auto& [position, index] : inserted) {
      const RowField* part = longer.from(position);
      pair(are_missing ? part : nullptr, are_missing ? nullptr : part, trail, index);
    }
  }
}

Match RowJudge::pair(const RowField* expected, const RowField* actual, const Trail& parent,
                     std::size_t index) {
  const Trail trail = trail_of(expected != nullptr ? *expected : *actual, parent, index);
  return expected != nullptr && actual != nullptr ? fields(*expected, *actual, trail)
                                                  : unlike(expected, actual, trail);
}

/// The rest are paired by their names, and those of one name in the order written.
Match RowJudge::by_names(Parts& expected, Parts& actual, const Trail& trail, std::size_t index) {
  const auto hash_of = [this](std::string_view name) -> std::uint32_t {
    return std::hash<std::string_view>()(has_table_ ? std::string_view(lower_case(name)) : name);
  };
  // The hash and position of each actual part. Once it is paired, its position is 0.
  using Member = std::pair<std::uint32_t, std::uint32_t>;
  std::vector<Member> members;
  members.reserve(32);
  for (std::uint32_t at = actual.position; const RowField* part = actual.next();
       at = actual.position) {
    members.emplace_back(hash_of(part->name), at);
  }
  std::ranges::sort(members);
  const auto take = [&](std::string_view name, bool in_any_case) -> const RowField* {
    const std::uint32_t hash = hash_of(name);
    for (auto member = std::ranges::lower_bound(members, hash, {}, &Member::first);
         member != members.end() && member->first == hash; ++member) {
      const RowField* part = member->second != 0 ? actual.from(member->second) : nullptr;
      if (part != nullptr &&
          (in_any_case ? equal_in_any_case(part->name, name) : part->name == name)) {
        member->second = 0;
        return part;
      }
    }
    return nullptr;
  };
  Match worst = Match::kEqual;
  while (const RowField* first = expected.next()) {
    const RowField* second = take(first->name, false);
    second = second == nullptr && has_table_ ? take(first->name, true) : second;
    worst = std::max(worst, pair(first, second, trail, index++));
  }
  std::erase_if(members, [](const Member& member) { return member.second == 0; });
  std::ranges::sort(members, {}, &Member::second);
  for (const auto& [hash, at] : members) {
    worst = std::max(worst, pair(nullptr, actual.from(at), trail, index++));
  }
  return worst;
}

}  // namespace gdparity::foreign
