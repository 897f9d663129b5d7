#include "formats/variant_bytes.hpp"

#include <algorithm>
#include <cstring>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "gdparity/godot/variant/encoding.hpp"
#include "gdparity/protocol/value_json.hpp"

namespace gdparity::inline formats {
namespace {

using gd::encoding::Flat;
using gd::encoding::Typing;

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
      writer_.strings(list_of<std::string>(
          item.as_array(), [this](const Value& text) { return std::string(storable(text)); }));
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

  gd::encoding::Output<std::string> out_;
  gd::encoding::ByteWriter<std::string> writer_;
  std::string scratch_;
};

/// Makes Values of what the library's reader finds.
class ValueByteReader : public gd::encoding::ByteReader<ValueByteReader, Value> {
 public:
  using ByteReader::ByteReader;
  using ByteReader::read_text;

  /// Takes a value off the bytes, and splits it if they are more than `largest_whole`.
  StoredValue stored(std::size_t largest_whole) {
    const std::string_view start = rest();
    subject = "the value";
    is_skimming_ = start.size() > largest_whole;
    Value value = read();
    const std::string_view own = start.substr(0, start.size() - rest().size());
    if (!split_.is_split() || own.size() <= largest_whole) {
      return {is_skimming_ ? read_variant(own) : std::move(value)};
    }
    split_.parts = split_.parts.substr(0, rest().data() - split_.parts.data());
    return split_;
  }

  Value text(gd::VariantType type, std::string_view content) const {
    // A key's first character tells whether it is an object's.
    content = is_skimming_ ? content.substr(0, 1) : content;
    return type == gd::TYPE_STRING ? Value(content) : engine(type, {content});
  }

  Value flat(Flat value) {
    if (!is_skimming_) {
      return whole_of(value);
    }
    if (gd::encoding::is_packed(value.type)) {
      note_parts(value.type, value.bytes);
    }
    return {};
  }

  static Value part_of(Flat value, std::size_t at) {
    const gd::encoding::Layout& layout = value.layout();
    if (gd::encoding::is_packed(value.type) && layout.parts > 1) {
      const std::size_t size = layout.parts * layout.part_size;
      return whole_of({layout.element, value.bytes.substr(at * size, size)});
    }
    if (layout.is_integer) {
      return value.integer(at);
    }
    return layout.part_size == sizeof(float) ? Value(value.stored<float>(at))
                                             : Value(value.stored<double>(at));
  }

  Value strings(std::size_t count) {
    note_parts(gd::TYPE_PACKED_STRING_ARRAY, rest());
    return engine(gd::TYPE_PACKED_STRING_ARRAY,
                  gather<Value>(count, [this] { return read_text(); }));
  }

  Value array(std::size_t count, Typing /*typing*/) {
    note_parts(gd::TYPE_ARRAY, rest());
    return gather<Value>(count, [this] { return nested(1); });
  }

  Value dictionary(std::size_t count, Typing /*typing*/) {
    note_parts(gd::TYPE_DICTIONARY, rest());
    return gather<Dictionary::value_type>(count, [this] {
      Value key = read_key();
      split_.has_object_keys &= levels_ > 0 || !is_skimming_ || is_object_key(key);
      const int levels = key.is_text() ? 1 : 3;
      return std::pair(std::move(key), nested(levels));
    });
  }

  Value read_key() {
    Value key = nested(3);
    return key.is_engine("StringName") ? Value(key.as_text()) : std::move(key);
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

  static Value whole_of(Flat value) {
    Array parts(gd::encoding::is_packed(value.type) ? value.elements() : value.parts());
    for (std::size_t at = 0; at < parts.size(); ++at) {
      parts[at] = part_of(value, at);
    }
    return engine(value.type, std::move(parts));
  }

  template <class Item>
  std::vector<Item> gather(std::size_t count, const auto& read_item) {
    std::vector<Item> items;
    items.reserve(is_skimming_ ? 0 : count);
    for (; count > 0; --count) {
      if (is_skimming_) {
        read_item();
      } else {
        items.emplace_back(read_item());
      }
    }
    return items;
  }

  void note_parts(gd::VariantType type, std::string_view parts) {
    if (is_skimming_ && levels_ == 0) {
      split_.type = type;
      split_.parts = parts;
    }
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
  /// Whether values are only checked, and the outermost container noted in `split_`.
  bool is_skimming_ = false;
  StoredValue split_;
};

}  // namespace

void store_variant(std::string& out, const Value& value) {
  const std::size_t start = out.size();
  ValueByteWriter(out.append(4, '\0')).write(value);
  const auto size = static_cast<std::uint32_t>(out.size() - start - 4);
  std::memcpy(&out[start], &size, 4);
}

Value read_variant(std::string_view bytes) { return ValueByteReader(bytes).read(); }

StoredValue read_stored_variant(std::string_view bytes, std::size_t largest_whole) {
  ValueByteReader reader(bytes);
  StoredValue value = reader.stored(largest_whole);
  if (!reader.rest().empty()) {
    reader.refuse("it is shorter than its length says");
  }
  return value;
}

bool StoredValue::has_keys() const { return type == gd::TYPE_DICTIONARY; }

const EngineType* StoredValue::packed_type() const {
  const std::span<const EngineType> types = engine_types();
  return find_first(types, [this](const EngineType& each) { return each.variant_id == type; });
}

Value StoredValue::take_key() {
  ValueByteReader reader(parts);
  Value key = reader.read_key();
  parts = reader.rest();
  return key;
}

StoredValue StoredValue::take_part() {
  const Flat packed{static_cast<gd::VariantType>(type), parts};
  const bool has_texts = type == gd::TYPE_PACKED_STRING_ARRAY;
  if (gd::encoding::is_packed(packed.type) && !has_texts) {
    parts.remove_prefix(packed.layout().parts * packed.layout().part_size);
    return {ValueByteReader::part_of(packed, 0)};
  }
  ValueByteReader reader(parts);
  StoredValue part = has_texts ? StoredValue{reader.read_text()} : reader.stored(kLargestWhole);
  parts = reader.rest();
  return part;
}

}  // namespace gdparity::inline formats
