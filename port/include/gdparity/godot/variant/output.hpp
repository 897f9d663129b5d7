// What the writers of bytes and text share.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstring>
#include <string>
#include <string_view>
#include <vector>

#include <gdparity/godot/sort.hpp>
#include <gdparity/godot/string/shortest.hpp>
#include <gdparity/godot/variant.hpp>

namespace gd::detail {

/// Appends to a std::string or PackedByteArray through a bare pointer. Until this is destroyed, the
/// buffer has spare bytes at its end.
template <class Buffer>
class Output {
 public:
  explicit Output(Buffer& buffer)
      : buffer_(buffer), at_(start() + buffer.size()), end_(at_), found_(buffer.size()) {}
  Output(const Output&) = delete;
  ~Output() { buffer_.resize(at_ - start()); }

  /// Where up to `size` bytes can be written. `reach` then keeps them.
  char* room(std::size_t size) {
    if (static_cast<std::size_t>(end_ - at_) < size) {
      grow(size);
    }
    return at_;
  }
  void reach(char* end) { at_ = end; }

  void put(std::string_view bytes) { reach(write_text(room(bytes.size()), bytes)); }
  void put(char byte) { reach(std::fill_n(room(1), 1, byte)); }
  void put_integer(std::int64_t number) { reach(write_integer(room(20), number)); }

 private:
  char* start() { return reinterpret_cast<char*>(buffer_.data()); }

  void grow(std::size_t size) {
    const std::size_t used = at_ - start();
    buffer_.resize(used + std::max({size, used - found_, std::size_t{120}}));
    at_ = start() + used;
    end_ = start() + buffer_.size();
  }

  Buffer& buffer_;
  char* at_;
  char* end_;
  /// The bytes that were there before do not count for growth: new room has to be zeroed.
  std::size_t found_;
};

/// The characters that stand behind a backslash in Godot's three kinds of quoted text, and as what.
struct Escapes {
  std::string_view characters, letters;
};
inline constexpr Escapes kCEscapes{"\\\"\b\f\n\r\t\v\a'", "\\\"bfnrtva'"};
inline constexpr Escapes kJsonEscapes{"\\\"\b\f\n\r\t\v", kCEscapes.letters};
inline constexpr Escapes kMultilineEscapes{"\\\"", kCEscapes.letters};

template <class Buffer>
void put_escaped(Output<Buffer>& out, std::string_view text, const Escapes& escapes) {
  char* at = out.room(2 * text.size());
  for (const char byte : text) {
    const bool is_plain = static_cast<unsigned char>(byte) > '\'' && byte != '\\';
    if (const std::size_t place = is_plain ? text.npos : escapes.characters.find(byte);
        place == text.npos) {
      *at++ = byte;
    } else {
      *at++ = '\\';
      *at++ = escapes.letters[place];
    }
  }
  out.reach(at);
}

template <class Buffer>
void put_quoted(Output<Buffer>& out, std::string_view text, const Escapes& escapes) {
  out.put('"');
  put_escaped(out, text, escapes);
  out.put('"');
}

/// Goes through Dictionaries as `var_to_str` and JSON do: in the order of their keys.
template <class Pointers = std::vector<const void*>>
class KeyOrder {
 public:
  /// Calls `use(key, value, is_first)`, which may call this again.
  template <class Map, class Use>
  void each(const Map& map, bool sorts, Use use) {
    using Entry = typename Map::value_type;
    const std::size_t start = entries_.size();
    for (const Entry& entry : map) {
      entries_.push_back(&entry);
    }
    const auto less = [](const void* a, const void* b) {
      return precedes(static_cast<const Entry*>(a)->first, static_cast<const Entry*>(b)->first);
    };
    Introsort(entries_.begin() + start, less).sort(sorts ? map.size() : 0);
    for (std::size_t at = start; at < entries_.size(); ++at) {
      const auto* entry = static_cast<const Entry*>(entries_[at]);
      use(entry->first, entry->second, at == start);
    }
    entries_.resize(start);
  }

 private:
  template <class Key>
  static bool precedes(const Key& a, const Key& b) {
    if constexpr (IsText<Key> || Number<Key>) {
      return Ascending()(a, b);
    } else if constexpr (std::same_as<Key, Variant>) {
      return a.is_text() && b.is_text()
                 ? a.template held<std::string>() < b.template held<std::string>()
                 : a.order(b) < 0;
    } else {
      return precedes<Later<Variant, Key>>(a, b);
    }
  }

  Pointers entries_;
};

/// The text that a writer makes of a value. A writer is given an Output, then the options.
template <class Writer, class T, class... Options>
std::string written_text(const T& value, Options... options) {
  std::string text;
  {
    Output<Later<std::string, T>> out(text);
    Writer writer(out, options...);
    detail::describe(value, writer);
  }
  return text;
}

}  // namespace gd::detail
