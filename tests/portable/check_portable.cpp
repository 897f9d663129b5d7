// The program behind scripts/check-portable.
#include <algorithm>
#include <iostream>
#include <random>

#include <gdparity/portable.hpp>

#include "batch_forms.hpp"
#include "sweep.hpp"

namespace gdparity::math_tests {
namespace {

constexpr std::size_t kVaried = 10'000'000;
constexpr std::size_t kHard = 100'000;

// A loop around the inlined function, which is twice as fast as a call through Function.
#define GDPARITY_LOOP(name)                                                                 \
  [](std::span<const float> in, std::span<const float>, std::span<float> out) {             \
    std::ranges::transform(in, out.begin(), [](float x) { return gd::portable::name(x); }); \
  }

const std::map<std::string, Form<float>> kUnaryFloats = {
    {"sinf", GDPARITY_LOOP(sin)},   {"cosf", GDPARITY_LOOP(cos)},   {"tanf", GDPARITY_LOOP(tan)},
    {"asinf", GDPARITY_LOOP(asin)}, {"acosf", GDPARITY_LOOP(acos)}, {"atanf", GDPARITY_LOOP(atan)},
    {"expf", GDPARITY_LOOP(exp)},   {"logf", GDPARITY_LOOP(log)}};

template <class T>
Tally check_samples(const Function& function, std::uint64_t seed) {
  return sweep_samples<T>(function, {scalar_form<T>(function), batch_form<T>(function.family)},
                          kVaried, kHard, seed);
}

Tally check(const Function& function, std::uint64_t seed) {
  if (const auto scalar = kUnaryFloats.find(function.name); scalar != kUnaryFloats.end()) {
    return sweep_floats(function, {scalar->second, batch_form<float>(function.family)}, 1);
  }
  return (function.is_float ? check_samples<float> : check_samples<double>)(function, seed);
}

int run(const std::vector<std::string>& names) {
  std::vector<Function> chosen = names.empty() ? all_functions() : std::vector<Function>();
  for (const std::string& name : names) {
    const auto function = std::ranges::find(all_functions(), name, &Function::name);
    if (function == all_functions().end()) {
      std::cerr << "gd::portable has no " << name << ". Name functions as C does: sinf, atan2.\n";
      return 2;
    }
    chosen.push_back(*function);
  }
  const std::uint64_t seed = std::random_device()();
  std::cout << "Form 0 is scalar, " << (gd::portable::detail::kFused ? "with" : "without")
            << " fused multiply-add; form 1 is batch. Samples come from seed " << seed << ".\n\n"
            << "| Function | Inputs | Decided by MPFR | Wrong |\n|---|---|---|---|\n";
  int status = 0;
  for (const Function& function : chosen) {
    const Tally tally = check(function, seed);
    std::cout << "| " << function << " | " << tally.inputs << " | " << tally.by_mpfr << " | "
              << tally.wrong << (tally.wrong == 0 ? "" : ", first " + tally.first_wrong) << " |\n"
              << std::flush;
    status |= tally.wrong == 0 ? 0 : 1;
  }
  return status;
}

}  // namespace
}  // namespace gdparity::math_tests

int main(int argc, char** argv) { return gdparity::math_tests::run({argv + 1, argv + argc}); }
