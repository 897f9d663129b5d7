#include "number_edges.hpp"

#include <algorithm>
#include <cfloat>
#include <cmath>

namespace gdparity::inputs {
namespace {

Array int_edges(const Domain& domain) {
  const auto step = static_cast<std::uint64_t>(domain.step.value_or(1));
  const auto min = static_cast<std::uint64_t>(domain.min_int);
  const std::uint64_t max = min + (domain.max_int - min) / step * step;
  Array edges{0, 1, -1, min, max, 2, -2, min + step, max - step};
  for (const int power : {31, 32, 53, 24, 8, 16, 62}) {
    const std::int64_t edge = std::int64_t{1} << power;
    edges.insert(edges.end(), {edge - 1, edge, edge + 1, -edge, -edge - 1});
  }
  // A range this wide makes a generator reject every other draw.
  edges.insert(edges.end(), {(1 << 30) + 1, -(1 << 30), 3'000'000'000});
  return edges;
}

Array float_edges(const Domain& domain) {
  Array edges;
  const auto add = [&](double number) { edges.push_back(float_in(domain, number)); };
  if (domain.min) {
    add(*domain.min);
    add(*domain.max);
  }
  for (const double number : {0.0,
                              1.0,
                              0.5,
                              1.5,
                              2.5,
                              0.1,
                              0.49999999999999994,
                              1e-5,
                              0.999995,
                              3.141592653589793,
                              0x1p24 + 1,
                              0x1p31,
                              0x1p32,
                              0x1p52 + 1,
                              0x1p53,
                              0x1p63,
                              1e19,
                              1e-20,
                              double{FLT_MIN},
                              double{FLT_TRUE_MIN},
                              double{FLT_MAX},
                              DBL_TRUE_MIN,
                              DBL_MAX,
                              HUGE_VAL}) {
    add(number);
    add(-number);
  }
  add(NAN);
  return edges;
}

}  // namespace

Value float_in(const Domain& domain, double number) {
  return domain.kind == Domain::Kind::kFloat32 ? Value(static_cast<float>(number)) : Value(number);
}

Array number_edges(const Domain& domain) {
  Array edges;
  for (Value& edge : domain.kind == Domain::Kind::kInt ? int_edges(domain) : float_edges(domain)) {
    if (domain.holds_number(edge) && std::ranges::find(edges, edge) == edges.end()) {
      edges.push_back(std::move(edge));
    }
  }
  return edges;
}

}  // namespace gdparity::inputs
