#pragma once

#include "runner/session.hpp"

namespace gdparity::runner {

/// Keeps two batches with the driver, so that it works on one while we read the other.
class Pipeline {
 public:
  Pipeline(Session& session, const Session::Source& next) : session_(session), next_(next) {}
  Pipeline(const Pipeline&) = delete;
  Pipeline& operator=(const Pipeline&) = delete;
  ~Pipeline();

  struct Result {
    std::span<Query> queries;
    const Channel::Answers& answers;
  };
  /// The next batch with its answers, valid until the next call; nothing when all are done.
  std::optional<Result> advance();

  /// From the request with this index on, each is sent alone and nothing is sent ahead.
  void go_singly_from(std::size_t index) { singly_from_ = index; }
  /// Back to batches, which start small.
  void go_in_batches();

  /// Kills the driver. These requests, and all that it had not answered, come again first.
  void take_back(std::span<Query> unanswered);
  /// The next request, without sending it.
  bool take(Query& query);
  /// Takes no more requests from the source.
  void close() { is_exhausted_ = true; }

 private:
  struct Batch {
    std::vector<Query> queries;
    std::size_t size = 0;
  };

  bool send_another();
  void adapt(std::size_t answers, std::size_t bytes, Seconds took);

  Session& session_;
  const Session::Source& next_;
  bool is_exhausted_ = false;
  /// Stays set if the channel throws: the next pipeline would get answers that are not its own.
  bool is_out_of_step_ = false;
  std::deque<Query> taken_back_;
  std::deque<Batch> sent_;
  Batch spare_;
  std::size_t sent_count_ = 0;
  std::size_t singly_from_ = SIZE_MAX;
  std::size_t window_ = 128;
  Channel::Answers not_started_;
};

}  // namespace gdparity::runner
