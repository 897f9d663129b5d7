#include "base/lists.hpp"

#include <numeric>

namespace gdparity::inline base {

std::vector<std::size_t> stable_order(
    std::size_t count, const std::function<bool(std::size_t, std::size_t)>& is_before) {
  std::vector<std::size_t> order(count);
  std::iota(order.begin(), order.end(), 0);
  std::stable_sort(order.begin(), order.end(), is_before);
  return order;
}

}  // namespace gdparity::inline base
