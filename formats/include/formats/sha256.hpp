#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace gdparity {

/// The SHA-256 of some bytes, in hex.
std::string sha256(std::string_view bytes);
/// The SHA-256 of a file as it is on disk, in hex.
std::string sha256_of_file(const std::filesystem::path& path);
/// The first 64 bits of the SHA-256: enough to notice a change, and short enough to read.
std::string short_digest(std::string_view bytes);

}  // namespace gdparity
