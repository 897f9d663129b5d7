#include "scope.hpp"

// Hashes, and numbers to and from text.
namespace gdparity::engine {
namespace {

using Text = const std::string&;

template <class... T>
void add_hashes(const Scope& global) {
  (global.add(std::string("hash.") + detail::kEngineName<T>, gd::hash<T>), ...);
}

template <class... T>
void add_strs(const Scope& global) {
  (global.add(std::string("str.") + detail::kEngineName<T>,
              [](const T& value) { return gd::str(value); }),
   ...);
}

}  // namespace

void add_text(Driver& driver) {
  using namespace gd;
  const Scope global(driver, "global");
  global.add("hash.int", gd::hash<Int>);
  global.add("hash.float", gd::hash<double>);
  global.add("hash.bool", gd::hash<std::optional<bool>>);
  global.add("hash.String", gd::hash<std::string>);
  add_hashes<Vector2, Vector2i, Vector3, Vector3i, Rect2, Rect2i, Transform2D>(global);
  add_hashes<PackedByteArray, PackedInt32Array, PackedInt64Array, PackedFloat32Array,
             PackedFloat64Array, PackedStringArray, PackedVector2Array, PackedVector3Array>(global);

  global.add("str.int", [](Int n, bool flag) { return list(str(n), str(flag)); });
  global.add("str.float", [](double x) { return str(x); });
  add_strs<Vector2, Vector2i, Vector3, Vector3i, Rect2, Rect2i, Transform2D>(global);

  const Scope string(driver, "String");
  string.add("hash", [](Text text) { return list(gd::hash(text), gd::StringName(text).hash()); });
  string.add("to_int", [](Text text) { return to_int(text); });
  string.add("to_float", [](Text text) { return to_float(text); });
  string.add("to_float.decimal",
             [](Text whole, Text fraction) { return to_float(whole + "." + fraction); });
  string.add("to_float.json", [](Int whole, Text fraction, Int exponent) {
    return to_float(str(whole) + "." + fraction + "e" + str(exponent));
  });
}

}  // namespace gdparity::engine
