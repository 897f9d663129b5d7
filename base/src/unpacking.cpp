#include <zlib.h>
#include <zstd.h>

#include <cstring>
#include <vector>

#include "base/files.hpp"

namespace gdparity::inline base {
namespace {

constexpr std::string_view kGzipMark = "\x1F\x8B";
constexpr std::string_view kGodotMark = "GCPF";

/// Reads zlib's and gzip's streams.
struct Inflater : z_stream {
  Inflater() : z_stream{} {
    if (inflateInit2(this, MAX_WBITS + 32) != Z_OK) {
      throw std::bad_alloc();
    }
  }
  Inflater(const Inflater&) = delete;
  Inflater& operator=(const Inflater&) = delete;
  ~Inflater() { inflateEnd(this); }

  void feed(std::string& bytes) {
    next_in = reinterpret_cast<Bytef*>(bytes.data());
    avail_in = static_cast<uInt>(bytes.size());
  }

  /// Shortens `out` to what came.
  int fill(std::string& out) {
    next_out = reinterpret_cast<Bytef*>(out.data());
    avail_out = static_cast<uInt>(out.size());
    const int status = inflate(this, Z_NO_FLUSH);
    out.resize(out.size() - avail_out);
    return status;
  }
};

class Unpacker : public ByteConverter {
 protected:
  using ByteConverter::ByteConverter;

  /// Real recordings pack about 10 to 1; deflate's limit is near 1,000 to 1.
  void refuse_bomb(std::size_t more) {
    unpacked_ += more;
    if (unpacked_ > (std::size_t{64} << 20) && unpacked_ / 400 > source_.offset()) {
      throw Error({source_.name()}, "the file unpacks to more than 400 times its size",
                  "If that is intended, unpack it first.");
    }
  }

  void require(bool holds, std::string_view problem) const {
    if (!holds) {
      throw Error({source_.name()}, std::string(problem), "Copy or write the file again.");
    }
  }

 private:
  std::size_t unpacked_ = 0;
};

/// zlib's own gzread would drop whatever follows the last stream.
class Gunzip : public Unpacker {
 public:
  explicit Gunzip(InputFile file) : Unpacker(std::move(file)) {}

 private:
  bool convert(std::string& block) override {
    if (stream_.avail_in == 0) {
      packed_.clear();
      source_.append_to(packed_, kPackedSize);
      stream_.feed(packed_);
    }
    if (status_ == Z_STREAM_END) {
      if (stream_.avail_in == 0) {
        return false;
      }
      require(*stream_.next_in == kGzipMark[0], "other bytes follow the gzip data");
      inflateReset(&stream_);
    }
    block.resize(InputFile::kHeadSize);
    status_ = stream_.fill(block);
    require(status_ == Z_OK || status_ == Z_STREAM_END, "the gzip data is cut off or damaged");
    refuse_bomb(block.size());
    return true;
  }

  static constexpr std::size_t kPackedSize = 1 << 14;

  Inflater stream_;
  std::string packed_;
  int status_ = Z_OK;
};

/// FastLZ's first level, which no distribution packages: a byte starts a run of literals or a copy.
bool unpack_fastlz(std::string_view packed, std::string& out, std::size_t size) {
  std::size_t at = 0;
  const auto next = [&]() -> std::size_t {
    return at++ < packed.size() ? static_cast<unsigned char>(packed[at - 1]) : 0;
  };
  // Godot pads a shorter block to 16 bytes.
  const std::size_t padded = std::max<std::size_t>(size, 16);
  out.clear();
  while (at < packed.size() && out.size() < padded) {
    const std::size_t code = next();
    if (code < 32) {
      out += packed.substr(at, code + 1);
      at += code + 1;
      continue;
    }
    std::size_t length = code / 32 + 2 + (code / 32 == 7 ? next() : 0);
    const std::size_t distance = code % 32 * 256 + next() + 1;
    if (distance > out.size()) {
      return false;
    }
    for (; length > 0; --length) {
      out += out[out.size() - distance];
    }
  }
  const bool is_whole = at == packed.size() && out.size() == padded;
  out.resize(size);
  return is_whole;
}

/// The mark, the mode, a block's size, the whole size, each block's packed size, the blocks, and
/// the mark again.
class GodotBlocks : public Unpacker {
 public:
  explicit GodotBlocks(InputFile file) : Unpacker(std::move(file)) {
    word();
    mode_ = word();
    block_size_ = word();
    left_ = word();
    require(mode_ <= kGzip && block_size_ > 0 && block_size_ <= kLargestBlock, kDamaged);
    while (packed_sizes_.size() <= left_ / block_size_) {
      packed_sizes_.push_back(word());
    }
  }

