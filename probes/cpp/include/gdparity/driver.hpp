#pragma once

#include <filesystem>
#include <functional>
#include <iosfwd>
#include <map>
#include <memory>
#include <string>

#include "gdparity/driver/probe.hpp"
#include "gdparity/driver/simulation.hpp"
#include "gdparity/driver/variant.hpp"

namespace gdparity {

/// The port's side of the protocol. Register what is ported, then `return driver.run(argc, argv);`.
/// Registering a name again replaces it.
class Driver {
 public:
  Driver();
  ~Driver();

  /// Registers a function or lambda. A `gd::GlobalRandom&` parameter receives the global
  /// generator, seeded as in Godot; other non-const references are reported as changed arguments.
  template <class Function>
  void probe(const std::string& name, Function function) {
    using Signature = decltype(std::function{function});
    add_probe(name, detail::make_probe(std::move(function), static_cast<Signature*>(nullptr)));
  }

  /// Registers a script's constants. An enum's members are named "Element.FIRE".
  void constants(const std::string& name, std::initializer_list<Field> table);

  /// Registers a simulation. Each run gets a new `Adapter`; docs/simulations.md lists its members.
  template <class Adapter>
  void simulation(const std::string& name) {
    simulations_[name] = [](gd::GlobalRandom& random) -> std::unique_ptr<detail::Simulation> {
      return std::make_unique<detail::AdaptedSimulation<Adapter>>(random);
    };
  }

  /// Answers gdparity until it is done. Given a request file as its argument, it prints the
  /// answers to that file instead, which is how one case or tick is run under a debugger.
  int run(int argc, const char* const* argv);

  /// Answers one request. An exception becomes the answer's error.
  Answer answer(const Request& request);

 private:
  using MakeSimulation = std::unique_ptr<detail::Simulation> (*)(gd::GlobalRandom&);

  void add_probe(const std::string& name, detail::Probe probe);
  void answer_file(const std::filesystem::path& requests, std::ostream& answers);
  void dispatch(const Request& request, Answer& answer);
  void call(const Request& request, Answer& answer);
  Value hello() const;
  detail::Simulation& running();

  std::map<std::string, detail::Probe> probes_;
  std::map<std::string, Value> constants_;
  std::map<std::string, MakeSimulation> simulations_;
  /// Requests come in long runs of one name.
  std::map<std::string, detail::Probe>::iterator last_probe_ = probes_.end();
  gd::GlobalRandom random_;
  std::unique_ptr<detail::Simulation> running_;
};

}  // namespace gdparity
