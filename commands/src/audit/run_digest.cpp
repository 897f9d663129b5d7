#include "audit/run_digest.hpp"

#include <cmath>

#include "gdparity/protocol/value_json.hpp"

namespace gdparity::commands {
namespace {

std::uint64_t mixed(std::uint64_t digest, std::uint64_t next) {
  const std::uint64_t product = (digest * 31 + next + 1) * 0x9E3779B97F4A7C15;
  return product ^ (product >> 32);
}

std::uint64_t digest_of(const Value& value, bool ignores_order) {
  std::uint64_t digest = 0;
  if (value.is_dictionary()) {
    for (const auto& [key, part] : value.as_dictionary()) {
      const std::uint64_t entry =
          mixed(digest_of(key, ignores_order), digest_of(part, ignores_order));
      digest = ignores_order ? digest + entry : mixed(digest, entry);
    }
    return mixed(digest, 1);
  }
  if (value.is_array()) {
    for (const Value& part : value.as_array()) {
      digest = mixed(digest, digest_of(part, ignores_order));
    }
    return mixed(digest, 2);
  }
  const bool is_nan = value.is_float() && std::isnan(value.as_float());
  return is_nan ? 0 : std::hash<std::string>{}(to_json(value));
}

}  // namespace

void RunDigest::add(const Answer& tick) {
  value_ = mixed(value_, digest_of(tick.out, true));
  value_ = mixed(value_, digest_of(tick.events.value_or(Array{}), rules_.ignore_order));
  value_ = mixed(value_, digest_of(tick.hash.value_or(Value()), rules_.ignore_order));
  value_ = mixed(value_, static_cast<std::uint64_t>(tick.rng.value_or(0)));
}

}  // namespace gdparity::commands
