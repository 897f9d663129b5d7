#include "formats/lock.hpp"

#include <algorithm>

#include "base/sha256.hpp"
#include "gdparity/protocol/value_json.hpp"

namespace gdparity::inline formats {
namespace {

/// Probes with more cases are gzipped; smaller ones stay readable in a diff.
constexpr std::size_t kMostPlainCases = 100;

constexpr std::pair<std::string_view, std::string LockEntry::*> kOptionalTexts[] = {
    {"declaration", &LockEntry::declaration}, {"sources", &LockEntry::sources},
    {"engine", &LockEntry::engine},           {"stage", &LockEntry::stage},
    {"reason", &LockEntry::reason},
};

std::string folder_of(Origin origin) {
  constexpr const char* kFolders[] = {"", "forks/", "adopted/"};
  return kFolders[static_cast<int>(origin)];
}

/// A lock that could name any file could make `record` delete it.
bool is_own_file(const LockEntry& entry) {
  const std::string start = folder_of(entry.origin) + entry.name;
  return is_valid_name(entry.name) &&
         (entry.origin == Origin::kAdopted
              ? entry.file == adopted_file(entry.name)
              : entry.file == start + ".jsonl" || entry.file == start + ".jsonl.gz");
}

LockEntry read_entry(const Value& fields) {
  const auto* origin = std::ranges::find(kOriginNames, fields["origin"].as_text());
  if (origin == kOriginNames.end()) {
    throw Error("the origin is none of godot, fork and adopted");
  }
  LockEntry entry{fields["name"].as_text(), static_cast<Origin>(origin - kOriginNames.begin()),
                  fields["file"].as_text(), fields["sha256"].as_text(),
                  static_cast<std::uint32_t>(fields["size"].as_int())};
  for (const auto& [key, member] : kOptionalTexts) {
    entry.*member = fields.get(key, "").as_text();
  }
  const Value notes = fields.get("notes", Array{});
  std::ranges::transform(notes.as_array(), std::back_inserter(entry.notes), &Value::as_text);
  if (!is_own_file(entry)) {
    throw Error(fmt::format("\"{}\" is not the file of \"{}\"", entry.file, entry.name));
  }
  if (entry.origin != Origin::kGodot && entry.reason.empty()) {
    throw Error(fmt::format("\"{}\" has no reason", entry.name));
  }
  return entry;
}

/// It names both the result and the sources, so no merge of two locks makes a stale entry fresh.
std::string confirmation(const LockEntry& entry, const std::string& digest) {
  return short_digest(
      fmt::format("{} {} {} {}", entry.name, entry.sha256, entry.declaration, digest));
}

void read_line(const Value& fields, Lock& lock) {
  if (const Value* marks = fields.find("confirmed")) {
    for (const Value& mark : marks->as_array()) {
      lock.confirmed.insert(mark.as_text());
    }
    return;
  }
  if (const Value* source = fields.find("source")) {
    lock.sources[source->as_text()] = fields["digest"].as_text();
    return;
  }
  const LockEntry entry = read_entry(fields);
  if (lock.find(entry.name, entry.origin) != nullptr) {
    throw Error(fmt::format("\"{}\" is listed twice", entry.name));
  }
  lock.put(entry);
}

}  // namespace

const LockEntry* Lock::find(const std::string& name, Origin origin) const {
  const auto found = entries.find({name, origin});
  return found == entries.end() ? nullptr : &found->second;
}

bool Lock::is_from(const LockEntry& entry, const std::string& digest) const {
  return entry.sources == digest || confirmed.contains(confirmation(entry, digest));
}

void Lock::put_recorded(const std::vector<LockEntry>& recorded, const Sources& now) {
  const std::string digest = sources_digest(now);
  for (LockEntry entry : recorded) {
    const LockEntry* before = find(entry.name, entry.origin);
    const bool is_same = before != nullptr && before->sha256 == entry.sha256 &&
                         before->declaration == entry.declaration;
    entry.sources = is_same ? before->sources : digest;
    confirmed.insert(confirmation(entry, digest));
    put(entry);
  }
  std::set<std::string> needed;
  for (const auto& [key, entry] : entries) {
    if (entry.origin == Origin::kGodot && entry.sources != digest && is_from(entry, digest)) {
      needed.insert(confirmation(entry, digest));
    }
  }
  confirmed = std::move(needed);
  sources = now;
  version = kLockVersion;
}

Lock read_lock(const fs::path& file) {
  Lock lock;
  if (!fs::exists(file)) {
    return lock;
  }
  LineReader lines(file);
  const auto guarded = [&](const auto& read) {
    try {
      return read();
    } catch (const Error& error) {
      throw Error(lines.place(), "the lock is damaged: " + error.problem(),
                  "Restore it from version control; after a merge, take either side and run "
                  "`gdparity record`.");
    }
  };
  const std::string header(lines.next_filled().value_or(""));
  const std::int64_t version = guarded([&] { return parse_value(header)["gdparity"].as_int(); });
  if (version != kLockVersion) {
    require_format_version(version, lines.place());
  }
  lock.version = static_cast<int>(version);
  while (const std::optional<std::string_view> line = lines.next_filled()) {
    guarded([&] { read_line(parse_value(*line), lock); });
  }
  return lock;
}

std::string lock_text(const Lock& lock) {
  std::string text = to_json(Dictionary{{"gdparity", lock.version}, {"lock", true}}) + '\n';
  for (const auto& [key, entry] : lock.entries) {
    Dictionary fields{{"name", entry.name},
                      {"origin", kOriginNames[static_cast<int>(entry.origin)]},
                      {"file", entry.file},
                      {"size", entry.size},
                      {"sha256", entry.sha256}};
    for (const auto& [name, member] : kOptionalTexts) {
      if (!(entry.*member).empty()) {
        fields.emplace_back(name, entry.*member);
      }
    }
    if (!entry.notes.empty()) {
      fields.emplace_back("notes", Array(entry.notes.begin(), entry.notes.end()));
    }
    text += to_json(fields) + '\n';
  }
  for (const auto& [source, digest] : lock.sources) {
    text += to_json(Dictionary{{"source", source}, {"digest", digest}}) + '\n';
  }
  if (!lock.confirmed.empty()) {
    const Array marks(lock.confirmed.begin(), lock.confirmed.end());
    text += to_json(Dictionary{{"confirmed", marks}}) + '\n';
  }
  return text;
}

std::string reference_file(const Subject& subject, Origin origin) {
  const Probe* probe = subject.probe();
  const bool is_large = probe != nullptr ? probe->cases + probe->examples.size() > kMostPlainCases
                                         : subject.scenario() != nullptr;
  return folder_of(origin) + subject.name + (is_large ? ".jsonl.gz" : ".jsonl");
}

std::string adopted_file(const std::string& name) {
  return folder_of(Origin::kAdopted) + name + ".json";
}

std::string reference_sha256(const fs::path& file) {
  return file.extension() == ".gz" ? sha256_of_file(file) : sha256(read_plain_text(file));
}

}  // namespace gdparity::inline formats
