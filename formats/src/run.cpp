#include "formats/run.hpp"

#include <algorithm>
#include <numeric>
#include "base/lists.hpp"

namespace gdparity::inline formats {

Counts& Counts::operator+=(const Counts& other) {
  std::ranges::transform(by_status, other.by_status, by_status.begin(), std::plus{});
  return *this;
}

std::uint64_t Counts::total() const { return std::reduce(by_status.begin(), by_status.end()); }

std::uint64_t Counts::failing() const {
  return (*this)[Status::kFailed] + (*this)[Status::kErrored] + (*this)[Status::kNotRun];
}

std::uint64_t Counts::matched() const {
  return (*this)[Status::kPassed] + (*this)[Status::kForked] + (*this)[Status::kAdopted];
}

Counts Run::counts() const { return sum_of<Counts>(stages, &Stage::counts); }

std::uint64_t Run::known_failures() const {
  return sum_of(items, [](const Item& item) { return item.known ? item.counts.failing() : 0; });
}

std::uint64_t Run::probes_with_few_cases() const {
  return std::ranges::count_if(items,
                               [](const Item& item) { return item.few && !item.few_accepted; });
}

}  // namespace gdparity::inline formats
