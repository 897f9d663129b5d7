#include "inputs/mutator.hpp"

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "gdparity/protocol/value_json.hpp"
#include "inputs/generate.hpp"
#include "membership.hpp"
#include "novelty.hpp"
#include "number_edges.hpp"

namespace gdparity::inputs {
namespace {

constexpr std::size_t kMostWords = 300;

/// The word in a type that the domain holds, if there is one.
std::optional<Value> word_within(const Domain& domain, const Value& word) {
  Array forms{word};
  if (word.is_text()) {
    forms = {word.as_text(), Value::engine("StringName", {word.as_text()})};
  } else if (word.is_number()) {
    forms.push_back(float_in(domain, word.as_float()));
    if (word.is_float() && std::abs(word.as_float()) < 0x1p62) {
      forms.emplace_back(std::llround(word.as_float()));
    }
  }
  const auto form = std::ranges::find_if(forms, [&](const Value& it) { return fits(domain, it); });
  return form != forms.end() ? std::optional(*form) : std::nullopt;
}

}  // namespace

Mutator::Mutator(std::uint64_t seed, const Array& words) : values(seed) { learn(words); }

void Mutator::learn(const Value& word) {
  if (word.kind() == Value::Kind::kArray) {
    for (const Value& element : word.as_array()) {
      learn(element);
    }
  } else if (words_.size() < kMostWords && spellings_.insert(to_json(word)).second) {
    words_.push_back(word);
  }
}

bool Mutator::offer(const Slot& slot, const Value& word) {
  const Domain& domain = *slot.domain;
  if (domain.kind == Domain::Kind::kMap && slot.value->is_dictionary()) {
    return !domain.has_listed_keys && offer_key(slot, word);
  }
  if (domain.optional_keys > 0 && is_generated(domain, *slot.value)) {
    return toggle_key(slot, word);
  }
  const bool is_list = domain.kind == Domain::Kind::kArray && slot.value->is_array();
  std::optional<Value> form = word_within(is_list ? domain.parts[0] : domain, word);
  if (!form || (is_list && domain.max_size == 0)) {
    return false;
  }
  if (!is_list) {
    *slot.value = std::move(*form);
  } else if (Array& list = slot.value->as_array(); list.size() < domain.max_size) {
    list.push_back(std::move(*form));
  } else {
    list[values.up_to(list.size() - 1)] = std::move(*form);
  }
  return true;
}

bool Mutator::offer_key(const Slot& slot, const Value& word) {
  const Domain& domain = *slot.domain;
  Dictionary& entries = slot.value->as_dictionary();
  std::optional<Value> key = word_within(domain.parts[0], word);
  if (!key || domain.max_size == 0 || (key->is_float() && std::isnan(key->as_float()))) {
    return false;
  }
  std::erase_if(entries, [&](const auto& entry) { return are_alike(entry.first, *key); });
  if (entries.size() >= domain.max_size) {
    entries.erase(entries.begin());
  }
  entries.emplace_back(std::move(*key), values.draw(domain.parts[1]));
  return true;
}

bool Mutator::toggle_key(const Slot& slot, const Value& word) {
  const Domain* part = part_for_key(*slot.domain, word);
  if (part == nullptr || !is_optional(*slot.domain, *part)) {
    return false;
  }
  Dictionary& entries = slot.value->as_dictionary();
  if (std::erase_if(entries, [&](const auto& entry) { return are_alike(entry.first, word); }) ==
      0) {
    entries.emplace_back(word.as_text(), values.draw(*part));
  }
  return true;
}

bool Mutator::resize(const Slot& slot, std::int64_t length) {
  const Domain& domain = *slot.domain;
  if (length < 0 || !fits_size(domain, length)) {
    return false;
  }
  if (domain.kind == Domain::Kind::kString) {
    std::vector<std::string> letters = characters_of(slot.value->as_text());
    letters.resize(length, domain.alphabet.empty() ? "a" : domain.alphabet.front());
    *slot.value = fmt::format("{}", separated(letters, ""));
    return true;
  }
  Array& list = slot.value->as_array();
  while (std::ssize(list) < length) {
    list.push_back(values.draw(domain.parts[0]));
  }
  list.resize(length);
  return true;
}

void Mutator::change_one(const std::vector<Slot>& slots) {
  if (slots.empty()) {
    return;
  }
  const Slot& slot = values.pick(slots);
  const std::uint64_t way = values.up_to(9);
  for (int attempt = 0; way < 4 && attempt < 4 && !words_.empty(); ++attempt) {
    if (offer(slot, values.pick(words_))) {
      return;
    }
  }
  if (way == 4 && offer(slot, Value(*values.pick(slots).value))) {
    return;
  }
  if (way == 5 && slot.value->is_number() &&
      offer(slot, slot.value->as_float() + static_cast<double>(values.up_to(8)) - 4)) {
    return;
  }
  *slot.value = values.draw(*slot.domain);
}

ChosenCase Mutator::changed(const Probe& probe, ChosenCase chosen) {
  do {
    change_one(slots_of(probe, chosen));
  } while (values.chance(0.5));
  mend_references(chosen);
  return chosen;
}

}  // namespace gdparity::inputs
