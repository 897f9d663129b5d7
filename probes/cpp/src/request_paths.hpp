#pragma once

#include <string>

#include "gdparity/protocol/message.hpp"

// The dotted paths by which references name the values of a request.
namespace gdparity::detail {

/// The step that leads to a Dictionary's entry.
std::string step_of(const Value& key);

/// The value at `path`, or null.
const Value* value_at(const Request& request, std::string_view path);

/// The path of this very value, or nothing if it is no part of the request.
std::string path_of(const Request& request, const Value* value);

}  // namespace gdparity::detail
