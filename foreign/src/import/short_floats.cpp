#include "import/replay.hpp"

#include <algorithm>
#include <charconv>

#include "formats/value_text.hpp"
#include "gdparity/protocol/read_float.hpp"

namespace gdparity::foreign {

float ShortFloats::recover(const Value& printed) {
  constexpr auto kScientific = std::chars_format::scientific;
  const double wide = printed.as_float();
  auto narrow = static_cast<float>(wide);
  if (narrow == wide) {
    return narrow;
  }
  // The text, read straight as a float32: by way of a double it could be rounded twice.
  char text[32];
  char* end = std::to_chars(text, std::end(text), wide, kScientific).ptr;
  read_float({text, end}, narrow);
  const auto digits =
      std::count_if(text, std::find(text, end, 'e'), [](char sign) { return sign >= '0'; });

  char again[32];
  char* again_end = std::to_chars(again, std::end(again), narrow, kScientific, digits - 1).ptr;
  if (!std::equal(text, end, again, again_end)) {
    not_float32_.add(wide);
  } else if (digits <= 6) {
    short_.add(wide);
  } else {
    has_long_numbers_ = true;
  }
  return narrow;
}

std::vector<std::string> ShortFloats::doubts() const {
  std::vector<std::string> notes;
  if (short_.count > 0 && !has_long_numbers_) {
    notes.push_back(fmt::format(
        "{} of six digits or fewer, such as {}: the nearest float32 is used, bits not proven",
        counted(short_.count, "number"), short_.first));
  }
  if (not_float32_.count > 0) {
    notes.push_back(fmt::format("{} that no float32 prints as, such as {}: the nearest is used",
                                counted(not_float32_.count, "number"), not_float32_.first));
  }
  return notes;
}

}  // namespace gdparity::foreign
