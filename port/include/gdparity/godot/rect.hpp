// Rect2 and Rect2i. For a negative size the editor logs an error and computes the same results.
#pragma once

#include <array>
#include <cstdint>

#include <gdparity/godot/vector2.hpp>
#include <gdparity/godot/vector2i.hpp>

namespace gd {

enum Side { SIDE_LEFT, SIDE_TOP, SIDE_RIGHT, SIDE_BOTTOM };

namespace detail {

/// `R` is the rectangle type that derives from this, and `V` its vector of two `Stored`s.
template <class R, class V, class Stored>
struct RectBase {
  using Scalar = Argument<Stored>;
  using Given = ConstructorArgument<Stored>;

  constexpr RectBase() = default;
  constexpr RectBase(const V& corner, const V& extent) : position(corner), size(extent) {}
  constexpr RectBase(Given x, Given y, Given width, Given height)
      : position(x, y), size(width, height) {}

  /// The stored floats or int32_ts.
  constexpr std::array<Stored, 4> components() const {
    return {position.x.stored(), position.y.stored(), size.x.stored(), size.y.stored()};
  }

  /// GDScript's property `end`.
  constexpr V get_end() const { return position + size; }
  constexpr void set_end(const V& end) { size = end - position; }

  constexpr V get_center() const { return position + size / 2; }
  constexpr Wide<Stored> get_area() const { return (size * size.y).x; }
  constexpr bool has_area() const { return size.x > 0 && size.y > 0; }

  /// The right and bottom edges are outside.
  constexpr bool has_point(const V& point) const {
    return !(either_less(point, position) || either_at_most(get_end(), point));
  }

  constexpr bool encloses(const R& other) const {
    const V end = get_end();
    const V other_end = other.get_end();
    return position.x <= other.position.x && position.y <= other.position.y &&
           other_end.x <= end.x && other_end.y <= end.y;
  }

  /// Rectangles that only touch do not intersect.
  constexpr bool intersects(const R& other) const {
    return !(either_at_most(other.get_end(), position) ||
             either_at_most(get_end(), other.position));
  }

  constexpr R intersection(const R& other) const {
    return intersects(other) ? between(other.position.max(position), other.get_end().min(get_end()))
                             : R();
  }

  constexpr R merge(const R& other) const {
    return between(other.position.min(position), other.get_end().max(get_end()));
  }

  constexpr R expand(const V& to) const { return between(to.min(position), to.max(get_end())); }

  constexpr R grow_individual(Scalar left, Scalar top, Scalar right, Scalar bottom) const {
    return R(position - V(left, top), size + (V(left, top) + V(right, bottom)));
  }

  constexpr R grow(Scalar amount) const { return grow_individual(amount, amount, amount, amount); }

  constexpr R grow_side(AsInt32 side, Scalar amount) const {
    const auto on = [&](std::int32_t wanted) { return side == wanted ? amount : Scalar(0); };
    return grow_individual(on(SIDE_LEFT), on(SIDE_TOP), on(SIDE_RIGHT), on(SIDE_BOTTOM));
  }

  R abs() const { return R(position + size.min(V()), size.abs()); }

  friend constexpr bool operator==(const R& a, const R& b) {
    return a.components() == b.components();
  }

  V position;
  V size;

 protected:
  static constexpr R between(const V& start, const V& end) { return R(start, end - start); }
  static constexpr bool either_less(const V& a, const V& b) { return a.x < b.x || a.y < b.y; }
  static constexpr bool either_at_most(const V& a, const V& b) { return a.x <= b.x || a.y <= b.y; }
};

}  // namespace detail

struct Rect2i;

/// A `position` and a `size` in float32. More methods: detail::RectBase above.
struct Rect2 : detail::RectBase<Rect2, Vector2, float> {
  using RectBase::RectBase;

  constexpr Rect2(const RectBase<Rect2i, Vector2i, std::int32_t>& rect)
      : Rect2(rect.position, rect.size) {}

  constexpr bool intersects(const Rect2& other, bool include_borders = false) const {
    if (!include_borders) {
      return RectBase::intersects(other);
    }
    return !(either_less(other.get_end(), position) || either_less(get_end(), other.position));
  }

  /// The corner that lies furthest in `direction`.
  constexpr Vector2 get_support(const Vector2& direction) const {
    return {direction.x > 0 ? get_end().x : position.x, direction.y > 0 ? get_end().y : position.y};
  }

  bool is_equal_approx(const Rect2& other) const {
    return position.is_equal_approx(other.position) && size.is_equal_approx(other.size);
  }

  bool is_finite() const { return position.is_finite() && size.is_finite(); }
};

/// A `position` and a `size` in int32. More methods: detail::RectBase above.
struct Rect2i : detail::RectBase<Rect2i, Vector2i, std::int32_t> {
  using RectBase::RectBase;

  constexpr explicit Rect2i(const Rect2& rect)
      : Rect2i(Vector2i(rect.position), Vector2i(rect.size)) {}
};

}  // namespace gd
