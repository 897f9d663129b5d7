#pragma once

#include <functional>
#include <numeric>
#include <string>

#include "gdparity/driver.hpp"

namespace gdparity::engine {

using Int = std::int64_t;

/// What a script passes for a parameter, so that the library does the narrowing and not the kit.
template <class Parameter>
struct Passed {
  using Type = Parameter;
};

template <class Stored>
struct Passed<gd::detail::Argument<Stored>> {
  using Type = gd::detail::Wide<Stored>;
};

/// Registers the probes of one class. Everything is passed on as a pointer, so that the kit is
/// compiled once for each signature and not once for each probe.
class Scope {
 public:
  Scope(Driver& driver, std::string_view name) : driver_(driver), prefix_(name) {}

  template <class Result, class... Parameters>
  void add(std::string_view name, Result (*function)(Parameters...)) const {
    if constexpr ((std::same_as<Parameters, typename Passed<Parameters>::Type> && ...)) {
      driver_.probe(full(name), function);
    } else {
      driver_.probe(full(name), [function](typename Passed<Parameters>::Type... arguments) {
        return function(arguments...);
      });
    }
  }

  template <class Lambda>
  requires std::is_class_v<Lambda>
  void add(std::string_view name, Lambda lambda) const { add(name, +lambda); }

  /// `Method` is called on the first input, which is a `Self`.
  template <class Self, auto Method>
  void method(std::string_view name) const {
    add(name, as_function<Self, Method>(Method));
  }

 private:
  template <class Self, auto Method, class Result, class Base, class... Parameters>
  static auto as_function(Result (Base::* /*signature*/)(Parameters...) const) {
    return +[](Self self, typename Passed<std::remove_cvref_t<Parameters>>::Type... arguments) {
      return (static_cast<const Base&>(self).*Method)(arguments...);
    };
  }

  std::string full(std::string_view name) const { return prefix_ + "." + std::string(name); }

  Driver& driver_;
  std::string prefix_;
};

/// GDScript's array literal.
template <class... Elements>
Value list(const Elements&... elements) {
  Array values;
  (values.push_back(to_value(elements)), ...);
  return values;
}

/// GDScript's `range(size)`.
inline std::vector<Int> range(Int size) {
  std::vector<Int> items(size);
  std::iota(items.begin(), items.end(), 0);
  return items;
}

void add_random(Driver& driver);
void add_noise(Driver& driver);
void add_graphs(Driver& driver);
void add_grids(Driver& driver);
void add_tiles(Driver& driver);
void add_gradients(Driver& driver);
void add_enums(Driver& driver);
void add_scalars(Driver& driver);
void add_vectors(Driver& driver);
void add_shapes(Driver& driver);
void add_space_values(Driver& driver);
void add_rotations(Driver& driver);
void add_geometry(Driver& driver);
void add_curves(Driver& driver);
void add_containers(Driver& driver);
void add_text(Driver& driver);
void add_strings(Driver& driver);
void add_encodings(Driver& driver);

}  // namespace gdparity::engine

// A probe has the name of the function that it calls, and these spell it once for both.
#define ADD_FUNCTION(scope, name) (scope).add(#name, gd::name)
#define ADD_METHOD(scope, Self, name) (scope).template method<Self, &Self::name>(#name)
