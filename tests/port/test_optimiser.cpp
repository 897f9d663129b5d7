// Built with -O3 -march=native -ffp-contract=fast, the flags most likely to change a result.
#include <vector>

#include "bits.hpp"

namespace {

using gd::Vector2;
using gd::math::opaque;

TEST(Optimiser, FusesNoProductIntoASum) {
  Vector2 position(opaque(-5.0), 0);
  position += Vector2(opaque(300.0), 0) * opaque(1.0 / 60);
  EXPECT_EQ(f32(position.x), "35000000");
}

TEST(Optimiser, KeepsNarrowingsInALoopThatItCanVectorise) {
  const std::vector<double> in(64, opaque(0.1));
  std::vector<double> out(in.size());
  for (std::size_t i = 0; i < in.size(); i += 2) {
    const Vector2 v(in[i], in[i + 1]);
    out[i] = v.x;
    out[i + 1] = v.y;
  }
  for (const double value : out) {
    ASSERT_EQ(f64(value), "3fb99999a0000000");
  }
}

TEST(Optimiser, LeavesAConstantArgumentToTheCLibrary) {
  // For this angle glibc's sine is not the correctly rounded one that the compiler would fold to.
  constexpr auto kAngle = std::bit_cast<double>(0x40182e126427bdcaULL);
  EXPECT_EQ(f64(gd::sin(kAngle)), f64(std::sin(opaque(kAngle))));
}

}  // namespace
