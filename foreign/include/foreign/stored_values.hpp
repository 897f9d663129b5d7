#pragma once

#include "base/files.hpp"
#include "formats/variant_bytes.hpp"

namespace gdparity::foreign {

/// What `FileAccess.store_var` wrote, value by value. Nothing in it is run.
class StoredValues {
 public:
  /// Whether the file starts with such a value.
  static bool are_in(InputFile& file);

  explicit StoredValues(InputFile& file);
  /// One that is split lies in `bytes`.
  std::optional<StoredValue> next();
  bool is_at_end() const { return next_length_.empty(); }

  /// Those of the latest value, until the next is read. They may be moved away.
  std::vector<char> bytes;

 private:
  InputFile& file_;
  std::string next_length_;
  std::size_t count_ = 0;
};

}  // namespace gdparity::foreign
