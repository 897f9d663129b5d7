#include "inputs/value_source.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <set>

#include "gdparity/protocol/object.hpp"
#include "gdparity/protocol/value_json.hpp"
#include "number_edges.hpp"

namespace gdparity::inputs {
namespace {

using Kind = Domain::Kind;

/// One, two, three and four bytes of UTF-8, and what JSON must escape.
constexpr std::string_view kOddCharacters[] = {"é", "ß", "Ж",  "€",  "日",
                                               "😀", "𝄞", "\"", "\\", "\n"};
/// Godot's sort changes its algorithm above 16 elements.
constexpr std::size_t kBeyondInsertionSort = 17;
constexpr std::size_t kHugeSize = 1000;
constexpr double kShareOfMissingKeys = 0.3;

Value assemble(const Domain& domain, Array parts) {
  if (domain.kind != Kind::kRecord && domain.kind != Kind::kObject) {
    return domain.engine != nullptr ? Value::engine(*domain.engine, std::move(parts))
                                    : Value(std::move(parts));
  }
  Dictionary fields;
  for (std::size_t index = 0; index < parts.size(); ++index) {
    fields.emplace_back(domain.names[index], std::move(parts[index]));
  }
  return fields;
}

}  // namespace

ValueSource::Repeating::~Repeating() {
  if (--source_.repeating_ == 0) {
    source_.pools_.clear();
  }
}

std::uint64_t ValueSource::bits() {
  const std::uint64_t high = random_.next();
  return high << 32 | random_.next();
}

std::uint64_t ValueSource::up_to(std::uint64_t most) {
  return most == UINT64_MAX ? bits() : bits() % (most + 1);
}

double ValueSource::unit() { return static_cast<double>(bits() >> 11) * 0x1p-53; }

Value ValueSource::draw(const Domain& domain) {
  const bool is_leaf = domain.parts.empty() || domain.engine != nullptr;
  const auto one = [&] {
    return chance(is_leaf ? 0.1 : 0.02) ? pick(edges(domain)) : fresh(domain);
  };
  if (repeating_ == 0 || !is_leaf || domain.kind == Kind::kOneOf) {
    return one();
  }
  const auto [pool, is_new] = pools_.try_emplace(&domain);
  if (is_new && chance(0.6)) {
    pool->second.resize(1 + up_to(3));
    std::ranges::generate(pool->second, one);
  }
  return pool->second.empty() ? one() : pick(pool->second);
}

Value ValueSource::fresh(const Domain& domain) {
  switch (domain.kind) {
    case Kind::kBool:
      return chance(0.5);
    case Kind::kInt:
      return random_int(domain);
    case Kind::kFloat:
    case Kind::kFloat32:
      return random_float(domain);
    case Kind::kOneOf:
      return pick(domain.values);
    case Kind::kAnyOf:
      return draw(pick(domain.parts));
    case Kind::kSameAs:
      return edges(domain).front();
    case Kind::kTuple:
    case Kind::kObject:
    case Kind::kRecord: {
      Array parts;
      for (const Domain& part : domain.parts) {
        parts.push_back(draw(part));
      }
      return without_some_keys(domain, assemble(domain, std::move(parts)), kShareOfMissingKeys);
    }
    default:
      return sized(domain, domain.min_size + up_to(domain.max_size - domain.min_size));
  }
}

Value ValueSource::without_some_keys(const Domain& domain, Value whole, double share) {
  for (std::size_t left = domain.optional_keys, at = domain.parts.size(); left > 0; --left) {
    if (--at; chance(share)) {
      whole.as_dictionary().erase(whole.as_dictionary().begin() + static_cast<std::ptrdiff_t>(at));
    }
  }
  return whole;
}

Value ValueSource::random_int(const Domain& domain) {
  const auto step = static_cast<std::uint64_t>(domain.step.value_or(1));
  const auto min = static_cast<std::uint64_t>(domain.min_int);
  const std::uint64_t steps = (domain.max_int - min) / step;
  // In a wide range, uniform values are all huge; these have every number of digits.
  if (steps > 1000 && chance(0.5)) {
    const std::uint64_t magnitude = bits() >> 1;
    const std::uint64_t digits = 1 + up_to(std::min<int>(std::bit_width(steps), 63) - 1);
    const auto small = static_cast<std::int64_t>(magnitude >> (63 - digits));
    if (Value value = chance(0.5) ? small : -small; domain.holds_number(value)) {
      return value;
    }
  }
  return min + up_to(steps) * step;
}

double ValueSource::any_float() {
  const double centred = 2 * unit() - 1;
  switch (up_to(9)) {
    case 0:
    case 1:
      return centred * 1000;
    case 2:
    case 3:
      return centred * 10;
    case 4:
      return centred;
    case 5:
      return std::floor(centred * 100) + 0.5;
    case 6:
      return std::floor(centred * 1000) / 100;
    case 7:
      return std::floor(centred * 20);
    case 8:
      return std::ldexp(centred, static_cast<int>(up_to(100)) - 35);
    default:
      return chance(0.2) ? std::bit_cast<double>(bits()) : centred * 100'000;
  }
}

Value ValueSource::random_float(const Domain& domain) {
  if (domain.step) {
    const auto steps =
        static_cast<std::uint64_t>((*domain.max - *domain.min) / *domain.step + 1e-9);
    const double number = *domain.min + static_cast<double>(up_to(steps)) * *domain.step;
    return float_in(domain, std::min(number, *domain.max));
  }
  const bool is_narrow = domain.min && *domain.max - *domain.min < 1e20;
  for (int attempt = 0; attempt < (is_narrow ? 0 : 20); ++attempt) {
    const double number = any_float();
    if (Value value = float_in(domain, number); !std::isnan(number) && domain.holds_number(value)) {
      return value;
    }
  }
  const double share = unit();
  const double uniform = domain.min.value_or(0) * (1 - share) + domain.max.value_or(1) * share;
  // Halves and short decimals are where rounding goes wrong.
  const double shaped[] = {std::floor(uniform) + 0.5, std::floor(uniform * 20) / 20,
                           std::floor(uniform), uniform * share * share};
  if (Value value = float_in(domain, pick(shaped)); chance(0.35) && domain.holds_number(value)) {
    return value;
  }
  return float_in(domain, std::clamp(uniform, domain.min.value_or(0), domain.max.value_or(1)));
}

Value ValueSource::sized(const Domain& domain, std::size_t size) {
  if (domain.kind == Kind::kString) {
    std::string text;
    for (const double odd = chance(0.3) ? 0.3 : 0; size > 0; --size) {
      if (!domain.alphabet.empty()) {
        text += pick(domain.alphabet);
      } else if (chance(odd)) {
        text += pick(kOddCharacters);
      } else {
        text += static_cast<char>(' ' + up_to('~' - ' '));
      }
    }
    return text;
  }
  if (domain.kind == Kind::kMap) {
    Dictionary entries;
    std::set<std::string> keys;
    for (std::size_t attempt = 0; entries.size() < size && attempt < 20 * size; ++attempt) {
      Value key =
          domain.has_listed_keys ? domain.parts[0].values[attempt % size] : draw(domain.parts[0]);
      if (keys.insert(dictionary_key(key)).second) {
        entries.emplace_back(std::move(key), draw(domain.parts[1]));
      }
    }
    return entries;
  }
  std::optional<Repeating> repeating;
  if (chance(0.4)) {
    repeating.emplace(*this);
  }
  Array elements(size);
  std::ranges::generate(elements, [&] { return draw(domain.parts[0]); });
  return assemble(domain, std::move(elements));
}

const Array& ValueSource::edges(const Domain& domain) {
  auto found = edges_.find(&domain);
  if (found == edges_.end()) {
    Array all = domain.values;
    std::ranges::move(find_edges(domain), std::back_inserter(all));
    found = edges_.emplace(&domain, std::move(all)).first;
  }
  return found->second;
}

Array ValueSource::find_edges(const Domain& domain) {
  Array all;
  switch (domain.kind) {
    case Kind::kBool:
      return {false, true};
    case Kind::kInt:
    case Kind::kFloat:
    case Kind::kFloat32:
      return number_edges(domain);
    case Kind::kOneOf:
      return {};
    case Kind::kAnyOf:
      for (const Domain& part : domain.parts) {
        std::ranges::copy(edges(part), std::back_inserter(all));
      }
      return all;
    case Kind::kSameAs:
      return {Value(Dictionary{{kRefKey, domain.path}})};
    case Kind::kTuple:
    case Kind::kObject:
    case Kind::kRecord:
      // First all parts at the same edge, then each at any.
      for (std::size_t row = 0; row < 32; ++row) {
        Array parts;
        for (const Domain& part : domain.parts) {
          const Array& choices = edges(part);
          parts.push_back(row < 12 ? choices[row % choices.size()] : pick(choices));
        }
        // The second row has none of the optional keys.
        const double missing = row == 1 ? 1 : row < 12 ? 0 : kShareOfMissingKeys;
        all.push_back(without_some_keys(domain, assemble(domain, std::move(parts)), missing));
      }
      return all;
    default:
      break;
  }
  if (domain.kind == Kind::kString && domain.alphabet.empty() && domain.min_size <= 1 &&
      domain.max_size >= 1) {
    all.assign(std::begin(kOddCharacters), std::begin(kOddCharacters) + 6);
  }
  // Edges are kept, and several huge ones would be most of the memory.
  if (domain.min_size > kHugeSize) {
    return {sized(domain, domain.min_size)};
  }
  for (const std::size_t size : {std::size_t{0}, std::size_t{1}, std::size_t{2}, domain.max_size}) {
    all.push_back(sized(domain, std::clamp(size, domain.min_size, domain.max_size)));
  }
  for (int ties = 0; ties < 4 && domain.kind == Kind::kArray; ++ties) {
    const Repeating repeating(*this);
    all.push_back(
        sized(domain, std::clamp(kBeyondInsertionSort, domain.min_size, domain.max_size)));
  }
  return all;
}

}  // namespace gdparity::inputs
