using System;
using System.Buffers;
using System.Buffers.Text;
using System.Collections.Generic;
using System.Linq;
using System.Text;

namespace GdParity
{
    /// <summary>Writes C# objects as the protocol's values, spelled as the C++ kit spells them.</summary>
    sealed partial class JsonWriter
    {
        const long LargestPlainInteger = 1L << 53;
        public const int MaxNesting = 200;

        byte[] buffer = new byte[256];

        /// <summary>Lowering it takes back what was written last.</summary>
        public int Length { get; set; }

        public ReadOnlySpan<byte> Written => buffer.AsSpan(0, Length);

        public override string ToString() => Encoding.UTF8.GetString(Written);

        public JsonWriter Ascii(string text)
        {
            var room = Room(text.Length);
            for (int index = 0; index < text.Length; index++) room[index] = (byte)text[index];
            Length += text.Length;
            return this;
        }

        public JsonWriter Bytes(ReadOnlySpan<byte> text)
        {
            text.CopyTo(Room(text.Length));
            Length += text.Length;
            return this;
        }

        public JsonWriter Integer(long number)
        {
            bool quoted = number is < -LargestPlainInteger or > LargestPlainInteger;
            if (quoted) Ascii("\"i:");
            Utf8Formatter.TryFormat(number, Room(20), out int used);
            Length += used;
            return quoted ? Ascii("\"") : this;
        }

        public JsonWriter String(string text, string prefix = "")
        {
            Ascii("\"").Ascii(prefix);
            int start = 0;
            for (int index = 0; index < text.Length; index++)
            {
                char character = text[index];
                if (character >= ' ' && character != '"' && character != '\\') continue;
                Utf8(text.AsSpan(start, index - start));
                Ascii(character < ' ' ? $"\\u{(int)character:x4}" : $"\\{character}");
                start = index + 1;
            }
            Utf8(text.AsSpan(start));
            return Ascii("\"");
        }

        public JsonWriter Value(object? value, int depth = 0)
        {
            // A stack overflow would end the process.
            if (depth > MaxNesting) throw new NotSupportedException("the value contains itself, or nests too deeply");
            return value switch
            {
                null => Ascii("null"),
                long number => Integer(number),
                int number => Integer(number),
                bool flag => Ascii(flag ? "true" : "false"),
                double number => Bits("\"f64:", (ulong)BitConverter.DoubleToInt64Bits(number), 16),
                float number => Bits("\"f32:", (uint)BitConverter.SingleToInt32Bits(number), 8),
                string text => String(text, LooksMarked(text) ? "s:" : ""),
                IEngineValue engine => Engine(EngineTypes.Split(engine), depth),
                EngineValue engine => Engine(engine, depth),
                GdDictionary<object?, object?> given when Graph.Current.Tracks(given) => Object(Graph.Current.Resolve(given), depth),
                IEntries dictionary => Dictionary(dictionary.Entries.ToList(), depth),
                Value wrapped => Value(wrapped.Content, depth),
                _ when Conversions.Writer(value.GetType()) is { } convert => Value(convert(value), depth + 1),
                _ when Variant.AsInt(value) is long number => Integer(number),
                _ when Variant.AsEntries(value) is { } entries => Dictionary(entries.ToList(), depth),
                _ when Variant.AsElements(value) is { } elements => Array(elements, depth),
                _ when Shape.IsPlain(value.GetType()) => Object(value, depth),
                _ => throw Conversions.Unknown(value.GetType()),
            };
        }

        static bool LooksMarked(string text) => text.IndexOf(':') is > 0 and <= 3 and int colon && text[..colon] is "i" or "s" or "f32" or "f64";

        Span<byte> Room(int wanted)
        {
            if (buffer.Length - Length < wanted) System.Array.Resize(ref buffer, 2 * (Length + wanted));
            return buffer.AsSpan(Length);
        }

        void Utf8(ReadOnlySpan<char> text) => Length += Encoding.UTF8.GetBytes(text, Room(3 * text.Length));

        JsonWriter Bits(string prefix, ulong bits, byte digits)
        {
            Ascii(prefix);
            Utf8Formatter.TryFormat(bits, Room(digits), out int used, new StandardFormat('x', digits));
            Length += used;
            return Ascii("\"");
        }

        JsonWriter Array(IEnumerable<object?> elements, int depth)
        {
            Ascii("[");
            int index = 0;
            foreach (object? element in elements) Ascii(index == 0 ? "" : ",").Below((null, index++), element, depth + 1);
            return Ascii("]");
        }

        JsonWriter Dictionary(List<KeyValuePair<object?, object?>> entries, int depth)
        {
            if (!entries.TrueForAll(entry => entry.Key is string key && !key.StartsWith('$')))
            {
                int first = Ascii("{\"$dict\":[").Length;
                foreach (var (key, value) in entries) Ascii(Length == first ? "[" : ",[").ValueAt("@key", key, depth + 2).Ascii(",").ValueAt(key, value, depth + 2).Ascii("]");
                return Ascii("]}");
            }
            int start = Ascii("{").Length;
            foreach (var (key, value) in entries) Ascii(Length == start ? "" : ",").String((string)key!).Ascii(":").ValueAt(key, value, depth + 1);
            return Ascii("}");
        }

        JsonWriter Engine(EngineValue value, int depth)
        {
            Ascii("{").String(value.Type, "$").Ascii(":");
            return (value.Type is "StringName" or "NodePath" ? Value(value.Parts[0], depth + 1) : Array(value.Parts, depth)).Ascii("}");
        }
    }
}
