#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "base/text.hpp"
#include "gdparity/protocol/error.hpp"

struct gzFile_s;

namespace gdparity::inline base {

namespace fs = std::filesystem;

/// The longest line, and the largest file that is read whole.
inline constexpr std::size_t kMaxTextSize = std::size_t{512} << 20;

struct CloseGzip {
  void operator()(gzFile_s* file) const;
};

class ByteSource {
 public:
  virtual ~ByteSource() = default;
  /// Fills `buffer` unless the bytes end first, and returns how much was read.
  virtual std::size_t read(char* buffer, std::size_t size) = 0;
};

/// A file's bytes: unpacked if gzip or Godot compressed them, and as UTF-8 if they have the mark of
/// UTF-16. The path "-" is standard input.
class InputFile {
 public:
  static constexpr std::size_t kHeadSize = 1 << 16;

  explicit InputFile(const fs::path& path);
  InputFile(std::string name, std::unique_ptr<ByteSource> source)
      : name_(std::move(name)), source_(std::move(source)) {}

  /// Fills `buffer` unless the file ends first, and returns how much was read.
  std::size_t read(char* buffer, std::size_t size);
  std::size_t append_to(std::string& text, std::size_t size);
  /// The first bytes, up to `size`. Only before the first `read`.
  std::string_view head(std::size_t size = kHeadSize);
  /// How many bytes have been read.
  std::size_t offset() const { return offset_; }
  const std::string& name() const { return name_; }

 private:
  std::string name_;
  std::unique_ptr<ByteSource> source_;
  std::string head_;
  std::size_t offset_ = 0;
};

/// What the file holds, if it starts with the mark of gzip, of Godot's `open_compressed` or of
/// UTF-16.
InputFile unpacked(InputFile file);

/// Bytes that are made from another file's, a block at a time.
class ByteConverter : public ByteSource {
 public:
  std::size_t read(char* buffer, std::size_t size) final;

 protected:
  explicit ByteConverter(InputFile source) : source_(std::move(source)) {}
  /// Makes the next block, which comes empty and may stay so. False at the end.
  virtual bool convert(std::string& block) = 0;

  InputFile source_;

 private:
  std::string block_;
  std::size_t taken_ = 0;
};

/// A text file line by line, without a byte order mark or line ends, in flat memory.
class LineReader {
 public:
  /// Bytes that may be read past a line's end, as simdjson does.
  static constexpr std::size_t kPadding = 64;

  explicit LineReader(const fs::path& path) : file_(path) {}
  explicit LineReader(InputFile file) : file_(std::move(file)) {}

  /// The next line, valid until the next call.
  std::optional<std::string_view> next();
  /// Like `next`, but passes over lines of white space.
  std::optional<std::string_view> next_filled();
  /// Where the latest line stands.
  Place place() const { return {file_.name(), line_}; }
  std::size_t line() const { return line_; }

 private:
  bool fill();

  InputFile file_;
  std::string buffer_;
  std::size_t start_ = 0;
  std::size_t end_ = 0;
  std::size_t line_ = 0;
};

/// The whole of an InputFile.
std::string read_file(const fs::path& path);

/// Writes beside `path` and takes its place on `commit`, so nobody sees half a file. A name that
/// ends in .gz is gzipped. Missing folders are made.
class OutputFile {
 public:
  explicit OutputFile(fs::path path);
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;
  ~OutputFile();

  void write(std::string_view text);
  void commit();

 private:
  [[noreturn]] void fail() const;

  fs::path path_;
  fs::path draft_;
  std::unique_ptr<gzFile_s, CloseGzip> file_;
};

void write_file(const fs::path& path, std::string_view text);

/// Renames a file or a folder, over a file that is there, even while an InputFile reads that.
/// False if there is no `from`.
bool rename_over(const fs::path& from, const fs::path& to);
/// Whether an OutputFile gave this name to its draft.
bool is_draft_name(std::string_view name);
/// Waits until a file's bytes, or a folder's names, would outlast a power failure. What lies in a
/// ScratchFolder need not, and is passed over.
void flush_to_disk(const fs::path& path);

/// gdparity's folder in the user's cache. All that it holds can be made again.
fs::path cache_folder();

/// A new temporary folder that is removed with this object.
class ScratchFolder {
 public:
  ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder();

  const fs::path& path() const { return path_; }

 private:
  fs::path path_;
};

}  // namespace gdparity::inline base
