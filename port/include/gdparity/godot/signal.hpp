#pragma once

#include <cstdint>
#include <functional>
#include <utility>
#include <vector>

namespace gd {

/// `signal hurt(amount: int)` is `gd::Signal<std::int64_t> hurt`. A copy keeps the connections.
template <class... Arguments>
class Signal {
 public:
  using Handler = std::function<void(const Arguments&...)>;

  /// Returns what `disconnect` takes, since C++ cannot compare functions.
  std::int64_t connect(Handler handler) {
    connections_.push_back({++last_connection_, std::move(handler)});
    return last_connection_;
  }

  void disconnect(std::int64_t connection) {
    std::erase_if(connections_, [&](const Connection& each) { return each.id == connection; });
  }

  /// Calls, in order, the handlers that were connected when it began.
  void emit(const Arguments&... arguments) const {
    if (observer_) {
      observer_(arguments...);
    }
    for (const Connection& each : std::vector<Connection>(connections_)) {
      each.handler(arguments...);
    }
  }

  /// For a driver: the one observer hears each emission before any handler does.
  void observe(Handler observer) { observer_ = std::move(observer); }

 private:
  struct Connection {
    std::int64_t id;
    Handler handler;
  };

  Handler observer_;
  std::vector<Connection> connections_;
  std::int64_t last_connection_ = 0;
};

}  // namespace gd
