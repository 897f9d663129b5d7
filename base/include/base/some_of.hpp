#pragma once

#include <algorithm>
#include <span>
#include <string>
#include <vector>

#include "base/text.hpp"

namespace gdparity::inline base {

/// Names up to `most` of them: "a, b and 12 more".
inline std::string some_of(const std::vector<std::string>& names, std::size_t most) {
  const std::size_t named = std::min(names.size(), most);
  return fmt::format("{}{}", separated(std::span(names).first(named), ", "),
                     named < names.size() ? fmt::format(" and {} more", names.size() - named) : "");
}

}  // namespace gdparity::inline base
