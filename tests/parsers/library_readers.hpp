// The library's readers of packets. A refusal throws Error, as for the tool's parsers, and a broken
// promise std::logic_error.
#pragma once

#include <gdparity/godot.hpp>
#include <stdexcept>
#include <string>
#include <string_view>

#include "gdparity/protocol/error.hpp"

namespace gdparity::test {

inline void require_promise(bool is_kept, const char* promise) {
  if (!is_kept) {
    throw std::logic_error(promise);
  }
}

inline void check_reading(const gd::Variant& value, const std::string& error) {
  require_promise(error.empty() || value.is_null(), "a refusal gives null");
  std::string again;
  gd::bytes_to_var(gd::var_to_bytes(value), &again);
  // A node named by a byte order mark alone loses its name on the way, in Godot too.
  require_promise(again.empty() || again == gd::detail::kUnspellable,
                  "what was read can be sent on, and its text is UTF-8");
  if (!error.empty()) {
    throw Error(error);
  }
}

inline void read_with_bytes_to_var(std::string_view bytes) {
  std::string error;
  const gd::Variant value = gd::bytes_to_var(bytes, &error);
  gd::JSON::stringify(value);
  check_reading(value, error);
}

inline void read_with_str_to_var(std::string_view text) {
  std::string error;
  const gd::Variant value = gd::str_to_var(text, &error);
  gd::var_to_str(value);
  check_reading(value, error);
}

inline void read_with_json(std::string_view text) {
  gd::JSON json;
  json.parse(text);
  check_reading(json.get_data(), json.get_error_message());
}

}  // namespace gdparity::test
