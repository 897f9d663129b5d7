// The x, y or z of a vector.
#pragma once

#include <cstdint>

#include <gdparity/godot/integer.hpp>
#include <gdparity/godot/number.hpp>

namespace gd {

/// Stores 32 bits and reads back as 64, so `v.x * 100` and `v.x += d` compute as in GDScript.
/// A copy made with `auto` narrows too when assigned to: declare a variable `double` or `int64_t`.
template <class Stored>
class Component {
  static constexpr bool kIsInteger = std::integral<Stored>;

 public:
  constexpr Component() = default;

  /// Implicit from an integer to a float component only so that `flag ? v.x : 0` fails to compile.
  /// C++ would otherwise give that expression the type int and drop the fraction.
  template <Number T>
  constexpr explicit(kIsInteger || !Integer<T>) Component(T number)
      : stored_(detail::Argument<Stored>(number)) {}

  constexpr operator detail::Wide<Stored>() const { return stored_; }

  /// The stored float or int32_t.
  constexpr Stored stored() const { return stored_; }

  template <Number T>
  constexpr Component& operator=(T number) {
    stored_ = detail::Argument<Stored>(number);
    return *this;
  }

  template <Number T>
  constexpr Component& operator+=(T number) {
    if constexpr (kIsInteger && Integer<T>) {
      return *this = wrapping_add(stored_, number);
    } else {
      return *this = to_float(stored_) + to_float(number);
    }
  }

  template <Number T>
  constexpr Component& operator-=(T number) {
    if constexpr (kIsInteger && Integer<T>) {
      return *this = wrapping_sub(stored_, number);
    } else {
      return *this = to_float(stored_) - to_float(number);
    }
  }

  template <Number T>
  constexpr Component& operator*=(T number) {
    if constexpr (kIsInteger && Integer<T>) {
      return *this = wrapping_mul(stored_, number);
    } else {
      return *this = to_float(stored_) * to_float(number);
    }
  }

  template <Number T>
  constexpr Component& operator/=(T number) {
    if constexpr (kIsInteger && Integer<T>) {
      return *this = divide(stored_, number);
    } else {
      return *this = to_float(stored_) / to_float(number);
    }
  }

  constexpr Component& operator%=(Integer auto number) requires kIsInteger {
    return *this = modulo(stored_, number);
  }

  constexpr Component& operator&=(Integer auto mask) requires kIsInteger {
    return *this = stored_ & to_int(mask);
  }

  constexpr Component& operator|=(Integer auto mask) requires kIsInteger {
    return *this = stored_ | to_int(mask);
  }

  constexpr Component& operator^=(Integer auto mask) requires kIsInteger {
    return *this = stored_ ^ to_int(mask);
  }

  constexpr Component& operator<<=(Integer auto count) requires kIsInteger {
    return *this = shift_left(stored_, count);
  }

  constexpr Component& operator>>=(Integer auto count) requires kIsInteger {
    return *this = shift_right(stored_, count);
  }

 private:
  Stored stored_ = 0;
};

}  // namespace gd
