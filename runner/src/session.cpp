#include "runner/session.hpp"

#include <algorithm>

#include "base/lists.hpp"
#include "gdparity/protocol/value_json.hpp"
#include "pipeline.hpp"

namespace gdparity::runner {
namespace {

using Take = std::function<Next(const Query&, const Reply&)>;

/// Hands replies on, and stops trying after too many errors in a row.
class Delivery {
 public:
  explicit Delivery(const Take& take) : take_(take) {}

  void operator()(const Query& query, const Reply& reply) {
    static const Failure not_tried{"not tried, after ten errors in a row"};
    if (has_given_up()) {
      take_(query, Reply(not_tried));
    } else if (!is_stopped) {
      const Next next = take_(query, reply);
      errors_ = next == Next::kCountError ? errors_ + 1 : 0;
      is_stopped = next == Next::kStop;
    }
  }
  bool has_given_up() const { return errors_ >= kMostErrorsInARow; }

  bool is_stopped = false;

 private:
  const Take& take_;
  int errors_ = 0;
};

/// Sends the next `suspects` requests one by one, until one of them fails again.
void find_culprit(Pipeline& pipeline, const Wire& wire, std::size_t suspects, Failure failure,
                  Delivery& deliver) {
  std::vector<std::pair<Query, std::string>> innocent;
  std::optional<Query> culprit;
  pipeline.go_singly_from(0);
  while (innocent.size() < suspects && !culprit) {
    const Pipeline::Result result = pipeline.advance().value();
    if (!result.answers.failure && result.answers.frames.empty()) {
      pipeline.take_back(result.queries);
    } else if (result.answers.failure) {
      culprit = result.queries.front();
      failure = *result.answers.failure;
      pipeline.take_back({});
    } else {
      innocent.emplace_back(result.queries.front(), result.answers.frames.front());
    }
  }
  if (!culprit) {
    failure.what += ", on this case or a later one, but not when they were sent one by one";
  }
  for (const auto& [query, frame] : innocent) {
    const bool is_blamed = !culprit && &query == &innocent.front().first;
    deliver(query, is_blamed ? Reply(failure) : Reply(wire, frame));
  }
  if (culprit) {
    deliver(*culprit, Reply(failure));
  }
}

}  // namespace

bool Reply::is_surely(const Expectation& expected) const {
  constexpr std::size_t kIdStart = sizeof "{\"id\":" - 1;
  if (wire_ != &kPortWire || !frame_.starts_with("{\"id\":")) {
    return false;
  }
  std::string_view rest = frame_.substr(kIdStart);
  while (rest.front() >= '0' && rest.front() <= '9') {
    rest.remove_prefix(1);
  }
  rest.remove_suffix(rest.ends_with("\r\n") ? 2 : 1);
  return rest == expected.spelled_;
}

Answer Reply::answer() const {
  if (failure_ != nullptr) {
    return {.error = failure_->text()};
  }
  try {
    return wire_->decode(frame_);
  } catch (const Error& error) {
    return {.error = (wire_ == &kPortWire ? "the answer cannot be read: " : "") +
                     std::string(error.what())};
  }
}

std::optional<Failure> Session::start() {
  if (channel_) {
    return std::nullopt;
  }
  auto channel = std::make_unique<Channel>(spec_);
  const Query query{Operation::kHello};
  channel->send({&query, 1});
  const Channel::Answers& answers = channel->receive(spec_.timeout * kStartAllowance);
  if (answers.failure) {
    return answers.failure;
  }
  try {
    const Answer answer = spec_.wire->decode(answers.frames.front());
    if (answer.error) {
      throw Error(*answer.error);
    }
    if (answer.out["protocol"].as_int() != kProtocolVersion) {
      throw Error(fmt::format("it speaks protocol {}, not {}", answer.out["protocol"].as_int(),
                              kProtocolVersion));
    }
    for (const char* list : {"probes", "constants", "simulations"}) {
      offered_[list] =
          list_of<std::string>(answer.out.get(list, Array{}).as_array(), &Value::as_text);
      std::ranges::sort(offered_[list]);
    }
    hello_ = answer.out;
  } catch (const Error& error) {
    return Failure{fmt::format("{} gave a wrong answer to hello: {}", spec_.title, error.what())};
  }
  channel_ = std::move(channel);
  return std::nullopt;
}

bool Session::offers(std::string_view list, const std::string& name) const {
  const auto names = offered_.find(list);
  return names != offered_.end() && std::ranges::binary_search(names->second, name);
}

Answer Session::ask(Operation operation, const std::string& name, const Array& in,
                    std::int64_t seed) {
  Answer answer;
  bool is_sent = false;
  const std::optional<Failure> failure = play(
      [&](Query& query) {
        query = {operation, name, seed, to_json(in)};
        return !std::exchange(is_sent, true);
      },
      [&](const Query& /*query*/, const Reply& reply) {
        answer = reply.answer();
        return true;
      });
  return failure ? Reply(*failure).answer() : answer;
}

void Session::call_each(const Source& next, const Take& take, Blame blame) {
  if (channel_ && channel_->needs_restart()) {
    stop();
  }
  Pipeline pipeline(*this, next);
  Delivery deliver(take);
  while (const std::optional<Pipeline::Result> result = pipeline.advance()) {
    const std::size_t answered = result->answers.frames.size();
    for (std::size_t index = 0; index < answered; ++index) {
      deliver(result->queries[index], Reply(*spec_.wire, result->answers.frames[index]));
    }
    if (const std::optional<Failure> failure = result->answers.failure) {
      const bool is_blamed = result->queries.size() == 1 || blame == Blame::kFirstUnanswered;
      const std::size_t blamed = std::min(answered, result->queries.size() - 1);
      if (is_blamed) {
        deliver(result->queries[blamed], Reply(*failure));
      }
      pipeline.take_back(result->queries.subspan(is_blamed ? blamed + 1 : answered));
      if (!is_blamed && !deliver.has_given_up() && !deliver.is_stopped) {
        find_culprit(pipeline, *spec_.wire, result->queries.size() - answered, *failure, deliver);
      }
      if (deliver.is_stopped) {
        return;
      }
      pipeline.go_in_batches();
    } else if (answered < result->queries.size()) {
      // The driver has asked for a new start, and left the rest to that.
      pipeline.take_back(result->queries.subspan(answered));
      if (deliver.is_stopped) {
        return;
      }
    }
    if (deliver.is_stopped) {
      pipeline.close();
    }
    if (deliver.has_given_up()) {
      pipeline.take_back({});
      for (Query query; pipeline.take(query);) {
        deliver(query, Reply(Failure{}));
      }
    }
  }
}

std::optional<Failure> Session::play(const Source& next,
                                     const std::function<bool(const Query&, const Reply&)>& take,
                                     std::size_t singly_from) {
  bool is_first = true;
  const Source next_on_fresh_driver = [&](Query& query) {
    const bool has_next = next(query);
    const bool is_apart =
        query.operation != Operation::kStep && query.operation != Operation::kRestore;
    if (std::exchange(is_first, false) && is_apart && channel_ && channel_->needs_restart()) {
      stop();
    }
    return has_next;
  };
  Pipeline pipeline(*this, next_on_fresh_driver);
  pipeline.go_singly_from(singly_from);
  bool is_wanted = true;
  while (const std::optional<Pipeline::Result> result = pipeline.advance()) {
    for (std::size_t index = 0; is_wanted && index < result->answers.frames.size(); ++index) {
      is_wanted = take(result->queries[index], Reply(*spec_.wire, result->answers.frames[index]));
    }
    if (!is_wanted) {
      pipeline.close();
    }
    if (std::optional<Failure> failure = result->answers.failure) {
      stop();
      return is_wanted ? failure : std::nullopt;
    }
  }
  return std::nullopt;
}

std::optional<Failure> Session::finish() {
  return channel_ ? std::exchange(channel_, nullptr)->finish() : std::nullopt;
}

}  // namespace gdparity::runner
