#include "overview.hpp"

#include <algorithm>
#include <iterator>
#include <set>

#include "compare/verdict.hpp"
#include "text.hpp"

namespace gdparity::reports {
namespace {

/// What the shards of one run have in common, by name.
using RunOrigin = std::vector<std::pair<std::string_view, std::string>>;
/// By index.
using Shards = std::map<int, RunFile*>;

RunOrigin origin_of(const Run& run, const Shard& shard) {
  const Provenance& from = run.provenance;
  return {{"kind of run", std::string(name_of(run.kind))},
          {"platform", from.platform},
          {"number of shards", std::to_string(shard.count)},
          {"filter", separated(run.filters, " ")},
          {"lock", from.lock},
          {"project", from.project},
          {"port", from.port},
          {"build of the port", from.port_digest},
          {"commit of the port", from.commit},
          {"seed", run.seed ? std::to_string(*run.seed) : ""},
          {"version of gdparity", from.tool}};
}

int count_of(const Shards& shards) {
  return shards.begin()->second->run.shard.value_or(Shard{}).count;
}

bool is_whole(const Shards& shards) { return std::ssize(shards) == count_of(shards); }

/// A shard of another unfinished set that would have filled the gap is the likelier mistake.
[[noreturn]] void refuse_gap(const RunOrigin& origin, const std::map<RunOrigin, Shards>& sets) {
  const Shards& shards = sets.at(origin);
  const Place place{shards.begin()->second->name};
  int missing = 1;
  while (shards.contains(missing)) {
    ++missing;
  }
  for (const auto& [other_origin, others] : sets) {
    if (!is_whole(others) && others.contains(missing)) {
      const auto [here, there] = std::ranges::mismatch(origin, other_origin);
      throw Error(
          place,
          fmt::format(R"(this shard and {} are from a different {}: "{}" and "{}")",
                      others.at(missing)->name, here->first, printable(here->second, kNameLimit),
                      printable(there->second, kNameLimit)),
          "Run every shard on one checkout, with one build of the port.");
    }
  }
  throw Error(place, fmt::format("shard {} of {} is missing", missing, count_of(shards)),
              "Name the run file of every shard: a part of them is no result.");
}

void add_new(std::vector<std::string>& all, const std::vector<std::string>& more) {
  std::set<std::string> seen(all.begin(), all.end());
  std::ranges::copy_if(more, std::back_inserter(all),
                       [&](const std::string& text) { return seen.insert(text).second; });
}

Run merged(const Shards& shards) {
  const Run& first = shards.begin()->second->run;
  Run whole{.kind = first.kind,
            .filters = first.filters,
            .seed = first.seed,
            .provenance = first.provenance};
  whole.provenance.command += fmt::format(" (merged from shards 1 to {})", shards.size());
  std::map<std::pair<Unit, std::string>, int> owners;
  for (const auto& [index, file] : shards) {
    Run& part = file->run;
    if (part.items.empty() && (!part.stages.empty() || compare::verdict_of(part) != part.verdict)) {
      throw Error({file->name}, "this shard does not list what it ran", "Run it again.");
    }
    for (Item& item : part.items) {
      const int owner = owners.try_emplace({item.unit, item.name}, index).first->second;
      if (owner != index) {
        throw Error({file->name},
                    fmt::format("{} is doubled: {} has it too", printable(item.name, kNameLimit),
                                shards.at(owner)->name),
                    "Run the shards again.");
      }
      whole.items.push_back(std::move(item));
    }
    add_new(whole.problems, part.problems);
    add_new(whole.warnings, part.warnings);
    append(whole.findings, std::move(part.findings));
    if (part.coverage) {
      (whole.coverage ? *whole.coverage : whole.coverage.emplace())
          .merge(std::move(*part.coverage));
    }
    whole.provenance.started = std::min(whole.provenance.started, part.provenance.started);
  }
  compare::conclude(whole);
  return whole;
}

}  // namespace

std::vector<Run> merge_shards(std::vector<RunFile> files) {
  std::map<RunOrigin, Shards> sets;
  // Each file that completes a set.
  std::map<const RunFile*, const Shards*> last_files;
  for (RunFile& file : files) {
    if (const std::optional<Shard> shard = file.run.shard) {
      Shards& shards = sets[origin_of(file.run, *shard)];
      if (const auto [entry, is_new] = shards.emplace(shard->index, &file); !is_new) {
        throw Error({file.name},
                    fmt::format("shard {} of {} is doubled: {} is the same shard", shard->index,
                                shard->count, entry->second->name),
                    "Name each shard once.");
      }
      if (is_whole(shards)) {
        last_files[&file] = &shards;
      }
    }
  }
  for (const auto& [origin, shards] : sets) {
    if (!is_whole(shards)) {
      refuse_gap(origin, sets);
    }
  }
  std::vector<Run> runs;
  for (RunFile& file : files) {
    if (!file.run.shard) {
      runs.push_back(std::move(file.run));
    } else if (last_files.contains(&file)) {
      runs.push_back(merged(*last_files[&file]));
    }
  }
  return runs;
}

}  // namespace gdparity::reports
