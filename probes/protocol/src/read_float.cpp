#include "gdparity/protocol/read_float.hpp"

#include <algorithm>
#include <cerrno>
#include <clocale>
#include <cmath>
#include <cstdlib>
#include <string>

namespace gdparity {

template <class Float>
std::from_chars_result read_float(std::string_view text, Float& number, bool is_hex) {
#ifdef __cpp_lib_to_chars
  return std::from_chars(text.data(), text.data() + text.size(), number,
                         is_hex ? std::chars_format::hex : std::chars_format::general);
#else
  // strtod would also take spaces, a plus, 0x and the locale's own decimal mark.
  const std::string_view prefix = is_hex ? "0x" : "";
  std::string copy(prefix);
  copy += text.substr(0, text.find_first_not_of("0123456789+-.abcdefinptyABCDEFINPTY"));
  std::replace(copy.begin(), copy.end(), '.', *std::localeconv()->decimal_point);
  char* end = nullptr;
  errno = 0;
  const auto read = static_cast<Float>(sizeof number == 4 ? std::strtof(copy.c_str(), &end)
                                                          : std::strtod(copy.c_str(), &end));
  const auto size = static_cast<std::size_t>(end - copy.data());
  if (size <= prefix.size() || text.starts_with('+')) {
    return {text.data(), std::errc::invalid_argument};
  }
  const bool fits = errno != ERANGE || (read != 0 && std::isfinite(read));
  number = fits ? read : number;
  return {text.data() + size - prefix.size(), fits ? std::errc() : std::errc::result_out_of_range};
#endif
}

template std::from_chars_result read_float(std::string_view, float&, bool);
template std::from_chars_result read_float(std::string_view, double&, bool);

}  // namespace gdparity