 private:
  enum Mode : std::uint8_t { kFastLz, kDeflate, kZstd, kGzip };
  /// Godot writes blocks of 4 KB.
  static constexpr std::uint32_t kLargestBlock = 1 << 20;
  static constexpr std::string_view kDamaged = "Godot's compressed data is cut off or damaged";

  void take(std::size_t size) {
    packed_.clear();
    require(size / 2 <= kLargestBlock && source_.append_to(packed_, size) == size, kDamaged);
  }

  std::uint32_t word() {
    std::uint32_t number = 0;
    take(sizeof number);
    std::memcpy(&number, packed_.data(), sizeof number);
    return number;
  }

  bool convert(std::string& block) override {
    if (next_ == packed_sizes_.size()) {
      return false;
    }
    const std::uint32_t size = std::min(left_, block_size_);
    take(packed_sizes_[next_++]);
    require(unpack(block, size), kDamaged);
    refuse_bomb(size);
    left_ -= size;
    if (next_ == packed_sizes_.size()) {
      take(kGodotMark.size());
      require(packed_ == kGodotMark, kDamaged);
      require(source_.append_to(packed_, 1) == 0, "other bytes follow Godot's compressed data");
    }
    return true;
  }

  bool unpack(std::string& block, std::size_t size) {
    if (mode_ == kFastLz) {
      return unpack_fastlz(packed_, block, size);
    }
    block.resize(size);
    if (mode_ == kZstd) {
      return ZSTD_decompress(block.data(), size, packed_.data(), packed_.size()) == size;
    }
    inflateReset(&stream_);
    stream_.feed(packed_);
    return stream_.fill(block) == Z_STREAM_END && block.size() == size && stream_.avail_in == 0;
  }

  std::uint32_t mode_ = 0;
  std::uint32_t block_size_ = 0;
  std::uint32_t left_ = 0;
  std::vector<std::uint32_t> packed_sizes_;
  std::size_t next_ = 0;
  std::string packed_;
  Inflater stream_;
};

class FromUtf16 : public Unpacker {
 public:
  FromUtf16(InputFile file, bool is_big_endian)
      : Unpacker(std::move(file)), high_(is_big_endian ? 0 : 1) {}

 private:
  bool convert(std::string& block) override {
    constexpr std::string_view kDamaged = "the UTF-16 text is cut off or damaged";
    source_.append_to(block, InputFile::kHeadSize);
    require(block.size() % 2 == 0, kDamaged);
    const auto byte = [&](std::size_t at) { return static_cast<unsigned char>(block[at]); };
    // The second half of a surrogate pair belongs with the first.
    if (!block.empty() && (byte(block.size() - 2 + high_) & 0xFC) == 0xD8) {
      require(source_.append_to(block, 2) == 2, kDamaged);
    }
    std::u16string units(block.size() / 2, u'\0');
    for (std::size_t at = 0; at < block.size(); at += 2) {
      units[at / 2] = static_cast<char16_t>(byte(at + high_) << 8 | byte(at + 1 - high_));
    }
    try {
      // The standard library's one conversion that is neither deprecated nor tied to a locale.
      const std::u8string text = fs::path(units).u8string();
      block.assign(text.begin(), text.end());
    } catch (const std::runtime_error&) {
      require(false, kDamaged);
    }
    return !block.empty();
  }

  /// Which byte of a unit is the high one.
  std::size_t high_;
};

}  // namespace

InputFile unpacked(InputFile file) {
  const std::string name = file.name();
  if (file.head(2).starts_with(kGzipMark)) {
    file = {name, std::make_unique<Gunzip>(std::move(file))};
  }
  if (const std::string_view start = file.head(8);
      start.starts_with(kGodotMark) && start.size() >= 8 && start[7] == '\0') {
    file = {name, std::make_unique<GodotBlocks>(std::move(file))};
  }
  // UTF-32 and some binary files start like little-endian UTF-16, with two zeros after it.
  const std::string_view start = file.head(4);
  if (const bool is_big_endian = start.starts_with("\xFE\xFF");
      is_big_endian || (start.starts_with("\xFF\xFE") && !start.starts_with({"\xFF\xFE\0\0", 4}))) {
    file = {name, std::make_unique<FromUtf16>(std::move(file), is_big_endian)};
  }
  return file;
}

}  // namespace gdparity::inline base
