#pragma once

#include <functional>

#include "gdparity/driver/object.hpp"
#include "gdparity/protocol/message.hpp"

namespace gdparity::detail {

/// One call of a probe: hands out its inputs and collects what became of them.
class Call {
 public:
  Call(const Request& request, Answer& answer) : request_(request), answer_(answer) {}

  /// `self` is the first input of a function that takes one more than the request has arguments.
  void expect_inputs(std::size_t count, bool is_member);
  const Value& next_input();
  /// The object that `input` stands for, which must not be null.
  static void* object(const Value& input, const Class& type);
  /// Seeds the generators, now that making the inputs can no longer draw from them.
  void begin();
  void set_result(Value result) { answer_.out = std::move(result); }
  void set_changed(const Value& input, Value now);
  /// Completes the answer.
  void end();

 private:
  void add_objects();

  const Request& request_;
  Answer& answer_;
  const Value* self_ = nullptr;
  std::optional<Value> changed_self_;
  std::vector<std::pair<std::size_t, Value>> changed_arguments_;
  std::size_t next_ = 0;
  std::int64_t seeded_state_ = 0;
};

/// A registered function, with its types erased. A std::function takes longer to compile.
struct Probe {
  void* function;
  void (*destroy)(void* function);
  void (*call)(void* function, Call& call);
};

template <class Parameter>
constexpr bool kIsInput =
    !std::same_as<Parameter, gd::GlobalRandom&> && !std::same_as<Parameter, gd::detail::DrawPlace>;

/// Holds one argument for the length of a call.
template <class Parameter>
struct Argument {
  explicit Argument(Call& call)
      : input(call.next_input()), native(from_value<std::remove_cvref_t<Parameter>>(input)) {}

  Parameter&& get() { return static_cast<Parameter&&>(native); }

  void report([[maybe_unused]] Call& call) const {
    if constexpr (std::is_lvalue_reference_v<Parameter> &&
                  !std::is_const_v<std::remove_reference_t<Parameter>>) {
      call.set_changed(input, to_value(native));
    }
  }

  const Value& input;
  std::remove_cvref_t<Parameter> native;
};

template <Tracked T>
struct Argument<T&> {
  explicit Argument(Call& call)
      : native(
            *static_cast<T*>(Call::object(call.next_input(), class_of<std::remove_const_t<T>>()))) {
  }
  T& get() { return native; }
  void report(Call& /*call*/) const {}

  T& native;
};

template <>
struct Argument<gd::GlobalRandom&> {
  explicit Argument(Call& /*call*/) {}
  static gd::GlobalRandom& get() { return gd::global_random(); }
  void report(Call& /*call*/) const {}
};

/// For one of the library's own draws that is registered as a probe.
template <>
struct Argument<gd::detail::DrawPlace> {
  explicit Argument(Call& /*call*/) {}
  static gd::detail::DrawPlace get() { return {}; }
  void report(Call& /*call*/) const {}
};

template <class Function, class Result, class... Parameters>
struct Caller {
  Caller(Function& function, Call& call, Argument<Parameters>&&... arguments) {
    call.begin();
    if constexpr (std::is_void_v<Result>) {
      apply(function, arguments...);
    } else {
      call.set_result(pass_on<Result>(apply(function, arguments...)));
    }
    (arguments.report(call), ...);
    call.end();
  }

  static Result apply(Function& function, Argument<Parameters>&... arguments) {
    if constexpr (std::is_member_function_pointer_v<Function>) {
      return [&](auto& self, auto&... rest) -> Result {
        return (self.get().*function)(rest.get()...);
      }(arguments...);
    } else {
      return function(arguments.get()...);
    }
  }

  static void run(void* function, Call& call) {
    call.expect_inputs((0 + ... + kIsInput<Parameters>),
                       std::is_member_function_pointer_v<Function>);
    // Braces fix the order of evaluation, which a function call leaves to the compiler.
    [[maybe_unused]] const Caller called{*static_cast<Function*>(function), call,
                                         Argument<Parameters>(call)...};
  }

  static void destroy(void* function) { delete static_cast<Function*>(function); }
};

// Only declared: each gives the Caller of one kind of function.
template <class Function, class Result, class... Parameters>
Caller<Function, Result, Parameters...>* function_caller(Result (*)(Parameters...));
// Most lambdas take this way, since a std::function of each signature is slow to compile.
template <class Function, class Result, class Lambda, class... Parameters>
Caller<Function, Result, Parameters...>* function_caller(Result (Lambda::*)(Parameters...) const);
template <class Function, class Result, class... Parameters>
Caller<Function, Result, Parameters...>* function_caller(std::function<Result(Parameters...)>*);
template <class Self, class Method, class Result, class Owner, class... Parameters>
Caller<Method, Result, std::conditional_t<std::is_void_v<Self>, Owner, Self>&, Parameters...>*
    method_caller(Result (Owner::*)(Parameters...));
template <class Self, class Method, class Result, class Owner, class... Parameters>
Caller<Method, Result, const std::conditional_t<std::is_void_v<Self>, Owner, Self>&, Parameters...>*
method_caller(Result (Owner::*)(Parameters...) const);

template <class Self, class Function>
auto* caller_of([[maybe_unused]] Function& function) {
  if constexpr (std::is_member_function_pointer_v<Function>) {
    return decltype(method_caller<Self, Function>(function)){};
  } else if constexpr (std::is_pointer_v<Function>) {
    return decltype(function_caller<Function>(function)){};
  } else if constexpr (requires { function_caller<Function>(&Function::operator()); }) {
    return decltype(function_caller<Function>(&Function::operator())){};
  } else {
    using Signature = decltype(std::function{function});
    return decltype(function_caller<Function>(static_cast<Signature*>(nullptr))){};
  }
}

template <class Self, class Function>
Probe make_probe(Function function) {
  using Chosen = std::remove_pointer_t<decltype(caller_of<Self>(function))>;
  return {new Function(std::move(function)), Chosen::destroy, Chosen::run};
}

}  // namespace gdparity::detail
