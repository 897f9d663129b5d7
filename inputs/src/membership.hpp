#pragma once

#include "formats/domain.hpp"

namespace gdparity::inputs {

/// Each in UTF-8.
std::vector<std::string> characters_of(const std::string& text);

/// The object's domain, this one or one of its choices, that could have generated the value.
const Domain* object_domain_of(const Domain& domain, const Value& value);

}  // namespace gdparity::inputs
