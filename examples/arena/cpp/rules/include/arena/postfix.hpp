#pragma once

#include <span>
#include <stdexcept>
#include <string>
#include <vector>

#include "arena/protocol.hpp"

namespace arena {

/// A mistake in a behaviour script. The original keeps the text in an `error` member.
struct ScriptError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

using Words = std::span<const std::string>;

/// A predicate or an action of a behaviour script: postfix arithmetic on 32-bit integers.
class Postfix {
 public:
  static constexpr Int VARIABLES = 16;
  /// Variables from this one on are the monster's own.
  static constexpr Int FIRST_OWN = 4;
  static constexpr Int MAX_DEPTH = 16;
  using Variables = std::array<Int, VARIABLES>;

  Int highest_variable = 0;

  /// Throws a ScriptError unless the words can run.
  Postfix(Words words, bool is_predicate);

  /// The value of one to nine digits, or -1 for any other word.
  static Int number(std::string_view word);

  /// Returns what a predicate leaves, or 0 for an action.
  Int run(Variables& variables, gd::RandomNumberGenerator& rng) const;

 private:
  struct Instruction {
    Int op;
    Int argument;
  };

  bool append(std::string_view word);

  std::vector<Instruction> code_;
};

}  // namespace arena
