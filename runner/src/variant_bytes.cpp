#include "runner/variant_bytes.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

namespace gdparity::runner {
namespace {

static_assert(std::endian::native == std::endian::little);

enum VariantId : std::uint32_t {
  kNil = 0,
  kBool = 1,
  kInt = 2,
  kFloat = 3,
  kString = 4,
  kNodePath = 22,
  kDictionary = 27,
  kArray = 28
};
constexpr std::uint32_t kWide = 1 << 16;
constexpr std::uint32_t kCountMask = 0x7FFFFFFF;

std::size_t padding_after(std::size_t size) { return (0 - size) % 4; }

class Writer {
 public:
  explicit Writer(std::string& out) : out_(out) {}

  void value(const Value& item) {
    switch (item.kind()) {
      case Value::Kind::kNull:
        return word(kNil);
      case Value::Kind::kBool:
        word(kBool);
        return word(item.as_bool() ? 1 : 0);
      case Value::Kind::kInt:
        word(kInt | kWide);
        return put(item.as_int());
      case Value::Kind::kFloat32:
      case Value::Kind::kFloat64:
        word(kFloat | kWide);
        return put(item.as_float());
      case Value::Kind::kString:
        word(kString);
        return text(item.as_text());
      case Value::Kind::kArray:
        word(kArray);
        word(item.as_array().size());
        for (const Value& element : item.as_array()) {
          value(element);
        }
        return;
      case Value::Kind::kDictionary:
        word(kDictionary);
        word(item.as_dictionary().size());
        for (const auto& [key, mapped] : item.as_dictionary()) {
          value(key);
          value(mapped);
        }
        return;
      case Value::Kind::kEngine:
        // The driver makes a NodePath from text wherever a parameter asks for one.
        word(item.is_engine("NodePath") ? std::uint32_t{kString} : item.engine_type()->variant_id);
        return parts(item);
    }
  }

 private:
  template <class Number>
  void put(Number number) {
    out_.append(reinterpret_cast<const char*>(&number), sizeof number);
  }
  void word(std::size_t number) { put(static_cast<std::uint32_t>(number)); }

  void text(const std::string& content) {
    if (content.find('\0') != std::string::npos) {
      throw Error("a String holds the character 0, which Godot cannot store", "Take it out.");
    }
    // Godot drops one byte order mark from the start.
    const std::string_view mark = content.starts_with("\xEF\xBB\xBF") ? "\xEF\xBB\xBF" : "";
    word(mark.size() + content.size());
    out_.append(mark).append(content).append(padding_after(mark.size() + content.size()), '\0');
  }

  void parts(const Value& item) {
    const EngineType& type = *item.engine_type();
    if (type.is_packed()) {
      word(item.as_array().size());
    }
    for (const Value& each : item.as_array()) {
      part(type.part, each);
    }
    if (type.part == Part::kByte) {
      out_.append(padding_after(item.as_array().size()), '\0');
    }
  }

  void part(Part kind, const Value& item) {
    switch (kind) {
      case Part::kByte:
        return put(static_cast<std::uint8_t>(item.as_int()));
      case Part::kInt32:
        return put(static_cast<std::int32_t>(item.as_int()));
      case Part::kInt64:
        return put(item.as_int());
      case Part::kFloat32:
        return put(item.as_float32());
      case Part::kFloat64:
        return put(item.as_float());
      case Part::kText:
        return text(item.as_text());
      case Part::kNested:
        return parts(item);
    }
  }

  std::string& out_;
};

class Reader {
 public:
  explicit Reader(std::string_view bytes) : rest_(bytes) {}

  Value value(int depth) {
    // Two levels are the message's own, and the files add a few more.
    if (depth > kMaxNesting - 10) {
      throw Error("the result is nested too deeply");
    }
    const auto header = get<std::uint32_t>();
    const bool is_wide = (header & kWide) != 0;
    switch (header & 0xFF) {
      case kNil:
        return {};
      case kBool:
        return get<std::uint32_t>() != 0;
      case kInt:
        return is_wide ? get<std::int64_t>() : get<std::int32_t>();
      case kFloat:
        return is_wide ? get<double>() : get<float>();
      case kString:
        return text();
      case kNodePath:
        return node_path();
      case kArray:
        return array(header, depth);
      case kDictionary:
        return dictionary(header, depth);
      default:
        return engine(header);
    }
  }

