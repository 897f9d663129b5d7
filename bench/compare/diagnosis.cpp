#include "compare/diagnosis.hpp"

#include <gdparity/ratios.hpp>

#include "inputs.hpp"

namespace gdparity::bench {
namespace {

using namespace compare;

/// The work that `compare` does on dumps in which every case differs, on one core. As there, a
/// mismatch that the diagnosis examines is parsed a second time.
void all_differ(benchmark::State& state, bool with_diagnosis) {
  const std::array paths = {large_dump(Variant::kReference), large_dump(Variant::kAllDiffer)};
  for ([[maybe_unused]] auto iteration : state) {
    LineReader reference(paths[0]);
    LineReader actual(paths[1]);
    reference.next();
    actual.next();
    Diagnosis diagnosis;
    for (std::int64_t line = 0; line < state.range(); ++line) {
      const std::string_view first = reference.next().value_or("");
      const std::string_view second = actual.next().value_or("");
      benchmark::DoNotOptimize(case_differences(parse_case(first), parse_case(second), {}));
      if (with_diagnosis && !diagnosis.skip_mismatch()) {
        const Case expected = parse_case(first);
        const Case found = parse_case(second);
        diagnosis.add_mismatch(expected, found, case_differences(expected, found, {}));
      }
    }
    if (diagnosis.causes().empty() == with_diagnosis) {
      state.SkipWithError("the diagnosis found no cause");
    }
  }
}

BENCHMARK_CAPTURE(all_differ, diagnosed, true)->Arg(10'000)->Arg(200'000);
BENCHMARK_CAPTURE(all_differ, counted, false)->Arg(10'000)->Arg(200'000);

// A quarter more time is 0.8 times the speed.
const bool kDiagnosis = add_ratio({"`compare` with diagnosis, 200,000 cases that all differ",
                                   "the same without diagnosis",
                                   0.8,
                                   {{"all_differ/diagnosed/200000", "all_differ/counted/200000"}}});

}  // namespace
}  // namespace gdparity::bench
