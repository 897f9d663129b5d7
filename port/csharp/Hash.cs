using System;
using System.Collections.Generic;
using System.Linq;

namespace GdParity
{
    public static partial class GD
    {
        /// <summary>String.hash, over code points.</summary>
        public static long Hash(string? text) => text == null ? 0 : HashText(text);

        /// <summary>That of the int with the same bits.</summary>
        public static long Hash(ulong value) => Hash(unchecked((long)value));

        /// <summary>Any sequence or tuple is an Array; use HashPacked for a packed one.</summary>
        public static long Hash(object? value) => value switch
        {
            null => 0,
            bool flag => Hash(flag),
            double number => Hash(number),
            float number => Hash((double)number),
            string text => HashText(text),
            Variant variant => variant.Hash(),
            IEngineValue engine => engine.Hash(),
            IEntries dictionary => HashDictionary(
                dictionary.Entries.SelectMany(entry => new[] { Hash(entry.Key), Hash(entry.Value) }).ToArray()),
            _ when Variant.AsInt(value) is long number => Hash(number),
            _ when Variant.AsElements(value) is { } elements => HashArray(elements.Select(Hash).ToArray()),
            _ => throw new ArgumentException(
                $"{value.GetType()} stands for no type of Godot's. A Dictionary is hashed in insertion order, so it must be a GdDictionary."),
        };

        /// <summary>The hash of a PackedStringArray.</summary>
        public static long HashPacked(IEnumerable<string> values) =>
            HashPackedStrings(string.Concat(values.Select(text => text + '\0')));
    }
}
