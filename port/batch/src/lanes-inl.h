// The names of <gdparity/portable/lane.hpp> for a vector of doubles, and the kernels built on them.
#if defined(GDPARITY_LANES_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef GDPARITY_LANES_INL_H
#undef GDPARITY_LANES_INL_H
#else
#define GDPARITY_LANES_INL_H
#endif

#include <hwy/highway.h>

#include <gdparity/portable/kernels.hpp>

HWY_BEFORE_NAMESPACE();
namespace gd::portable::detail::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Doubles = hn::ScalableTag<double>;
using Words = hn::RebindToUnsigned<Doubles>;
constexpr std::size_t kWidth = hn::MaxLanes(Doubles());
constexpr std::size_t kLanes = 2 * kWidth;
constexpr bool kFused = HWY_NATIVE_FMA != 0;

// A kernel is one long chain of dependent steps. Two vectors, taking each step in turn, keep the
// processor busy where one would wait. Unlike Highway's own, these also convert from a constant.
template <class Tag>
struct Lanes {
  HWY_INLINE Lanes(hn::Vec<Tag> first, hn::Vec<Tag> second) : front(first), back(second) {}
  HWY_INLINE Lanes(hn::TFromD<Tag> each) : front(hn::Set(Tag(), each)), back(front) {}
  hn::Vec<Tag> front;
  hn::Vec<Tag> back;
};

using Real = Lanes<Doubles>;
using Bits = Lanes<Words>;

struct Mask {
  hn::Mask<Doubles> front;
  hn::Mask<Doubles> back;
};

struct Pair {
  Real high;
  Real low;
};

#define GDPARITY_LIFT(Result, name, Operand, operation)                      \
  HWY_INLINE Result name(Operand a, Operand b) {                             \
    return {hn::operation(a.front, b.front), hn::operation(a.back, b.back)}; \
  }
GDPARITY_LIFT(Real, operator+, Real, Add)
GDPARITY_LIFT(Real, operator-, Real, Sub)
GDPARITY_LIFT(Real, operator*, Real, Mul)
GDPARITY_LIFT(Real, operator/, Real, Div)
GDPARITY_LIFT(Real, smaller, Real, Min)
GDPARITY_LIFT(Real, larger, Real, Max)
GDPARITY_LIFT(Real, with_sign, Real, CopySignToAbs)
GDPARITY_LIFT(Mask, operator<, Real, Lt)
GDPARITY_LIFT(Mask, operator<=, Real, Le)
GDPARITY_LIFT(Mask, operator==, Real, Eq)
GDPARITY_LIFT(Bits, operator+, Bits, Add)
GDPARITY_LIFT(Bits, operator-, Bits, Sub)
GDPARITY_LIFT(Bits, operator&, Bits, And)
GDPARITY_LIFT(Bits, operator^, Bits, Xor)
GDPARITY_LIFT(Mask, both, Mask, And)
GDPARITY_LIFT(Mask, either, Mask, Or)
#undef GDPARITY_LIFT

HWY_INLINE Real operator-(Real x) { return {hn::Neg(x.front), hn::Neg(x.back)}; }
HWY_INLINE Real magnitude(Real x) { return {hn::Abs(x.front), hn::Abs(x.back)}; }
HWY_INLINE Real square_root(Real x) { return {hn::Sqrt(x.front), hn::Sqrt(x.back)}; }
HWY_INLINE Real sign_of(Real x) { return with_sign(1.0, x); }

HWY_INLINE Real mul_add(Real a, Real b, Real c) {
  return {hn::MulAdd(a.front, b.front, c.front), hn::MulAdd(a.back, b.back, c.back)};
}

HWY_INLINE Bits operator<<(Bits a, int count) {
  return {hn::ShiftLeftSame(a.front, count), hn::ShiftLeftSame(a.back, count)};
}

HWY_INLINE Bits operator>>(Bits a, int count) {
  return {hn::ShiftRightSame(a.front, count), hn::ShiftRightSame(a.back, count)};
}

HWY_INLINE Bits to_bits(Real x) {
  return {hn::BitCast(Words(), x.front), hn::BitCast(Words(), x.back)};
}

HWY_INLINE Real from_bits(Bits bits) {
  return {hn::BitCast(Doubles(), bits.front), hn::BitCast(Doubles(), bits.back)};
}

HWY_INLINE Mask any_set(Bits bits, Bits wanted) {
  const Bits common = bits & wanted;
  return {hn::RebindMask(Doubles(), hn::Ne(common.front, hn::Zero(Words()))),
          hn::RebindMask(Doubles(), hn::Ne(common.back, hn::Zero(Words())))};
}

HWY_INLINE Mask is_positive_normal(Real x) {
  return both(Real(0x1p-1022) <= x, x <= std::numeric_limits<double>::max());
}

#if HWY_TARGET != HWY_SCALAR
// The table's rows at every other index, side by side.
template <class Tag>
HWY_INLINE hn::Vec<Tag> alternate_rows(Tag tag, const double (*table)[2],
                                       const std::uint64_t* row) {
  constexpr std::size_t kCount = hn::MaxLanes(Tag());
  if constexpr (kCount <= 2) {
    return hn::LoadU(tag, table[*row]);
  } else {
    const hn::Half<Tag> half;
    return hn::Combine(tag, alternate_rows(half, table, row + kCount / 2),
                       alternate_rows(half, table, row));
  }
}
#endif

// Loading whole rows and transposing them takes half the time of two gathers.
HWY_INLINE Pair look_up(const double (*table)[2], Bits row) {
  alignas(64) std::uint64_t rows[kLanes];
  hn::Store(row.front, Words(), rows);
  hn::Store(row.back, Words(), rows + kWidth);
#if HWY_TARGET == HWY_SCALAR
  return {{hn::Set(Doubles(), table[rows[0]][0]), hn::Set(Doubles(), table[rows[1]][0])},
          {hn::Set(Doubles(), table[rows[0]][1]), hn::Set(Doubles(), table[rows[1]][1])}};
#else
  const Doubles tag;
  __asm__("" : "+m"(rows));
  const Real even = {alternate_rows(tag, table, rows), alternate_rows(tag, table, rows + kWidth)};
  const Real odd = {alternate_rows(tag, table, rows + 1),
                    alternate_rows(tag, table, rows + kWidth + 1)};
  return {{hn::InterleaveLower(tag, even.front, odd.front),
           hn::InterleaveLower(tag, even.back, odd.back)},
          {hn::InterleaveUpper(tag, even.front, odd.front),
           hn::InterleaveUpper(tag, even.back, odd.back)}};
#endif
}

#include <gdparity/portable/kernels-inl.hpp>

}  // namespace gd::portable::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
