#include "approach.hpp"

#include <algorithm>
#include <cfloat>
#include <cmath>

#include "number_edges.hpp"

namespace gdparity::inputs {
namespace {

constexpr int kStepsToCross = 8;
constexpr int kMostSteps = 28;

}  // namespace

Value nearest_number(const Domain& domain, double number) {
  if (domain.kind == Domain::Kind::kInt) {
    const std::int64_t whole = std::clamp<std::int64_t>(
        std::llround(std::clamp(number, -0x1p62, 0x1p62)), domain.min_int, domain.max_int);
    const std::uint64_t offset = static_cast<std::uint64_t>(whole) - domain.min_int;
    return whole - offset % static_cast<std::uint64_t>(domain.step.value_or(1));
  }
  number = std::clamp(number, domain.min.value_or(-FLT_MAX), domain.max.value_or(FLT_MAX));
  if (domain.step) {
    number = *domain.min + std::round((number - *domain.min) / *domain.step) * *domain.step;
  }
  return float_in(domain, number);
}

Approach::Approach(const Domain& domain, Point first, Point second)
    : domain_(&domain), best_(first), other_(first) {
  take(second);
}

void Approach::take(Point point) {
  const bool is_across = (point.distance < 0) != (best_.distance < 0);
  // Between two sides, a point as far as the last is still nearer to the boundary.
  const bool is_better = std::abs(point.distance) <= std::abs(best_.distance);
  other_ = is_better ? std::exchange(best_, point) : point;
  if (is_across) {
    across_ = other_;
  }
}

Array Approach::next() {
  if (is_done_) {
    return {};
  }
  const Point& far = across_ ? *across_ : other_;
  double aim = best_.at - best_.distance * (far.at - best_.at) / (far.distance - best_.distance);
  if (has_missed_) {
    aim = (tried_ + best_.at) / 2;
  } else if (across_ && steps_ % 2 == 1) {
    aim = (far.at + best_.at) / 2;
  }
  if (best_.distance != 0 && std::isfinite(aim) &&
      steps_++ < (across_ ? kMostSteps : kStepsToCross)) {
    const Value number = nearest_number(*domain_, aim);
    const double at = number.as_float();
    if (at != best_.at && at != far.at && domain_->holds_number(number)) {
      tried_ = at;
      return {number};
    }
    is_fenced_ = !across_ && std::abs(at - aim) > 0.5;
  }
  is_done_ = true;
  return neighbours();
}

void Approach::tell(std::optional<double> distance) {
  has_missed_ = !distance;
  if (distance && !is_done_) {
    take({tried_, *distance});
  }
}

Array Approach::neighbours() const {
  const bool is_int = domain_->kind == Domain::Kind::kInt;
  const double step =
      domain_->step.value_or(is_int ? 1 : std::max(1e-6, std::abs(best_.at) * 2e-7));
  Array numbers;
  for (const double at : {best_.at, best_.at - step, best_.at + step}) {
    if (Value number = nearest_number(*domain_, at); domain_->holds_number(number)) {
      numbers.push_back(std::move(number));
    }
  }
  return numbers;
}

}  // namespace gdparity::inputs
