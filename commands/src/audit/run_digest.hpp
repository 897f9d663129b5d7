#pragma once

#include "formats/dump.hpp"
#include "gdparity/protocol/message.hpp"

namespace gdparity::commands {

/// Equal for two runs that went the same way, even if a hash map spelled their keys in two orders.
class RunDigest {
 public:
  explicit RunDigest(Rules rules) : rules_(rules) {}

  void add(const Answer& tick);
  std::uint64_t value() const { return value_; }

 private:
  Rules rules_;
  std::uint64_t value_ = 0;
};

}  // namespace gdparity::commands
