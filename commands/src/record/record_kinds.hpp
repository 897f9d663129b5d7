#pragma once

#include "record/recording.hpp"

namespace gdparity::commands {

LockEntry record_probe(runner::Session& session, const Recording& recording, Progress& progress);
LockEntry record_constants(runner::Session& session, const Recording& recording);
LockEntry record_vector(runner::Session& session, const Recording& recording, Progress& progress);

/// Throws `"name" problem. Cure.` at the subject's place.
[[noreturn]] void refuse(const Subject& subject, const std::string& problem,
                         const std::string& cure);

}  // namespace gdparity::commands
