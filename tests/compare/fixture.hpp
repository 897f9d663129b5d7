#pragma once

#include <fmt/format.h>

#include <functional>

#include "foreign/compare_paths.hpp"
#include "support/sandbox.hpp"

namespace gdparity::test {

using namespace compare;
using namespace foreign;

/// The lines for 0 to `count` - 1.
inline std::string lines(int count, const std::function<std::string(int)>& line) {
  std::string text;
  for (int index = 0; index < count; ++index) {
    text += line(index) + '\n';
  }
  return text;
}

/// "different 3/40 last-bit": the verdict, differing and all cases, and the first cause.
inline std::string summary(const Comparison& comparison) {
  const CaseCounts counts = comparison.counts();
  const std::vector<Cause> causes = comparison.causes();
  return fmt::format("{} {}/{}{}", name_of(counts.likeness()), counts.different(), counts.total(),
                     causes.empty() ? "" : ' ' + causes[0].id);
}

class Compare : public testing::Test, public Sandbox {
 protected:
  Comparison compare(const std::string& extension, std::string_view reference,
                     std::string_view actual, const CompareOptions& options = {}) const {
    write("a." + extension, reference);
    write("b." + extension, actual);
    return compare_paths(path("a." + extension), path("b." + extension), options);
  }

  /// The summary, or the error's message.
  std::string of(const std::string& extension, std::string_view reference, std::string_view actual,
                 const CompareOptions& options = {}) const {
    try {
      return summary(compare(extension, reference, actual, options));
    } catch (const Error& error) {
      return error.what();
    }
  }
};

}  // namespace gdparity::test
