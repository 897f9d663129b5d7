#pragma once

#include "base/files.hpp"
#include "gdparity/protocol/value.hpp"

namespace gdparity::foreign {

/// What `FileAccess.store_var` wrote, value by value. Nothing in it is run.
class StoredValues {
 public:
  /// Whether the file starts with such a value.
  static bool are_in(InputFile& file);

  explicit StoredValues(InputFile& file) : file_(file) {}
  std::optional<Value> next();

 private:
  InputFile& file_;
  std::size_t count_ = 0;
};

}  // namespace gdparity::foreign
