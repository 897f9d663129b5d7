#pragma once

#include <algorithm>
#include <cmath>
#include <string>
#include <string_view>

#include <gdparity/godot/str.hpp>

namespace gd::detail {

/// A writer for `describe`, with the options of `JSON.stringify`.
template <class Buffer>
class JsonWriter {
 public:
  JsonWriter(Output<Buffer>& out, std::string_view indent, bool sort_keys, bool full_precision)
      : out_(out), indent_(indent), sort_keys_(sort_keys), full_precision_(full_precision) {}

  void null() { out_.put("null"); }
  void boolean(bool flag) { flag ? out_.put("true") : out_.put("false"); }
  void integer(std::int64_t number) { out_.put_integer(number); }
  void text(VariantType /*type*/, std::string_view content) {
    put_quoted(out_, content, kJsonEscapes);
  }

  void real(double number) {
    if (is_before(6)) [[unlikely]] {
      return old_real(number);
    }
    if (number == 0 || !std::isfinite(number)) {
      return out_.put(number == 0          ? "0.0"
                      : std::isnan(number) ? "null"
                      : number < 0         ? "-1e99999"
                                           : "1e99999");
    }
    char* start = out_.room(kNumberRoom);
    if (!full_precision_) {
      return out_.reach(
          write_fixed(start, number, std::max(1, 14 - whole_log10(std::abs(number)))));
    }
    const std::string_view digits(start, write_scientific(start, number));
    out_.reach(
        write_text(start + digits.size(), digits.find_first_of(".e") == digits.npos ? ".0" : ""));
  }

  void flat(Flat value) {
    if (value.type == TYPE_PROJECTION) {
      // Before 4.4 its text has line feeds.
      Buffer spelled;
      {
        Output<Buffer> inner(spelled);
        StrWriter(inner).flat(value);
      }
      return text(TYPE_STRING, spelled);
    }
    if (value.type < TYPE_PACKED_INT32_ARRAY || value.type > TYPE_PACKED_FLOAT64_ARRAY) {
      // The text of numbers needs no escapes.
      out_.put('"');
      StrWriter(out_).flat(value);
      return out_.put('"');
    }
    open('[');
    for (std::size_t index = 0; index < value.elements(); ++index) {
      start_item(index == 0);
      if (has_room()) {
        value.describe_element(index, *this);
      }
    }
    close(']', value.elements() > 0);
  }

  void strings(const auto& items) { array(items, {}); }

  void array(const auto& items, Typing /*typing*/) {
    bool is_first = true;
    open('[');
    for (const auto& item : items) {
      start_item(std::exchange(is_first, false));
      write(item);
    }
    close(']', !is_first);
  }

  void dictionary(const auto& map, Typing /*typing*/) {
    open('{');
    out_.put(map.is_empty() && !indent_.empty() ? "\n" : "");
    keys_.each(map, sort_keys_, [this](const auto& key, const auto& value, bool is_first) {
      start_item(is_first);
      write_key(key);
      indent_.empty() ? out_.put(':') : out_.put(": ");
      write(value);
    });
    close('}', true);
  }

 private:
  /// Before 4.5 full precision did not reach into containers. Before 4.4 only a number above zero
  /// had a count of digits.
  void old_real(double number) {
    const int digits = full_precision_ && (depth_ == 0 || !is_before(5)) ? 17 : 14;
    const int decimals = digits - whole_log10(std::abs(number));
    char* start = out_.room(kNumberRoom);
    out_.reach(is_before(4) ? write_fixed(start, number, number > 0 ? decimals : -1)
                            : write_fixed(start, number == 0 ? 0 : number, std::max(1, decimals)));
  }

  /// Leaves dots in place of a value that is too deep.
  bool has_room() {
    if (depth_ > kMaxNesting) {
      out_.put("...");
    }
    return depth_ <= kMaxNesting;
  }

  void write(const auto& value) {
    if (has_room()) {
      detail::describe(value, *this);
    }
  }

  template <class Key>
  void write_key(const Key& key) {
    if constexpr (IsText<Key>) {
      write(key);
    } else if constexpr (std::same_as<Key, Variant>) {
      key.is_text() ? write(key.template held<std::string>()) : write(gd::str(key));
    } else {
      write(gd::str(key));
    }
  }

  void open(char bracket) {
    out_.put(bracket);
    ++depth_;
  }

  void start_item(bool is_first) {
    if (!is_first) {
      out_.put(',');
    }
    if (!indent_.empty()) {
      start_line();
    }
  }

  void start_line() {
    out_.put('\n');
    for (int level = 0; level < depth_; ++level) {
      out_.put(indent_);
    }
  }

  void close(char bracket, bool is_on_own_line) {
    --depth_;
    if (is_on_own_line && !indent_.empty()) {
      start_line();
    }
    out_.put(bracket);
  }

  Output<Buffer>& out_;
  KeyOrder<Later<std::vector<const void*>, Buffer>> keys_;
  std::string_view indent_;
  bool sort_keys_;
  bool full_precision_;
  int depth_ = 0;
};

}  // namespace gd::detail
