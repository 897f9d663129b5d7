#include "audit/check.hpp"

#include <algorithm>

namespace gdparity::commands {

Check::Check(std::string kind, std::string side, const std::string& subject)
    : kind_(std::move(kind)),
      item_{fmt::format("{}.{}.{}", side, kind_, subject), std::move(side), Unit::kChecks} {}

void Check::skip(const std::string& reason) {
  if (item_.counts[Status::kExcluded]++ == 0) {
    item_.reason = reason;
  }
}

void Check::miss(const std::string& name) {
  missing_.push_back(name);
  ++item_.counts[Status::kNotRun];
}

void Check::error(const std::string& label, const std::string& message) {
  if (item_.counts[Status::kErrored]++ < 3) {
    item_.examples.push_back({.status = Status::kErrored, .label = label, .message = message});
  }
}

bool Check::fail(const std::string& fault) {
  ++item_.counts[Status::kFailed];
  return is_new(fault);
}

bool Check::is_new(const std::string& fault) {
  constexpr std::size_t kMostFaults = 5;
  if (faults_.size() == kMostFaults || std::ranges::count(faults_, fault) > 0) {
    return false;
  }
  faults_.push_back(fault);
  return true;
}

void Check::add(Finding::Level level, std::string subject, std::string evidence, std::string cure,
                std::vector<Difference> differences) {
  findings_.push_back({level, kind_, item_.stage, std::move(subject), std::move(evidence),
                       std::move(cure), std::move(differences)});
}

void Check::report_to(Run& run) const {
  if (item_.counts.total() > 0) {
    std::string& reason = run.items.emplace_back(item_).reason;
    if (!missing_.empty()) {
      reason = fmt::format("the port has not registered {}{}{}", listed(missing_),
                           reason.empty() ? "" : "; ", reason);
    }
  }
  run.findings.insert(run.findings.end(), findings_.begin(), findings_.end());
}

std::string listed(const std::vector<std::string>& names) { return some_of(names, 200); }

}  // namespace gdparity::commands
