#pragma once

#include "runner/queries.hpp"

// The requests that lead to one recorded case or tick. The reader must outlive the source.
namespace gdparity::commands {

/// A probe's cases from `first` to `last`, counted from 1. It throws if the last is excluded.
runner::Session::Source recorded_calls(DumpReader& dump, const std::string& probe,
                                       std::int64_t first, std::int64_t last);

/// Plays up to a tick, from the start or from the reference's state just before it.
runner::Session::Source recorded_ticks(TraceReader& trace, std::int64_t tick, bool restores);

}  // namespace gdparity::commands
