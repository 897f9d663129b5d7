// `bytes_to_var`, for bytes that cannot be trusted.
#pragma once

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>

#include <gdparity/godot/variant/byte_writer.hpp>
#include <gdparity/godot/variant/typing.hpp>

namespace gd {
namespace detail {

/// Checks the form of the bytes. `Builder` derives from this and makes the values, with:
///   text(VariantType, string_view), flat(Flat), strings(count), array(count, Typing),
///   dictionary(count, Typing), content_of(raw text), refuse_object() and refuse(problem).
/// It reads elements with `read` or `read_text`. Once `refuse` has returned, every read gives
/// nothing.
template <class Builder, class Value>
class ByteReader {
 public:
  explicit ByteReader(std::string_view bytes) : rest_(bytes), unclaimed_(bytes.size() / 4) {}

  Value read() {
    const auto header = number<std::uint32_t>();
    const auto type = static_cast<VariantType>(header);
    const bool is_wide = (header & kWideBit) != 0;
    switch (type) {
      case TYPE_NIL:
        return {};
      case TYPE_BOOL:
        return number<std::uint32_t>() != 0;
      case TYPE_INT:
        return is_wide ? number<std::int64_t>() : number<std::int32_t>();
      case TYPE_FLOAT:
        return is_wide ? number<double>() : number<float>();
      case TYPE_STRING:
      case TYPE_STRING_NAME:
        return builder().text(type, read_text());
      case TYPE_DICTIONARY:
      case TYPE_ARRAY:
        return container(type, header);
      default:
        return other(type, is_wide);
    }
  }

  /// The bytes that are not read yet.
  std::string_view rest() const { return rest_; }

 protected:
  std::string_view read_text() {
    const std::size_t size = number<std::uint32_t>();
    const std::string_view raw = take(size);
    take(padding_after(size));
    return builder().content_of(raw);
  }

  void fail(const char* problem) {
    builder().refuse(problem);
    rest_ = {};
    has_failed_ = true;
  }

  bool has_failed() const { return has_failed_; }

  /// The floats of a double-precision build, as a single-precision one keeps them.
  Value narrowed(VariantType type, std::string_view doubles) {
    const Flat wide{TYPE_PACKED_FLOAT64_ARRAY, doubles};
    Later<PackedFloat32Array, Value> floats;
    for (std::size_t part = 0; part < wide.parts(); ++part) {
      floats.push_back(wide.real(part));
    }
    return builder().flat(flat_of(type, floats));
  }

 private:
  Builder& builder() { return static_cast<Builder&>(*this); }

  std::string_view take(std::uint64_t size) {
    if (size > rest_.size()) {
      fail("the bytes are cut off");
      return {};
    }
    const std::string_view taken(rest_.data(), size);
    rest_.remove_prefix(size);
    return taken;
  }

  template <class T>
  T number() {
    T value{};
    if (const std::string_view bytes = take(sizeof value); !bytes.empty()) {
      std::memcpy(&value, bytes.data(), sizeof value);
    }
    return value;
  }

  /// Each element has at least one word of its own. Counting those over the whole input, and not
  /// only what is left, keeps nested containers from each reserving room for the same bytes.
  std::size_t claim(std::size_t count, std::size_t words_each = 1) {
    if (count > unclaimed_ / words_each) {
      fail("the bytes are cut off");
    }
    unclaimed_ -= has_failed_ ? 0 : count * words_each;
    return has_failed_ ? 0 : count;
  }

  VariantType element_type(std::uint32_t kind) {
    if (kind % 4 > kTypedByNumber) {
      read_text();
      return TYPE_OBJECT;
    }
    const auto type = kind % 4 == 0 ? 0 : number<std::uint32_t>();
    if (type >= TYPE_MAX) {
      fail("a container has an unknown type");
    }
    return has_failed_ ? TYPE_NIL : static_cast<VariantType>(type);
  }

  Value container(VariantType type, std::uint32_t header) {
    const bool is_array = type == TYPE_ARRAY;
    Typing typing;
    typing.key = is_array ? TYPE_NIL : element_type(header >> 16);
    typing.value = element_type(header >> (is_array ? 16 : 18));
    const std::size_t claimed = number<std::uint32_t>() & ~kTopBit;
    if (++depth_ > kMaxNesting && claimed > 0) {
      fail(kTooDeep);
    }
    const std::size_t count = claim(claimed, is_array ? 1 : 2);
    Value value = is_array ? builder().array(count, typing) : builder().dictionary(count, typing);
    --depth_;
    return value;
  }

