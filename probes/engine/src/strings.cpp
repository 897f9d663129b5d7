#include "scope.hpp"

// String's methods.
namespace gdparity::engine {
namespace {

using Any = const gd::Variant&;
using Chars = const std::string&;

/// Gives a function with overloads or defaults the parameters of its probe.
template <class... Parameters, class Function>
void add_with(const Scope& scope, std::string_view name, Function /*function*/) {
  scope.add(name, [](Parameters... arguments) { return Function()(arguments...); });
}

#define ADD_STRING(name, ...) \
  add_with<__VA_ARGS__>(string, #name, [](const auto&... all) { return gd::name(all...); })
#define ADD_BUFFER(name) \
  string.add(#name, [](Chars text) { return gd::hex_encode(gd::name(text)); })

void add_edits(const Scope& string) {
  ADD_STRING(length, Chars);
  ADD_STRING(unicode_at, Chars, Int);
  ADD_STRING(substr, Chars, Int, Int);
  ADD_STRING(left, Chars, Int);
  ADD_STRING(right, Chars, Int);
  ADD_STRING(insert, Chars, Int, Chars);
  ADD_STRING(erase, Chars, Int, Int);
  ADD_STRING(repeat, Chars, Int);
  ADD_STRING(reverse, Chars);
  ADD_STRING(strip_edges, Chars, bool, bool);
  ADD_STRING(strip_escapes, Chars);
  ADD_STRING(lstrip, Chars, Chars);
  ADD_STRING(rstrip, Chars, Chars);
  ADD_STRING(trim_prefix, Chars, Chars);
  ADD_STRING(trim_suffix, Chars, Chars);
  ADD_STRING(lpad, Chars, Int, Chars);
  ADD_STRING(rpad, Chars, Int, Chars);
  ADD_STRING(pad_decimals, Chars, Int);
  ADD_STRING(pad_zeros, Chars, Int);
  ADD_STRING(get_file, Chars);
  ADD_STRING(get_basename, Chars);
  ADD_STRING(get_extension, Chars);
  ADD_STRING(get_base_dir, Chars);
  ADD_STRING(is_empty, Chars);
  ADD_STRING(path_join, Chars, Chars);
  ADD_STRING(to_upper, Chars);
  ADD_STRING(to_lower, Chars);
  ADD_STRING(capitalize, Chars);
  ADD_STRING(to_pascal_case, Chars);
  ADD_STRING(to_camel_case, Chars);
  ADD_STRING(to_snake_case, Chars);
  ADD_STRING(to_kebab_case, Chars);
}

void add_searches(const Scope& string) {
  ADD_STRING(begins_with, Chars, Chars);
  ADD_STRING(ends_with, Chars, Chars);
  ADD_STRING(contains, Chars, Chars);
  ADD_STRING(containsn, Chars, Chars);
  ADD_STRING(find, Chars, Chars, Int);
  ADD_STRING(rfind, Chars, Chars, Int);
  ADD_STRING(findn, Chars, Chars, Int);
  ADD_STRING(rfindn, Chars, Chars, Int);
  ADD_STRING(count, Chars, Chars, Int, Int);
  ADD_STRING(countn, Chars, Chars, Int, Int);
  ADD_STRING(replace, Chars, Chars, Chars);
  ADD_STRING(replacen, Chars, Chars, Chars);
  ADD_STRING(match, Chars, Chars);
  ADD_STRING(matchn, Chars, Chars);
  ADD_STRING(is_subsequence_of, Chars, Chars);
  ADD_STRING(is_subsequence_ofn, Chars, Chars);
  ADD_STRING(casecmp_to, Chars, Chars);
  ADD_STRING(nocasecmp_to, Chars, Chars);
  ADD_STRING(naturalcasecmp_to, Chars, Chars);
  ADD_STRING(naturalnocasecmp_to, Chars, Chars);
  string.add("split", [](Chars text, Chars delimiter, bool allow_empty, Int maxsplit) {
    return std::vector<std::string>(gd::split(text, delimiter, allow_empty, maxsplit));
  });
  string.add("rsplit", [](Chars text, Chars delimiter, bool allow_empty, Int maxsplit) {
    return std::vector<std::string>(gd::rsplit(text, delimiter, allow_empty, maxsplit));
  });
  string.add("split_floats", [](Chars text, Chars delimiter, bool allow_empty) {
    return std::vector<double>(gd::split_floats(text, delimiter, allow_empty));
  });
  ADD_STRING(get_slice_count, Chars, Chars);
  ADD_STRING(get_slice, Chars, Chars, Int);
}

void add_conversions(const Scope& string) {
  ADD_STRING(hex_to_int, Chars);
  ADD_STRING(bin_to_int, Chars);
  ADD_STRING(is_valid_ascii_identifier, Chars);
  ADD_STRING(is_valid_int, Chars);
  ADD_STRING(is_valid_float, Chars);
  ADD_STRING(is_valid_hex_number, Chars, bool);
  ADD_STRING(c_escape, Chars);
  ADD_STRING(json_escape, Chars);
  ADD_STRING(md5_text, Chars);
  ADD_STRING(sha1_text, Chars);
  ADD_STRING(sha256_text, Chars);
  ADD_BUFFER(md5_buffer);
  ADD_BUFFER(sha1_buffer);
  ADD_BUFFER(sha256_buffer);
  ADD_BUFFER(to_utf8_buffer);
  ADD_BUFFER(to_ascii_buffer);
  ADD_BUFFER(hex_decode);

  using gd::String;
  string.add("num", [](double x, Int decimals) { return String::num(x, decimals); });
  string.add("num_scientific", [](double x) { return String::num_scientific(x); });
  string.add("num_int64", [](Int n, Int base, bool up) { return String::num_int64(n, base, up); });
  string.add("num_uint64",
             [](Int n, Int base, bool up) { return String::num_uint64(n, base, up); });
  string.add("chr", [](Int code) { return String::chr(code); });
  string.add("to_upper.any", [](Int code) {
    const std::string text = gd::percent("a%c%cA%cb", code, code + 1, code);
    return list(gd::to_upper(text), gd::to_lower(text), gd::capitalize(text));
  });
}

Value filled(Chars format, const gd::Variant& values) {
  try {
    return gd::percent(format, values);
  } catch (const gd::Error& error) {
    return error.what();
  }
}

void add_formats(const Scope& string) {
  string.add("join", [](Chars separator, Any parts) {
    return gd::join(separator, parts.held<gd::Variant::Array>());
  });
  string.add("format", [](Any pieces, Any values, Chars placeholder) {
    return gd::format(gd::join("", pieces.held<gd::Variant::Array>()), values, placeholder);
  });
  const auto fill_one = [](Chars flags, Chars letter, Any value) {
    return filled("%" + flags + letter, value);
  };
  string.add("percent", filled);
  string.add("percent.number", fill_one);
  string.add("percent.other", fill_one);
}

}  // namespace

void add_strings(Driver& driver) {
  const Scope string(driver, "String");
  add_edits(string);
  add_searches(string);
  add_conversions(string);
  add_formats(string);
  const Scope bytes(driver, "PackedByteArray");
  bytes.add("get_string_from_ascii", gd::get_string_from_ascii<gd::PackedByteArray>);
  bytes.add("hex_encode", gd::hex_encode<gd::PackedByteArray>);
  bytes.add("get_string_from_utf8",
            [](Chars text) { return gd::get_string_from_utf8(gd::to_utf8_buffer(text)); });
}

}  // namespace gdparity::engine
