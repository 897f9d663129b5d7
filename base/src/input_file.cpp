#include <cstdio>
#include <cstring>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <uv.h>
#endif

#include "base/files.hpp"
#include "base/text.hpp"

namespace gdparity::inline base {
namespace {

constexpr std::size_t kReadSize = 1 << 16;

std::FILE* open_binary(const fs::path& path) {
#ifdef _WIN32
  if (path == "-") {
    return stdin;
  }
  // Unlike fopen, libuv lets a file be renamed and removed while it is open.
  uv_fs_t request;
  const int file = uv_fs_open(nullptr, &request, path.string().c_str(), _O_RDONLY, 0, nullptr);
  uv_fs_req_cleanup(&request);
  errno = file == UV_ENOENT ? ENOENT : file == UV_EBUSY ? EBUSY : EACCES;
  return file < 0 ? nullptr : _fdopen(file, "rb");
#else
  return path == "-" ? stdin : std::fopen(path.c_str(), "rb");
#endif
}

class FileBytes : public ByteSource {
 public:
  FileBytes(const fs::path& path, std::string name)
      : name_(std::move(name)), file_(open_binary(path)) {
    if (file_ == nullptr) {
      throw Error({name_}, fmt::format("cannot read it: {}", std::strerror(errno)),
                  "Check the path.");
    }
  }
  FileBytes(const FileBytes&) = delete;
  FileBytes& operator=(const FileBytes&) = delete;
  ~FileBytes() override {
    if (file_ != stdin) {
      std::fclose(file_);
    }
  }

  std::size_t read(char* buffer, std::size_t size) override {
    const std::size_t count = std::feof(file_) != 0 ? 0 : std::fread(buffer, 1, size, file_);
    if (std::ferror(file_) != 0) {
      throw Error({name_}, std::strerror(errno), "Copy or write the file again.");
    }
    return count;
  }

 private:
  std::string name_;
  std::FILE* file_;
};

Error too_large(const Place& place, std::string_view what) {
  return {place, fmt::format("the {} is larger than {} MB", what, kMaxTextSize >> 20),
          "Write it as JSON Lines, one case a line."};
}

}  // namespace

InputFile::InputFile(const fs::path& path) : name_(path == "-" ? "standard input" : path.string()) {
  if (fs::is_directory(path)) {
    throw Error({name_}, "this is a folder", "Name a file.");
  }
  *this = unpacked({name_, std::make_unique<FileBytes>(path, name_)});
}

std::string_view InputFile::head(std::size_t size) {
  if (const std::size_t known = head_.size(); offset_ == 0 && known < size) {
    head_.resize(size);
    head_.resize(known + source_->read(head_.data() + known, size - known));
  }
  return std::string_view(head_).substr(0, size);
}

std::size_t InputFile::read(char* buffer, std::size_t size) {
  std::size_t count = offset_ < head_.size() ? head_.copy(buffer, size, offset_) : 0;
  count += source_->read(buffer + count, size - count);
  offset_ += count;
  return count;
}

std::size_t InputFile::append_to(std::string& text, std::size_t size) {
  const std::size_t start = text.size();
  text.resize(start + size);
  text.resize(start + read(text.data() + start, size));
  return text.size() - start;
}

std::size_t ByteConverter::read(char* buffer, std::size_t size) {
  std::size_t count = 0;
  while (count < size) {
    if (taken_ == block_.size()) {
      block_.clear();
      taken_ = 0;
      if (!convert(block_)) {
        block_.clear();
        break;
      }
    }
    const std::size_t copied = block_.copy(buffer + count, size - count, taken_);
    taken_ += copied;
    count += copied;
  }
  return count;
}

bool LineReader::fill() {
  const std::size_t kept = end_ - start_;
  if (kept > kMaxTextSize) {
    throw too_large({file_.name(), line_ + 1}, "line");
  }
  if (start_ > 0) {
    std::memmove(buffer_.data(), buffer_.data() + start_, kept);
  }
  buffer_.resize(std::max(buffer_.size(), kept + kReadSize + kPadding));
  start_ = 0;
  end_ = kept + file_.read(buffer_.data() + kept, kReadSize);
  return end_ > kept;
}

std::optional<std::string_view> LineReader::next() {
  const auto unread = [this] { return std::string_view(buffer_.data() + start_, end_ - start_); };
  std::size_t length = unread().find('\n');
  for (std::size_t searched = end_ - start_; length == std::string_view::npos && fill();
       searched = end_) {
    length = unread().find('\n', searched);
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
  // Growing by steps would touch three times the memory.
  std::error_code no_size;
  const std::uintmax_t size = fs::file_size(path, no_size);
  text.reserve(no_size || size > kMaxTextSize ? 0 : size + (1 << 14));
  while (text.size() <= kMaxTextSize) {
    if (constexpr std::size_t kWanted = 1 << 14; file.append_to(text, kWanted) < kWanted) {
      return text;
    }
  }
  throw too_large({file.name()}, "file");
}

}  // namespace gdparity::inline base
