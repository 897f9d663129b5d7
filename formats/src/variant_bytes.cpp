#include "formats/variant_bytes.hpp"

#include <algorithm>
#include <cstring>

#include "base/text.hpp"
#include "gdparity/godot/variant/byte_reader.hpp"

namespace gdparity::inline formats {
namespace {

using gd::detail::Flat;
using gd::detail::Typing;

/// Gives a Value to the library's writer.
class ValueByteWriter {
 public:
  explicit ValueByteWriter(std::string& bytes) : out_(bytes), writer_(out_) {}

  void write(const Value& item) {
    switch (item.kind()) {
      case Value::Kind::kNull:
        return writer_.null();
      case Value::Kind::kBool:
        return writer_.boolean(item.as_bool());
      case Value::Kind::kInt:
        return writer_.integer(item.as_int());
      case Value::Kind::kFloat32:
      case Value::Kind::kFloat64:
        return writer_.real(item.as_float());
      case Value::Kind::kString:
        return writer_.text(gd::TYPE_STRING, storable(item));
      case Value::Kind::kArray:
        writer_.start_array(item.as_array().size());
        for (const Value& element : item.as_array()) {
          write(element);
        }
        return;
      case Value::Kind::kDictionary:
        writer_.start_dictionary(item.as_dictionary().size());
        for (const auto& [key, mapped] : item.as_dictionary()) {
          write(key);
          write(mapped);
        }
        return;
      case Value::Kind::kEngine:
        return engine(item);
    }
  }

 private:
  /// Valid until the next call.
  std::string_view storable(const Value& text) {
    constexpr std::string_view kMark = "\xEF\xBB\xBF";
    const std::string& content = text.as_text();
    if (content.find('\0') != std::string::npos) {
      throw Error("a String holds the character 0, which Godot cannot store", "Take it out.");
    }
    // Godot drops one byte order mark from the start.
    return content.starts_with(kMark) ? scratch_.assign(kMark).append(content) : content;
  }

  void engine(const Value& item) {
    const auto type = static_cast<gd::VariantType>(item.engine_type()->variant_id);
    if (type == gd::TYPE_PACKED_STRING_ARRAY) {
      std::vector<std::string> texts;
      for (const Value& text : item.as_array()) {
        texts.emplace_back(storable(text));
      }
      writer_.strings(texts);
    } else if (item.engine_type()->part == Part::kText) {
      // The driver makes a NodePath from text wherever a parameter asks for one.
      writer_.text(type == gd::TYPE_NODE_PATH ? gd::TYPE_STRING : type,
                   storable(item.as_array().at(0)));
    } else {
      scratch_.clear();
      gather(item);
      writer_.flat({type, scratch_});
    }
  }

  void gather(const Value& item) {
    const auto put = [this](auto number) {
      scratch_.append(reinterpret_cast<const char*>(&number), sizeof number);
    };
    const Part kind = item.engine_type()->part;
    for (const Value& part : item.as_array()) {
      if (kind == Part::kNested) {
        gather(part);
      } else if (kind == Part::kFloat32 || kind == Part::kFloat64) {
        kind == Part::kFloat32 ? put(part.as_float32()) : put(part.as_float());
      } else if (kind == Part::kInt64) {
        put(part.as_int());
      } else {
        kind == Part::kInt32 ? put(static_cast<std::int32_t>(part.as_int()))
                             : put(static_cast<std::uint8_t>(part.as_int()));
      }
    }
  }

  gd::detail::Output<std::string> out_;
  gd::detail::ByteWriter<std::string> writer_;
  std::string scratch_;
};

/// Makes Values of what the library's reader finds.
class ValueByteReader : public gd::detail::ByteReader<ValueByteReader, Value> {
 public:
  using ByteReader::ByteReader;

  static Value text(gd::VariantType type, std::string_view content) {
    return type == gd::TYPE_STRING ? Value(content) : engine(type, {content});
  }

  static Value flat(Flat value) {
    const gd::detail::Layout& layout = value.layout();
    const bool is_nested = gd::detail::is_packed(value.type) && layout.parts > 1;
    const std::size_t size = layout.parts * layout.part_size;
    Array parts;
    parts.reserve(is_nested ? value.elements() : value.parts());
    for (std::size_t at = 0, end = is_nested ? value.elements() : value.parts(); at < end; ++at) {
      if (is_nested) {
        parts.push_back(flat({layout.element, value.bytes.substr(at * size, size)}));
      } else if (layout.is_integer) {
        parts.emplace_back(value.integer(at));
      } else if (layout.part_size == sizeof(float)) {
        parts.emplace_back(value.stored<float>(at));
      } else {
        parts.emplace_back(value.stored<double>(at));
      }
    }
    return engine(value.type, std::move(parts));
  }

  Value strings(std::size_t count) {
    Array texts(count);
    std::ranges::generate(texts, [this] { return read_text(); });
    return engine(gd::TYPE_PACKED_STRING_ARRAY, std::move(texts));
  }

  Value array(std::size_t count, Typing /*typing*/) {
    Array elements(count);
    std::ranges::generate(elements, [this] { return nested(1); });
    return elements;
  }

  Value dictionary(std::size_t count, Typing /*typing*/) {
    Dictionary entries(count);
    for (auto& [key, mapped] : entries) {
      key = nested(3);
      if (key.is_engine("StringName")) {
        key = Value(key.as_text());
      }
      mapped = nested(key.is_text() ? 1 : 3);
    }
    return entries;
  }

  /// Only the elements of a PackedStringArray end in a 0.
  static std::string_view content_of(std::string_view raw) { return raw.substr(0, raw.find('\0')); }

  [[noreturn]] static Value narrowed(gd::VariantType /*type*/, std::string_view /*doubles*/) {
    throw Error("this Godot is a double-precision build, which gdparity does not support");
  }

  [[noreturn]] void refuse_object() const {
    throw Error(fmt::format("{} holds an object, a Callable or the like", subject),
                "Write an adapter that returns the fields that matter.");
  }

  [[noreturn]] void refuse(const char* problem) const {
    throw Error(fmt::format("{} cannot be read: {}", subject, problem));
  }

  std::string_view subject = "the result";

 private:
  static Value engine(gd::VariantType type, Array parts) {
    return EngineValue{&*std::ranges::find(engine_types(), type, &EngineType::variant_id),
                       std::move(parts)};
  }

  /// Reads a value that our files would write so many levels further down.
  Value nested(int levels) {
    // Two levels are the message's own, and the files add a few more.
    if ((levels_ += levels) > kMaxNesting - 10) {
      throw Error(fmt::format("{} is nested too deeply", subject));
    }
    Value value = read();
    levels_ -= levels;
    return value;
  }

  int levels_ = 0;
};

}  // namespace

void store_variant(std::string& out, const Value& value) {
  const std::size_t start = out.size();
  ValueByteWriter(out.append(4, '\0')).write(value);
  const auto size = static_cast<std::uint32_t>(out.size() - start - 4);
  std::memcpy(&out[start], &size, 4);
}

Value read_variant(std::string_view bytes) { return ValueByteReader(bytes).read(); }

Value read_stored_variant(std::string_view bytes) {
  ValueByteReader reader(bytes);
  reader.subject = "the value";
  Value value = reader.read();
  if (!reader.is_at_end()) {
    reader.refuse("it is shorter than its length says");
  }
  return value;
}

}  // namespace gdparity::inline formats
