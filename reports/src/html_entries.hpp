#pragma once

#include "digest.hpp"

// A run's lists as HTML. Each stays within `bytes`, and says what it left out to do so.
namespace gdparity::reports {

/// Problems, failures by cause, and findings.
std::string failures_html(const Digest& digest, std::size_t bytes);
std::string omissions_html(const Digest& digest, std::size_t bytes);
/// The items with passes and without failures.
std::string passes_html(const Digest& digest, std::size_t bytes);

}  // namespace gdparity::reports
