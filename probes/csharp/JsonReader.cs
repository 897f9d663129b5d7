using System;
using System.Buffers.Text;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.CompilerServices;
using System.Text;

namespace GdParity
{
    /// <summary>Reads the protocol's values from one line. netstandard2.1 has no JSON library.</summary>
    ref struct JsonReader
    {
        // Most inputs are small, and boxing each anew took a fifth of the time.
        const int LeastBoxed = -128;
        static readonly object[] Boxed = Enumerable.Range(LeastBoxed, 1152).Select(number => (object)(long)number).ToArray();
        static readonly object True = true, False = false;

        readonly ReadOnlySpan<byte> text;
        int position;

        public JsonReader(ReadOnlySpan<byte> text)
        {
            this.text = text;
            position = 0;
        }

        /// <summary>Passes exactly these bytes, if they come next.</summary>
        public bool Skip(ReadOnlySpan<byte> bytes)
        {
            if (!text[position..].StartsWith(bytes)) return false;
            position += bytes.Length;
            return true;
        }

        void Expect(char wanted)
        {
            if (!Accept(wanted)) throw new FormatException($"expected {wanted} at byte {position + 1}");
        }

        /// <summary>Whether the array or object has another item; if not, passes its end.</summary>
        public bool Next(char close)
        {
            if (Accept(close)) return false;
            Accept(',');
            return true;
        }

        /// <summary>A string's content, with its escapes still in it.</summary>
        ReadOnlySpan<byte> RawString()
        {
            Expect('"');
            int start = position;
            while (Current() != '"') position += text[position] == '\\' ? 2 : 1;
            return text[start..position++];
        }

        public object? Value()
        {
            if (ShortInteger(out long number)) return (ulong)(number - LeastBoxed) < (ulong)Boxed.Length ? Boxed[number - LeastBoxed] : number;
            if (Accept('[')) return RestOfArray(new());
            if (Accept('{')) return RestOfObject();
            return Current() == '"' ? DecodeString(RawString()) : DecodeWord(Word());
        }

        public long Integer() => ShortInteger(out long number) ? number : Conversions.Expect<long>(Value());

        static string Unescape(ReadOnlySpan<byte> raw)
        {
            if (raw.IndexOf((byte)'\\') < 0) return Encoding.UTF8.GetString(raw);
            var result = new StringBuilder();
            for (int slash; (slash = raw.IndexOf((byte)'\\')) >= 0;)
            {
                char letter = (char)raw[slash + 1];
                result.Append(Encoding.UTF8.GetString(raw[..slash])).Append(letter switch
                {
                    'u' => (char)Hex(raw.Slice(slash + 2, 4)),
                    'b' => '\b',
                    'f' => '\f',
                    'n' => '\n',
                    'r' => '\r',
                    't' => '\t',
                    _ => letter,
                });
                raw = raw[(slash + (letter == 'u' ? 6 : 2))..];
            }
            return result.Append(Encoding.UTF8.GetString(raw)).ToString();
        }

        static bool Is(ReadOnlySpan<byte> bytes, string ascii) => bytes.Length == ascii.Length && Starts(bytes, ascii);

        static bool Starts(ReadOnlySpan<byte> bytes, string ascii)
        {
            int same = 0;
            while (same < ascii.Length && same < bytes.Length && bytes[same] == ascii[same]) same++;
            return same == ascii.Length;
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        byte Current() => (uint)position < (uint)text.Length ? text[position] : CutOff();

        static byte CutOff() => throw new FormatException("the line ends too early");

        /// <summary>Passes a plain integer of up to 18 digits, if one comes next.</summary>
        bool ShortInteger(out long number)
        {
            var line = text;
            bool negative = Current() == '-';
            int first = position + (negative ? 1 : 0), end = first;
            long size = 0;
            while (end < line.Length && (uint)(line[end] - '0') <= 9) size = size * 10 + (line[end++] - '0');
            number = negative ? -size : size;
            if (end == first || end - first > 18 || (negative && size == 0)) return false;
            if (end == line.Length || (char)line[end] is not (',' or ']' or '}')) return false;
            position = end;
            return true;
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        bool Accept(char wanted)
        {
            while (Current() <= ' ') position++;
            if (text[position] != wanted) return false;
            position++;
            return true;
        }

        ReadOnlySpan<byte> Word()
        {
            int start = position;
            while ((char)Current() is > ' ' and not (',' or ']' or '}')) position++;
            return text[start..position];
        }

        public List<object?> RestOfArray(List<object?> elements)
        {
            while (Next(']')) elements.Add(Value());
            return elements;
        }

        object? RestOfObject()
        {
            GdDictionary<object?, object?>? members = null;
            while (Next('}'))
            {
                string key = Unescape(RawString());
                Expect(':');
                object? content = Value();
                if (members == null && key.StartsWith('$') && Accept('}')) return EngineTypes.Join(key[1..], content);
                (members ??= new())[key] = content;
            }
            return members ?? new();
        }

        static object DecodeString(ReadOnlySpan<byte> raw)
        {
            if (Starts(raw, "f64:")) return BitConverter.Int64BitsToDouble((long)Hex(raw[4..]));
            if (Starts(raw, "f32:")) return (double)BitConverter.Int32BitsToSingle((int)Hex(raw[4..]));
            if (Starts(raw, "i:")) return Whole(raw[2..]) ?? throw Invalid(raw);
            return Unescape(Starts(raw, "s:") ? raw[2..] : raw);
        }

        static object? DecodeWord(ReadOnlySpan<byte> word)
        {
            if (Is(word, "true")) return True;
            if (Is(word, "false")) return False;
            if (Is(word, "null")) return null;
            if (Whole(word) is long whole && !Is(word, "-0")) return whole;
            if (!Utf8Parser.TryParse(word, out double number, out int used) || used != word.Length) throw Invalid(word);
            // Mono drops the sign of a zero.
            return number == 0 && word[0] == '-' ? -0.0 : number;
        }

        static long? Whole(ReadOnlySpan<byte> digits) =>
            Utf8Parser.TryParse(digits, out long number, out int used) && used == digits.Length ? number : null;

        static ulong Hex(ReadOnlySpan<byte> digits) =>
            Utf8Parser.TryParse(digits, out ulong bits, out int used, 'x') && used == digits.Length ? bits : throw Invalid(digits);

        static Exception Invalid(ReadOnlySpan<byte> word) => new FormatException($"`{Encoding.UTF8.GetString(word)}` is no value");
    }
}
