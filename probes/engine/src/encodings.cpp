#include "scope.hpp"

// Array's methods, Variant and its encodings. The helpers follow those of values.gd.
namespace gdparity::engine {
namespace {

using Any = const gd::Variant&;
using Source = const std::string&;
using Items = gd::Variant::Array;
using Entries = gd::Variant::Dictionary;

std::string hex_of(Any value) { return gd::hex_encode(gd::var_to_bytes(value)); }

Value spell(Any value) {
  return list(hex_of(value), gd::var_to_str(value), gd::str(value), gd::JSON::stringify(value),
              gd::hash(value));
}

std::string spliced(Source text, Int at, Int cut, Source added) {
  at %= gd::length(text) + 1;
  return gd::left(text, at) + added + gd::substr(text, at + cut);
}

Value read_json(Source text) {
  gd::JSON json;
  const gd::ErrorCode code = json.parse(text);
  return list(code, json.get_error_line(), json.get_error_message(),
              hex_of(gd::JSON::parse_string(text)));
}

Value change_array(Any items, Any value, Int position) {
  std::vector<Items> all(4, items.held<Items>());
  position = gd::wrapi(position, -std::ssize(all[0]), std::ssize(all[0]));
  gd::erase(all[0], value);
  gd::insert(all[1], position, value);
  gd::remove_at(all[2], position);
  const gd::Variant popped = gd::pop_at(all[3], position);
  const gd::Variant back = gd::pop_back(all[3]);
  const gd::Variant front = gd::pop_front(all[3]);
  return list(popped, back, front, all);
}

void add_array_methods(Driver& driver) {
  using Numbers = const std::vector<Int>&;
  const Scope array(driver, "Array");
  array.add("slice", [](Int size, Int low, Int high, Int step) {
    return list(gd::slice(range(size), low, high, step), gd::slice(range(size), high, low, -step));
  });
  array.add("find", [](Any items, Any value, Int from) {
    return Value(gd::find(items.held<Items>(), value, from));
  });
  array.add("rfind", [](Any items, Any value, Int from) {
    return Value(gd::rfind(items.held<Items>(), value, from));
  });
  array.add("has", [](Any items, Any value) { return Value(gd::has(items.held<Items>(), value)); });
  array.add("count",
            [](Any items, Any value) { return Value(gd::count(items.held<Items>(), value)); });
  static constexpr auto kIsPositive = [](Int n) { return n > 0; };
  array.add("find_custom",
            [](Numbers items, Int from) { return gd::find_custom(items, kIsPositive, from); });
  array.add("rfind_custom",
            [](Numbers items, Int from) { return gd::rfind_custom(items, kIsPositive, from); });
  array.add("erase", change_array);
  array.add("reduce", [](Any given) {
    const auto items = given.as<std::vector<double>>();
    const auto fold = [](double sum, double x) { return sum / 3 - x; };
    return list(gd::reduce(items, fold), gd::reduce(items, fold, 1));
  });
  array.add("filter", [](Any given) {
    const auto items = given.as<std::vector<Int>>();
    const auto odd = [](Int n) { return n % 2 != 0; };
    return list(gd::filter(items, odd), gd::map(items, odd), gd::any(items, odd),
                gd::all(items, odd), gd::is_empty(items));
  });
  Scope(driver, "PackedFloat32Array").add("find", [](Any items, Any sought, Int from) {
    const auto packed = items.as<gd::PackedFloat32Array>();
    const auto value = sought.as<double>();
    return list(gd::find(packed, value, from), gd::rfind(packed, value, from),
                gd::count(packed, value), gd::has(packed, value));
  });
}

void add_writers(Driver& driver) {
  const Scope global(driver, "global");
  global.add("var_to_bytes", hex_of);
  global.add("var_to_str", gd::var_to_str<gd::Variant>);
  global.add("var_to_str.float", gd::var_to_str<gd::Variant>);
  global.add("str.Variant", [](Any value) { return gd::str(value); });
  global.add("type_string", [](Int type) { return std::string(gd::type_string(type)); });
  const Scope json(driver, "JSON");
  json.add("stringify", [](Any value, Source indent, bool sorts, bool full) {
    return gd::JSON::stringify(value, indent, sorts, full);
  });
  json.add("stringify.float",
           [](Any value, bool full) { return gd::JSON::stringify(value, "", true, full); });

  const Scope variant(driver, "Variant");
  variant.add("shapes", spell);
  for (int type = gd::TYPE_PACKED_BYTE_ARRAY; type < gd::TYPE_MAX; ++type) {
    variant.add(gd::type_string(type), spell);
  }
  variant.add("names", [](Source text) {
    return spell(std::tuple(gd::StringName(text), gd::NodePath(text)));
  });
  variant.add("typed", [](Any numbers, Any entries) {
    return spell(Items{gd::typed(numbers.as<std::vector<Int>>()),
                       gd::typed(entries.as<gd::Dictionary<std::string, gd::Vector2>>())});
  });
  variant.add("equal",
              [](Any a, Any b) { return list(a == b, gd::Variant(Items{a}) == Items{b}); });
}

void add_readers(Driver& driver) {
  const Scope global(driver, "global");
  global.add("bytes_to_var", [](Any value) {
    gd::PackedByteArray bytes = gd::var_to_bytes(value);
    bytes.append(7);
    return spell(gd::bytes_to_var(bytes));
  });
  global.add("bytes_to_var.odd",
             [](Source hex) { return spell(gd::bytes_to_var(gd::hex_decode(hex))); });
  global.add("str_to_var", [](Any value, Int at, Int cut, Source added) {
    return spell(gd::str_to_var(spliced(gd::var_to_str(value), at, cut, added)));
  });
  global.add("str_to_var.shapes",
             [](Any value) { return spell(gd::str_to_var(gd::var_to_str(value))); });
  global.add("str_to_var.odd", [](Source text) { return spell(gd::str_to_var(text)); });
  const Scope json(driver, "JSON");
  json.add("parse", [](Any value, Int at, Int cut, Source added) {
    return read_json(spliced(gd::JSON::stringify(value, " "), at, cut, added));
  });
  json.add("parse_string", read_json);
}

}  // namespace

void add_encodings(Driver& driver) {
  add_array_methods(driver);
  add_writers(driver);
  add_readers(driver);
}

}  // namespace gdparity::engine
