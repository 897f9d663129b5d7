#pragma once

#include <mutex>

#include "compare/c_library.hpp"
#include "runner/session.hpp"

namespace gdparity::runner {

/// Digests of what one side's C library gives for many inputs, by function. Any thread may ask.
class Fingerprints {
 public:
  /// Empty if the driver cannot tell.
  std::string of(Session& session, const std::string& function);
  /// Asks a second driver of the same kind, for a session that is busy with a probe.
  compare::FingerprintOf beside(const Session& busy);

 private:
  std::mutex mutex_;
  std::map<std::string, std::string> known_;
};

}  // namespace gdparity::runner
