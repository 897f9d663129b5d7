#pragma once

#include <memory>

#include "gdparity/driver/object.hpp"
#include "gdparity/protocol/message.hpp"

namespace gdparity::detail {

/// A user's adapter, with its type erased.
class Simulation {
 public:
  virtual ~Simulation() = default;
  virtual void reset(std::int64_t seed, const Value& start) = 0;
  virtual Array step(const Array& commands) = 0;
  virtual void restore(const Value& snapshot) = 0;
  /// Fills in the snapshot, the hash and the generator's state.
  virtual void observe(Answer& answer) = 0;

 protected:
  static Value snapshot_fields(void* adapter, const Class& type);
  void restore_fields(const Value& snapshot, void* adapter, const Class& type);

 private:
  /// Keeps alive what the adapter holds by raw pointer.
  std::vector<std::shared_ptr<void>> restored_;
};

template <class Adapter>
class AdaptedSimulation final : public Simulation {
 public:
  explicit AdaptedSimulation(gd::GlobalRandom& random) : random_(random), adapter_(make(random)) {}

  void reset(std::int64_t seed, const Value& start) override { adapter_.reset(seed, start); }

  Array step(const Array& commands) override {
    if constexpr (std::same_as<decltype(adapter_.step(commands)), Array>) {
      return adapter_.step(commands);
    } else {
      return to_value(adapter_.step(commands)).as_array();
    }
  }

  void restore(const Value& snapshot) override {
    if constexpr (requires { adapter_.restore(snapshot); }) {
      adapter_.restore(snapshot);
    } else if constexpr (kFieldsAreState) {
      restore_fields(snapshot, &adapter_, class_of<Adapter>());
    } else {
      throw gd::NotPorted("the adapter has no restore(snapshot)");
    }
  }

  void observe(Answer& answer) override {
    if constexpr (kFieldsAreState) {
      answer.out = snapshot_fields(&adapter_, class_of<Adapter>());
    } else if constexpr (std::convertible_to<decltype(adapter_.snapshot()), Value>) {
      answer.out = adapter_.snapshot();
    } else {
      answer.out = to_value(adapter_.snapshot());
    }
    if constexpr (requires { adapter_.state_hash(); }) {
      answer.hash = to_value(adapter_.state_hash());
    }
    if constexpr (requires { adapter_.generator(); }) {
      answer.rng = adapter_.generator().get_state();
    } else {
      answer.rng = random_.get_state();
    }
  }

 private:
  static constexpr bool kFieldsAreState = Described<Adapter> && !requires(Adapter & adapter) {
    adapter.snapshot();
  };

  static Adapter make([[maybe_unused]] gd::GlobalRandom& random) {
    if constexpr (std::constructible_from<Adapter, gd::GlobalRandom&>) {
      return Adapter(random);
    } else {
      return Adapter();
    }
  }

  gd::GlobalRandom& random_;
  Adapter adapter_;
};

}  // namespace gdparity::detail
