#pragma once

#include <functional>

#include "gdparity/driver/engine_types.hpp"
#include "gdparity/protocol/message.hpp"

namespace gdparity::detail {

/// A registered function, with its types erased.
using Probe = std::function<void(const Array& in, gd::GlobalRandom& random, Answer& answer)>;

template <class Parameter>
constexpr bool kIsGenerator = std::same_as<Parameter, gd::GlobalRandom&>;

template <class Parameter>
constexpr bool kIsChangeable = std::is_lvalue_reference_v<Parameter> && !kIsGenerator<Parameter> &&
                               !std::is_const_v<std::remove_reference_t<Parameter>>;

/// Holds one argument for the length of a call.
template <class Parameter>
struct Argument {
  Argument(const Array& in, std::size_t& next, gd::GlobalRandom& /*random*/)
      : index(next++), native(from_value<std::remove_cvref_t<Parameter>>(in[index])) {}

  Parameter&& get() { return static_cast<Parameter&&>(native); }

  void store_if_changeable(Array& args) const {
    if constexpr (kIsChangeable<Parameter>) {
      args[index] = to_value(native);
    }
  }

  std::size_t index;
  std::remove_cvref_t<Parameter> native;
};

template <>
struct Argument<gd::GlobalRandom&> {
  Argument(const Array& /*in*/, std::size_t& /*next*/, gd::GlobalRandom& random) : native(random) {}
  gd::GlobalRandom& get() { return native; }
  void store_if_changeable(Array& /*args*/) const {}

  gd::GlobalRandom& native;
};

void require_arguments(const Array& in, std::size_t wanted);

template <class Function, class Result, class... Parameters>
Probe make_probe(Function function, std::function<Result(Parameters...)>* /*signature*/) {
  return [function](const Array& in, [[maybe_unused]] gd::GlobalRandom& random,
                    Answer& answer) mutable {
    require_arguments(in, (0 + ... + !kIsGenerator<Parameters>));
    const auto call = [&](Argument<Parameters>&&... arguments) {
      if constexpr (std::is_void_v<Result>) {
        function(arguments.get()...);
      } else {
        answer.out = to_value(function(arguments.get()...));
      }
      if constexpr ((kIsChangeable<Parameters> || ...)) {
        answer.args = in;
        (arguments.store_if_changeable(*answer.args), ...);
      }
    };
    // Braces fix the order of evaluation, which a function call leaves to the compiler.
    struct InOrder {
      InOrder(decltype(call)& callee, Argument<Parameters>&&... arguments) {
        callee(std::move(arguments)...);
      }
    };
    [[maybe_unused]] std::size_t next = 0;
    [[maybe_unused]] const InOrder called{call, Argument<Parameters>(in, next, random)...};
  };
}

}  // namespace gdparity::detail
