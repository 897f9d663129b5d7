#include "runner/play.hpp"

namespace gdparity::runner {
namespace {

void note_commands(const Query& query, Played& played) {
  if (query.in != "[]") {
    Answer unread;
    played.comparer.pass(tick_from(query, unread));
  }
}

void note_error(std::int64_t tick, const std::string& message, Played& played) {
  played.error = message;
  if (!played.example) {
    played.example = played.comparer.example_at(tick);
    played.example->status = Status::kErrored;
    played.example->message = message;
  }
}

std::optional<Example> judge_tick(const Query& query, const Answer& actual, Played& played) {
  Answer expected = query.expected.answer();
  if (query.operation == Operation::kRestore) {
    // A game may seed its generator and take its hash anew in each step.
    expected.rng.reset();
    expected.hash.reset();
  }
  Answer beside_state{.rng = actual.rng, .events = actual.events, .hash = actual.hash};
  const Tick tick = tick_from(query, expected);
  return played.comparer.compare(tick, expected.out, tick_from(query, beside_state), actual.out);
}

/// Returns whether to go on.
bool take_tick(const Query& query, const Reply& reply, const PlayOptions& options, Played& played) {
  if (options.on_reached) {
    options.on_reached(query, reply.reached());
  }
  const bool is_sure = !played.example && reply.is_surely(query.expected);
  Answer answer = is_sure && !options.each ? Answer{} : reply.answer();
  if (answer.error && options.on_error && options.on_error(query, answer)) {
    return true;
  }
  if (!played.example && !answer.error && !is_sure && query.expected.is_set()) {
    played.example = judge_tick(query, answer, played);
  } else if (query.expected.is_set()) {
    note_commands(query, played);
  }
  const bool goes_on =
      !played.example || (options.follow && options.follow(query, answer, *played.example));
  if (answer.error) {
    note_error(query.number, *answer.error, played);
    played.is_absent = answer.absent && played.example->status == Status::kErrored;
    return false;
  }
  played.matched += played.example ? 0 : 1;
  return goes_on && (!options.each || options.each(query, answer));
}

}  // namespace

void call_probe(Session& session, const Session::Source& calls,
                const std::function<Next(Called&)>& take, Blame blame) {
  const auto hand_over = [&](const Query& query, const Reply& reply) {
    Called called{query, reply.failure(), reply.is_surely(query.expected)};
    if (!called.is_as_expected) {
      called.answer = reply.answer();
      called.reached = reply.reached();
    }
    return take(called);
  };
  session.call_each(calls, hand_over, blame);
}

std::vector<CalledTwice> call_twice(Session& first, Session& second, std::span<const Query> calls) {
  std::vector<CalledTwice> results(calls.size());
  for (const Order order : {Order::kFirstFirst, Order::kLastFirst}) {
    std::size_t step = 0;
    const auto keep = [&](Called& called) {
      CalledTwice& result = results[index_at(step++, calls.size(), order)];
      result.cases[static_cast<int>(order)] = called.take_case();
      if (called.failure != nullptr && !result.failure) {
        result.failure = *called.failure;
      }
      return called.failure != nullptr ? Next::kCountError : Next::kGoOn;
    };
    call_probe(order == Order::kFirstFirst ? first : second, each_of(calls, order), keep);
  }
  return results;
}

Played play_scenario(Session& session, const Session::Source& ticks, const PlayOptions& options) {
  Played played = options.earlier != nullptr
                      ? *options.earlier
                      : Played{.comparer = compare::TickComparer(options.rules)};
  const auto take = [&](const Query& query, const Reply& reply) {
    return take_tick(query, reply, options, played);
  };
  played.failure = session.play(ticks, take, options.singly_from);
  if (played.failure) {
    note_error(played.matched, played.failure->text(), played);
  }
  return played;
}

}  // namespace gdparity::runner
