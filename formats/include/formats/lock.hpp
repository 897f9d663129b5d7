#pragma once

#include <map>
#include <set>

#include "formats/sources.hpp"

// The lock in each folder of references: what was recorded, from what, and its SHA-256.
namespace gdparity::inline formats {

inline constexpr std::string_view kLockName = "gdparity.lock";
/// Version 1 lists only some kinds of a game's files, and has no confirmations.
inline constexpr int kLockVersion = 2;

enum class Origin : std::uint8_t { kGodot, kFork, kAdopted };
inline constexpr std::array<std::string_view, 3> kOriginNames = {"godot", "fork", "adopted"};

struct LockEntry {
  std::string name;
  Origin origin = Origin::kGodot;
  /// Within the folder of references.
  std::string file;
  std::string sha256;
  /// Cases or constants; for a scenario, its states from tick 0. Only a broken file is counted by
  /// it.
  std::uint64_t size = 0;
  /// Digests of the declaration, and of the game's sources when they first gave this result.
  std::string declaration;
  std::string sources;
  std::string engine;
  /// Why it was forked or adopted.
  std::string reason;
  /// An adopted scenario's stage, which no project declares.
  std::string stage;
  /// What `record` pointed out.
  std::vector<std::string> notes;
};

struct Lock {
  std::map<std::pair<std::string, Origin>, LockEntry> entries;
  /// The game's sources at the latest `record`.
  Sources sources;
  /// A mark for each entry from older sources whose result those above gave again. They share a
  /// line, so that an edit which changes no result leaves the entries' lines alone.
  std::set<std::string> confirmed;
  int version = kLockVersion;

  /// Whether the sources with this digest gave the entry's result.
  bool is_from(const LockEntry& entry, const std::string& digest) const;
  /// Takes in what Godot has just recorded from `now`. All else stays as fresh or stale as it is.
  void put_recorded(const std::vector<LockEntry>& recorded, const Sources& now);
  const LockEntry* find(const std::string& name, Origin origin) const;
  void put(const LockEntry& entry) { entries[{entry.name, entry.origin}] = entry; }
};

/// An empty lock where the file does not exist.
Lock read_lock(const fs::path& file);
std::string lock_text(const Lock& lock);

/// Where a subject's recording is kept within the folder of references.
std::string reference_file(const Subject& subject, Origin origin);
std::string adopted_file(const std::string& name);

/// A reference's SHA-256. Git may change the line ends of plain text, so they count as LF.
std::string reference_sha256(const fs::path& file);

}  // namespace gdparity::inline formats
