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

  /// Registers a function, lambda or method. A `gd::GlobalRandom&` parameter receives the global
  /// generator, seeded as in Godot; other non-const references are reported as changed arguments.
  /// `probe<Archer>(name, &Archer::hurt)` names the class of an inherited method's object.
  template <class Self = void, class Function>
  void probe(const std::string& name, Function function) {
    add_probe(name, detail::make_probe<Self>(std::move(function)));
  }

  /// Registers an autoload, or a struct of a class's static variables. Before each case it is put
  /// back to what it is now, and then takes the case's fields.
  template <class T>
  void global(const std::string& name, T& object) {
    globals_[name] = {name, &object, &detail::class_of<T>(),
                      [&object, start = object] { object = start; }};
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
  struct Registered {
    std::shared_ptr<void> function;
    void (*call)(void* function, detail::Call& call);
  };
  struct Global {
    Value name;
    void* object;
    const detail::Class* type;
    std::function<void()> reset;
  };

  void add_probe(const std::string& name, detail::Probe probe);
  void answer_file(const std::filesystem::path& requests, std::ostream& answers);
  void dispatch(const Request& request, Answer& answer);
  void call(const Request& request, Answer& answer);
  void simulate(const Request& request, Answer& answer);
  void set_globals(const Value& state);
  Value hello() const;
  detail::Simulation& running();

  std::map<std::string, Registered> probes_;
  std::map<std::string, Value> constants_;
  std::map<std::string, MakeSimulation> simulations_;
  /// Requests come in long runs of one name.
  std::map<std::string, Registered>::iterator last_probe_ = probes_.end();
  std::map<std::string, Global> globals_;
  /// The last seed that the running simulation's generators took.
  std::int64_t last_seed_ = 0;
  std::unique_ptr<detail::Simulation> running_;
};

}  // namespace gdparity
