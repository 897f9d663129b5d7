#include <cstdint>
#include <cstdlib>

#include "parsers.hpp"

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const char* const parser = std::getenv("PARSER");
  gdparity::test::feed_parser(parser != nullptr ? parser : "value",
                              {reinterpret_cast<const char*>(data), size});
  return 0;
}
