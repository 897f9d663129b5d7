#pragma once

#include <vector>

#include "base/files.hpp"

// Where a game's functions and their marks stand. It is kept beside the lock, and not in the
// references, since every new comment moves them.
namespace gdparity::inline formats {

inline constexpr std::string_view kFunctionMapName = "gdparity.functions";

struct MappedFunction {
  struct Use {
    std::uint32_t line = 0;
    std::uint32_t mark = 0;  ///< Counted from `first`.
  };

  std::string script;  ///< Its res:// path.
  std::string name;
  std::uint32_t line = 0;
  /// Its marks have `count` numbers from `first` on, which no file keeps.
  std::uint32_t first = 0;
  std::uint32_t count = 0;
  std::vector<Use> statements;
  std::vector<Use> branches;

  std::string id() const { return script + ':' + name; }
};

/// In the order of their marks. A script's functions stand together.
using FunctionMap = std::vector<MappedFunction>;

void write_function_map(const fs::path& file, const FunctionMap& map);
/// Throws if it is missing or damaged.
FunctionMap read_function_map(const fs::path& file);

}  // namespace gdparity::inline formats
