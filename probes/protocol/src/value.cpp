#include "gdparity/protocol/value.hpp"

#include <bit>
#include <limits>

namespace gdparity {
namespace {

void require_range(const EngineType& type, const Value& part, std::int64_t min, std::int64_t max) {
  if (part.as_int() < min || part.as_int() > max) {
    throw Error(std::to_string(part.as_int()) + " does not fit a part of " +
                std::string(type.name));
  }
}

void normalize_part(const EngineType& type, Value& part) {
  switch (type.part) {
    case Part::kByte:
      return require_range(type, part, 0, 255);
    case Part::kInt32:
      return require_range(type, part, INT32_MIN, INT32_MAX);
    case Part::kInt64:
      return require_range(type, part, INT64_MIN, INT64_MAX);
    case Part::kFloat32:
      if (part.kind() != Value::Kind::kFloat32) {
        part = part.as_float32();
      }
      return;
    case Part::kFloat64:
      part = part.as_float();
      return;
    case Part::kText:
      part = part.as_text();
      return;
    case Part::kNested:
      part.as_engine(type.element);
      return;
  }
}

}  // namespace

Value::Value(std::string_view text) : data_(std::in_place_type<std::string>, text) {}
Value::Value(std::string text) noexcept : data_(std::move(text)) {}
Value::Value(Array elements) noexcept : data_(std::move(elements)) {}
Value::Value(Dictionary entries) noexcept : data_(std::move(entries)) {}
Value::Value(EngineValue value) noexcept : data_(std::move(value)) {}
Value::Value(const Value&) = default;
Value::Value(Value&&) noexcept = default;
Value& Value::operator=(const Value&) = default;
Value& Value::operator=(Value&&) noexcept = default;
Value::~Value() = default;

Value Value::engine(std::string_view type, Array parts) {
  const EngineType* found = find_engine_type(type);
  if (found == nullptr) {
    throw Error("$" + std::string(type) + " is no engine type",
                "A Dictionary whose key starts with $ is written {\"$dict\":[[key,value]]}.");
  }
  return engine(*found, std::move(parts));
}

Value Value::engine(const EngineType& type, Array parts) {
  if (!type.is_packed() && parts.size() != type.size) {
    throw Error(std::string(type.name) + " has " + std::to_string(type.size) + " parts, not " +
                std::to_string(parts.size()));
  }
  for (Value& part : parts) {
    normalize_part(type, part);
  }
  return EngineValue{&type, std::move(parts)};
}

std::string_view Value::type_name() const {
  constexpr std::string_view kNames[] = {"null",  "bool",   "int",   "float",
                                         "float", "String", "Array", "Dictionary"};
  return kind() == Kind::kEngine ? engine_type()->name : kNames[data_.index()];
}

double Value::as_float() const {
  if (const auto* narrow = std::get_if<float>(&data_)) {
    return *narrow;
  }
  return is_int() ? static_cast<double>(as_int()) : get<double>("float");
}

float Value::as_float32() const {
  const auto* narrow = std::get_if<float>(&data_);
  return narrow != nullptr ? *narrow : static_cast<float>(as_float());
}

const std::string& Value::as_text() const {
  if (kind() == Kind::kEngine && is_engine("StringName")) {
    return as_array().front().as_text();
  }
  return get<std::string>("String");
}

const Array& Value::as_array() const {
  const auto* value = std::get_if<EngineValue>(&data_);
  return value != nullptr ? value->parts : get<Array>("Array");
}

Array& Value::as_array() { return const_cast<Array&>(std::as_const(*this).as_array()); }

Dictionary& Value::as_dictionary() {
  return const_cast<Dictionary&>(std::as_const(*this).as_dictionary());
}

const Array& Value::as_engine(std::string_view type) const {
  if (!is_engine(type)) {
    wrong_type(type);
  }
  return as_array();
}

const Value* Value::find(std::string_view key) const {
  for (const auto& [name, value] : as_dictionary()) {
    if (name.is_text() && name.as_text() == key) {
      return &value;
    }
  }
  return nullptr;
}

Value* Value::find(std::string_view key) {
  return const_cast<Value*>(std::as_const(*this).find(key));
}

const Value& Value::operator[](std::string_view key) const {
  const Value* value = find(key);
  if (value == nullptr) {
    throw Error("the key \"" + std::string(key) + "\" is missing");
  }
  return *value;
}

Value Value::get(std::string_view key, Value otherwise) const {
  if (const Value* value = find(key)) {
    return *value;
  }
  return otherwise;
}

bool Value::operator==(const Value& other) const {
  if (kind() != other.kind()) {
    return false;
  }
  switch (kind()) {
    case Kind::kNull:
      return true;
    case Kind::kBool:
      return as_bool() == other.as_bool();
    case Kind::kInt:
      return as_int() == other.as_int();
    case Kind::kFloat32:
      return std::bit_cast<std::uint32_t>(as_float32()) ==
             std::bit_cast<std::uint32_t>(other.as_float32());
    case Kind::kFloat64:
      return std::bit_cast<std::uint64_t>(as_float()) ==
             std::bit_cast<std::uint64_t>(other.as_float());
    case Kind::kString:
      return as_text() == other.as_text();
    case Kind::kDictionary:
      return as_dictionary() == other.as_dictionary();
    default:
      return engine_type() == other.engine_type() && as_array() == other.as_array();
  }
}

void Value::wrong_type(std::string_view wanted) const {
  throw Error("expected " + std::string(wanted) + ", found " + std::string(type_name()));
}

}  // namespace gdparity
