#pragma once

#include <mutex>

#include "runner/session.hpp"

namespace gdparity::runner {

/// Gives one side's fingerprint of a function.
using FingerprintOf = std::function<std::string(const std::string& function)>;

/// Digests of what one side's C library gives for many inputs, by function. Any thread may ask.
class Fingerprints {
 public:
  /// Empty if the driver cannot tell.
  std::string of(Session& session, const std::string& function);
  /// Asks a second driver of the same kind, for a session that is busy with a probe.
  FingerprintOf beside(const Session& busy);

 private:
  std::mutex mutex_;
  std::map<std::string, std::string> known_;
};

}  // namespace gdparity::runner
