// GDScript's `str`. It loses bits, but games hash and compare such text.
#pragma once

#include <string>
#include <string_view>

#include <gdparity/godot/variant/output.hpp>

namespace gd {
namespace detail {

/// Where the parts of a vector or the like go: `a` is the first, `b` the second, and so on.
constexpr std::string_view pattern_of(VariantType type) {
  switch (type) {
    case TYPE_RECT2:
    case TYPE_RECT2I:
      return "[P: (a, b), S: (c, d)]";
    case TYPE_TRANSFORM2D:
      return "[X: (a, b), Y: (c, d), O: (e, f)]";
    case TYPE_PLANE:
      return "[N: (a, b, c), D: d]";
    case TYPE_AABB:
      return "[P: (a, b, c), S: (d, e, f)]";
    case TYPE_BASIS:
      return "[X: (a, d, g), Y: (b, e, h), Z: (c, f, i)]";
    case TYPE_TRANSFORM3D:
      return "[X: (a, d, g), Y: (b, e, h), Z: (c, f, i), O: (j, k, l)]";
    case TYPE_PROJECTION:
      return is_before(4) ? "\na, b, c, d\ne, f, g, h\ni, j, k, l\nm, n, o, p"
                          : "[X: (a, b, c, d), Y: (e, f, g, h), Z: (i, j, k, l), W: (m, n, o, p)]";
    default:
      return kLayouts[type].parts == 2   ? "(a, b)"
             : kLayouts[type].parts == 3 ? "(a, b, c)"
                                         : "(a, b, c, d)";
  }
}

/// A writer for `describe`.
template <class Buffer = std::string>
class StrWriter {
 public:
  explicit StrWriter(Output<Buffer>& out) : out_(out) {}

  void null() { out_.put("<null>"); }
  void boolean(bool flag) { out_.put(flag ? "true" : "false"); }
  void integer(std::int64_t number) { out_.put_integer(number); }
  void real(double number) {
    put_number([number](char* at) { return write_real(at, number); });
  }

  void text(VariantType type, std::string_view content) {
    if (depth_ == 0) {
      return out_.put(content);
    }
    out_.put(type == TYPE_STRING ? "" : type == TYPE_STRING_NAME ? "&" : "^");
    put_quoted(out_, content, kCEscapes);
  }

  void flat(Flat value) {
    if (is_packed(value.type)) {
      out_.put('[');
      for (std::size_t index = 0; index < value.elements(); ++index) {
        out_.put(index == 0 ? "" : ", ");
        value.describe_element(index, *this);
      }
      return out_.put(']');
    }
    for (const char place : pattern_of(value.type)) {
      place >= 'a' ? part(value, place - 'a') : out_.put(place);
    }
  }

  void strings(const auto& items) { list(items, "[", "]"); }

  void array(const auto& items, Typing /*typing*/) {
    depth_ > kMaxPrintedNesting ? out_.put("[...]") : list(items, "[", "]");
  }

  void dictionary(const auto& map, Typing /*typing*/) {
    depth_ > kMaxPrintedNesting ? out_.put("{ ... }") : list(map, "{ ", " }");
  }

 private:
  // By way of the stack, so that a short result does not keep the room of the longest number.
  void put_number(auto write) {
    char digits[kNumberRoom];
    out_.put({digits, write(digits)});
  }

  void part(Flat value, std::size_t index) {
    if (value.layout().is_integer) {
      return integer(value.integer(index));
    }
    const auto number = value.stored<float>(index);
    if (value.type == TYPE_PROJECTION && is_before(4)) {
      return real(number);
    }
    const bool is_bare = value.type == TYPE_QUATERNION || (value.type == TYPE_PLANE && index == 3);
    put_number([&](char* at) {
      return value.type == TYPE_COLOR ? write_fixed(at, number, 4)
                                      : write_real(at, number, is_bare ? "" : ".0");
    });
  }

  template <class Items>
  void list(const Items& items, std::string_view open, std::string_view close) {
    out_.put(open);
    ++depth_;
    std::string_view separator;
    for (const auto& item : items) {
      out_.put(std::exchange(separator, ", "));
      if constexpr (IsMap<Items>) {
        detail::describe(item.first, *this);
        out_.put(": ");
        detail::describe(item.second, *this);
      } else {
        detail::describe(item, *this);
      }
    }
    --depth_;
    out_.put(close);
  }

  Output<Buffer>& out_;
  int depth_ = 0;
};

}  // namespace detail

/// Of any value that gd::hash takes. A float has about 15 significant digits and a vector's about
/// 7, never with an exponent; -0.0 is "0.0".
template <class T>
std::string str(const T& value) {
  if constexpr (detail::IsText<T>) {
    return std::string(std::string_view(value));
  } else if constexpr (detail::static_type<T>() == TYPE_INT) {
    return std::to_string(to_int(value));
  } else {
    return detail::written_text<detail::StrWriter<detail::Later<std::string, T>>>(value);
  }
}

/// Joins its arguments with nothing between them, as in `str(x, ",", y)`.
template <class... Parts>
requires(sizeof...(Parts) > 1) std::string str(const Parts&... parts) {
  return (gd::str(parts) + ...);
}

}  // namespace gd
