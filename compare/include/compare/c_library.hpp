#pragma once

#include <functional>

#include "formats/comparison.hpp"

// When the C library is named as a cause. Nothing here excuses a mismatch.
namespace gdparity::compare {

/// Gives one side's fingerprint of a function; empty if that side cannot tell.
using FingerprintOf = std::function<std::string(const std::string& function)>;

/// What a header's "source" says of the functions that the original calls.
std::vector<std::string> recorded_functions(const Value& source);
FingerprintOf recorded_fingerprints(const Value& source);

/// Those for which both sides have a fingerprint, and not the same one.
std::vector<std::string> differing_functions(std::vector<std::string> functions,
                                             const FingerprintOf& first,
                                             const FingerprintOf& second);

/// The cause for near misses that rest on these functions, whose fingerprints differ.
Cause libm_cause(const std::vector<std::string>& functions);

/// For an item that failed and has its other causes: near misses get `libm` as their likeliest
/// cause, and whatever else a last bit can grow into gets a clue.
void suspect_c_library(const std::vector<std::string>& differing, Item& item);
/// The same for two files with these sources, which need have no fingerprints.
void suspect_c_library(const Value& reference, const Value& actual, FileComparison& file);

}  // namespace gdparity::compare
