#include "foreign/field_names.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "gdparity/protocol/error.hpp"

namespace gdparity::foreign {
namespace {

constexpr std::string_view kFields[] = {
    "frame",    "dx",         "dy",        "actions",     "action",    "pressed",
    "strength", "seed",       "length",    "id",          "state",     "version",
    "tick",     "serverTime", "tickRate",  "fromVersion", "toVersion", "changes",
    "path",     "value",      "operation", "oldValue"};

}  // namespace

FieldNames::FieldNames(const std::vector<std::string>& mapping)
    : FieldNames(mapping, "--field", kFields) {}

FieldNames::FieldNames(const std::vector<std::string>& mapping, std::string_view option,
                       std::span<const std::string_view> fields) {
  for (const std::string& entry : mapping) {
    const std::size_t equals = entry.find('=');
    const std::string field = entry.substr(0, equals);
    if (equals == std::string::npos || std::ranges::count(fields, field) == 0) {
      throw Error(
          fmt::format("{} {} maps no field", option, entry),
          fmt::format("Write FIELD=NAME, where FIELD is one of: {}.", separated(fields, ", ")));
    }
    if (!names_.emplace(field, entry.substr(equals + 1)).second) {
      throw Error(fmt::format("{} maps {} twice", option, field), "Remove one of them.");
    }
  }
}

std::string FieldNames::operator()(const std::string& field, const std::string& usual) const {
  const auto found = names_.find(field);
  return found == names_.end() ? usual : found->second;
}

}  // namespace gdparity::foreign
