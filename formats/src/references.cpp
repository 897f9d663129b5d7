#include "formats/references.hpp"

#include <fstream>

#include "base/workers.hpp"
#include "declarations.hpp"
#include "formats/reached_marks.hpp"

namespace gdparity::inline formats {
namespace {

// Renaming the first to the second is the moment at which a change takes effect.
constexpr std::string_view kDraft = ".draft";
constexpr std::string_view kCommitted = ".committed";
/// Within the draft. It is named like a scratch folder, so its files are not flushed one by one.
constexpr std::string_view kUnflushed = "gdparity-0000000000000000";

bool have_same_bytes(const fs::path& one, const fs::path& other) {
  using Bytes = std::istreambuf_iterator<char>;
  std::ifstream a(one, std::ios::binary);
  std::ifstream b(other, std::ios::binary);
  return a && b && std::equal(Bytes(a), Bytes(), Bytes(b), Bytes());
}

/// Moves them up into the draft. A disk takes many flushes at once about as fast as one.
void flush_files(const fs::path& draft) {
  constexpr std::size_t kAtOnce = 32;
  fs::create_directories(draft / kUnflushed);
  std::vector<fs::path> files;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(draft / kUnflushed)) {
    if (!entry.is_directory()) {
      files.push_back(entry.path().lexically_relative(draft / kUnflushed));
    }
  }
  for (const fs::path& file : files) {
    fs::create_directories((draft / file).parent_path());
    rename_over(draft / kUnflushed / file, draft / file);
  }
  side_by_side(std::min(kAtOnce, files.size()), [&](std::size_t first) {
    for (std::size_t index = first; index < files.size(); index += kAtOnce) {
      flush_to_disk(draft / files[index]);
    }
  });
}

void flush_names(const fs::path& folder) {
  for (const std::string_view subfolder :
       std::array<std::string_view, 4>{"forks", "adopted", kCoverageFolder, ""}) {
    flush_to_disk(folder / subfolder);
  }
}

/// Every step can be repeated, by this process or by another that finds the folder.
void move_into_place(const fs::path& folder) {
  const fs::path committed = folder / kCommitted;
  const auto move = [&](const fs::path& file) { rename_over(committed / file, folder / file); };
  const Lock before = read_lock(folder / kLockName);
  const Lock after = read_lock(committed / kLockName);
  if (fs::exists(committed / kLockName)) {
    // Removals come first: where letter case does not count, an old name may be a new one too.
    for (const auto& [key, entry] : before.entries) {
      const LockEntry* successor = after.find(entry.name, entry.origin);
      if (successor == nullptr || successor->file != entry.file) {
        fs::remove(folder / entry.file);
      }
      if (successor == nullptr && entry.origin == Origin::kGodot) {
        fs::remove(folder / coverage_file(entry.name));
      }
    }
    for (const auto& [key, entry] : after.entries) {
      fs::create_directories((folder / entry.file).parent_path());
      move(entry.file);
      if (fs::exists(committed / coverage_file(entry.name))) {
        fs::create_directories(folder / kCoverageFolder);
        move(coverage_file(entry.name));
      }
    }
    move(kFunctionMapName);
    flush_names(folder);
    move(kLockName);
    flush_to_disk(folder);
  }
  std::error_code removed_by_another;
  fs::remove_all(committed, removed_by_another);
}

std::unique_ptr<FileLock> take_turn(const fs::path& lock_file, const fs::path& guarded) {
  auto lock = FileLock::try_to_take(lock_file);
  if (!lock) {
    throw Error({guarded.string()}, "another gdparity is changing this",
                "Wait until it has ended.");
  }
  return lock;
}

}  // namespace

std::unique_ptr<FileLock> lock_for_writing(const Project& project) {
  return take_turn(project.work_folder() / "writing", project.file);
}

Lock open_references(const fs::path& folder) {
  if (fs::exists(folder / kCommitted)) {
    move_into_place(folder);
  }
  return read_lock(folder / kLockName);
}

std::optional<std::string> find_flaw(const fs::path& folder, const LockEntry* entry,
                                     const std::string& declaration) {
  if (entry == nullptr) {
    return "has never been recorded";
  }
  const fs::path file = folder / entry->file;
  if (!fs::is_regular_file(file)) {
    return "has lost its file: " + file.string() + " is missing";
  }
  if (reference_sha256(file) != entry->sha256) {
    return "was edited: the SHA-256 of " + file.string() + " is not the lock's";
  }
  if (entry->declaration != declaration) {
    return "is stale: its declaration or inputs changed after it was recorded";
  }
  return std::nullopt;
}

ReferenceChange::ReferenceChange(const fs::path& folder) : folder_(folder) {
  const fs::path real = fs::weakly_canonical(fs::absolute(folder));
  writing_ = take_turn(work_folder_beside(real) / real.filename() += ".writing", folder);
  lock = open_references(folder);
  fs::remove_all(folder_ / kDraft);
}

ReferenceChange::~ReferenceChange() {
  std::error_code left_for_the_next_change;
  fs::remove_all(folder_ / kDraft, left_for_the_next_change);
}

fs::path ReferenceChange::draft(const std::string& file) const {
  return folder_ / kDraft / kUnflushed / file;
}

void ReferenceChange::commit() {
  write_file(draft(std::string(kLockName)), lock_text(lock));
  // Replacing a file can cost a disk milliseconds, and most stay as they are.
  const Lock before = read_lock(folder_ / kLockName);
  for (const auto& [key, old] : before.entries) {
    const LockEntry* successor = lock.find(old.name, old.origin);
    for (const std::string& file : {old.file, coverage_file(old.name)}) {
      if (successor != nullptr && successor->file == old.file &&
          have_same_bytes(draft(file), folder_ / file)) {
        fs::remove(draft(file));
      }
    }
  }
  flush_files(folder_ / kDraft);
  flush_names(folder_ / kDraft);
  if (!rename_over(folder_ / kDraft, folder_ / kCommitted)) {
    throw Error({(folder_ / kDraft).string()}, "it was removed", "Run the command again.");
  }
  flush_to_disk(folder_);
  move_into_place(folder_);
}

}  // namespace gdparity::inline formats
