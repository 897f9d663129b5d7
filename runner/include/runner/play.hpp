#pragma once

#include "compare/ticks.hpp"
#include "runner/queries.hpp"

// How every command calls a probe and plays a scenario, on either side.
namespace gdparity::runner {

/// What came of one call.
struct Called {
  const Query& query;
  /// Null unless the driver crashed, hung or wrote garbage. The answer is then an error.
  const Failure* failure = nullptr;
  /// The answer is proved to be the expected one, and was not read. Others may still be the same.
  bool is_as_expected = false;
  Answer answer;
  Reached reached = {};

  /// Uses up the answer.
  Case take_case() { return case_from(query, std::move(answer)); }
};

/// Sends each call of the source, and hands over what came of it, in order.
void call_probe(Session& session, const Session::Source& calls,
                const std::function<Next(Called&)>& take, Blame blame = Blame::kCulprit);

struct CalledTwice {
  std::array<Case, 2> cases;
  /// A crash or a hang that cost it either answer.
  std::optional<Failure> failure;
};

/// Sends the calls to one driver, and then last first to another or to the same.
std::vector<CalledTwice> call_twice(Session& first, Session& second, std::span<const Query> calls);

/// What came of a scenario.
struct Played {
  /// How many requests went well before any did not. From a reset on, that is the first bad tick.
  std::int64_t matched = 0;
  /// The first tick that is not as expected, or that ends in an error.
  std::optional<Example> example;
  /// The error, crash or hang that ended it, even after a difference.
  std::optional<std::string> error;
  std::optional<Failure> failure;
  /// The error only says that the function is not written.
  bool is_absent = false;
  /// It knows the latest commands.
  compare::TickComparer comparer{Rules{}};
};

struct PlayOptions {
  Rules rules;
  /// Sees each answer without an error, and may take its parts. Returns whether to go on.
  std::function<bool(const Query&, Answer&)> each;
  /// Sees each answer with an error. Returns whether to pass over it.
  std::function<bool(const Query&, Answer&)> on_error;
  /// Sees the first answer that differs and those after it, for as long as it returns true.
  std::function<bool(const Query&, const Answer&, Example&)> follow;
  /// Sees what each request ran in a marked Godot, before its answer is looked at.
  std::function<void(const Query&, Reached)> on_reached;
  /// See `Session::play`.
  std::size_t singly_from = SIZE_MAX;
  /// The part of the scenario that has been played already.
  const Played* earlier = nullptr;
};

/// Sends resets, steps and restores, up to the first error or the first answer that differs from
/// what its request expects.
Played play_scenario(Session& session, const Session::Source& ticks, const PlayOptions& options);

}  // namespace gdparity::runner
