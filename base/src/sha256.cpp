#include "base/sha256.hpp"

#include <fmt/format.h>
#include <openssl/evp.h>

#include <array>
#include <fstream>

#include "gdparity/protocol/error.hpp"

namespace gdparity::inline base {
namespace {

void check_openssl(int status) {
  if (status != 1) {
    throw Error("OpenSSL cannot compute SHA-256");
  }
}

}  // namespace

Sha256::Sha256() : context_(EVP_MD_CTX_new(), EVP_MD_CTX_free) {
  check_openssl(EVP_DigestInit_ex(context_.get(), EVP_sha256(), nullptr));
}

void Sha256::add(std::string_view bytes) {
  check_openssl(EVP_DigestUpdate(context_.get(), bytes.data(), bytes.size()));
}

std::string Sha256::hex() {
  std::array<unsigned char, 32> digest{};
  check_openssl(EVP_DigestFinal_ex(context_.get(), digest.data(), nullptr));
  return fmt::format("{:02x}", fmt::join(digest, ""));
}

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

std::string sha256(std::string_view bytes) {
  Sha256 hash;
  hash.add(bytes);
  return hash.hex();
}

std::string sha256_of_file(const std::filesystem::path& path) {
  Sha256 hash;
  each_block(path, [&](std::string_view block) { hash.add(block); });
  return hash.hex();
}

std::string short_digest(std::string_view bytes) {
  return sha256(bytes).substr(0, kShortDigestSize);
}

}  // namespace gdparity::inline base
