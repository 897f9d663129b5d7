// `var_to_bytes`, which is also the form of `FileAccess.store_var` and `PacketPeer.put_var`.
#pragma once

#include <cstdint>
#include <cstring>
#include <iterator>
#include <string_view>

#include <gdparity/godot/variant/output.hpp>

namespace gd {
namespace detail {

/// A value starts with a word whose low byte is its type. This bit says that its numbers are
/// 64-bit.
inline constexpr std::uint32_t kWideBit = 1 << 16;
/// For a container two bits from the 16th, and two more for a Dictionary's values, say how it is
/// typed.
inline constexpr std::uint32_t kTypedByNumber = 1;
inline constexpr std::uint32_t kTopBit = 0x80000000;

constexpr std::size_t padding_after(std::size_t size) { return (0 - size) % 4; }

/// A writer for `describe`.
template <class Buffer>
class ByteWriter {
 public:
  explicit ByteWriter(Output<Buffer>& out) : out_(out) {}

  bool is_too_deep() const { return is_too_deep_; }

  void null() { words(TYPE_NIL); }
  void boolean(bool flag) { words(TYPE_BOOL, flag); }

  void integer(std::int64_t number) {
    number == to_int32(number) ? words(TYPE_INT, number)
                               : words(TYPE_INT | kWideBit, number, number >> 32);
  }

  void real(double number) {
    const auto bits = std::bit_cast<std::uint64_t>(number);
    const float narrow = AsFloat32(number);
    narrow == number ? words(TYPE_FLOAT, std::bit_cast<std::uint32_t>(narrow))
                     : words(TYPE_FLOAT | kWideBit, bits, bits >> 32);
  }

  void text(VariantType type, std::string_view content) {
    if (type == TYPE_NODE_PATH) {
      return path(PathParts(content));
    }
    words(type, content.size());
    padded(content);
  }

  void flat(Flat value) {
    is_packed(value.type) ? words(value.type, value.elements()) : words(value.type);
    padded(value.bytes);
  }

  /// Only here does text end in a zero.
  void strings(const auto& items) {
    words(TYPE_PACKED_STRING_ARRAY, std::size(items));
    for (const std::string_view item : items) {
      words(item.size() + 1);
      padded(item, 1);
    }
  }

  void array(const auto& items, Typing typing) {
    const auto count = std::distance(std::begin(items), std::end(items));
    start_array(count, typing);
    if (enter(count)) {
      for (const auto& item : items) {
        detail::describe(item, *this);
      }
    }
    --depth_;
  }

  void dictionary(const auto& map, Typing typing) {
    start_dictionary(map.size(), typing);
    if (enter(map.size())) {
      for (const auto& [key, value] : map) {
        detail::describe(key, *this);
        detail::describe(value, *this);
      }
    }
    --depth_;
  }

  /// The elements, or the keys and values in turn, have to follow.
  void start_array(std::size_t count, Typing typing = {}) {
    start(TYPE_ARRAY, typing.value, TYPE_NIL, count);
  }
  void start_dictionary(std::size_t count, Typing typing = {}) {
    start(TYPE_DICTIONARY, typing.key, typing.value, count);
  }

 private:
  void words(auto... numbers) {
    const std::uint32_t all[] = {static_cast<std::uint32_t>(numbers)...};
    char* at = out_.room(sizeof all);
    std::memcpy(at, all, sizeof all);
    out_.reach(at + sizeof all);
  }

  void padded(std::string_view bytes, std::size_t zeros = 0) {
    char* end = write_text(out_.room(bytes.size() + 4), bytes);
    std::memset(end, 0, 4);
    out_.reach(end + zeros + padding_after(bytes.size() + zeros));
  }

  void start(VariantType type, VariantType first, VariantType second, std::size_t count) {
    words(type | (first == TYPE_NIL ? 0 : kTypedByNumber << 16) |
          (second == TYPE_NIL ? 0 : kTypedByNumber << 18));
    for (const VariantType typed : {first, second}) {
      if (typed != TYPE_NIL) {
        words(typed);
      }
    }
    words(count);
  }

  bool enter(std::size_t count) {
    is_too_deep_ = (++depth_ > kMaxNesting && count > 0) || is_too_deep_;
    return !is_too_deep_;
  }

  void path(const PathParts& parts) {
    std::uint32_t names = 0;
    std::uint32_t subnames = 0;
    each_name(parts.names, '/', [&names](std::string_view /*name*/) { ++names; });
    each_name(parts.subnames, ':', [&subnames](std::string_view /*name*/) { ++subnames; });
    words(TYPE_NODE_PATH, names | kTopBit, subnames, parts.is_absolute);
    const auto put_name = [this](std::string_view name) {
      words(name.size());
      padded(name);
    };
    each_name(parts.names, '/', put_name);
    each_name(parts.subnames, ':', put_name);
  }

  Output<Buffer>& out_;
  int depth_ = 0;
  bool is_too_deep_ = false;
};

}  // namespace detail

/// Of any value that gd::hash takes; see also gd::typed. Empty if it nests more than 1,024 deep.
template <class T, class Bytes = PackedByteArray>
Bytes var_to_bytes(const T& value) {
  Bytes bytes;
  {
    detail::Output out(bytes);
    detail::ByteWriter writer(out);
    detail::describe(value, writer);
    if (writer.is_too_deep()) {
      return {};
    }
  }
  return bytes;
}

}  // namespace gd
