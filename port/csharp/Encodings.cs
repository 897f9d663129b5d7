namespace GdParity
{
    // Each of these takes what Variant.From does.
    public static partial class GD
    {
        /// <summary>GDScript's str, for any value.</summary>
        public static string Str(object? value) => Variant.With(value, variant => variant.Str());

        /// <summary>GDScript's var_to_bytes.</summary>
        public static byte[] VarToBytes(object? value) => Variant.With(value, VarToBytes);

        /// <summary>GDScript's var_to_str.</summary>
        public static string VarToStr(object? value) => Variant.With(value, VarToStr);

        /// <summary>GDScript's format % [a, b]. A lone sequence is the list of values.</summary>
        public static string Percent(string format, params object?[]? values) =>
            Variant.With(values is { Length: 1 } ? values[0] : values, variant => Percent(format, variant));

        /// <summary>String.format.</summary>
        public static string Format(string text, object values, string placeholder = "{_}") =>
            Variant.With(values, variant => Format(text, variant, placeholder));

        /// <summary>String.join, with the separator first.</summary>
        public static string Join(string separator, object parts) => Variant.With(parts, variant => Join(separator, variant));
    }

    public sealed partial class JSON
    {
        /// <summary>JSON.stringify, with Godot's spelling of numbers.</summary>
        public static string Stringify(object? data, string indent = "", bool sortKeys = true, bool fullPrecision = false) =>
            Variant.With(data, variant => Stringify(variant, indent, sortKeys, fullPrecision));
    }
}
