#include "scope.hpp"

// The counterpart of godot/random.gd.
namespace gdparity::engine {
namespace {

using Global = gd::GlobalRandom;
using Rng = gd::RandomNumberGenerator;

/// Registers a call on a seeded generator and on one whose state was set. Both give the result
/// and the state that it leaves.
template <auto Method, class... Inputs>
void add_own(const Scope& scope, const std::string& name) {
  const auto probe = [](Int start, bool as_state, Inputs... inputs) {
    Rng rng(start);
    if (as_state) {
      rng.set_state(start);
    }
    const auto result = std::invoke(Method, rng, inputs...);
    return list(result, rng.get_state());
  };
  scope.add(name, probe);
  scope.add(name + ".state", probe);
}

/// Registers a global call as it comes, and after a seed that was chosen for its state.
template <auto Method, class... Inputs>
void add_global(const Scope& scope, const std::string& name) {
  scope.add(name, [](Global& random, Inputs... inputs) {
    return std::invoke(Method, random, inputs...);
  });
  scope.add(name + ".state", [](Global& random, Int state, Inputs... inputs) {
    random.set_state(state);
    return std::invoke(Method, random, inputs...);
  });
}

}  // namespace

void add_random(Driver& driver) {
  const Scope own(driver, "RandomNumberGenerator");
  add_own<&Rng::randi>(own, "randi");
  add_own<&Rng::randf>(own, "randf");
  add_own<&Rng::randi_range, Int, Int>(own, "randi_range");
  add_own<&Rng::randf_range, double, double>(own, "randf_range");
  add_own<&Rng::randfn, double, double>(own, "randfn");
  add_own<&Rng::rand_weighted<std::vector<double>>, const std::vector<double>&>(own,
                                                                                "rand_weighted");
  own.add("randi_range.float", [](Global& random, double x) {
    return list(Rng(0).randi_range(x, x), random.randi_range(x, x));
  });
  own.add("set_seed", [](Int first, Int second) {
    Rng rng(first);
    rng.randi();
    rng.set_seed(second);
    return rng.get_state();
  });
  own.add("get_seed", [](Int seed, Int state) {
    Rng rng(seed);
    rng.set_state(state);
    rng.randi();
    return rng.get_seed();
  });
  own.add("set_state", [](Int state) {
    Rng rng(0);
    rng.set_state(state);
    return std::array{rng.get_state(), rng.randi(), rng.randi()};
  });
  own.add("get_state", [](Int seed, Int draws) {
    auto pcg = gd::Pcg32{static_cast<std::uint64_t>(Rng(seed).get_state())};
    pcg.advance(draws);
    return pcg.state;
  });

  const Scope global(driver, "global");
  add_global<&Global::randi>(global, "randi");
  add_global<&Global::randf>(global, "randf");
  add_global<&Global::randi_range, Int, Int>(global, "randi_range");
  add_global<&Global::randf_range, double, double>(global, "randf_range");
  add_global<&Global::randfn, double, double>(global, "randfn");
  global.add("seed", [](Global& random, Int base) {
    random.seed(base);
    return random.randi();
  });
  ADD_FUNCTION(global, rand_from_seed);

  const Scope array(driver, "Array");
  array.add("shuffle", [](Global& random, Int size) {
    std::vector<Int> items = range(size);
    random.shuffle(items);
    return items;
  });
  array.add("pick_random",
            [](Global& random, Int size) { return random.pick_random(range(size)); });
}

}  // namespace gdparity::engine
