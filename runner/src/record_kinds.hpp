#pragma once

#include "runner/recording.hpp"

namespace gdparity {

LockEntry record_probe(Session& session, const Recording& recording, Progress& progress);
LockEntry record_constants(Session& session, const Recording& recording);
LockEntry record_vector(Session& session, const Recording& recording, Progress& progress);

/// Throws `"name" problem. Cure.` at the subject's place.
[[noreturn]] void refuse(const Subject& subject, const std::string& problem,
                         const std::string& cure);

}  // namespace gdparity
