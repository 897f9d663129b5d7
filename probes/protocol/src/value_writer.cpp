#include <algorithm>
#include <bit>
#include <charconv>
#include <cstring>

#include "gdparity/protocol/value_json.hpp"
#include "plain_run.hpp"

namespace gdparity {
namespace {

constexpr char kHexDigits[] = "0123456789abcdef";

/// Collects small pieces on the stack: appending each to the string took half of the time.
class Writer {
 public:
  explicit Writer(std::string& out) : out_(out) {}

  void flush() {
    out_.append(buffer_, size_);
    size_ = 0;
  }

  void put(char character) {
    *room(1) = character;
    ++size_;
  }

  void put(std::string_view text) {
    if (text.size() > sizeof buffer_) {
      flush();
      out_ += text;
      return;
    }
    std::copy_n(text.data(), text.size(), room(text.size()));
    size_ += text.size();
  }

  void string(std::string_view text, std::string_view prefix = {}) {
    put('"');
    if (!prefix.empty()) {
      put(prefix);
    }
    const std::size_t plain = end_of_plain_run(text, 0);
    put(text.substr(0, plain));
    for (const char character : text.substr(plain)) {
      const auto byte = static_cast<unsigned char>(character);
      if (byte < 0x20) {
        const char escape[] = {'\\', 'u', '0', '0', kHexDigits[byte >> 4], kHexDigits[byte & 15]};
        put({escape, sizeof escape});
        continue;
      }
      if (character == '"' || character == '\\') {
        put('\\');
      }
      put(character);
    }
    put('"');
  }

  void array(const Array& elements) {
    list('[', elements, ']', [&](const Value& element) { value(element); });
  }

  void value(const Value& item) {
    switch (item.kind()) {
      case Value::Kind::kNull:
        return put("null");
      case Value::Kind::kBool:
        return put(item.as_bool() ? "true" : "false");
      case Value::Kind::kInt:
        return integer(item.as_int());
      case Value::Kind::kFloat32:
        return bits("\"f32:", std::bit_cast<std::uint32_t>(item.as_float32()));
      case Value::Kind::kFloat64:
        return bits("\"f64:", std::bit_cast<std::uint64_t>(item.as_float()));
      case Value::Kind::kString:
        return text(item.as_text());
      case Value::Kind::kArray:
        return array(item.as_array());
      case Value::Kind::kDictionary:
        return dictionary(item.as_dictionary());
      case Value::Kind::kEngine:
        return engine(*item.engine_type(), item.as_array());
    }
  }

 private:
  char* room(std::size_t wanted) {
    if (size_ + wanted > sizeof buffer_) {
      flush();
    }
    return buffer_ + size_;
  }

  template <class Items, class WriteItem>
  void list(char open, const Items& items, char close, WriteItem write_item) {
    put(open);
    for (const auto& item : items) {
      if (&item != items.data()) {
        put(',');
      }
      write_item(item);
    }
    put(close);
  }

  void integer(std::int64_t number) {
    constexpr std::int64_t kLargestExact = std::int64_t{1} << 53;
    const bool quoted = number < -kLargestExact || number > kLargestExact;
    if (quoted) {
      put("\"i:");
    }
    char* start = room(20);
    size_ += std::to_chars(start, start + 20, number).ptr - start;
    if (quoted) {
      put('"');
    }
  }

  template <class Bits>
  void bits(std::string_view prefix, Bits number) {
    put(prefix);
    constexpr std::size_t kDigits = 2 * sizeof number;
    char* digits = room(kDigits);
    for (std::size_t index = kDigits; index-- > 0; number >>= 4) {
      digits[index] = kHexDigits[number & 15];
    }
    size_ += kDigits;
    put('"');
  }

  void text(std::string_view content) {
    const bool looks_marked = content.starts_with("i:") || content.starts_with("s:") ||
                              content.starts_with("f32:") || content.starts_with("f64:");
    string(content, looks_marked ? "s:" : "");
  }

  void dictionary(const Dictionary& entries) {
    if (std::ranges::all_of(entries, is_object_key, &Dictionary::value_type::first)) {
      return list('{', entries, '}', [&](const auto& entry) {
        string(entry.first.as_text());
        put(':');
        value(entry.second);
      });
    }
    put("{\"$dict\":");
    list('[', entries, ']', [&](const auto& entry) {
      put('[');
      value(entry.first);
      put(',');
      value(entry.second);
      put(']');
    });
    put('}');
  }

  void engine(const EngineType& type, const Array& parts) {
    put("{\"$");
    put(type.name);
    put("\":");
    if (type.size == 1) {
      value(parts.front());
    } else {
      array(parts);
    }
    put('}');
  }

  std::string& out_;
  char buffer_[2048];
  std::size_t size_ = 0;
};

}  // namespace

bool is_object_key(const Value& key) { return key.is_text() && !key.as_text().starts_with('$'); }

void write_json(std::string& out, const Value& value) {
  Writer writer(out);
  writer.value(value);
  writer.flush();
}

void write_json(std::string& out, const Array& elements) {
  Writer writer(out);
  writer.array(elements);
  writer.flush();
}

void write_json_string(std::string& out, std::string_view text) {
  Writer writer(out);
  writer.string(text);
  writer.flush();
}

void write_json_member(std::string& out, std::string_view key, const Value& value) {
  Writer writer(out);
  writer.put(',');
  writer.string(key);
  writer.put(':');
  writer.value(value);
  writer.flush();
}

std::string to_json(const Value& value) {
  std::string out;
  write_json(out, value);
  return out;
}

}  // namespace gdparity
