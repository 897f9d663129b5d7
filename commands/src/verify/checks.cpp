#include "verify/checks.hpp"

#include "base/shell.hpp"
#include "record/recording.hpp"

namespace gdparity::commands {

std::optional<std::pair<Status, std::string>> Checker::absence(std::string_view list,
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
      failures->second >= runner::kMostErrorsInARow) {
    return std::pair{Status::kErrored,
                     "not tried, after the port stopped on ten scenarios in a row"};
  }
  return std::nullopt;
}

void Checker::count_failure(const std::string& simulation, bool has_failed) {
  int& failures = failures_in_a_row[simulation];
  failures = has_failed ? failures + 1 : 0;
}

runner::Session::Source Checker::with_progress(runner::Session::Source ticks) const {
  return runner::shown_to(std::move(ticks), [this](const auto& /*query*/) { progress.add(1); });
}

CLibraries Checker::libraries(const Value& source) const {
  return {[&source] { return compare::recorded_functions(source); },
          compare::recorded_fingerprints(source), fingerprints.beside(session)};
}

std::string Checker::rerun(const Reference& reference, const std::string& options) const {
  return fmt::format("gdparity verify{} --filter {}{}", port_options, shell_quoted(reference.name),
                     options);
}

std::string Checker::explain(const Reference& reference, const std::string& options) const {
  return reference.own != nullptr
             ? ""
             : fmt::format("gdparity explain {}{}{}", shell_quoted(reference.name), options,
                           port_options);
}

Status match_status(const Reference& reference) {
  if (reference.own == nullptr) {
    return Status::kPassed;
  }
  return reference.subject != nullptr ? Status::kForked : Status::kAdopted;
}

void count_whole(const Reference& reference, Status status, const std::string& reason, Item& item) {
  const bool is_locked = reference.own != nullptr || reference.recorded != nullptr;
  const std::uint64_t size =
      std::max<std::uint64_t>(1, is_locked ? reference.entry().size : work_of(*reference.subject));
  item.counts[status] += reference.unit == Unit::kScenarios ? 1 : size;
  item.shortfall = status == Status::kExcluded ? 0 : size;
  item.failures.whole = status == Status::kExcluded ? std::nullopt : std::optional(status);
  item.reason = reason;
}

}  // namespace gdparity::commands
