#include "gdparity/driver/probe.hpp"
#include "gdparity/protocol/object.hpp"
#include "graph.hpp"
#include "request_paths.hpp"

namespace gdparity::detail {

void Call::expect_inputs(std::size_t count, bool is_member) {
  static const Value new_object = Dictionary{};
  const std::size_t given = request_.in.size();
  if (count == given + 1) {
    self_ = request_.state.is_dictionary() ? request_.state.find(kSelf) : nullptr;
    self_ = self_ == nullptr && is_member ? &new_object : self_;
  }
  const bool lacks_self = is_member && self_ == nullptr && request_.state.is_dictionary() &&
                          request_.state.find(kSelf) != nullptr;
  if (lacks_self || (self_ == nullptr && count != given)) {
    throw Error("the probe has " + std::to_string(given) +
                " inputs, but the port's function takes " +
                std::to_string(count - (is_member ? 1 : 0)));
  }
}

const Value& Call::next_input() {
  const std::size_t index = next_++;
  if (self_ == nullptr) {
    return request_.in[index];
  }
  return index == 0 ? *self_ : request_.in[index - 1];
}

void* Call::object(const Value& input, const Class& type) {
  if (input.is_null()) {
    throw Error("an argument is null, but the port takes a reference to " + std::string(type.name),
                "Take a pointer.");
  }
  return read_shared(input, type).get();
}

void Call::begin() {
  Graph::current().end_inputs();
  if (answer_.draws) {
    answer_.draws->clear();
  }
  gd::seed(request_.seed);
  seeded_state_ = gd::global_random().get_state();
  gd::detail::exchange_seeds(true, request_.seed);
}

void Call::set_changed(const Value& input, Value now) {
  Graph::current().mark_changes(input, now);
  if (&input == self_) {
    changed_self_ = std::move(now);
  } else {
    changed_arguments_.emplace_back(&input - request_.in.data(), std::move(now));
  }
}

void Call::end() {
  if (const std::int64_t state = gd::global_random().get_state(); state != seeded_state_) {
    answer_.rng = state;
  }
  if (!Graph::current().is_empty() || changed_self_) {
    add_objects();
  } else if (!changed_arguments_.empty()) {
    answer_.args = request_.in;
    for (auto& [index, now] : changed_arguments_) {
      (*answer_.args)[index] = std::move(now);
    }
  }
  if (Array signals = Graph::current().take_signals(); !signals.empty()) {
    answer_.signals = std::move(signals);
  }
}

void Call::add_objects() {
  Graph& graph = Graph::current();
  if (request_.state.is_dictionary()) {
    Dictionary state;
    for (const auto& [name, given] : request_.state.as_dictionary()) {
      state.emplace_back(
          name, &given == self_ && changed_self_ ? std::move(*changed_self_) : graph.echo(given));
      graph.expand(state.back().second, step_of(name));
    }
    answer_.state = std::move(state);
  }
  Array args;
  auto changed = changed_arguments_.begin();
  for (std::size_t index = 0; index < request_.in.size(); ++index) {
    const bool is_changed = changed != changed_arguments_.end() && changed->first == index;
    args.push_back(is_changed ? std::move(changed++->second) : graph.echo(request_.in[index]));
    graph.expand(args.back(), std::to_string(index));
  }
  // An unchanged argument is still needed where it holds the full form of an object.
  const auto is_plain = [](const Value& arg) {
    return !arg.is_dictionary() && arg.kind() != Value::Kind::kArray;
  };
  if (args != request_.in || !std::all_of(args.begin(), args.end(), is_plain)) {
    answer_.args = std::move(args);
  }
  graph.expand(answer_.out, std::string(kOut));
}

}  // namespace gdparity::detail
