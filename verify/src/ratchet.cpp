#include "ratchet.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "formats/path.hpp"
#include "formats/value_text.hpp"
#include "worsening.hpp"

namespace gdparity {
namespace {

bool names_a_constant(const std::string& glob, const Holding& holding) {
  if (holding.unit != Unit::kConstants || !glob.starts_with(holding.name + '.') ||
      holding.recorded == nullptr || holding.flaw()) {
    return false;
  }
  DumpReader dump(holding.file());
  while (const std::optional<Case> constant = dump.next()) {
    if (matches_glob(glob, holding.name + '.' + constant->in.at(0).as_text())) {
      return true;
    }
  }
  return false;
}

}  // namespace

void judge_known(const GateLists& gate, Item& item, std::vector<std::string>& problems) {
  const GateEntry* entry = find_known(gate, item.name);
  if (entry == nullptr) {
    return;
  }
  const KnownFailure& listed = entry->failing.at(item.name);
  if (item.shortfall == 0) {
    problems.push_back(fmt::format(
        "{}: \"{}\" is listed as a known failure, but no longer fails. Run `gdparity gate known`.",
        entry->place.text(), item.name));
  } else if (const std::optional<std::string> worse = worsening(listed, item)) {
    problems.push_back(fmt::format(
        "{}: the known failure \"{}\" got worse: {}. Mend it, or run `gdparity gate known --add`.",
        entry->place.text(), item.name, *worse));
  } else {
    item.known = entry->reason;
    if (item.shortfall < listed.amount) {
      item.notes.push_back(
          fmt::format("it fails on {} and {} may: `gdparity gate known` tightens that",
                      shortfall_text(item.unit, item.shortfall), counted(listed.amount)));
    } else if (!listed.how) {
      item.notes.emplace_back("only its amount is listed: `gdparity gate known` lists what fails");
    }
  }
}

bool names_anything(const std::string& glob, const std::vector<Holding>& holdings) {
  return std::ranges::any_of(holdings, [&](const Holding& holding) {
    return matches_glob(glob, holding.name) || names_a_constant(glob, holding);
  });
}

void find_idle_names(const GateLists& gate, const std::vector<Holding>& holdings,
                     const std::vector<std::string>& filters, std::vector<std::string>& problems) {
  const auto report = [&](const GateEntry& entry, const std::string& name, std::string_view cure) {
    if (passes_filters(filters, name, name)) {
      problems.push_back(
          fmt::format("{}: \"{}\" matches nothing. Correct it, or run `gdparity gate {}`.",
                      entry.place.text(), name, cure));
    }
  };
  for (const auto& [list, cure] :
       {std::pair{&gate.excluded, "exclude --remove"}, std::pair{&gate.libm, "libm --remove"},
        std::pair{&gate.few, "few --remove"}}) {
    for (const GateEntry& entry : *list) {
      if (!names_anything(entry.name, holdings)) {
        report(entry, entry.name, cure);
      }
    }
  }
  std::set<std::string_view> names;
  for (const Holding& holding : holdings) {
    names.insert(holding.name);
  }
  for (const GateEntry& entry : gate.known) {
    if (entry.failing.empty()) {
      report(entry, entry.name, "known");
    }
    for (const auto& [name, listed] : entry.failing) {
      if (!names.contains(name)) {
        report(entry, name, "known");
      }
    }
  }
}

}  // namespace gdparity
