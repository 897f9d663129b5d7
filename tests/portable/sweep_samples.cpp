#include <algorithm>
#include <cmath>
#include <limits>
#include <sstream>

#include "inputs.hpp"
#include "reference.hpp"
#include "sweep.hpp"

namespace gdparity::math_tests {
namespace {

template <class T>
void check(const Function& function, const std::vector<Form<T>>& forms,
           const std::vector<Input>& inputs, Tally& tally) {
  // Eight to sixteen last places of a long double. Where that is a double, MPFR gets every input.
  constexpr long double kMargin = 8 * std::numeric_limits<long double>::epsilon();
  std::vector<T> first;
  std::vector<T> second;
  for (const Input input : inputs) {
    first.push_back(static_cast<T>(input.first));
    second.push_back(static_cast<T>(input.second));
  }
  std::vector results(forms.size(), std::vector<T>(inputs.size()));
  for (std::size_t form = 0; form < forms.size(); ++form) {
    forms[form](first, second, results[form]);
  }
  for (std::size_t i = 0; i < inputs.size(); ++i) {
    const long double wide = function.wide(inputs[i]);
    const auto beyond_doubt = [&](const std::vector<T>& result) {
      return same_result(result[i], static_cast<T>(wide * (1 - kMargin))) &&
             same_result(result[i], static_cast<T>(wide * (1 + kMargin)));
    };
    if (!std::ranges::all_of(results, beyond_doubt)) {
      tally.ask_mpfr(function, inputs[i], results, i);
    }
  }
  tally.inputs += inputs.size();
}

}  // namespace

template <class T>
void Tally::ask_mpfr(const Function& function, Input input,
                     const std::vector<std::vector<T>>& results, std::size_t index) {
  ++by_mpfr;
  const double expected = correctly_rounded(function, input);
  const auto bad = std::ranges::find_if(
      results, [&](const auto& result) { return !same_result(result[index], expected); });
  if (bad != results.end() && wrong++ == 0) {
    std::ostringstream text;
    text << std::hexfloat << describe(function, input) << " gave " << (*bad)[index] << " in form "
         << bad - results.begin() << "; MPFR gives " << expected;
    first_wrong = text.str();
  }
}

template <class T>
Tally sweep_samples(const Function& function, const std::vector<Form<T>>& forms, std::size_t varied,
                    std::size_t hard, std::uint64_t seed) {
  Tally tally;
  check(function, forms, edge_inputs(function), tally);
  Inputs source(function, seed);
  std::vector<Input> inputs;
  for (std::size_t made = 1; made <= hard + varied; ++made) {
    inputs.push_back(made <= hard ? source.hard() : source.varied());
    if (inputs.size() == kBlockSize || made == hard + varied) {
      check(function, forms, inputs, tally);
      inputs.clear();
    }
  }
  return tally;
}

template void Tally::ask_mpfr(const Function&, Input, const std::vector<std::vector<float>>&,
                              std::size_t);
template Tally sweep_samples(const Function&, const std::vector<Form<float>>&, std::size_t,
                             std::size_t, std::uint64_t);
template Tally sweep_samples(const Function&, const std::vector<Form<double>>&, std::size_t,
                             std::size_t, std::uint64_t);

}  // namespace gdparity::math_tests
