#include "verify/ratchet.hpp"

#include <algorithm>
#include <set>

#include "formats/path.hpp"
#include "formats/value_text.hpp"
#include "verify/worsening.hpp"

namespace gdparity::commands {

bool names_reference(const std::string& glob, const Reference& reference) {
  if (matches_glob(glob, reference.name)) {
    return true;
  }
  if (reference.unit != Unit::kConstants || !glob.starts_with(reference.name + '.') ||
      reference.recorded == nullptr || reference.flaw()) {
    return false;
  }
  DumpReader dump(reference.file());
  while (const std::optional<Case> constant = dump.next()) {
    if (matches_glob(glob, reference.name + '.' + constant->in.at(0).as_text())) {
      return true;
    }
  }
  return false;
}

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

void find_idle_names(const GateLists& gate, const std::vector<Reference>& references,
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
      if (std::ranges::none_of(references,
                               [&](auto& one) { return names_reference(entry.name, one); })) {
        report(entry, entry.name, cure);
      }
    }
  }
  std::set<std::string_view> names;
  for (const Reference& reference : references) {
    names.insert(reference.name);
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

}  // namespace gdparity::commands