  Value other(VariantType type, bool is_wide) {
    if (type == TYPE_NODE_PATH) {
      return node_path();
    }
    if (type == TYPE_PACKED_STRING_ARRAY) {
      return builder().strings(claim(std::max(number<std::int32_t>(), 0)));
    }
    if (type >= TYPE_MAX || is_object_like(type)) {
      type >= TYPE_MAX ? fail("a value has an unknown type") : builder().refuse_object();
      return {};
    }
    const Layout& layout = kLayouts[type];
    const bool has_doubles = is_wide && !layout.is_integer && layout.parts > 1 &&
                             type != TYPE_COLOR && type != TYPE_PACKED_COLOR_ARRAY;
    const std::uint64_t count = is_packed(type) ? number<std::uint32_t>() : 1;
    const std::string_view bytes =
        take(count * layout.parts * (has_doubles ? 8 : layout.part_size));
    // Godot does not miss the padding at the very end.
    take(std::min(padding_after(bytes.size()), rest_.size()));
    return has_failed_   ? Value()
           : has_doubles ? builder().narrowed(type, bytes)
                         : builder().flat(Flat{type, bytes});
  }

  Value node_path() {
    const auto marked_names = number<std::uint32_t>();
    std::uint32_t subnames = number<std::uint32_t>();
    const auto flags = number<std::uint32_t>();
    subnames += flags >> 1 & 1;  // An old form that counts the property apart.
    if (marked_names < kTopBit) {
      fail("a NodePath has Godot 2's form");
    }
    const std::uint32_t names = marked_names & ~kTopBit;
    std::string path = flags % 2 == 1 ? "/" : "";
    for (std::uint32_t index = 0; index < names + subnames && !has_failed_; ++index) {
      const std::string_view name = read_text();
      if (name.empty() || name.find_first_of(index >= names ? ":" : ":/") != name.npos) {
        fail(kUnspellable);
      }
      path.append(index >= names ? ":" : index > 0 ? "/" : "").append(name);
    }
    return builder().text(TYPE_NODE_PATH, path);
  }

  std::string_view rest_;
  std::size_t unclaimed_;
  int depth_ = 0;
  bool has_failed_ = false;
};

/// `Value` is Variant.
template <class Value>
class VariantByteReader : public ByteReader<VariantByteReader<Value>, Value> {
 public:
  using ByteReader<VariantByteReader, Value>::ByteReader;

  Value text(VariantType type, std::string_view content) { return {type, content}; }
  Value flat(Flat value) { return Value(value); }

  Value strings(std::size_t count) {
    Later<PackedStringArray, Value> items;
    items.reserve(count);
    for (; count > 0 && !this->has_failed(); --count) {
      items.emplace_back(this->read_text());
    }
    return items;
  }

  Value array(std::size_t count, Typing typing) {
    typename Value::Array items;
    items.reserve(count);
    for (check(typing); count > 0 && !this->has_failed(); --count) {
      items.push_back(element(typing.value));
    }
    return {std::move(items), typing};
  }

  Value dictionary(std::size_t count, Typing typing) {
    Value result(typename Value::Dictionary(), typing);
    auto& entries = result.template held<typename Value::Dictionary>();
    for (check(typing); count > 0 && !this->has_failed(); --count) {
      Value key = element(typing.key);
      entries.set(std::move(key), this->read());  // Here Godot checks the type of keys only.
    }
    return result;
  }

  std::string_view content_of(std::string_view raw) {
    if (std::all_of(raw.begin(), raw.end(),
                    [](char byte) { return static_cast<signed char>(byte) > 0; })) {
      return raw;
    }
    const std::string_view content = decoded_part(raw);
    if (valid_utf8_size(content) != content.size()) {
      this->fail("text is not UTF-8");
    }
    return content;
  }

  void refuse_object() { this->fail(kNoObjects); }
  void refuse(const char* problem) { first_problem = this->has_failed() ? first_problem : problem; }

  const char* first_problem = "";

 private:
  void check(Typing typing) {
    if (is_object_like(typing.key) || is_object_like(typing.value)) {
      refuse_object();
    }
  }

  Value element(VariantType type) {
    Value value = this->read();
    if (type != TYPE_NIL && !fit(value, type)) {
      this->fail(kMisfit);
    }
    return value;
  }
};

}  // namespace detail

/// Reads the first value from a PackedByteArray or other bytes. For bad ones it gives null, as
/// Godot does, and says why in `error`, which is otherwise emptied.
template <class Bytes = PackedByteArray, class Value = Variant>
Value bytes_to_var(const Bytes& bytes, std::string* error = nullptr) {
  detail::VariantByteReader<Value> reader(detail::bytes_of(bytes));
  Value value = reader.read();
  if (error != nullptr) {
    *error = reader.first_problem;
  }
  if (*reader.first_problem != '\0') {
    value = Value();
  }
  return value;
}

}  // namespace gd
