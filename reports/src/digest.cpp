#include "digest.hpp"

#include <algorithm>

#include "base/lists.hpp"

namespace gdparity::reports {
namespace {

using ByUnit = std::map<std::optional<Unit>, Counts>;

void add_rows(std::vector<StageRow>& rows, std::string_view stage, const ByUnit& units) {
  for (const auto& [unit, counts] : units) {
    rows.push_back({stage, unit, counts});
  }
}

std::vector<Omission> list_omissions(const Run& run) {
  std::vector<Omission> omissions;
  for (const Item& item : run.items) {
    if (item.known && item.counts.failing() > 0) {
      omissions.push_back({kKnownFailure, &item, item.counts.failing(), *item.known});
    }
  }
  for (const Status status :
       {Status::kNotComparable, Status::kForked, Status::kAdopted, Status::kExcluded}) {
    for (const Item& item : run.items) {
      if (item.counts[status] > 0) {
        omissions.push_back({name_of(status), &item, item.counts[status], reason_of(item, status)});
      }
    }
  }
  for (const Item& item : run.items) {
    for (const std::string& note : item.notes) {
      omissions.push_back({"note", &item, 0, note});
    }
  }
  return omissions;
}

}  // namespace

Digest::Digest(const Run& source)
    : run(source), failures(group_failures(source)), omissions(list_omissions(source)) {
  std::map<std::string_view, ByUnit> stages;
  for (const Item& item : run.items) {
    stages[item.stage][item.unit] += item.counts;
  }
  ByUnit whole;
  for (const Stage& stage : run.stages) {
    add_rows(rows, stage.name,
             run.items.empty() ? ByUnit{{std::nullopt, stage.counts}} : stages[stage.name]);
  }
  for (const StageRow& row : rows) {
    whole[row.unit] += row.counts;
  }
  add_rows(totals, {}, whole);
  findings = list_of<const Finding*>(run.findings, [](auto& finding) { return &finding; });
  sort_by(findings, &Finding::level);
}

std::string reason_of(const Item& item, Status status) {
  if (status != Status::kNotComparable) {
    return item.reason.empty() ? "no reason given" : item.reason;
  }
  return (item.reason.empty() ? "another C library" : item.reason) +
         (item.libm_accepted ? " (accepted: " + *item.libm_accepted + ")" : " (not accepted)");
}

std::vector<StageRow> folded_rows(const Digest& digest, std::size_t limit) {
  std::vector<StageRow> rows;
  ByUnit others;
  for (const StageRow& row : digest.rows) {
    if (rows.size() < limit) {
      rows.push_back(row);
    } else {
      others[row.unit] += row.counts;
    }
  }
  add_rows(rows, "(other stages)", others);
  return rows;
}

std::vector<std::span<const Omission>> by_kind(std::span<const Omission> omissions) {
  std::vector<std::span<const Omission>> kinds;
  for (auto start = omissions.begin(); start != omissions.end(); start = kinds.back().end()) {
    kinds.emplace_back(start, std::find_if(start, omissions.end(), [&](const Omission& next) {
                         return next.kind != start->kind;
                       }));
  }
  return kinds;
}

std::vector<Track> tracks_of(const std::vector<const Digest*>& digests) {
  // Units are told apart only if every run can, or one stage would seem to vanish and come anew.
  const bool has_units = std::ranges::all_of(
      digests, [](const Digest* one) { return one->rows.empty() || one->rows.front().unit; });
  std::vector<Track> tracks;
  std::map<std::pair<std::string_view, std::optional<Unit>>, std::size_t> positions;
  for (std::size_t index = 0; index < digests.size(); ++index) {
    for (const StageRow& row : digests[index]->rows) {
      const std::optional<Unit> unit = has_units ? row.unit : std::nullopt;
      const auto [position, is_new] = positions.try_emplace({row.stage, unit}, tracks.size());
      if (is_new) {
        tracks.push_back(
            {printable(row.stage, 60) + (unit ? ' ' + std::string(name_of(*unit)) : ""),
             std::vector<Counts>(digests.size())});
      }
      tracks[position->second].counts[index] += row.counts;
    }
  }
  return tracks;
}

}  // namespace gdparity::reports
