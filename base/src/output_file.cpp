#include <fcntl.h>
#include <zlib.h>
#ifdef _WIN32
#include <io.h>
#include <windows.h>
#else
#include <unistd.h>
#endif

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <random>

#include "base/console.hpp"
#include "base/files.hpp"

namespace gdparity::inline base {
namespace {

constexpr std::string_view kDraftPrefix = ".gdparity-";
constexpr std::string_view kScratchPrefix = "gdparity-";

gzFile open_gzip(const fs::path& path, const char* mode) {
#ifdef _WIN32
  return gzopen_w(path.c_str(), mode);
#else
  return gzopen(path.c_str(), mode);
#endif
}

bool has_unique_suffix(std::string_view name, std::string_view prefix) {
  return name.starts_with(prefix) && name.size() == prefix.size() + 16 &&
         name.find_first_not_of("0123456789abcdef", prefix.size()) == std::string_view::npos;
}

/// False, with errno set, if the disk refused. Some systems cannot open or flush a folder.
bool sync_path(const fs::path& path) {
#ifdef _WIN32
  const int file = _wopen(path.c_str(), _O_RDWR);
  const bool is_done = file < 0 || _commit(file) == 0;
#else
  const int file = open(path.c_str(), O_RDONLY | O_CLOEXEC);
  const bool is_done = file < 0 || fsync(file) == 0 || errno == EINVAL || errno == ENOTSUP;
#endif
  if (file >= 0) {
    close(file);
  }
  return is_done;
}

std::string unique_suffix() {
  thread_local std::mt19937_64 random(std::uint64_t{std::random_device{}()} << 32 |
                                      std::random_device{}());
  return fmt::format("{:016x}", random());
}

#ifdef _WIN32
/// Windows replaces no file that is open, but moves one aside if its readers allow that.
bool rename_after_moving_aside(const fs::path& from, const fs::path& to) {
  const fs::path aside = to.parent_path() / (std::string(kDraftPrefix) + unique_suffix());
  std::error_code unreadable;
  if (!fs::is_regular_file(to, unreadable) || !MoveFileW(to.c_str(), aside.c_str())) {
    return false;
  }
  if (!MoveFileW(from.c_str(), to.c_str())) {
    MoveFileW(aside.c_str(), to.c_str());
    return false;
  }
  SetFileAttributesW(aside.c_str(), FILE_ATTRIBUTE_NORMAL);
  DeleteFileW(aside.c_str());
  return true;
}
#endif

}  // namespace

bool rename_over(const fs::path& from, const fs::path& to) {
  std::error_code error;
  fs::rename(from, to, error);
#ifdef _WIN32
  // Virus scanners and indexers hold a new file for a moment.
  for (int tries = 0; error && fs::exists(from) && tries < 100; ++tries) {
    if (rename_after_moving_aside(from, to)) {
      return true;
    }
    Sleep(30);
    fs::rename(from, to, error);
  }
#endif
  if (error && error != std::errc::no_such_file_or_directory) {
    throw Error({to.string()}, "cannot replace it: " + error.message(),
                "Close any program that has it open, check the folder's permissions, and run the "
                "command again.");
  }
  return !error;
}

void CloseGzip::operator()(gzFile_s* file) const { gzclose(file); }

OutputFile::OutputFile(fs::path path) : path_(std::move(path)) {
  // A rename would replace a device or a link, such as /dev/stdout, in place of writing to it.
  const bool is_device =
      is_windows_null(path_) || (fs::exists(path_) && !fs::is_regular_file(path_));
  if (!is_device) {
    path_ = fs::is_symlink(path_) ? fs::weakly_canonical(path_) : path_;
    draft_ = path_.parent_path() / (std::string(kDraftPrefix) + unique_suffix());
    std::error_code reported_when_opening;
    fs::create_directories(path_.parent_path(), reported_when_opening);
  }
  file_.reset(open_gzip(is_device ? path_ : draft_, path_.extension() == ".gz" ? "wb4e" : "wbTe"));
  if (!file_) {
    fail();
  }
  gzbuffer(file_.get(), 1 << 16);
}

OutputFile::~OutputFile() {
  file_.reset();
  std::error_code already_gone;
  fs::remove(draft_, already_gone);
}

void OutputFile::write(std::string_view text) {
  if (gzfwrite(text.data(), 1, text.size(), file_.get()) != text.size()) {
    fail();
  }
}

void OutputFile::commit() {
  if (gzclose(file_.release()) != Z_OK) {
    fail();
  }
  if (!draft_.empty()) {
    flush_to_disk(draft_);
    if (!rename_over(draft_, path_)) {
      errno = ENOENT;
      fail();
    }
  }
}

void OutputFile::fail() const {
  throw Error({path_.string()}, fmt::format("cannot write it: {}", std::strerror(errno)),
              "Check the folder's permissions and free space.");
}

void write_file(const fs::path& path, std::string_view text) {
  OutputFile file(path);
  file.write(text);
  file.commit();
}

bool is_draft_name(std::string_view name) { return has_unique_suffix(name, kDraftPrefix); }

void flush_to_disk(const fs::path& path) {
  const bool is_scratch = std::any_of(path.begin(), path.end(), [](const fs::path& part) {
    return has_unique_suffix(part.string(), kScratchPrefix);
  });
  if (!is_scratch && !sync_path(path)) {
    throw Error({path.string()}, fmt::format("cannot write it: {}", std::strerror(errno)),
                "Check the disk and its free space.");
  }
}

fs::path cache_folder() {
  for (const char* variable : {"XDG_CACHE_HOME", "LOCALAPPDATA"}) {
    if (const char* folder = std::getenv(variable); folder != nullptr && *folder != '\0') {
      return fs::absolute(folder) / "gdparity";
    }
  }
  const char* home = std::getenv("HOME");
  return (home != nullptr ? fs::path(home) / ".cache" : fs::temp_directory_path()) / "gdparity";
}

ScratchFolder::ScratchFolder()
    : path_(fs::absolute(fs::temp_directory_path()) /
            (std::string(kScratchPrefix) + unique_suffix())) {
  fs::create_directories(path_);
  fs::permissions(path_, fs::perms::owner_all);
}

ScratchFolder::~ScratchFolder() {
  std::error_code nothing_to_do_about_it;
  fs::remove_all(path_, nothing_to_do_about_it);
}

}  // namespace gdparity::inline base
