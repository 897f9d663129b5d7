#pragma once

#include "base/files.hpp"

// What `--out` may replace. The earlier output goes before the work starts, so that a command
// which cannot finish leaves nothing that could be taken for its result.
namespace gdparity::inline formats {

/// Removes the file if `is_earlier_output`, and throws for any other that holds something.
/// `kind` is like "run file". Devices and pipes are left alone.
void clear_output(const fs::path& path, std::string_view kind,
                  bool (*is_earlier_output)(const fs::path&));

/// By how it starts and ends, so that a report to which a person has added is none.
bool is_report(const fs::path& path);

}  // namespace gdparity::inline formats
