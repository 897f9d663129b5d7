#pragma once

#include "base/progress.hpp"
#include "formats/lock.hpp"
#include "runner/fingerprint.hpp"

// Writes what one driver does for one probe, table or scenario.
namespace gdparity::commands {

struct Recording {
  const Project& project;
  const Subject& subject;
  fs::path file;
  /// The header's "source".
  Value source = Dictionary{};
  /// An earlier recording whose inputs are sent again; without one, the project's are.
  fs::path inputs_from;
  /// For a scenario that has no seed.
  std::optional<std::int64_t> seed;
  /// Sends a probe's cases last first, to show state that is kept between them.
  bool backwards = false;
};

/// Returns the lock entry's name, size and notes. What cannot be a reference throws.
LockEntry record_subject(runner::Session& session, const Recording& recording, Progress& progress);

/// How many requests it takes, for progress and for sharing out work.
std::uint64_t work_of(const Subject& subject);

/// The first way in which two recordings of a subject differ, whatever their headers say.
std::optional<std::string> first_difference(const Subject& subject, const fs::path& before,
                                            const fs::path& now);

}  // namespace gdparity::commands
