#include "verify/worsening.hpp"

#include <algorithm>

#include "base/sha256.hpp"
#include "formats/value_text.hpp"
#include "gdparity/protocol/value_json.hpp"

namespace gdparity::commands {
namespace {

/// A wrong result in place of none is progress only where something was mended with it.
bool is_no_worse(Status before, Status now, bool has_gained) {
  return now == before || (now == Status::kFailed && has_gained);
}

std::optional<std::string> worse_as_a_whole(const Failures& before, const Failures& now) {
  if (!before.whole || !is_no_worse(*before.whole, *now.whole, now.tick > before.tick)) {
    return fmt::format("it is {} now, and was {}", name_of(*now.whole),
                       before.whole ? name_of(*before.whole) : "failing only in part");
  }
  if (now.tick < before.tick) {
    return fmt::format("its first bad tick is {}, and was {}", now.tick, before.tick);
  }
  return std::nullopt;
}

std::optional<std::string> worse_in_parts(const KnownFailure& listed, const Failures& before,
                                          const Item& item) {
  const bool has_gained = item.shortfall < listed.amount;
  std::string first;
  std::uint64_t count = 0;
  for (const FailingPart& part : item.failures.parts) {
    const auto from = std::ranges::lower_bound(before.parts, part.key, {}, &FailingPart::key);
    const auto to = std::ranges::upper_bound(before.parts, part.key, {}, &FailingPart::key);
    const bool is_listed = before.whole
                               ? is_no_worse(*before.whole, part.status, has_gained)
                               : std::any_of(from, to, [&](const FailingPart& earlier) {
                                   return is_no_worse(earlier.status, part.status, has_gained);
                                 });
    if (!is_listed && count++ == 0) {
      const std::optional<Status> was = from == to ? before.whole : from->status;
      first =
          fmt::format("{} is {} now, and was {}",
                      item.unit == Unit::kCases ? fmt::format("case {}", part.number) : part.key,
                      name_of(part.status), was ? name_of(*was) : "not listed");
    }
  }
  if (count == 0) {
    return std::nullopt;
  }
  return count == 1 ? first
                    : fmt::format("{} (one of {})", first, shortfall_text(item.unit, count));
}

}  // namespace

std::string case_key(const Case& recorded) {
  std::string text = recorded.seed ? std::to_string(*recorded.seed) : "";
  write_json(text, recorded.in);
  text += recorded.state.empty() ? "" : to_json(recorded.state);
  std::uint64_t bits = std::stoull(short_digest(text), nullptr, 16);
  std::string key(kCaseKeySize, ' ');
  for (char& letter : key) {
    letter = kCaseKeyLetters[bits % kCaseKeyLetters.size()];
    bits /= kCaseKeyLetters.size();
  }
  return key;
}

std::optional<std::string> worsening(const KnownFailure& listed, const Item& item) {
  const Failures& now = item.failures;
  if (listed.how && now.whole) {
    return worse_as_a_whole(*listed.how, now);
  }
  if (listed.how && now.parts.size() == item.shortfall) {
    return worse_in_parts(listed, *listed.how, item);
  }
  if (item.shortfall > listed.amount) {
    return fmt::format("it fails on {}, and {} may", shortfall_text(item.unit, item.shortfall),
                       counted(listed.amount));
  }
  return std::nullopt;
}

std::string shortfall_text(Unit unit, std::uint64_t shortfall) {
  constexpr std::string_view kNouns[] = {"case", "tick", "constant"};
  return counted(shortfall, kNouns[static_cast<int>(unit)]);
}

}  // namespace gdparity::commands
