#pragma once

#include <functional>

#include "formats/trace.hpp"
#include "formats/variant_bytes.hpp"

// Our files for a person. Users' text in the output is safe to print.
namespace gdparity::reports {

struct ShowOptions {
  std::optional<std::int64_t> tick;
  /// In milliseconds.
  std::optional<double> time;
  std::optional<double> delay;
  std::optional<double> tick_rate;
  bool deltas = false;
  /// Only this part of a trace's states.
  std::string path;
  /// How many entries of a list are shown; 0 for all.
  std::optional<std::int64_t> limit;
};

using TextSink = std::function<void(std::string_view)>;

/// Dumps and traces are read in flat memory, and to their end, so that damage is never hidden.
/// `name` is what the user calls the file, and `write_deltas` serves `--deltas`.
void show_file(const fs::path& file, const std::string& name, const ShowOptions& options,
               void (*write_deltas)(TraceReader&, const TextSink&), const TextSink& write);

/// The values of a `store_var` file, each under its number.
void show_values(const std::function<std::optional<StoredValue>()>& next, const std::string& name,
                 const ShowOptions& options, const TextSink& write);

}  // namespace gdparity::reports
