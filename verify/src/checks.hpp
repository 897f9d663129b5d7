#pragma once

#include "formats/gate.hpp"
#include "runner/fingerprint.hpp"
#include "runner/progress.hpp"
#include "verify/inventory.hpp"

// Each of these runs the port against one holding's file, and fills in its item.
namespace gdparity {

/// What one of verify's threads works with.
struct Bench {
  const Project& project;
  const GateLists& gate;
  Session& session;
  Fingerprints& fingerprints;
  Progress& progress;
  /// The start of a rerun command.
  std::string command;
  /// Why the port did not start.
  std::optional<Failure> dead;
  /// Whether every probe's failing cases are named, and not only a known failure's.
  bool names_all_failures = false;
  /// By simulation.
  std::map<std::string, int> failures_in_a_row;

  /// Why the port is not asked for this name; nothing if it is.
  std::optional<std::pair<Status, std::string>> absence(std::string_view list,
                                                        const std::string& name) const;
  std::string rerun(const Holding& holding, const std::string& options = {}) const;
};

void check_probe(Bench& bench, const Holding& holding, Item& item);
void check_constants(Bench& bench, const Holding& holding, Item& item);
void check_vector(Bench& bench, const Holding& holding, Item& item);
void check_adopted(Bench& bench, const Holding& holding, Item& item);

/// What a case or vector that matches counts as.
Status match_status(const Holding& holding);

/// Counts all that a holding has under one status, for this reason.
void count_whole(const Holding& holding, Status status, const std::string& reason, Item& item);

}  // namespace gdparity
