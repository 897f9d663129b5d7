#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

#include "gdparity/godot/string/digest.hpp"

namespace gdparity::inline base {

inline constexpr std::size_t kShortDigestSize = 16;

/// Hands a file's bytes on piece by piece, as they are on disk.
void each_block(const std::filesystem::path& path,
                const std::function<void(std::string_view)>& take);

/// The SHA-256 of some bytes, in hex.
std::string sha256(std::string_view bytes);
/// The SHA-256 of a file as it is on disk, in hex.
std::string sha256_of_file(const std::filesystem::path& path);
/// The first 64 bits of the SHA-256: enough to notice a change, and short enough to read.
std::string short_digest(std::string_view bytes);

}  // namespace gdparity::inline base
