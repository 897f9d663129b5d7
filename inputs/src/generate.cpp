#include "inputs/generate.hpp"

#include <cmath>

#include "base/lists.hpp"
#include "base/sha256.hpp"
#include "membership.hpp"
#include "number_edges.hpp"

namespace gdparity::inputs {

std::uint64_t seed_of_name(std::string_view name) {
  return std::stoull(short_digest(name), nullptr, 16);
}

std::int64_t seed_of_case(std::uint64_t name_seed, std::uint64_t index) {
  // An odd factor gives each case its own seed; 48 bits keep it a plain JSON number.
  return static_cast<std::int64_t>((name_seed + index * 0x9E3779B97F4BU) & 0xFFFF'FFFF'FFFFU);
}

ProbeInputs::ProbeInputs(const Probe& probe, std::uint64_t seed, std::size_t most_edges)
    : probe_(probe), has_objects_(probe.has_objects()), values_(seed) {
  for (const std::vector<Domain>* list : {&probe.inputs, &probe.state.parts}) {
    for (const Domain& domain : *list) {
      domains_.push_back(&domain);
      edge_rows_ = std::max(edge_rows_, values_.edges(domain).size());
    }
  }
  edge_rows_ = std::min(edge_rows_ * (domains_.size() > 1 ? domains_.size() + 1 : 1), most_edges);
}

ChosenCase ProbeInputs::next_case() {
  // All inputs at the same edge, then each at that edge beside random others, then the next edge.
  const std::size_t turns = domains_.size() > 1 ? domains_.size() + 1 : 1;
  const std::size_t row = row_++;
  const bool all_at_any_edge = row >= edge_rows_ && values_.chance(0.03);
  Array in;
  in.reserve(domains_.size());
  for (const Domain* each : domains_) {
    const Domain& domain = *each;
    if (row < edge_rows_ && (row % turns == 0 || row % turns == in.size() + 1)) {
      const Array& edges = values_.edges(domain);
      in.push_back(edges[row / turns % edges.size()]);
    } else {
      in.push_back(all_at_any_edge ? values_.pick(values_.edges(domain)) : values_.draw(domain));
    }
  }
  if (row >= edge_rows_ && (in.size() > 1 || has_objects_) &&
      values_.chance(has_objects_ ? 0.3 : 0.15)) {
    std::vector<Slot> slots;
    for (std::size_t index = 0; index < in.size(); ++index) {
      has_objects_ ? add_slots(*domains_[index], in[index], slots)
                   : void(slots.emplace_back(domains_[index], &in[index]));
    }
    relate_two(slots);
  }
  ChosenCase chosen{std::move(in)};
  for (std::size_t index = 0; index < probe_.state.names.size(); ++index) {
    chosen.state.emplace_back(probe_.state.names[index],
                              std::move(chosen.in[probe_.inputs.size() + index]));
  }
  chosen.in.resize(probe_.inputs.size());
  if (has_objects_) {
    mend_references(chosen);
  }
  return chosen;
}

/// A rule compares its arguments with its objects' fields as much as with each other.
void ProbeInputs::add_slots(const Domain& domain, Value& value, std::vector<Slot>& slots) {
  if (domain.kind == Domain::Kind::kAnyOf && value.is_dictionary()) {
    const auto holds_it = [&](const Domain& part) { return is_generated(part, value); };
    if (const Domain* part = find_first(domain.parts, holds_it)) {
      add_slots(*part, value, slots);
    }
  } else if (domain.kind == Domain::Kind::kObject && has_shape(domain, value)) {
    for (auto& [key, field] : value.as_dictionary()) {
      add_slots(*part_for_key(domain, key), field, slots);
    }
  } else if (domain.holds_number(value) || domain.engine != nullptr) {
    slots.emplace_back(&domain, &value);
  }
}

/// Makes one argument equal to another, its neighbour, or halfway between two of its multiples.
void ProbeInputs::relate_two(const std::vector<Slot>& slots) {
  if (slots.size() < 2) {
    return;
  }
  const std::size_t to = values_.up_to(slots.size() - 1);
  const std::size_t from = (to + 1 + values_.up_to(slots.size() - 2)) % slots.size();
  const Domain& domain = *slots[to].first;
  const std::uint64_t halves = values_.up_to(40) - 20;
  Value related = *slots[from].second;
  if (values_.chance(0.5) && related.is_int()) {
    const auto other = static_cast<std::uint64_t>(related.as_int());
    const std::uint64_t choices[] = {other + 1, other - 1, 0 - other,
                                     related.as_int() / 2 * halves};
    related = values_.pick(choices);
  } else if (values_.chance(0.5) && related.is_float() && std::isfinite(related.as_float())) {
    const double other = related.as_float();
    const double choices[] = {std::nextafter(other, 0.0), other * (1 + 1e-5), -other,
                              other * (static_cast<double>(static_cast<std::int64_t>(halves)) / 2)};
    related = float_in(domain, values_.pick(choices));
  }
  if (domain.holds_number(related) || (domain.engine != nullptr && domain == *slots[from].first)) {
    *slots[to].second = std::move(related);
  }
}

Scenario generate_scenario(const ScenarioDomain& domain, std::uint64_t seed) {
  ValueSource values(seed);
  Scenario scenario{.seed = values.bits() >> 16, .ticks = domain.ticks};
  if (domain.start) {
    scenario.start = values.draw(*domain.start);
  }
  std::optional<ValueSource::Repeating> repeating;
  if (values.chance(0.3)) {
    repeating.emplace(values);
  }
  for (std::int64_t tick = 1; domain.commands && tick <= domain.ticks; ++tick) {
    for (double chance = domain.rate; values.chance(chance); chance = 0.1) {
      const auto held = static_cast<std::int64_t>(values.chance(0.1) ? values.up_to(12) : 0);
      scenario.commands.push_back(
          {tick, values.draw(*domain.commands), std::min(tick + held, domain.ticks)});
    }
  }
  return scenario;
}

Scenario scenario_of(const Subject& subject) {
  if (const auto* written = std::get_if<Scenario>(&subject.scenario()->source)) {
    return *written;
  }
  Scenario scenario =
      generate_scenario(*std::get<1>(subject.scenario()->source), seed_of_name(subject.name));
  scenario.name = subject.name;
  scenario.stage = subject.stage;
  scenario.place = subject.place;
  return scenario;
}

}  // namespace gdparity::inputs
