// `var_to_str`, which is also how a ConfigFile and a .tres file spell their values.
#pragma once

#include <cmath>
#include <string>
#include <string_view>

#include <gdparity/godot/variant/output.hpp>

namespace gd {
namespace detail {

/// A writer for `describe`.
template <class Buffer>
class TextWriter {
 public:
  explicit TextWriter(Output<Buffer>& out) : out_(out) {}

  void null() { out_.put("null"); }
  void boolean(bool flag) { out_.put(flag ? "true" : "false"); }
  void integer(std::int64_t number) { out_.put_integer(number); }

  /// Godot takes its own "inf_neg" for a number with an exponent, and so adds nothing to it.
  void real(double number) {
    out_.put(put_real(number).find_first_of(".en") == std::string_view::npos ? ".0" : "");
  }

  void text(VariantType type, std::string_view content) {
    out_.put(type == TYPE_STRING ? "" : type == TYPE_STRING_NAME ? "&" : "NodePath(");
    put_quoted(out_, content, type == TYPE_STRING ? kMultilineEscapes : kCEscapes);
    out_.put(type == TYPE_NODE_PATH ? ")" : "");
  }

  void flat(Flat value) {
    out_.put(value.layout().name);
    out_.put('(');
    for (std::size_t part = 0; part < value.parts(); ++part) {
      out_.put(part == 0 ? "" : ", ");
      value.layout().is_integer ? integer(value.integer(part)) : void(put_real(value.real(part)));
    }
    out_.put(')');
  }

  void strings(const auto& items) {
    out_.put("PackedStringArray(");
    for (std::string_view separator; const std::string_view item : items) {
      out_.put(std::exchange(separator, ", "));
      put_quoted(out_, item, kCEscapes);
    }
    out_.put(')');
  }

  void array(const auto& items, Typing typing) {
    open(TYPE_ARRAY, typing);
    for (std::string_view separator; const auto& item : items) {
      if (is_printed()) {
        out_.put(std::exchange(separator, ", "));
        detail::describe(item, *this);
      }
    }
    close(']', typing);
  }

  void dictionary(const auto& map, Typing typing) {
    open(TYPE_DICTIONARY, typing);
    if (is_printed() && !map.is_empty()) {
      keys_.each(map, true, [this](const auto& key, const auto& value, bool is_first) {
        out_.put(is_first ? "\n" : ",\n");
        detail::describe(key, *this);
        out_.put(": ");
        detail::describe(value, *this);
      });
      out_.put('\n');
    }
    close('}', typing);
  }

 private:
  /// A double that is also a float gets only a float's digits. Returns what it wrote.
  std::string_view put_real(double number) {
    char* start = out_.room(32);
    const float narrow = AsFloat32(number);
    char* end = number == 0 || number == -INF ? write_text(start, number == 0 ? "0" : "inf_neg")
                : narrow == number            ? write_scientific(start, narrow)
                                              : write_scientific(start, number);
    out_.reach(end);
    return {start, end};
  }

  void open(VariantType container, Typing typing) {
    if (typing.is_typed()) {
      const auto name = [](VariantType type) {
        return type == TYPE_NIL ? "Variant" : kLayouts[type].name;
      };
      const bool has_keys = container == TYPE_DICTIONARY;
      for (const std::string_view piece : std::initializer_list<std::string_view>{
               name(container), "[", has_keys ? name(typing.key) : "", has_keys ? ", " : "",
               name(typing.value), "]("}) {
        out_.put(piece);
      }
    }
    out_.put(container == TYPE_ARRAY ? '[' : '{');
    ++depth_;
  }

  bool is_printed() const { return depth_ <= kMaxPrintedNesting + 1; }

  void close(char bracket, Typing typing) {
    --depth_;
    out_.put(bracket);
    out_.put(typing.is_typed() ? ")" : "");
  }

  Output<Buffer>& out_;
  KeyOrder<Later<std::vector<const void*>, Buffer>> keys_;
  int depth_ = 0;
};

}  // namespace detail

/// Of any value that gd::hash takes; see also gd::typed. It sorts keys, and writes -0.0 as 0.0.
template <class T>
std::string var_to_str(const T& value) {
  return detail::written_text<detail::TextWriter<detail::Later<std::string, T>>>(value);
}

}  // namespace gd
