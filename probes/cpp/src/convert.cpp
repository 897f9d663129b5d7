#include "gdparity/driver/convert.hpp"

namespace gdparity {

Value dictionary(std::initializer_list<Field> fields) {
  Dictionary entries;
  entries.reserve(fields.size());
  for (const Field& field : fields) {
    entries.emplace_back(field.key, std::move(field.value));
  }
  return entries;
}

}  // namespace gdparity
