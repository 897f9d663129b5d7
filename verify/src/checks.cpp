#include "checks.hpp"

#include <fmt/core.h>

#include "formats/shell.hpp"
#include "runner/recording.hpp"

namespace gdparity {

std::optional<std::pair<Status, std::string>> Bench::absence(std::string_view list,
                                                             const std::string& name) const {
  if (dead) {
    return std::pair{Status::kErrored, "the port did not start"};
  }
  if (!session.offers(list, name)) {
    return std::pair{Status::kNotRun, list == "simulations"
                                          ? fmt::format("the port has no simulation \"{}\"", name)
                                          : "the port has not registered it"};
  }
  const auto failures = failures_in_a_row.find(name);
  if (list == "simulations" && failures != failures_in_a_row.end() &&
      failures->second >= kMostErrorsInARow) {
    return std::pair{Status::kErrored, "not tried, after the port stopped on ten vectors in a row"};
  }
  return std::nullopt;
}

std::string Bench::rerun(const Holding& holding, const std::string& options) const {
  return fmt::format("{} --filter {}{}", command, shell_quoted(holding.name), options);
}

Status match_status(const Holding& holding) {
  if (holding.own == nullptr) {
    return Status::kPassed;
  }
  return holding.subject != nullptr ? Status::kForked : Status::kAdopted;
}

void count_whole(const Holding& holding, Status status, const std::string& reason, Item& item) {
  const bool is_locked = holding.own != nullptr || holding.recorded != nullptr;
  const std::uint64_t size =
      std::max<std::uint64_t>(1, is_locked ? holding.entry().size : work_of(*holding.subject));
  item.counts[status] += holding.unit == Unit::kVectors ? 1 : size;
  item.shortfall = status == Status::kExcluded ? 0 : size;
  item.failures.whole = status == Status::kExcluded ? std::nullopt : std::optional(status);
  item.reason = reason;
}

}  // namespace gdparity
