#include "overview.hpp"

#include <algorithm>

#include "compare/verdict.hpp"
#include "wording.hpp"

namespace gdparity::reports {
namespace {

constexpr std::size_t kStageRows = 60;

bool differ(const auto& digests, std::string Provenance::*field) {
  return std::ranges::any_of(digests, [&](const Digest* one) {
    return one->run.provenance.*field != digests.front()->run.provenance.*field;
  });
}

std::vector<std::string_view> disagreeing_items(const std::vector<const Digest*>& digests) {
  std::map<ItemKey, std::vector<Counts>> results;
  for (const Digest* digest : digests) {
    for (const Item& item : digest->run.items) {
      results[key_of(item)].push_back(item.counts);
    }
  }
  std::vector<std::string_view> names;
  for (const auto& [key, counts] : results) {
    if (std::ranges::count(counts, counts.front()) != std::ssize(digests)) {
      names.push_back(key.second);
    }
  }
  return names;
}

}  // namespace

Table side_by_side(const std::vector<const Digest*>& digests, const std::string& title) {
  Table table{"Platforms of " + title, {{{"Passed"}}, {{"verdict"}}}};
  for (const Digest* digest : digests) {
    table.rows[0].push_back({platform_name(digest->run)});
    table.rows[1].push_back(
        {verdict_label(digest->run), compare::exit_code(digest->run.verdict) != 0});
  }
  const std::vector<Track> tracks = tracks_of(digests);
  for (const Track& track : first_few(tracks, kStageRows)) {
    const auto passed = [](const Counts& counts) { return counts[Status::kPassed]; };
    const std::uint64_t most = passed(std::ranges::max(track.counts, {}, passed));
    auto& row = table.rows.emplace_back(1, Table::Cell{track.name});
    for (const Counts& counts : track.counts) {
      const bool is_behind = passed(counts) < most;
      row.push_back({share_text(counts) + (is_behind ? " (fewer)" : ""), is_behind});
    }
  }
  if (tracks.size() > kStageRows) {
    table.notes.push_back(not_shown(tracks.size() - kStageRows, "more row"));
  }
  if (const auto names = disagreeing_items(digests); !names.empty()) {
    table.notes.push_back(fmt::format("The platforms disagree on {}.", names_text(names)));
  }
  if (differ(digests, &Provenance::commit)) {
    table.notes.emplace_back("These runs are of different commits of the port.");
  }
  if (differ(digests, &Provenance::lock)) {
    table.notes.emplace_back("These runs were checked against different references.");
  }
  return table;
}

}  // namespace gdparity::reports
