#pragma once

#include "capture/spool.hpp"
#include "formats/reached_marks.hpp"
#include "runner/original.hpp"

namespace gdparity::commands::capturing {

/// One probe's real calls, on their way to being its cases.
struct Sifted {
  const Subject* subject = nullptr;
  std::string function;
  std::vector<RealCall> calls;
  Drops drops = {};
  /// The rest is of those calls, with those that the probe had already.
  MarkSet marks = {};
  bool observes = false;
  bool changes_arguments = false;
};

/// Those of a function's calls that the probe could have made, as its cases.
std::vector<RealCall> calls_for(const Probe& probe, const std::vector<RealCall>& calls,
                                const gdscript::Game& scripts);

/// Replays the calls in both orders, as `record` will, and leaves those that repeat and add
/// something, and hold none of the paths. Returns whether any had a fault.
/// `is_thorough` adds a third run.
bool sift(const runner::Original& original, const std::vector<std::string>& machine_paths,
          bool is_thorough, std::vector<Sifted>& probes);

}  // namespace gdparity::commands::capturing
