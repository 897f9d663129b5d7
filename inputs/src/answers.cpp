#include "answers.hpp"

#include <cmath>
#include <utility>

#include "membership.hpp"
#include "novelty.hpp"

namespace gdparity::inputs {
namespace {

constexpr int kMostShift = 8;
constexpr std::size_t kMostShifted = 8;
constexpr double kLargestProduct = 1e10;

/// Texts that have `part` at the start, at the end and within.
Array texts_around(const std::string& part, const Domain& domain) {
  const std::string pad = domain.alphabet.empty() ? "_" : domain.alphabet.front();
  return {part, part + pad, pad + part, pad + part + pad};
}

/// And texts that lie so in `whole`.
Array texts_within(const std::string& whole) {
  const std::vector<std::string> letters = characters_of(whole);
  Array texts{whole};
  if (letters.size() > 2) {
    const std::size_t first = letters.front().size();
    const std::size_t rest = whole.size() - letters.back().size();
    texts.insert(texts.end(),
                 {whole.substr(0, rest), whole.substr(first), whole.substr(first, rest - first)});
  }
  return texts;
}

}  // namespace

Array words_to_meet(const Meeting& meeting, const Slot& slot) {
  const Value& value = *slot.value;
  const bool is_lookup = meeting.right.kind() == Value::Kind::kArray;
  if (are_alike(value, meeting.left)) {
    return is_lookup         ? meeting.right.as_array()
           : meeting.is_part ? texts_within(meeting.right.as_text())
                             : Array{meeting.right};
  }
  if (is_lookup ? value.is_dictionary() || value.is_array() : are_alike(value, meeting.right)) {
    return meeting.is_part ? texts_around(meeting.left.as_text(), *slot.domain)
                           : Array(1, meeting.left);
  }
  return {};
}

std::vector<std::int64_t> lengths_to_meet(const Meeting& meeting, const Slot& slot) {
  const Domain::Kind kind = slot.domain->kind;
  if (!meeting.left.is_int() || !meeting.right.is_int() ||
      (kind != Domain::Kind::kString && kind != Domain::Kind::kArray) ||
      !is_generated(*slot.domain, *slot.value)) {
    return {};
  }
  const std::int64_t length = slot.value->is_text()
                                  ? std::ssize(characters_of(slot.value->as_text()))
                                  : std::ssize(slot.value->as_array());
  const std::int64_t other =
      (meeting.left == Value(length) ? meeting.right : meeting.left).as_int();
  if ((meeting.left != Value(length) && meeting.right != Value(length)) || other < 0 ||
      std::cmp_greater(other, slot.domain->max_size + 1)) {
    return {};
  }
  return {other, other - 1, other + 1};
}

std::vector<std::pair<std::int64_t, std::int64_t>> pairs_to_meet(Term a, Term b, double distance) {
  std::vector<std::pair<std::int64_t, std::int64_t>> pairs;
  for (int step = -kMostShift; step <= kMostShift && pairs.size() < kMostShifted; ++step) {
    const double other = a.at - (distance + b.slope * step) / a.slope;
    if (other == std::round(other) && std::abs(other) + std::abs(b.at) < 0x1p53) {
      pairs.emplace_back(std::llround(other), std::llround(b.at) + step);
    }
  }
  const double wanted = (a.at - distance / a.slope) * b.at;
  if (!(std::abs(wanted) < kLargestProduct)) {
    return pairs;
  }
  // Its neighbours are the two sides of the boundary.
  for (const int offset : {0, -1, 1}) {
    const std::int64_t product = std::llround(wanted) + offset;
    // The most even come first, since a narrow domain holds no others.
    for (auto factor = static_cast<std::int64_t>(std::sqrt(std::abs(product))); factor > 0;
         --factor) {
      if (product % factor == 0) {
        pairs.emplace_back(factor, product / factor);
        pairs.emplace_back(product / factor, factor);
      }
    }
  }
  return pairs;
}

}  // namespace gdparity::inputs
