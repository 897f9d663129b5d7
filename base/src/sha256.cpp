#include "base/sha256.hpp"

#include <fstream>

#include "gdparity/protocol/error.hpp"

namespace gdparity::inline base {

void each_block(const std::filesystem::path& path,
                const std::function<void(std::string_view)>& take) {
  std::ifstream file(path, std::ios::binary);
  char block[1 << 16];
  while (file.read(block, sizeof block).gcount() > 0) {
    take({block, static_cast<std::size_t>(file.gcount())});
  }
  if (!file.eof()) {
    throw Error({path.string()}, "cannot read it", "Check the file's permissions.");
  }
}

std::string sha256(std::string_view bytes) { return gd::sha256_text(bytes); }

std::string sha256_of_file(const std::filesystem::path& path) {
  gd::Sha256Context hash;
  each_block(path, [&](std::string_view block) { hash.update(block); });
  return gd::hex_encode(hash.finish());
}

std::string short_digest(std::string_view bytes) {
  return sha256(bytes).substr(0, kShortDigestSize);
}

}  // namespace gdparity::inline base
