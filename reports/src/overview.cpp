#include "overview.hpp"

#include <algorithm>
#include <utility>

#include "compare/verdict.hpp"
#include "wording.hpp"

namespace gdparity::reports {

namespace {

/// Why a failure still matters although `last` is named after it, or nothing if it is just history.
std::string_view why_it_stands(const Run& failed, const Run& last) {
  const Provenance& then = failed.provenance;
  const Provenance& now = last.provenance;
  if (!now.started.empty() && then.started > now.started) {
    return "that started later";
  }
  if (then.port != now.port) {
    return "of another port command";
  }
  // Other fresh inputs do not undo what the first ones found.
  const bool is_unchanged = !now.port_digest.empty() && then.port_digest == now.port_digest &&
                            then.commit == now.commit && then.lock == now.lock;
  return last.kind == RunKind::kFuzz && is_unchanged ? "of the same build of the port" : "";
}

}  // namespace

Overview::Overview(const std::vector<Run>& runs) {
  // The tables of platforms point into it.
  current.reserve(runs.size());
  const bool has_one_platform = std::ranges::all_of(runs, [&](const Run& run) {
    return run.provenance.platform == runs.front().provenance.platform;
  });
  for (const ProjectRuns& project : by_project(runs)) {
    const std::string title = fmt::format("{}{}{}", name_of(project.runs.front()->kind),
                                          project.label.empty() ? "" : " of ", project.label);
    std::map<std::string_view, std::vector<const Run*>> series;
    for (const Run* run : project.runs) {
      series[run->provenance.platform].push_back(run);
      titles_[run] = has_one_platform ? title : title + " on " + platform_name(*run);
    }
    std::vector<const Digest*> digests;
    for (auto& [platform, sequence] : series) {
      add_other_ports(sequence);
      add_series(sequence);
      digests.push_back(&current.back());
    }
    if (digests.size() > 1) {
      platforms.push_back(side_by_side(digests, title));
    }
  }
}

void Overview::add_other_ports(std::vector<const Run*>& sequence) {
  const Provenance& last = sequence.back()->provenance;
  std::map<std::string_view, std::vector<const Run*>> others;
  for (const Run* run : sequence) {
    const Provenance& from = run->provenance;
    if (!last.commit.empty() && from.commit == last.commit && from.port != last.port) {
      others[from.port] = {};
    }
  }
  for (const Run* run : std::exchange(sequence, {})) {
    const auto other = others.find(run->provenance.port);
    (other == others.end() ? sequence : other->second).push_back(run);
    titles_[run] += others.empty() ? "" : " with " + printable(run->provenance.port, kNameLimit);
  }
  for (const auto& [port, runs] : others) {
    add_series(runs);
  }
}

void Overview::add_series(const std::vector<const Run*>& sequence) {
  const Run& last = *sequence.back();
  current.emplace_back(last);
  const auto whole = std::find_if(sequence.rbegin(), sequence.rend(),
                                  [](const Run* run) { return !is_a_part(*run); });
  if (whole != sequence.rbegin() && whole != sequence.rend()) {
    superseded.push_back(
        fmt::format("The last whole {} was {}.", title_of(**whole), verdict_label(**whole)));
  }
  for (const Run* run : sequence) {
    const std::string_view why = why_it_stands(*run, last);
    if (run->verdict == Verdict::kFail && compare::exit_code(last.verdict) == 0 && !why.empty()) {
      superseded.push_back(fmt::format("One {} run {} was FAIL, but only the last-named counts.",
                                       title_of(last), why));
      break;
    }
  }
  if (sequence.size() > 1) {
    histories.push_back(history_of(sequence, title_of(last)));
  }
}

Verdict Overview::verdict() const {
  return std::ranges::max_element(current, {}, [](const Digest& one) { return one.run.verdict; })
      ->run.verdict;
}

bool Overview::is_partial() const {
  return std::ranges::any_of(current, [](const Digest& one) { return is_a_part(one.run); });
}

std::string Overview::title_of(const Run& run) const { return titles_.at(&run); }

std::string Overview::reason() const {
  std::vector<std::string> reasons;
  for (const Digest& one : current) {
    if (one.run.verdict == verdict() && reasons.size() < 3) {
      reasons.push_back((current.size() > 1 ? title_of(one.run) + ": " : "") + verdict_reason(one));
    }
  }
  append(reasons, superseded);
  return separated(reasons, " ");
}

std::vector<std::string> Overview::caveats() const {
  constexpr std::size_t kMostCaveats = 8;
  std::vector<std::string> sentences;
  for (const History& history : histories) {
    if (!history.worsening.empty()) {
      sentences.push_back(history.worsening);
    }
  }
  for (const Digest& one : current) {
    append(sentences,
           uncompared_texts(one.run, current.size() > 1 ? " in " + title_of(one.run) : ""));
  }
  sentences.resize(std::min(sentences.size(), kMostCaveats));
  return sentences;
}

std::string Overview::basis() const {
  std::vector<std::string> fresh;
  bool has_recorded = false;
  for (const Digest& one : current) {
    has_recorded = has_recorded || one.run.kind == RunKind::kVerify;
    if (one.run.kind != RunKind::kFuzz || one.run.counts().total() == 0) {
      continue;
    }
    const Provenance& fuzzed = one.run.provenance;
    const bool is_verified = std::ranges::any_of(current, [&](const Digest& other) {
      const Provenance& verified = other.run.provenance;
      return other.run.kind == RunKind::kVerify && verified.port == fuzzed.port &&
             verified.port_digest == fuzzed.port_digest;
    });
    fresh.push_back(fmt::format("{} passed{}{}", shares_text(one),
                                one.run.seed ? fmt::format(" with seed {}", *one.run.seed) : "",
                                has_recorded && !is_verified
                                    ? ", but on another build of the port than was verified"
                                    : ""));
  }
  return (has_recorded ? "The verify counts rest on recorded inputs. "
                       : "Recorded inputs were not checked: no verify run is in this report. ") +
         (fresh.empty() ? "Fresh inputs were not tried: only a fuzz run can expose canned answers."
                        : fmt::format("Fresh inputs were tried: {}.", separated(fresh, "; ")));
}

std::string Overview::summary() const {
  std::vector<std::string> parts;
  if (current.size() > 1) {
    parts.push_back(verdict_label(verdict(), is_partial()));
  }
  for (const Digest& one : current) {
    parts.push_back(summary_text(one, title_of(one.run)));
  }
  append(parts, superseded);
  return separated(parts, " | ");
}

std::vector<Cells> provenance_lines(const Run& run) {
  const Provenance& from = run.provenance;
  std::vector<Cells> lines = {{"Command", from.command},   {"Started", from.started},
                              {"Godot", from.engine},      {"Lock", from.lock},
                              {"Project", from.project},   {"Port", from.port},
                              {"Commit", from.commit},     {"Port digest", from.port_digest},
                              {"Platform", from.platform}, {"gdparity", from.tool}};
  for (Cells& line : lines) {
    line[1] = line[1].empty() ? "not recorded" : printable(line[1], kProseLimit);
  }
  return lines;
}

}  // namespace gdparity::reports
