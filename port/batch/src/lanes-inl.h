// The names of <gdparity/portable/lane.hpp> for a vector of doubles, and the kernels built on them.
#if defined(GDPARITY_LANES_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef GDPARITY_LANES_INL_H
#undef GDPARITY_LANES_INL_H
#else
#define GDPARITY_LANES_INL_H
#endif

#include <hwy/highway.h>

#include <gdparity/portable/kernels.hpp>

#define GDPARITY_EACH_PART GDPARITY_UNROLL for (std::size_t i = 0; i < kParts; ++i)

HWY_BEFORE_NAMESPACE();
namespace gd::portable::detail::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Doubles = hn::ScalableTag<double>;
using Words = hn::RebindToUnsigned<Doubles>;
using Integers = hn::RebindToSigned<Doubles>;
constexpr bool kFused = HWY_NATIVE_FMA != 0;

// A kernel is one long chain of dependent steps. Several vectors, taking each step in turn, keep
// the processor busy where one would wait.
constexpr std::size_t kParts = HWY_MAX_BYTES == 64 ? 2 : 4;
constexpr std::size_t kWidth = hn::MaxLanes(Doubles());
constexpr std::size_t kLanes = kParts * kWidth;

template <class Tag>
struct Lanes {
  Lanes() = default;
  /// The kernels rely on this conversion, which Highway's own vectors lack.
  HWY_INLINE Lanes(hn::TFromD<Tag> constant) {
    GDPARITY_EACH_PART { part[i] = hn::Set(Tag(), constant); }
  }
  /// g++ would copy the whole array through memory, eight bytes at a time. Not HWY_INLINE, as the
  /// implicit constructors that call it are compiled for the baseline processor.
  Lanes(const Lanes& other) { *this = other; }
  HWY_INLINE Lanes& operator=(const Lanes& other) {
    GDPARITY_EACH_PART { part[i] = other.part[i]; }
    return *this;
  }
  hn::Vec<Tag> part[kParts];
};

using Real = Lanes<Doubles>;
using Bits = Lanes<Words>;

struct Mask {
  hn::Mask<Doubles> part[kParts];
};

struct Pair {
  Real high;
  Real low;
};

#define GDPARITY_LIFT(Result, signature, expression)    \
  HWY_INLINE Result signature {                         \
    Result result;                                      \
    GDPARITY_EACH_PART { result.part[i] = expression; } \
    return result;                                      \
  }
GDPARITY_LIFT(Real, operator+(Real a, Real b), hn::Add(a.part[i], b.part[i]))
GDPARITY_LIFT(Real, operator-(Real a, Real b), hn::Sub(a.part[i], b.part[i]))
GDPARITY_LIFT(Real, operator*(Real a, Real b), hn::Mul(a.part[i], b.part[i]))
GDPARITY_LIFT(Real, operator/(Real a, Real b), hn::Div(a.part[i], b.part[i]))
GDPARITY_LIFT(Real, smaller(Real a, Real b), hn::Min(a.part[i], b.part[i]))
GDPARITY_LIFT(Real, larger(Real a, Real b), hn::Max(a.part[i], b.part[i]))
GDPARITY_LIFT(Mask, operator<(Real a, Real b), hn::Lt(a.part[i], b.part[i]))
GDPARITY_LIFT(Mask, operator<=(Real a, Real b), hn::Le(a.part[i], b.part[i]))
GDPARITY_LIFT(Mask, operator==(Real a, Real b), hn::Eq(a.part[i], b.part[i]))
GDPARITY_LIFT(Bits, operator+(Bits a, Bits b), hn::Add(a.part[i], b.part[i]))
GDPARITY_LIFT(Bits, operator-(Bits a, Bits b), hn::Sub(a.part[i], b.part[i]))
GDPARITY_LIFT(Bits, operator&(Bits a, Bits b), hn::And(a.part[i], b.part[i]))
GDPARITY_LIFT(Bits, operator^(Bits a, Bits b), hn::Xor(a.part[i], b.part[i]))
GDPARITY_LIFT(Mask, both(Mask a, Mask b), hn::And(a.part[i], b.part[i]))
GDPARITY_LIFT(Mask, either(Mask a, Mask b), hn::Or(a.part[i], b.part[i]))
GDPARITY_LIFT(Real, operator-(Real x), hn::Neg(x.part[i]))
GDPARITY_LIFT(Real, magnitude(Real x), hn::Abs(x.part[i]))
GDPARITY_LIFT(Real, square_root(Real x), hn::Sqrt(x.part[i]))
GDPARITY_LIFT(Real, sign_of(Real x), hn::CopySignToAbs(hn::Set(Doubles(), 1), x.part[i]))
GDPARITY_LIFT(Real, mul_add(Real a, Real b, Real c), hn::MulAdd(a.part[i], b.part[i], c.part[i]))
GDPARITY_LIFT(Bits, operator<<(Bits a, int count), hn::ShiftLeftSame(a.part[i], count))
GDPARITY_LIFT(Bits, operator>>(Bits a, int count), hn::ShiftRightSame(a.part[i], count))
GDPARITY_LIFT(Bits, to_bits(Real x), hn::BitCast(Words(), x.part[i]))
GDPARITY_LIFT(Real, from_bits(Bits bits), hn::BitCast(Doubles(), bits.part[i]))
GDPARITY_LIFT(Mask, greater(Bits a, Bits b),
              hn::RebindMask(Doubles(), hn::Gt(hn::BitCast(Integers(), a.part[i]),
                                               hn::BitCast(Integers(), b.part[i]))))
#undef GDPARITY_LIFT

// AVX2 compares only signed integers, and only for "greater" or "equal".
HWY_INLINE Mask any_set(Bits bits, Bits wanted) { return greater(bits & wanted, 0); }

HWY_INLINE Mask is_positive_normal(Real x) {
  constexpr std::uint64_t kBinade = std::uint64_t{1} << 52;
  return greater(to_bits(x) + kBinade, 2 * kBinade - 1);  // Infinity wraps to a negative number.
}

#if HWY_TARGET != HWY_SCALAR
// The table's rows at every other index, side by side.
template <class Tag>
HWY_INLINE hn::Vec<Tag> alternate_rows(Tag tag, const double (*table)[2],
                                       const std::uint64_t* row) {
  constexpr std::size_t kCount = hn::MaxLanes(Tag());
  if constexpr (kCount == 2) {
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
  Pair columns;
  GDPARITY_EACH_PART {
    HWY_ALIGN std::uint64_t rows[kWidth];
    hn::Store(row.part[i], Words(), rows);
#if HWY_TARGET == HWY_SCALAR
    columns.high.part[i] = hn::Set(Doubles(), table[rows[0]][0]);
    columns.low.part[i] = hn::Set(Doubles(), table[rows[0]][1]);
#else
    // Keeps the compiler from extracting each lane, which is slower than this trip through memory.
    __asm__("" : "+m"(rows));
    const auto even = alternate_rows(Doubles(), table, rows);
    const auto odd = alternate_rows(Doubles(), table, rows + 1);
    columns.high.part[i] = hn::InterleaveLower(Doubles(), even, odd);
    columns.low.part[i] = hn::InterleaveUpper(Doubles(), even, odd);
#endif
  }
  return columns;
}

#include <gdparity/portable/kernels-inl.hpp>

}  // namespace gd::portable::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
