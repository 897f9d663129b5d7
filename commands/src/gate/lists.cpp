#include <algorithm>

#include "compare/c_library.hpp"
#include "formats/path.hpp"
#include "formats/references.hpp"
#include "gate/rules.hpp"
#include "verify/ratchet.hpp"
#include "verify/worsening.hpp"

namespace gdparity::commands {
namespace {

using Fits = bool (*)(const std::string& glob, const Reference& reference);

EditLog edit_list(const Project& project, const GateEdit& edit,
                  std::vector<GateEntry> GateLists::*member, Fits fits, const char* cure) {
  const std::unique_ptr<FileLock> writing = lock_for_writing(project);
  const Inventory inventory(project);
  GateLists lists = read_gate(gate_file(project));
  EditLog log;
  for (const std::string& name : edit.names) {
    const std::size_t removed =
        std::erase_if(lists.*member, [&](const GateEntry& entry) { return entry.name == name; });
    const auto is_named = [&](const Reference& reference) { return fits(name, reference); };
    if (edit.remove ? removed == 0 : std::ranges::none_of(inventory.references, is_named)) {
      throw Error(fmt::format("\"{}\" matches nothing", name),
                  edit.remove ? "Write it as the list does." : cure);
    }
    if (!edit.remove) {
      require_reason(edit);
      (lists.*member).push_back({name, edit.reason});
    }
    log.push_back((edit.remove ? "removed " : "listed ") + name);
  }
  write_file(gate_file(project), gate_text(lists));
  return log;
}

bool names_probe(const std::string& glob, const Reference& reference) {
  return reference.unit == Unit::kCases && matches_glob(glob, reference.name);
}

bool names_probe_of_c_library(const std::string& glob, const Reference& reference) {
  return names_probe(glob, reference) &&
         (!reference.subject->probe()->rests_on.empty() ||
          (glob == reference.name && reference.recorded != nullptr &&
           !compare::recorded_functions(DumpReader(reference.file()).header().source).empty()));
}

using FailingItems = std::map<std::string, const Item*>;

/// With `may_be_whole`, a probe whose cases all fail in one way is listed without naming them.
KnownFailure listing_of(const Item& item, bool may_be_whole) {
  Failures how = item.failures;
  if (!how.whole && how.parts.size() != item.shortfall) {
    return {item.shortfall};
  }
  const std::uint64_t judged = item.counts.total() - item.counts[Status::kExcluded];
  if (may_be_whole && how.are_cases && item.counts[how.parts.front().status] == judged) {
    return {item.shortfall, Failures{how.parts.front().status}};
  }
  for (FailingPart& part : how.parts) {
    part.number = 0;
  }
  std::ranges::sort(how.parts);
  how.parts.erase(std::unique(how.parts.begin(), how.parts.end()), how.parts.end());
  return {item.shortfall, std::move(how)};
}

bool is_covered(const GateLists& lists, const Item& item) {
  const GateEntry* entry = find_known(lists, item.name);
  return entry != nullptr && !worsening(entry->failing.at(item.name), item);
}

void tighten(GateLists& lists, const FailingItems& failing, EditLog& log) {
  for (GateEntry& entry : lists.known) {
    for (auto& [name, listed] : entry.failing) {
      if (!failing.contains(name)) {
        log.push_back("removed " + name);
        continue;
      }
      const Item& item = *failing.at(name);
      KnownFailure now = listing_of(item, !listed.how || listed.how->whole);
      if (now != listed && !worsening(listed, item)) {
        log.push_back(now.amount < listed.amount ? fmt::format("tightened {} from {} to {}", name,
                                                               listed.amount, now.amount)
                                                 : fmt::format("rewrote {} as it fails now", name));
        listed = std::move(now);
      }
    }
    std::erase_if(entry.failing, [&](const auto& one) { return !failing.contains(one.first); });
  }
}

/// Lists what fails under the glob and is unlisted or worse. The rest keeps its own reason.
void add_known(GateLists& lists, const std::string& glob, const std::string& reason,
               const FailingItems& failing, EditLog& log) {
  GateEntry added{glob, reason};
  bool fits_any = false;
  for (const auto& [name, item] : failing) {
    if (!matches_glob(glob, name)) {
      continue;
    }
    fits_any = true;
    if (!is_covered(lists, *item)) {
      for (GateEntry& entry : lists.known) {
        entry.failing.erase(name);
      }
      added.failing[name] = listing_of(*item, true);
      log.push_back(fmt::format("listed {} with {}", name, item->shortfall));
    }
  }
  if (!fits_any) {
    throw Error(fmt::format("nothing that fails is named \"{}\"", glob),
                "Take the name from `gdparity verify`.");
  }
  lists.known.push_back(std::move(added));
}

}  // namespace

EditLog edit_excluded(const Project& project, const GateEdit& edit) {
  return edit_list(project, edit, &GateLists::excluded, names_reference,
                   "Name a probe, a scenario, a table of constants or `table.CONSTANT`.");
}

EditLog edit_few(const Project& project, const GateEdit& edit) {
  return edit_list(project, edit, &GateLists::few, names_probe, "Name a probe.");
}

EditLog edit_libm(const Project& project, const GateEdit& edit) {
  return edit_list(project, edit, &GateLists::libm, names_probe_of_c_library,
                   R"(Give the whole name of a recorded probe that calls the C library, )"
                   R"(or a glob of probes that declare "rests_on".)");
}

EditLog edit_known(const Project& project, const GateEdit& edit) {
  if (edit.add) {
    require_reason(edit);
  } else if (!edit.names.empty() || !edit.reason.empty()) {
    throw Error("`gate known` only tightens the list", "To add to it, give --add and --reason.");
  }
  const std::unique_ptr<FileLock> writing = lock_for_writing(project);
  GateLists lists = read_gate(gate_file(project));
  const Run run = run_for_edit(project, {.port = edit.port});
  FailingItems failing;
  for (const Item& item : run.items) {
    if (item.shortfall > 0) {
      failing[item.name] = &item;
    }
  }
  EditLog log;
  tighten(lists, failing, log);
  const bool adds_all = edit.add && edit.names.empty();
  for (const std::string& glob : adds_all ? std::vector<std::string>{"*"} : edit.names) {
    add_known(lists, glob, edit.reason, failing, log);
  }
  const std::size_t emptied =
      std::erase_if(lists.known, [](const GateEntry& entry) { return entry.failing.empty(); });
  if (!log.empty() || emptied > 0) {
    write_file(gate_file(project), gate_text(lists));
  }
  for (const auto& [name, item] : failing) {
    if (!is_covered(lists, *item)) {
      log.push_back(
          fmt::format("left {} alone: it is unlisted or worse, and fails the gate", name));
    }
  }
  return log;
}

}  // namespace gdparity::commands
