#include "runner/copy_slot.hpp"

#include <algorithm>
#include <mutex>
#include <set>
#include <thread>

#include "base/sha256.hpp"
#include "gdparity/protocol/value_json.hpp"

// A slot is the folder games/<name>/<number>, with a .lock and a .json note beside it.
namespace gdparity::runner {
namespace {

constexpr std::uintmax_t kMostCachedBytes = std::uintmax_t{10} << 30;
constexpr std::size_t kMostCachedCopies = 16;

/// A file lock does not keep its own process out, so each also lists the slots that it holds.
std::mutex slots_mutex;
std::set<fs::path> held_slots;

fs::path beside_slot(fs::path slot, const char* extension) { return slot += extension; }

std::unique_ptr<FileLock> try_slot(const fs::path& slot) {
  return held_slots.contains(slot) ? nullptr : FileLock::try_to_take(beside_slot(slot, ".lock"));
}

/// Slots are taken and dropped in turn, so that nobody takes a lock whose file is being deleted.
std::unique_ptr<FileLock> wait_for_cache() {
  for (;; std::this_thread::sleep_for(std::chrono::milliseconds(20))) {
    if (auto turn = FileLock::try_to_take(cache_folder() / "games.lock")) {
      return turn;
    }
  }
}

struct CachedCopy {
  fs::path slot;
  bool has_game = false;
  std::uintmax_t size = 0;
  fs::file_time_type used;
};

CachedCopy read_slot_note(const fs::path& slot) {
  try {
    const fs::path file = beside_slot(slot, ".json");
    const Value note = parse_value(read_file(file));
    return {slot, fs::exists(fs::path(note["game"].as_text()) / "project.godot"),
            static_cast<std::uintmax_t>(note["size"].as_int()), fs::last_write_time(file)};
  } catch (const std::exception&) {
    return {slot};
  }
}

/// False if it is in use.
bool drop_slot(const fs::path& slot) {
  if (!try_slot(slot)) {
    return false;
  }
  std::error_code left_for_later;
  for (const char* extension : {"", ".json", ".lock"}) {
    fs::remove_all(beside_slot(slot, extension), left_for_later);
  }
  fs::remove(slot.parent_path(), left_for_later);
  return true;
}

void prune_cache(const fs::path& games) {
  std::vector<CachedCopy> copies;
  for (const fs::path& game : fs::directory_iterator(games)) {
    std::error_code is_no_folder;
    for (fs::path file : fs::directory_iterator(game, is_no_folder)) {
      if (file.extension() == ".lock") {
        copies.push_back(read_slot_note(file.replace_extension()));
      }
    }
  }
  std::ranges::sort(copies, std::greater(), &CachedCopy::used);
  std::uintmax_t bytes = 0;
  std::size_t count = 0;
  for (const CachedCopy& copy : copies) {
    const bool fits = bytes + copy.size <= kMostCachedBytes && count < kMostCachedCopies;
    if ((copy.has_game && fits) || !drop_slot(copy.slot)) {
      bytes += copy.size;
      ++count;
    }
  }
}

}  // namespace

std::string copies_name(const Game& game) {
  return short_digest(fs::canonical(game.folder).string());
}

CopySlot::CopySlot(const Game& game, std::uintmax_t size) : game_(fs::canonical(game.folder)) {
  const fs::path games = cache_folder() / "games";
  const std::scoped_lock in_process(slots_mutex);
  const std::unique_ptr<FileLock> turn = wait_for_cache();
  for (int number = 0; !lock_; ++number) {
    folder_ = games / copies_name(game) / std::to_string(number);
    lock_ = try_slot(folder_);
  }
  write_note(size);
  held_slots.insert(folder_);
  prune_cache(games);
}

CopySlot::~CopySlot() {
  const std::scoped_lock in_process(slots_mutex);
  lock_.reset();
  held_slots.erase(folder_);
}

void CopySlot::measure() const {
  std::uintmax_t size = 0;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder_)) {
    size += entry.is_regular_file() ? entry.file_size() : 0;
  }
  write_note(size);
}

void CopySlot::write_note(std::uintmax_t size) const {
  write_file(beside_slot(folder_, ".json"),
             to_json(Dictionary{{"gdparity", kFormatVersion},
                                {"game", game_.string()},
                                {"size", static_cast<std::int64_t>(size)}}));
}

}  // namespace gdparity::runner
