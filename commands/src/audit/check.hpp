#pragma once

#include "formats/run.hpp"

namespace gdparity::commands {

/// One audit of one subject on one side: its counts, and a finding for each distinct fault.
class Check {
 public:
  Check(std::string kind, std::string side, const std::string& subject);

  void pass() { ++item_.counts[Status::kPassed]; }
  /// Counts what could not be checked.
  void skip(const std::string& reason);
  /// Counts what the port lacks, though the gate does not list it.
  void miss(const std::string& name);
  void error(const std::string& label, const std::string& message);
  void note(std::string text) { item_.notes.push_back(std::move(text)); }

  /// Counts a failure, and says whether its fault is new. If so, `add` is to follow.
  bool fail(const std::string& fault);
  /// Whether a fault is to be reported: it has not been, and there is room.
  bool is_new(const std::string& fault);
  void add(Finding::Level level, std::string subject, std::string evidence, std::string cure,
           std::vector<Difference> differences = {});

  bool has_failed() const { return item_.counts[Status::kFailed] > 0; }
  /// Adds nothing for a check that met nothing to count or say.
  void report_to(Run& run) const;

 private:
  std::string kind_;
  Item item_;
  std::vector<std::string> faults_;
  std::vector<std::string> missing_;
  std::vector<Finding> findings_;
};

/// Names for a sentence, with the rest of a very long list counted.
std::string listed(const std::vector<std::string>& names);

}  // namespace gdparity::commands
