#include <algorithm>
#include <cmath>
#include <set>

#include "base/lists.hpp"
#include "diagnosis/evidence.hpp"

namespace gdparity::compare {
namespace {

constexpr std::size_t kDrawsTried = 8;
/// One stream that runs across the cases shows from the first of them on.
constexpr std::size_t kCasesInStream = 48;
/// If no two of so many results share an origin, the rest are not tried.
constexpr std::size_t kRollsOnTrial = 5;
constexpr std::size_t kFewestSmallResults = 10;
/// Printouts seldom hold their seed, and people pick these.
constexpr std::array<std::uint64_t, 7> kFavouriteSeeds = {0, 1, 42, 123, 1234, 1337, 12345};

/// How a draw became a result.
enum class Scaling : std::uint8_t { kRaw, kUnit, kRemainder, kProduct };

/// Where a result may have come from.
struct Origin {
  std::size_t generator = 0;
  /// An index into the inputs, or beyond them into the favourite seeds.
  std::size_t seed = 0;
  Scaling scaling = Scaling::kRaw;
  std::size_t draw = 0;

  // NOLINTNEXTLINE(modernize-use-nullptr): it mistakes the 0 that the compiler compares with
  auto operator<=>(const Origin&) const = default;
};

bool is_in_range_of(const Value& result, std::uint64_t draw, double unit, Scaling scaling,
                    const Value& from, const Value& to) {
  if (!from.is_number() || !to.is_number()) {
    return false;
  }
  const double low = std::min(from.as_float(), to.as_float());
  const double span = std::abs(to.as_float() - from.as_float());
  if (result.is_float()) {
    return scaling == Scaling::kProduct && std::isfinite(span) &&
           std::abs(from.as_float() + unit * (to.as_float() - from.as_float()) -
                    result.as_float()) < 1e-6 * span;
  }
  if (!(span >= 1 && span <= 0x1p32)) {
    return false;
  }
  const auto count = static_cast<std::uint64_t>(span) + 1;
  return result.as_float() - low ==
         (scaling == Scaling::kRemainder ? draw % count : std::floor(unit * count));
}

bool is_made_from(const Value& result, std::uint64_t draw, double range, Scaling scaling,
                  const Array& inputs) {
  const double unit = draw / range;
  if (scaling == Scaling::kRaw) {
    return result.is_int() &&
           static_cast<std::uint32_t>(result.as_int()) == static_cast<std::uint32_t>(draw);
  }
  if (scaling == Scaling::kUnit) {
    return result.is_float() && std::abs(result.as_float() - unit) < 2e-7;
  }
  for (std::size_t index = 1; index < inputs.size(); ++index) {
    if (is_in_range_of(result, draw, unit, scaling, inputs[index - 1], inputs[index])) {
      return true;
    }
  }
  return false;
}

/// Most results rule most scalings out, which saves trying every draw.
std::vector<Scaling> possible_scalings(const Value& result, const Array& inputs) {
  const double number = result.as_float();
  std::vector<Scaling> scalings;
  if (result.is_int() || (number >= 0 && number <= 1)) {
    scalings.push_back(result.is_int() ? Scaling::kRaw : Scaling::kUnit);
  }
  const auto surround = [number](const Value& from, const Value& to) {
    return from.is_number() && to.is_number() &&
           (from.as_float() - number) * (to.as_float() - number) <= 0;
  };
  if (std::ranges::adjacent_find(inputs, surround) != inputs.end()) {
    scalings.insert(scalings.end(), {Scaling::kRemainder, Scaling::kProduct});
  }
  return scalings;
}

using DrawsByGenerator = std::vector<std::vector<std::uint64_t>>;

DrawsByGenerator draws_from(std::uint64_t seed, std::size_t count) {
  return list_of<std::vector<std::uint64_t>>(
      known_generators(), [&](const KnownGenerator& known) { return known.draws(seed, count); });
}

const std::vector<DrawsByGenerator>& favourite_draws() {
  static const auto all = list_of<DrawsByGenerator>(kFavouriteSeeds, [](std::uint64_t seed) {
    return draws_from(seed, kCasesInStream + kDrawsTried);
  });
  return all;
}

/// The origin that most of one side's results fit, and how many do.
std::pair<Origin, std::size_t> commonest_origin(const std::vector<Roll>& rolls, Value Roll::*side) {
  std::map<Origin, std::size_t> votes{{Origin{}, 0}};
  const auto generators = known_generators();
  for (const Roll& roll : rolls) {
    const std::vector<Scaling> scalings = possible_scalings(roll.*side, roll.inputs);
    const auto vote = [&](std::size_t seed_index, const DrawsByGenerator& all,
                          std::size_t first_draw) {
      for (std::size_t generator = 0; generator < generators.size(); ++generator) {
        const auto& draws = all[generator];
        for (const Scaling scaling : scalings) {
          for (std::size_t draw = 0; draw < kDrawsTried; ++draw) {
            if (is_made_from(roll.*side, draws[first_draw + draw], generators[generator].range,
                             scaling, roll.inputs)) {
              ++votes[{generator, seed_index, scaling, draw}];
            }
          }
        }
      }
    };
    for (std::size_t index = 0; index < roll.inputs.size(); ++index) {
      if (roll.inputs[index].is_int() && !scalings.empty()) {
        vote(index, draws_from(roll.inputs[index].as_int(), kDrawsTried), 0);
      }
    }
    for (std::size_t index = 0; roll.position < kCasesInStream && index < kFavouriteSeeds.size();
         ++index) {
      vote(SIZE_MAX - index, favourite_draws()[index], roll.position);
    }
    if (&roll == &rolls[std::min(kRollsOnTrial, rolls.size()) - 1] &&
        std::ranges::all_of(votes, [](const auto& each) { return each.second < 2; })) {
      break;
    }
  }
  return *std::ranges::max_element(votes, {}, [](const auto& vote) { return vote.second; });
}

/// Thousands of origins are tried, so small results fit one by chance unless there are many.
bool is_beyond_chance(const std::vector<Roll>& rolls, std::size_t votes) {
  std::set<double> results;
  for (const Roll& roll : rolls) {
    results.insert(std::isnan(roll.actual.as_float()) ? 0 : roll.actual.as_float());
  }
  const bool are_wide = std::ranges::all_of(results, [](double result) {
    return result != std::trunc(result) || std::abs(result) > 1e6;
  });
  // The odds against so many hits among so few possible results, wherever the misses fall.
  double odds = std::pow(results.size(), votes);
  for (std::size_t miss = 1; votes + miss <= rolls.size(); ++miss) {
    odds *= static_cast<double>(miss) / (votes + miss);
  }
  return votes * 10 >= rolls.size() * 7 && results.size() >= 2 &&
         (are_wide ? votes >= 2 : votes >= kFewestSmallResults && odds > 1e6);
}

/// A printout of dice seldom says how many sides they have, but its results show it.
std::vector<Roll> with_range_of_results(const Evidence& evidence) {
  std::vector<Roll> rolls = evidence.rolls;
  for (Roll& roll : rolls) {
    roll.inputs = {evidence.results.low, evidence.results.high};
  }
  return rolls;
}

std::string among_first(std::size_t votes, const std::vector<Roll>& rolls) {
  return fmt::format("{} of the first {} differing results", votes, rolls.size());
}

std::optional<Cause> find_other_generator(const Origin& port, std::size_t votes,
                                          const std::vector<Roll>& rolls) {
  if (port.generator == 0 || !is_beyond_chance(rolls, votes)) {
    return std::nullopt;
  }
  return make_cause("wrong-generator", fmt::format("{} are what {} draws from the same seed",
                                                   among_first(votes, rolls),
                                                   known_generators()[port.generator].name));
}

}  // namespace

std::optional<Cause> find_generator(const Evidence& evidence) {
  // Results that are close came from the same draws, and the search is the dearest part of all.
  double close = 0;
  for (const Symptom symptom :
       {kLastBit, kPortIsFloat32, kOriginalIsFloat32, kFloat32Error, kSameLow32Bits, kSignedZero}) {
    close += evidence.share(symptom);
  }
  if (close >= 0.5 || evidence.share(kOneDown) + evidence.share(kOneUp) == 1) {
    return std::nullopt;
  }
  const std::vector<Roll>& rolls = evidence.rolls;
  const auto [port, votes] = commonest_origin(rolls, &Roll::actual);
  if (!is_beyond_chance(rolls, votes)) {
    if (rolls.size() < kFewestSmallResults || !rolls[0].actual.is_int() ||
        evidence.results.high - evidence.results.low > evidence.examined) {
      return std::nullopt;
    }
    const std::vector<Roll> dice = with_range_of_results(evidence);
    const auto [origin, hits] = commonest_origin(dice, &Roll::actual);
    return find_other_generator(origin, hits, dice);
  }
  if (port.generator != 0) {
    return find_other_generator(port, votes, rolls);
  }
  const std::string those = among_first(votes, rolls);
  // Where states were recorded they say more.
  if (evidence.share(kDrawsApart) >= 0.5 || evidence.share(kReordered) >= 0.5) {
    return std::nullopt;
  }
  const auto [original, original_votes] = commonest_origin(rolls, &Roll::expected);
  const bool is_known = is_beyond_chance(rolls, original_votes) && original.generator == 0;
  if (is_known && original.scaling == port.scaling && original.seed == port.seed &&
      original.draw != port.draw) {
    return make_cause("stream-offset",
                      fmt::format("{} come from draw {} of the seed, the reference's from draw {}",
                                  those, port.draw + 1, original.draw + 1));
  }
  if (!is_known && port.scaling == Scaling::kUnit) {
    return make_cause("wrong-generator",
                      those +
                          " are one draw over 2^32, as the global randf() makes them; "
                          "RandomNumberGenerator.randf() takes two draws");
  }
  if (is_known && original.scaling == Scaling::kRemainder && port.scaling == Scaling::kProduct) {
    return make_cause("wrong-generator",
                      those + " scale the right draw by a product, where Godot takes a remainder");
  }
  return std::nullopt;
}

}  // namespace gdparity::compare
