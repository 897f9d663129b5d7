#include <zlib.h>

#include <cstring>

#include "base/files.hpp"
#include "base/text.hpp"
#include "gzip.hpp"

namespace gdparity::inline base {
namespace {

constexpr std::size_t kReadSize = 1 << 16;

/// Real recordings pack about 10 to 1; deflate's limit is near 1,000 to 1.
bool is_gzip_bomb(std::size_t unpacked, std::size_t packed) {
  return unpacked > (std::size_t{64} << 20) && unpacked / 400 > packed;
}

void refuse_utf16(std::string_view start, const std::string& name) {
  if (start.starts_with("\xFF\xFE") || start.starts_with("\xFE\xFF")) {
    throw Error(
        {name, 1}, "the file is UTF-16",
        "Save it as UTF-8; in Windows PowerShell use `| Out-File -Encoding utf8`, not `>`.");
  }
}

Error too_large(const Place& place, std::string_view what) {
  return {place, fmt::format("the {} is larger than {} MB", what, kMaxTextSize >> 20),
          "Write it as JSON Lines, one case a line."};
}

}  // namespace

void CloseGzip::operator()(gzFile_s* file) const { gzclose(file); }

InputFile::InputFile(const fs::path& path) : name_(path == "-" ? "standard input" : path.string()) {
  if (fs::is_directory(path)) {
    throw Error({name_}, "this is a folder", "Name a file.");
  }
  file_.reset(path == "-" ? gzdopen(0, "rb") : open_gzip(path, "rb"));
  if (!file_) {
    throw Error({name_}, fmt::format("cannot read it: {}", std::strerror(errno)),
                "Check the path.");
  }
}

std::string_view InputFile::head() {
  if (total_ == 0) {
    head_.resize(kHeadSize);
    head_.resize(read_fresh(head_.data(), head_.size()));
  }
  return head_;
}

std::size_t InputFile::read(char* buffer, std::size_t size) {
  const std::size_t copied = head_.copy(buffer, size, head_read_);
  head_read_ += copied;
  return copied + read_fresh(buffer + copied, size - copied);
}

std::size_t InputFile::read_fresh(char* buffer, std::size_t size) {
  const std::size_t count = gzfread(buffer, 1, size, file_.get());
  int status = Z_OK;
  gzerror(file_.get(), &status);
  if (status != Z_OK) {
    throw Error({name_},
                status == Z_ERRNO ? std::strerror(errno) : "the gzip data is cut off or damaged",
                "Copy or write the file again.");
  }
  if (total_ == 0) {
    refuse_utf16({buffer, count}, name_);
  }
  total_ += count;
  if (is_gzip_bomb(total_, 0) && gzdirect(file_.get()) == 0 &&
      is_gzip_bomb(total_, gzoffset(file_.get()))) {
    throw Error({name_}, "the file unpacks to more than 400 times its size",
                "If that is intended, unpack it first.");
  }
  return count;
}

bool LineReader::fill() {
  const std::size_t kept = end_ - start_;
  if (kept > kMaxTextSize) {
    throw too_large({file_.name(), line_ + 1}, "line");
  }
  std::memmove(buffer_.data(), buffer_.data() + start_, kept);
  // Reading as much again as is kept makes one enormous line cost linear time.
  const std::size_t wanted = std::max(kReadSize, std::min(kept, kMaxTextSize + 1 - kept));
  if (buffer_.size() < kept + wanted + kPadding) {
    buffer_.resize(kept + wanted + kPadding);
  }
  start_ = 0;
  end_ = kept + file_.read(buffer_.data() + kept, wanted);
  return end_ > kept;
}

std::optional<std::string_view> LineReader::next() {
  const auto unread = [this] { return std::string_view(buffer_.data() + start_, end_ - start_); };
  std::size_t length = unread().find('\n');
  while (length == std::string_view::npos && fill()) {
    length = unread().find('\n');
  }
  if (start_ == end_) {
    return std::nullopt;
  }
  if (line_ == 0 && has_lone_carriage_returns(unread())) {
    std::ranges::replace(buffer_, '\r', '\n');
    length = unread().find('\n');
  }
  std::string_view line = unread().substr(0, length);
  start_ = std::min(end_, start_ + line.size() + 1);
  line = without_carriage_return(line);
  return ++line_ == 1 ? without_byte_order_mark(line) : line;
}

std::optional<std::string_view> LineReader::next_filled() {
  std::optional<std::string_view> line = next();
  while (line && !line->starts_with('{') && line->find_first_not_of(" \t") == line->npos) {
    line = next();
  }
  return line;
}

std::string read_file(const fs::path& path) {
  InputFile file(path);
  std::string text;
  for (std::size_t wanted = 1 << 14; text.size() <= kMaxTextSize; wanted = text.size()) {
    const std::size_t size = text.size();
    wanted = std::min(wanted, kMaxTextSize + 1 - size);
    text.resize(size + wanted);
    text.resize(size + file.read(text.data() + size, wanted));
    if (text.size() < size + wanted) {
      return text;
    }
  }
  throw too_large({file.name()}, "file");
}

}  // namespace gdparity::inline base
