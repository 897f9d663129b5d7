using System;
using System.Collections.Generic;
using System.Linq;

namespace GdParity
{
    /// <summary>A key as Godot compares it: null is one, and Arrays and Dictionaries go by content.</summary>
    readonly struct DictionaryKey<T> : IEquatable<DictionaryKey<T>>
    {
        static readonly bool IsSimple = typeof(T).IsValueType || typeof(T) == typeof(string);

        readonly T key;

        public DictionaryKey(T key) => this.key = key;

        public bool Equals(DictionaryKey<T> other) =>
            IsSimple ? EqualityComparer<T>.Default.Equals(key, other.key) : ByContent.Comparer.Equals(key, other.key);

        public override bool Equals(object? other) => other is DictionaryKey<T> wrapped && Equals(wrapped);

        public override int GetHashCode() =>
            IsSimple ? EqualityComparer<T>.Default.GetHashCode(key!) : ByContent.Comparer.GetHashCode(key!);
    }

    sealed class ByContent : IEqualityComparer<object?>
    {
        public static readonly IEqualityComparer<object?> Comparer = new ByContent();

        /// <summary>Inside an Array, or as a Dictionary's value, a float that is NaN equals nothing.</summary>
        public static bool SameElement(object? a, object? b) => a is not (double.NaN or float.NaN) && Comparer.Equals(a, b);

        bool IEqualityComparer<object?>.Equals(object? a, object? b) => (a, b) switch
        {
            _ when ReferenceEquals(a, b) => true,
            (IEntries first, IEntries second) => first.Entries.Count() == second.Entries.Count() && first.Entries.All(
                entry => second.Entries.Any(other => Comparer.Equals(entry.Key, other.Key) && SameElement(entry.Value, other.Value))),
            _ when Variant.AsElements(a) is { } first => Variant.AsElements(b) is { } second &&
                first.Count() == second.Count() && first.Zip(second, SameElement).All(same => same),
            _ => Equals(Widened(a), Widened(b)),
        };

        public int GetHashCode(object? value) =>
            value is IEntries dictionary ? (int)GD.Hash(dictionary)
            : Variant.AsElements(value)?.Aggregate(0, (hash, part) => HashCode.Combine(hash, GetHashCode(part)))
            ?? Widened(value)?.GetHashCode() ?? 0;

        static object? Widened(object? value) => value is float number ? (double)number : Variant.AsInt(value) ?? value;
    }
}
