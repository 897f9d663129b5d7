#include "formats/gate.hpp"

#include "base/lists.hpp"
#include "formats/path.hpp"
#include "gdparity/protocol/value_json.hpp"

namespace gdparity::inline formats {
namespace {

constexpr std::pair<std::string_view, std::vector<GateEntry> GateLists::*> kLists[] = {
    {"excluded", &GateLists::excluded},
    {"known", &GateLists::known},
    {"libm", &GateLists::libm},
    {"few", &GateLists::few}};

void read_failing(const Node& node, GateEntry& entry) {
  if (!node.is_object()) {
    entry.failing[entry.name].amount = node.integer(1);
    return;
  }
  for (const Node& member : node.members()) {
    if (!matches_glob(entry.name, member.key())) {
      member.fail(fmt::format("\"{}\" does not fit \"{}\"", member.key(), entry.name),
                  "Give it an entry of its own.");
    }
    entry.failing[member.key()].amount = member.integer(1);
  }
}

void read_how(const Node& node, GateEntry& entry) {
  for (const Node& member : node.entries("how")) {
    const auto listed = entry.failing.find(member.key());
    if (listed == entry.failing.end()) {
      member.fail(fmt::format(R"("{}" is not under "failing")", member.key()),
                  "Delete it here too.");
    }
    listed->second.how = read_failures(member);
  }
}

/// `, "key": {...}` with a line for each name that has a text.
std::string by_name(std::string_view key, const GateEntry& entry, const auto& text_of) {
  std::string members;
  for (const auto& [name, listed] : entry.failing) {
    if (const std::string text = text_of(listed); !text.empty()) {
      write_json_string(members.append(members.empty() ? "\n      " : ",\n      "), name);
      members += ": " + text;
    }
  }
  return members.empty() ? "" : fmt::format(", \"{}\": {{{}\n    }}", key, members);
}

GateEntry read_entry(const Node& node, bool is_known) {
  is_known ? node.allow_only({"name", "reason", "failing", "how"})
           : node.allow_only({"name", "reason"});
  GateEntry entry{node.at("name").text(), node.at("reason").text(), {}, node.place()};
  if (!is_reason(entry.reason)) {
    node.fail(fmt::format("\"{}\" has no reason", entry.name), "Say why, for whoever reviews it.");
  }
  if (is_known) {
    read_failing(node.at("failing"), entry);
  }
  read_how(node, entry);
  return entry;
}

void write_entry(std::string& out, const GateEntry& entry) {
  write_json_string(out.append("    {\"name\": "), entry.name);
  write_json_string(out.append(", \"reason\": "), entry.reason);
  if (entry.failing.size() == 1 && entry.failing.contains(entry.name)) {
    out += fmt::format(", \"failing\": {}", entry.failing.at(entry.name).amount);
  } else {
    out += by_name("failing", entry, [](auto& listed) { return std::to_string(listed.amount); });
  }
  out += by_name("how", entry,
                 [](auto& listed) { return listed.how ? failures_text(*listed.how) : ""; }) +
         '}';
}

}  // namespace

fs::path gate_file(const Project& project) {
  return fs::path(project.file).replace_extension(".gate.json");
}

GateLists read_gate(const fs::path& file) {
  GateLists lists;
  if (!fs::exists(file)) {
    return lists;
  }
  const Node root = Node::read_versioned(file);
  root.allow_only({"gdparity", "excluded", "known", "libm", "few"});
  for (const auto& [key, list] : kLists) {
    for (const Node& node : root.list(key)) {
      (lists.*list).push_back(read_entry(node, list == &GateLists::known));
    }
  }
  return lists;
}

std::string gate_text(const GateLists& lists) {
  std::string out = fmt::format("{{\n  \"gdparity\": {}", kFormatVersion);
  for (const auto& [key, list] : kLists) {
    // 0.1.0 refuses a key that it does not know.
    if (list == &GateLists::few && lists.few.empty()) {
      continue;
    }
    out += fmt::format(",\n  \"{}\": [", key);
    for (const GateEntry& entry : lists.*list) {
      write_entry(out.append(&entry == (lists.*list).data() ? "\n" : ",\n"), entry);
    }
    out += (lists.*list).empty() ? "]" : "\n  ]";
  }
  return out + "\n}\n";
}

const GateEntry* find_entry(const std::vector<GateEntry>& entries, std::string_view name) {
  return find_first(entries,
                    [&](const GateEntry& entry) { return matches_glob(entry.name, name); });
}

const GateEntry* find_known(const GateLists& lists, const std::string& name) {
  return find_first(lists.known,
                    [&](const GateEntry& entry) { return entry.failing.contains(name); });
}

bool is_reason(std::string_view text) { return !trimmed(text).empty(); }

}  // namespace gdparity::inline formats
