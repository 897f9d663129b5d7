#include "pipeline.hpp"

#include <algorithm>

namespace gdparity::runner {
namespace {

// Large enough to make the cost of a file small, and small enough to stay in the cache.
constexpr std::size_t kMostQueries = 4096;
constexpr std::size_t kMostBytes = 512 << 10;
constexpr Seconds kLongestBatch{0.5};

}  // namespace

Pipeline::~Pipeline() {
  if (!sent_.empty() || is_out_of_step_) {
    session_.stop();
  }
}

std::optional<Pipeline::Result> Pipeline::advance() {
  while ((sent_.empty() || (sent_.size() < 2 && sent_count_ < singly_from_ && session_.channel_)) &&
         send_another()) {
  }
  if (sent_.empty()) {
    return std::nullopt;
  }
  spare_ = std::move(sent_.front());
  sent_.pop_front();
  const std::span queries(spare_.queries.data(), spare_.size);
  if (!session_.channel_) {
    return Result{queries, not_started_};
  }
  const auto start = std::chrono::steady_clock::now();
  is_out_of_step_ = true;
  const Channel::Answers& answers = session_.channel_->receive(session_.spec_.timeout);
  is_out_of_step_ = answers.failure.has_value();
  adapt(queries.size(), answers.bytes, std::chrono::steady_clock::now() - start);
  return Result{queries, answers};
}

bool Pipeline::send_another() {
  Batch batch{std::move(spare_.queries)};
  const std::size_t most =
      sent_count_ >= singly_from_ ? 1 : std::min(window_, singly_from_ - sent_count_);
  for (std::size_t bytes = 0; batch.size < most && bytes < kMostBytes; ++batch.size) {
    batch.queries.resize(std::max(batch.queries.size(), batch.size + 1));
    Query& query = batch.queries[batch.size];
    if (!take(query)) {
      break;
    }
    bytes += query.in.size() + query.expected.bytes();
  }
  if (batch.size == 0) {
    return false;
  }
  not_started_.failure = session_.start();
  if (session_.channel_) {
    is_out_of_step_ = true;
    session_.channel_->send({batch.queries.data(), batch.size});
    is_out_of_step_ = false;
  }
  sent_count_ += batch.size;
  sent_.push_back(std::move(batch));
  return true;
}

void Pipeline::adapt(std::size_t answers, std::size_t bytes, Seconds took) {
  const double growth = std::min(static_cast<double>(kMostBytes) / static_cast<double>(bytes + 1),
                                 kLongestBatch / (took + Seconds(1e-9)));
  const auto fitting = static_cast<std::size_t>(growth * static_cast<double>(answers));
  window_ = std::clamp<std::size_t>(std::min(fitting, 4 * window_), 1, kMostQueries);
}

void Pipeline::go_in_batches() {
  singly_from_ = SIZE_MAX;
  window_ = 1;
}

void Pipeline::take_back(std::span<Query> unanswered) {
  const auto put_first = [&](std::span<Query> queries) {
    taken_back_.insert(taken_back_.begin(), std::move_iterator(queries.begin()),
                       std::move_iterator(queries.end()));
  };
  for (; !sent_.empty(); sent_.pop_back()) {
    put_first({sent_.back().queries.data(), sent_.back().size});
  }
  put_first(unanswered);
  session_.stop();
}

bool Pipeline::take(Query& query) {
  if (!taken_back_.empty()) {
    query = std::move(taken_back_.front());
    taken_back_.pop_front();
    return true;
  }
  is_exhausted_ = is_exhausted_ || !next_(query);
  return !is_exhausted_;
}

}  // namespace gdparity::runner
