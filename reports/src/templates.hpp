#pragma once

#include "gdparity/protocol/value.hpp"

namespace gdparity::reports {

/// Fills a Mustache template of page/. Empty text counts as false there.
std::string fill(const std::string& name, const Dictionary& fields);

/// Printable text, and line ends, as HTML or XML.
std::string markup_escaped(const std::string& text);

}  // namespace gdparity::reports
