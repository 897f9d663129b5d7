#include "wording.hpp"

#include "formats/value_text.hpp"

namespace gdparity::reports {
namespace {

/// "a, b and c".
std::string in_words(const std::vector<std::string>& parts) {
  if (parts.size() < 2) {
    return parts.empty() ? "" : parts.front();
  }
  return fmt::format("{} and {}", separated(first_few(parts, parts.size() - 1), ", "),
                     parts.back());
}

/// ", at tick 40 in units.7.hp", or as much of it as there is.
std::string first_place(const Item& item) {
  const std::string path = printable(first_path(item), kNameLimit);
  if (item.examples.empty() || !item.examples.front().divergence) {
    return path.empty() ? "" : ", in " + path;
  }
  return fmt::format(", at tick {}{}{}", item.examples.front().divergence->tick,
                     path.empty() ? "" : " in ", path);
}

}  // namespace

std::string_view unit_name(std::optional<Unit> unit) { return unit ? name_of(*unit) : "results"; }

std::string amount(std::uint64_t count, std::optional<Unit> unit) {
  const std::string_view plural = unit_name(unit);
  return counted(count, plural.substr(0, plural.size() - 1));
}

std::vector<std::string> terms(const Counts& counts, std::span<const Status> statuses) {
  std::vector<std::string> parts;
  for (const Status status : statuses) {
    if (counts[status] > 0 || status == Status::kPassed) {
      parts.push_back(fmt::format("{} {}", counted(counts[status]), name_of(status)));
    }
  }
  return parts;
}

std::string sum_text(const Counts& counts) {
  return fmt::format("{} = {}", counted(counts.total()),
                     separated(terms(counts, kPrintOrder), " + "));
}

std::string share_text(const Counts& counts) {
  return counts.total() == 0 ? "none"
                             : counted(counts[Status::kPassed]) + '/' + counted(counts.total());
}

std::string shares_text(const Digest& digest) {
  const auto shares = list_of<std::string>(digest.totals, [](const StageRow& total) {
    return fmt::format("{} {}", total.counts.total() == 0 ? "no" : share_text(total.counts),
                       unit_name(total.unit));
  });
  return shares.empty() ? "nothing" : separated(shares, ", ");
}

std::string names_text(const std::vector<std::string_view>& names, std::size_t most) {
  std::vector<std::string> parts = list_of<std::string>(
      first_few(names, most), [](std::string_view name) { return printable(name, kNameLimit); });
  if (names.size() > most) {
    parts.push_back(counted(names.size() - most) + " more");
  }
  return in_words(parts);
}

std::string not_shown(std::uint64_t count, std::string_view noun) {
  return count == 0 ? "" : fmt::format("Not shown: {}.", counted(count, noun));
}

std::string platform_name(const Run& run) {
  const std::string& platform = run.provenance.platform;
  return platform.empty() ? "an unnamed platform" : printable(platform, kNameLimit);
}

std::string short_commit(std::string commit) {
  constexpr std::size_t kDigits = 9;
  const std::size_t digits = std::min(commit.find_first_not_of("0123456789abcdef"), commit.size());
  return digits > kDigits ? commit.erase(kDigits, digits - kDigits) : commit;
}

std::string failing_amounts(const std::vector<const Item*>& items) {
  std::map<Unit, std::uint64_t> sums;
  for (const Item* item : items) {
    sums[item->unit] += item->counts.failing();
  }
  return in_words(
      list_of<std::string>(sums, [](auto& sum) { return amount(sum.second, sum.first); }));
}

std::string group_title(const FailureGroup& group) {
  return printable(group.title, kNameLimit) +
         (group.path.empty() ? "" : " at " + printable(group.path, kNameLimit));
}

std::string group_heading(const FailureGroup& group) {
  return group_title(group) + ": " + failing_amounts(group.items);
}

std::string item_result(const Item& item) {
  for (const Status status : kPrintOrder) {
    if (item.unit == Unit::kScenarios && item.counts.total() == 1 && item.counts[status] == 1) {
      return fmt::format("scenario {}{}", name_of(status), first_place(item));
    }
  }
  return fmt::format("{} {}{}", name_of(item.unit), sum_text(item.counts), first_place(item));
}

std::string item_heading(const Item& item) {
  return printable(item.name, kNameLimit) + ": " + item_result(item);
}

std::string item_text(const Item& item, bool with_causes) {
  const std::string reason = item.reason.empty() ? "" : printable(item.reason, kProseLimit) + '\n';
  return reason + separated(evidence_of(item, with_causes), "", passage_text);
}

std::string omission_text(const Omission& omission, std::size_t reason_limit) {
  const Item& item = *omission.item;
  const bool is_counted = omission.count > 0 && item.unit != Unit::kScenarios;
  return fmt::format("{}: {}{}: {}", omission.kind, printable(item.name, kNameLimit),
                     is_counted ? " (" + amount(omission.count, item.unit) + ")" : "",
                     printable(omission.reason, reason_limit));
}

}  // namespace gdparity::reports
