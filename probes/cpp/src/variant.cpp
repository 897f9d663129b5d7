#include "gdparity/driver/variant.hpp"

#include "gdparity/driver/object.hpp"
#include "graph.hpp"

namespace gdparity {
namespace {

/// Adds the numbers in a value, whether it is one or holds them at any depth.
template <class Packed>
void gather_parts(const Value& value, Packed& parts) {
  if (value.is_number()) {
    return value.is_int() ? parts.push_back(value.as_int()) : parts.push_back(value.as_float());
  }
  for (const Value& part : value.as_array()) {
    gather_parts(part, parts);
  }
}

template <class Packed>
gd::Variant flat_variant(gd::VariantType type, const Value& value) {
  Packed parts;
  gather_parts(value, parts);
  return gd::Variant(gd::detail::flat_of(type, parts));
}

gd::Variant engine_variant(const Value& value) {
  const auto type = static_cast<gd::VariantType>(value.engine_type()->variant_id);
  switch (value.engine_type()->part) {
    case Part::kByte:
      return flat_variant<gd::PackedByteArray>(type, value);
    case Part::kInt32:
      return flat_variant<gd::PackedInt32Array>(type, value);
    case Part::kInt64:
      return flat_variant<gd::PackedInt64Array>(type, value);
    case Part::kFloat64:
      return flat_variant<gd::PackedFloat64Array>(type, value);
    case Part::kText:
      break;
    default:
      return flat_variant<gd::PackedFloat32Array>(type, value);
  }
  if (value.is_array()) {
    return gd::PackedStringArray(from_value<std::vector<std::string>>(value));
  }
  return {type, value.as_array()[0].as_text()};
}

/// A writer for gd::detail::describe.
struct ValueMaker {
  void null() {}
  void boolean(bool flag) { made = flag; }
  void integer(std::int64_t number) { made = number; }
  void real(double number) { made = number; }
  void array(const gd::Variant::Array& items, gd::detail::Typing /*typing*/) {
    made = to_value(items);
  }
  void dictionary(const gd::Variant::Dictionary& map, gd::detail::Typing /*typing*/) {
    made = to_value(map);
  }
  void object(const gd::Variant& held) {
    const auto native = held.as<std::shared_ptr<gd::Object>>();
    made = detail::write_pointer(native.get(), native);
  }
  void strings(const gd::PackedStringArray& items) {
    made = Value::engine("PackedStringArray", Array(items.begin(), items.end()));
  }

  void text(gd::VariantType type, std::string_view content) {
    made =
        type == gd::TYPE_STRING ? Value(content) : Value::engine(gd::type_string(type), {content});
  }

  void flat(gd::detail::Flat value) {
    Array parts;
    const bool is_packed = gd::detail::is_packed(value.type);
    for (std::size_t index = 0; index < (is_packed ? value.elements() : value.parts()); ++index) {
      if (is_packed) {
        value.describe_element(index, *this);
      } else {
        value.layout().is_integer ? integer(value.integer(index)) : real(value.real(index));
      }
      parts.push_back(made);
    }
    made = Value::engine(value.layout().name, std::move(parts));
  }

  Value made;
};

}  // namespace

gd::Variant Convert<gd::Variant>::from(const Value& value) {
  switch (value.kind()) {
    case Value::Kind::kNull:
      return {};
    case Value::Kind::kBool:
      return value.as_bool();
    case Value::Kind::kInt:
      return value.as_int();
    case Value::Kind::kString:
      return value.as_text();
    case Value::Kind::kArray:
      return from_value<gd::Variant::Array>(value);
    case Value::Kind::kDictionary:
      if (std::shared_ptr<gd::Object> object = detail::Graph::current().read_any(value)) {
        return object;
      }
      return from_value<gd::Variant::Dictionary>(value);
    case Value::Kind::kEngine:
      return engine_variant(value);
    default:
      return value.as_float();
  }
}

Value Convert<gd::Variant>::to(const gd::Variant& native) {
  ValueMaker maker;
  native.describe(maker);
  return maker.made;
}

}  // namespace gdparity