 private:
  std::string_view take(std::size_t size) {
    if (size > rest_.size()) {
      throw Error("the result is cut off");
    }
    const std::string_view taken = rest_.substr(0, size);
    rest_.remove_prefix(size);
    return taken;
  }

  template <class Number>
  Number get() {
    Number number;
    std::memcpy(&number, take(sizeof number).data(), sizeof number);
    return number;
  }

  std::size_t count() {
    const std::size_t size = get<std::uint32_t>() & kCountMask;
    if (size > rest_.size()) {
      throw Error("the result is cut off");
    }
    return size;
  }

  std::string_view text() {
    const std::size_t size = count();
    const std::string_view content = take(size + padding_after(size)).substr(0, size);
    // Only the elements of a PackedStringArray end in a 0.
    return content.substr(0, content.find('\0'));
  }

  void skip_element_type(std::uint32_t kind) {
    if ((kind & 3) == 1) {
      take(4);
    } else if ((kind & 3) != 0) {
      text();
    }
  }

  Value array(std::uint32_t header, int depth) {
    skip_element_type(header >> 16);
    Array elements(count());
    std::ranges::generate(elements, [&] { return value(depth + 1); });
    return elements;
  }

  Value dictionary(std::uint32_t header, int depth) {
    skip_element_type(header >> 16);
    skip_element_type(header >> 18);
    Dictionary entries(count());
    for (auto& [key, mapped] : entries) {
      key = value(depth + 3);
      key = key.is_engine("StringName") ? Value(key.as_text()) : std::move(key);
      mapped = value(key.is_text() ? depth + 1 : depth + 3);
    }
    return entries;
  }

  Value node_path() {
    const std::size_t names = count();
    const std::size_t subnames = count();
    std::string path = (get<std::uint32_t>() & 1) != 0 ? "/" : "";
    for (std::size_t index = 0; index < names + subnames; ++index) {
      path.append(index >= names ? ":" : (index > 0 ? "/" : "")).append(text());
    }
    return Value::engine("NodePath", {path});
  }

  Value engine(std::uint32_t header) {
    const auto type = std::ranges::find(engine_types(), header & 0xFF, &EngineType::variant_id);
    if (type == engine_types().end()) {
      throw Error("the result holds an object, a Callable or the like",
                  "Write an adapter that returns the fields that matter.");
    }
    if ((header & kWide) != 0) {
      throw Error("this Godot is a double-precision build, which gdparity does not support");
    }
    return parts(*type);
  }

  Value parts(const EngineType& type) {
    Array all(type.is_packed() ? count() : type.size);
    std::ranges::generate(all, [&] { return part(type); });
    take(type.part == Part::kByte ? padding_after(all.size()) : 0);
    return EngineValue{&type, std::move(all)};
  }

  Value part(const EngineType& type) {
    switch (type.part) {
      case Part::kByte:
        return get<std::uint8_t>();
      case Part::kInt32:
        return get<std::int32_t>();
      case Part::kInt64:
        return get<std::int64_t>();
      case Part::kFloat32:
        return get<float>();
      case Part::kFloat64:
        return get<double>();
      case Part::kText:
        return text();
      case Part::kNested:
        break;
    }
    return parts(*find_engine_type(type.element));
  }

  std::string_view rest_;
};

}  // namespace

void store_variant(std::string& out, const Value& value) {
  const std::size_t start = out.size();
  Writer(out.append(4, '\0')).value(value);
  const auto size = static_cast<std::uint32_t>(out.size() - start - 4);
  std::memcpy(&out[start], &size, 4);
}

Value read_variant(std::string_view bytes) { return Reader(bytes).value(0); }

}  // namespace gdparity::runner
