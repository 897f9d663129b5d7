// What all vector types share.
#pragma once

#include <array>
#include <compare>
#include <cstdint>

#include <gdparity/godot/comparison.hpp>
#include <gdparity/godot/component.hpp>
#include <gdparity/godot/error.hpp>

namespace gd {
namespace detail {

template <class Stored, int Size>
struct Coordinates;

template <class Stored>
struct Coordinates<Stored, 2> {
  enum Axis { AXIS_X, AXIS_Y };
  using Given = ConstructorArgument<Stored>;

  constexpr Coordinates() = default;
  constexpr Coordinates(Given first, Given second) : x(Stored{first}), y(Stored{second}) {}

  /// The stored floats or int32_ts.
  constexpr std::array<Stored, 2> components() const { return {x.stored(), y.stored()}; }

  Component<Stored> x, y;
};

template <class Stored>
struct Coordinates<Stored, 3> {
  enum Axis { AXIS_X, AXIS_Y, AXIS_Z };
  using Given = ConstructorArgument<Stored>;

  constexpr Coordinates() = default;
  constexpr Coordinates(Given first, Given second, Given third)
      : x(Stored{first}), y(Stored{second}), z(Stored{third}) {}

  /// The stored floats or int32_ts.
  constexpr std::array<Stored, 3> components() const {
    return {x.stored(), y.stored(), z.stored()};
  }

  Component<Stored> x, y, z;
};

template <class Stored>
struct Coordinates<Stored, 4> {
  enum Axis { AXIS_X, AXIS_Y, AXIS_Z, AXIS_W };
  using Given = ConstructorArgument<Stored>;

  constexpr Coordinates() = default;
  constexpr Coordinates(Given first, Given second, Given third, Given fourth)
      : x(Stored{first}), y(Stored{second}), z(Stored{third}), w(Stored{fourth}) {}

  /// The stored floats or int32_ts.
  constexpr std::array<Stored, 4> components() const {
    return {x.stored(), y.stored(), z.stored(), w.stored()};
  }

  Component<Stored> x, y, z, w;
};

/// `V` is the vector type that derives from this.
template <class V, class Stored, int Size>
struct VectorBase : Coordinates<Stored, Size> {
  using Coordinates<Stored, Size>::Coordinates;

  /// gd::Error for an index out of range.
  constexpr Component<Stored>& operator[](AsInt index) { return component_of(*this, index); }
  constexpr const Component<Stored>& operator[](AsInt index) const {
    return component_of(*this, index);
  }

  /// The last of the smallest.
  constexpr std::int64_t min_axis_index() const {
    const auto values = this->components();
    int axis = 0;
    for (int other = 1; other < Size; ++other) {
      // With four components the engine asks the other way round, which shows for NaN.
      const bool stays =
          Size == 4 ? !(values[other] <= values[axis]) : values[axis] < values[other];
      axis = stays ? axis : other;
    }
    return axis;
  }

  /// The first of the largest.
  constexpr std::int64_t max_axis_index() const {
    const auto values = this->components();
    int axis = 0;
    for (int other = 1; other < Size; ++other) {
      axis = values[axis] < values[other] ? other : axis;
    }
    return axis;
  }

  constexpr V sign() const { return each(sign_of<Stored>); }
  constexpr V min(const V& with) const { return each(lesser<Stored>, with); }
  constexpr V max(const V& with) const { return each(greater<Stored>, with); }
  constexpr V clamp(const V& low, const V& high) const { return each(clamped<Stored>, low, high); }

  friend constexpr bool operator==(const V& a, const V& b) {
    return a.components() == b.components();
  }

  /// By x, then y, and so on.
  friend constexpr auto operator<=>(const V& a, const V& b) {
    return a.components() <=> b.components();
  }

  friend constexpr V operator+(const V& v) { return v; }
  friend constexpr V& operator+=(V& a, const V& b) { return a = a + b; }
  friend constexpr V& operator-=(V& a, const V& b) { return a = a - b; }
  friend constexpr V& operator*=(V& a, const V& b) { return a = a * b; }
  friend constexpr V& operator/=(V& a, const V& b) { return a = a / b; }
  friend constexpr V& operator*=(V& v, Number auto factor) { return v = V(v * factor); }
  friend constexpr V& operator/=(V& v, Number auto divisor) { return v = V(v / divisor); }

 protected:
  constexpr const V& self() const { return static_cast<const V&>(*this); }

  static constexpr V filled(Stored value) {
    return VectorBase().each([value](Stored) { return value; });
  }

  /// Applies `function` to each component, along with the same component of the `others`.
  template <class Function, class... Others>
  constexpr V each(Function function, const Others&... others) const {
    const auto x_result = function(this->x.stored(), others.x.stored()...);
    const auto y_result = function(this->y.stored(), others.y.stored()...);
    if constexpr (Size == 2) {
      return V(x_result, y_result);
    } else if constexpr (Size == 3) {
      return V(x_result, y_result, function(this->z.stored(), others.z.stored()...));
    } else {
      return V(x_result, y_result, function(this->z.stored(), others.z.stored()...),
               function(this->w.stored(), others.w.stored()...));
    }
  }

  /// Whether `test` holds for each component, along with the same component of the `others`.
  template <class Test, class... Others>
  constexpr bool all(Test test, const Others&... others) const {
    return each(test, others...) == filled(1);
  }

 private:
  static constexpr auto& component_of(auto& vector, std::int64_t axis) {
    require(axis >= 0 && axis < Size, "vector index out of range");
    if constexpr (Size == 4) {
      if (axis == 3) {
        return vector.w;
      }
    }
    if constexpr (Size >= 3) {
      if (axis == 2) {
        return vector.z;
      }
    }
    return axis == 0 ? vector.x : vector.y;
  }
};

template <class V, class Stored, int Size>
void accept_vector(const VectorBase<V, Stored, Size>&);

}  // namespace detail

/// Vector2, Vector3, Vector4 or one of their integer forms.
template <class V>
concept Vector = requires(V vector) {
  detail::accept_vector(vector);
};

// GDScript's untyped functions, given vectors.

// clang-format off
template <Vector V> V abs(const V& v) { return v.abs(); }
template <Vector V> V sign(const V& v) { return v.sign(); }
template <Vector V> V snapped(const V& v, const V& step) { return v.snapped(step); }
// clang-format on

/// Compares whole vectors with `<`. The method `v.clamp(low, high)` clamps each component.
template <Vector V>
constexpr V clamp(const V& value, const V& low, const V& high) {
  return detail::lesser(high, detail::greater(low, value));
}

}  // namespace gd
