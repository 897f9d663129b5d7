#include "formats/file_digests.hpp"

#include <sys/stat.h>

#include <ctime>

#include "base/sha256.hpp"
#include "gdparity/protocol/value_json.hpp"

namespace gdparity::inline formats {
namespace {

/// Raise it whenever a digest would come out otherwise.
constexpr int kDigestsVersion = 1;

/// What any later edit changes, or nothing if there is no such thing. A program can set a file's
/// mtime back, but not its ctime. That is coarse, so it proves nothing while it is recent.
std::string stamp_of([[maybe_unused]] const fs::path& file) {
#ifndef _WIN32  // There ctime is the time of creation.
  constexpr std::time_t kCoarsestClock = 2;
  const std::time_t now = std::time(nullptr);
  struct stat status {};
  if (stat(file.c_str(), &status) == 0 && status.st_ctime + kCoarsestClock < now) {
    return fmt::format("{} {} {} {}", status.st_ino, status.st_size, status.st_mtime,
                       status.st_ctime);
  }
#endif
  return {};
}

/// The folder that a store is about, or nothing if it is damaged or of another version.
std::string read_folder_line(LineReader& lines) {
  try {
    const Value header = parse_value(lines.next().value_or(""));
    return header["gdparity"].as_int() == kDigestsVersion ? header["folder"].as_text() : "";
  } catch (const Error&) {
    return {};
  }
}

void forget_gone_folders(const fs::path& stores) {
  for (const fs::path& store : fs::directory_iterator(stores)) {
    if (store.extension() == ".jsonl") {
      LineReader lines(store);
      if (std::error_code error; !fs::exists(read_folder_line(lines), error)) {
        fs::remove(store, error);
      }
    }
  }
}

}  // namespace

FileDigests::FileDigests(const fs::path& folder)
    : folder_(fs::weakly_canonical(fs::absolute(folder)).string()),
      store_(cache_folder() / "digests" / (short_digest(folder_) + ".jsonl")) {
  try {
    LineReader lines(store_);
    if (read_folder_line(lines) != folder_) {
      return;
    }
    while (const std::optional<std::string_view> line = lines.next()) {
      const Value entry = parse_value(*line);
      known_[entry["file"].as_text()] = {entry["stamp"].as_text(),
                                         {entry["digest"].as_text(), entry["ours"].as_bool()}};
    }
  } catch (const std::exception&) {
    known_.clear();
  }
}

FileDigest FileDigests::of(const fs::path& file) {
  Known& known = known_[fs::absolute(file).lexically_normal().string()];
  const std::string stamp = stamp_of(file);
  if (stamp.empty() || stamp != known.stamp) {
    known = {stamp, {content_digest(file), is_of_own_format(file)}};
    has_news_ = has_news_ || !stamp.empty();
  }
  return known.digest;
}

void FileDigests::save() {
  if (!std::exchange(has_news_, false)) {
    return;
  }
  std::string text = to_json(Dictionary{{"gdparity", kDigestsVersion}, {"folder", folder_}}) + '\n';
  for (const auto& [file, known] : known_) {
    if (std::error_code error; !known.stamp.empty() && fs::exists(file, error)) {
      write_json(text, Dictionary{{"file", file},
                                  {"stamp", known.stamp},
                                  {"digest", known.digest.text},
                                  {"ours", known.digest.is_ours}});
      text += '\n';
    }
  }
  try {
    write_file(store_, text);
    forget_gone_folders(store_.parent_path());
  } catch (const std::exception&) {
    // The next run reads the files again.
  }
}

}  // namespace gdparity::inline formats
