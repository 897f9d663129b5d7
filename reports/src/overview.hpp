#pragma once

#include "history.hpp"

namespace gdparity::reports {

/// The one model of a report, which every output shows. The runs must outlive it.
struct Overview {
  explicit Overview(const std::vector<Run>& runs);

  /// The last-named run of each kind, project, platform and port. Only these decide the verdict.
  std::vector<Digest> current;
  /// One for each of those that has several runs.
  std::vector<History> histories;
  /// One for each kind and project that ran on several platforms.
  std::vector<Table> platforms;

  /// What the runs in `current` would otherwise hide of those named before them, in words.
  std::vector<std::string> superseded;

  Verdict verdict() const;
  bool is_partial() const;
  /// "verify", or "verify of client/gdparity.json on linux-x86_64" where there are several.
  std::string title_of(const Run& run) const;
  /// Why the report has its verdict.
  std::string reason() const;
  /// A few sentences for the top of a report: what got worse, and why some was not compared.
  std::vector<std::string> caveats() const;
  /// Whether fresh inputs were tried.
  std::string basis() const;
  /// One line, for a commit message.
  std::string summary() const;

 private:
  /// Takes out the ports that ran at the last run's commit too: it is no later state of those.
  void add_other_ports(std::vector<const Run*>& sequence);
  void add_series(const std::vector<const Run*>& sequence);

  std::map<const Run*, std::string> titles_;
};

/// Where a run came from: a label and its printable value in each line.
std::vector<Cells> provenance_lines(const Run& run);

std::string text_report(const Overview& overview);
std::string markdown_report(const Overview& overview);
std::string junit_report(const Overview& overview);
/// What the runs matched between them. Throws if they know of no function.
std::string lcov_report(const Overview& overview);
std::string html_report(const Overview& overview);

/// Runs of one kind with a column for each platform, and the items on which they disagree.
Table side_by_side(const std::vector<const Digest*>& digests, const std::string& title);

/// The runs of one kind and project, in the order in which they were named.
struct ProjectRuns {
  /// Tells it from the other projects of its kind; empty if there are none.
  std::string label;
  std::vector<const Run*> runs;
};

/// A run belongs with later ones of its kind if it shares an item with them, and names no other
/// project file.
std::vector<ProjectRuns> by_project(const std::vector<Run>& runs);

struct RunFile {
  std::string name;
  Run run;
};

/// The runs in their order, with each set of shards as one run in the place of its last file.
/// Throws unless every set has each shard once, all from the same lock, project and port.
std::vector<Run> merge_shards(std::vector<RunFile> files);

}  // namespace gdparity::reports
