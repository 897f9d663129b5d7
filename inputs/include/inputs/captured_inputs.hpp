#pragma once

#include "inputs/mutator.hpp"

namespace gdparity::inputs {

/// A probe's captured calls as they are, and then endless small changes of them.
class CapturedInputs {
 public:
  /// Godot must have completed the probe.
  CapturedInputs(const Probe& probe, std::uint64_t seed);

  /// Whether the case with this number, counted from 0, is to be one of these.
  bool has_turn(std::int64_t number) const;
  ChosenCase next_case();

 private:
  const Probe& probe_;
  std::vector<ChosenCase> calls_;
  Mutator mutator_;
  std::size_t given_ = 0;
};

}  // namespace gdparity::inputs
