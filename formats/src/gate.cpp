#include "formats/gate.hpp"

#include <algorithm>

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
  for (const Node& member : node.members()) {
    const auto listed = entry.failing.find(member.key());
    if (listed == entry.failing.end()) {
      member.fail(fmt::format(R"("{}" is not under "failing")", member.key()),
                  "Delete it here too.");
    }
    listed->second.how = read_failures(member);
  }
}

void write_how(std::string& out, const GateEntry& entry) {
  bool is_open = false;
  for (const auto& [name, listed] : entry.failing) {
    if (listed.how) {
      out += std::exchange(is_open, true) ? ",\n      " : ", \"how\": {\n      ";
      write_json_string(out, name);
      write_failures(out.append(": "), *listed.how);
    }
  }
  out += is_open ? "\n    }" : "";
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
  if (const Node* how = node.find("how")) {
    read_how(*how, entry);
  }
  return entry;
}

void write_entry(std::string& out, const GateEntry& entry) {
  write_json_string(out.append("    {\"name\": "), entry.name);
  write_json_string(out.append(", \"reason\": "), entry.reason);
  if (entry.failing.size() == 1 && entry.failing.contains(entry.name)) {
    out += fmt::format(", \"failing\": {}", entry.failing.at(entry.name).amount);
  } else if (!entry.failing.empty()) {
    const char* separator = ", \"failing\": {\n      ";
    for (const auto& [name, listed] : entry.failing) {
      write_json_string(out.append(std::exchange(separator, ",\n      ")), name);
      out += fmt::format(": {}", listed.amount);
    }
    out += "\n    }";
  }
  write_how(out, entry);
  out += '}';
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
  const auto found = std::ranges::find_if(
      entries, [&](const GateEntry& entry) { return matches_glob(entry.name, name); });
  return found == entries.end() ? nullptr : &*found;
}

const GateEntry* find_known(const GateLists& lists, const std::string& name) {
  const auto found = std::ranges::find_if(
      lists.known, [&](const GateEntry& entry) { return entry.failing.contains(name); });
  return found == lists.known.end() ? nullptr : &*found;
}

bool is_reason(std::string_view text) {
  return text.find_first_not_of(" \t\r\n") != std::string::npos;
}

}  // namespace gdparity::inline formats
