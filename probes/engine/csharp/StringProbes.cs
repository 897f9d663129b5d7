/// <summary>String's methods.</summary>
static class StringProbes
{
    public static void Register(Driver driver)
    {
        var scope = new Scope(driver, "String");
        scope.AddMembers(typeof(GD), """
            length unicode_at substr left right repeat reverse strip_edges strip_escapes lstrip rstrip trim_prefix
            trim_suffix lpad rpad pad_decimals pad_zeros get_file get_basename get_extension path_join to_upper to_lower
            capitalize to_pascal_case to_camel_case to_snake_case to_kebab_case begins_with ends_with contains containsn
            findn rfindn countn replace replacen match matchn is_subsequence_of is_subsequence_ofn casecmp_to
            nocasecmp_to naturalcasecmp_to naturalnocasecmp_to split rsplit split_floats get_slice_count get_slice
            hex_to_int bin_to_int is_valid_int is_valid_float is_valid_hex_number c_escape json_escape md5_text
            sha1_text sha256_text num num_scientific num_int64 num_uint64 chr get_base_dir is_empty is_valid_ascii_identifier
            """);
        scope.Add("insert", (string text, long position, string what) => Insert(text, position, what));
        scope.Add("erase", (string text, long position, long chars) => Erase(text, position, chars));
        scope.Add("find", (string text, string what, long from) => Find(text, what, from));
        scope.Add("rfind", (string text, string what, long from) => Rfind(text, what, from));
        scope.Add("count", (string text, string what, long from, long to) => Count(text, what, from, to));
        scope.Add("md5_buffer", (string text) => HexEncode(Md5Buffer(text)));
        scope.Add("sha1_buffer", (string text) => HexEncode(Sha1Buffer(text)));
        scope.Add("sha256_buffer", (string text) => HexEncode(Sha256Buffer(text)));
        scope.Add("to_utf8_buffer", (string text) => HexEncode(ToUtf8Buffer(text)));
        scope.Add("hex_decode", (string text) => HexEncode(HexDecode(text)));
        scope.Add("to_ascii_buffer", (string text) => HexEncode(ToAsciiBuffer(text)));
        scope.Add("to_upper.any", (long code) =>
        {
            string text = Percent("a%c%cA%cb", code, code + 1, code);
            return List(ToUpper(text), ToLower(text), Capitalize(text));
        });
        scope.Add("join", (string separator, object parts) => Join(separator, parts));
        scope.Add("format", (object pieces, object values, string placeholder) => Format(Join("", pieces), values, placeholder));
        scope.Add("percent", Filled);
        scope.Add("percent.number", FilledWithOne);
        scope.Add("percent.other", FilledWithOne);
        driver.Probe("PackedByteArray.get_string_from_ascii", (byte[] bytes) => GetStringFromAscii(bytes));
        driver.Probe("PackedByteArray.hex_encode", (byte[] bytes) => HexEncode(bytes));
        driver.Probe("PackedByteArray.get_string_from_utf8", (string text) => GetStringFromUtf8(ToUtf8Buffer(text)));
    }

    static string FilledWithOne(string flags, string letter, object value) => Filled("%" + flags + letter, value);

    static string Filled(string format, object values)
    {
        try
        {
            return Percent(format, values);
        }
        catch (GdException error)
        {
            return error.Message;
        }
    }
}
