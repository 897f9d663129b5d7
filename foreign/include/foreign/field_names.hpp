#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

namespace gdparity::foreign {

/// How a replay or state log spells the fields that `import` reads.
class FieldNames {
 public:
  FieldNames() = default;
  /// From entries such as "frame=t". A field that `import` does not know is refused.
  explicit FieldNames(const std::vector<std::string>& mapping);
  /// The same for another option, which maps these fields.
  FieldNames(const std::vector<std::string>& mapping, std::string_view option,
             std::span<const std::string_view> fields);

  bool maps(const std::string& field) const { return names_.contains(field); }
  /// The file's name for a field.
  std::string operator()(const std::string& field) const { return (*this)(field, field); }
  std::string operator()(const std::string& field, const std::string& usual) const;

 private:
  std::map<std::string, std::string> names_;
};

}  // namespace gdparity::foreign
