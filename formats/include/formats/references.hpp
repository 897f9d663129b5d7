#pragma once

#include "base/file_lock.hpp"
#include "formats/lock.hpp"

// A folder of references changes as a whole or not at all.
namespace gdparity::inline formats {

/// Must be held while references or the gate's lists change. Throws if another process holds it.
std::unique_ptr<FileLock> lock_for_writing(const Project& project);

/// The lock of a folder of references. A change that was killed while it moved its finished
/// files into place is completed first.
Lock open_references(const fs::path& folder);

/// Why a reference cannot be relied on, as the rest of a sentence about it: there is no entry, the
/// file is missing or edited, or it was recorded from another declaration.
std::optional<std::string> find_flaw(const fs::path& folder, const LockEntry* entry,
                                     const std::string& declaration);

struct Staleness {
  /// The files that were changed, added or removed after the latest `record`.
  std::vector<std::string> changed;
  /// A sentence for all that could not be checked.
  std::vector<std::string> warnings;
};

/// Holds whatever is at hand of a game, its adapters and its data against the lock.
Staleness check_staleness(const Game& game, const Lock& lock);

/// Collects new files beside the references. Without `commit`, it leaves no trace among them.
class ReferenceChange {
 public:
  /// Throws if another process is changing the folder, which a project shares with its parts.
  explicit ReferenceChange(const fs::path& folder);
  ReferenceChange(const ReferenceChange&) = delete;
  ReferenceChange& operator=(const ReferenceChange&) = delete;
  ~ReferenceChange();

  /// The lock as it will be. Files of entries that are taken out are deleted.
  Lock lock;

  /// Where to write the file of an entry that is put in.
  fs::path draft(const std::string& file) const;
  void commit();

 private:
  fs::path folder_;
  std::unique_ptr<FileLock> writing_;
};

}  // namespace gdparity::inline formats
