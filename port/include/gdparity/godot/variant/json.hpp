// Godot's JSON, which reads every number as a float, and forgives a comma before a closing bracket.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include <gdparity/godot/variant/json_reader.hpp>
#include <gdparity/godot/variant/json_writer.hpp>

namespace gd {

/// The values of GDScript's `Error` that `JSON::parse` returns.
enum ErrorCode { OK = 0, ERR_OUT_OF_MEMORY = 6, ERR_PARSE_ERROR = 43 };

class JSON {
 public:
  /// Of any value that gd::hash takes. What JSON lacks, such as a vector, becomes the text of
  /// `str`. Floats keep 15 digits unless `full_precision`; NaN is `null` and INF is `1e99999`.
  template <class T>
  static std::string stringify(const T& data, std::string_view indent = "", bool sort_keys = true,
                               bool full_precision = false) {
    return detail::written_text<detail::JsonWriter<detail::Later<std::string, T>>>(
        data, indent, sort_keys, full_precision);
  }

  /// Null for bad text; `parse` says why.
  template <class = void>
  static Variant parse_string(std::string_view text) {
    JSON json;
    json.parse(text);
    return std::move(json.data_);
  }

  /// ERR_OUT_OF_MEMORY is for values that nest more than 1,024 deep. After an error the data is
  /// null.
  template <class Value = Variant>
  ErrorCode parse(std::string_view text) {
    detail::JsonReader<Value> reader(text);
    data_ = reader.read_all();
    const bool is_read = reader.problem.empty();
    message_ = text.empty() && detail::is_before(4) ? "" : std::move(reader.problem);
    line_ = reader.problem_line;
    return is_read ? OK : reader.is_too_deep ? ERR_OUT_OF_MEMORY : ERR_PARSE_ERROR;
  }

  const Variant& get_data() const { return data_; }
  const std::string& get_error_message() const { return message_; }
  /// Counted from 0.
  std::int64_t get_error_line() const { return line_; }

 private:
  Variant data_;
  std::string message_;
  std::int64_t line_ = 0;
};

}  // namespace gd
