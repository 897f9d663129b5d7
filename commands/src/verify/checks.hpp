#pragma once

#include "base/progress.hpp"
#include "formats/gate.hpp"
#include "verify/case_judge.hpp"
#include "verify/inventory.hpp"

// Each of these runs the port against one reference's file, and fills in its item.
namespace gdparity::commands {

/// What one of verify's threads works with.
struct Checker {
  const Project& project;
  const GateLists& gate;
  runner::Session& session;
  runner::Fingerprints& fingerprints;
  Progress& progress;
  /// The options that name the project and the port.
  std::string port_options;
  /// Why the port did not start.
  std::optional<runner::Failure> dead;
  /// Whether every probe's failing cases are named, and not only a known failure's.
  bool names_all_failures = false;
  /// By simulation.
  std::map<std::string, int> failures_in_a_row;

  /// Why the port is not asked for this name; nothing if it is.
  std::optional<std::pair<Status, std::string>> absence(std::string_view list,
                                                        const std::string& name) const;
  void count_failure(const std::string& simulation, bool has_failed);
  runner::Session::Source with_progress(runner::Session::Source ticks) const;
  /// The port's C library beside the one in a header's source, which must outlive them.
  CLibraries libraries(const Value& source) const;
  std::string rerun(const Reference& reference, const std::string& options = {}) const;
  /// Empty where the reference is not Godot's.
  std::string explain(const Reference& reference, const std::string& options = {}) const;
};

/// Returns each case's status, by its number.
std::vector<Status> check_probe(Checker& checker, const Reference& reference, Item& item);
void check_constants(Checker& checker, const Reference& reference, Item& item);
void check_scenario(Checker& checker, const Reference& reference, Item& item);
void check_adopted(Checker& checker, const Reference& reference, Item& item);

/// What a case or scenario that matches counts as.
Status match_status(const Reference& reference);

/// Counts all that a reference has under one status, for this reason.
void count_whole(const Reference& reference, Status status, const std::string& reason, Item& item);

}  // namespace gdparity::commands
