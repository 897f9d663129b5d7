#pragma once

#include "formats/domain.hpp"

namespace gdparity::inputs {

inline bool fits_size(const Domain& domain, std::size_t size) {
  return domain.min_size <= size && size <= domain.max_size;
}

/// Each in UTF-8.
std::vector<std::string> characters_of(const std::string& text);

/// The domain of a record's or an object's field. Null if it has none of that name.
const Domain* part_for_key(const Domain& domain, const Value& key);

/// Whether a record may lack the key of this one of its parts.
inline bool is_optional(const Domain& record, const Domain& part) {
  return &part >= record.parts.data() + (record.parts.size() - record.optional_keys);
}

/// The part of `is_generated` that asks nothing of a container's size or of the values in it.
bool has_shape(const Domain& domain, const Value& value);

/// Whether the domain could have generated the value, apart from through its "also".
bool is_generated(const Domain& domain, const Value& value);

}  // namespace gdparity::inputs
