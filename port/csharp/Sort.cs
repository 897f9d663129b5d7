using System;
using System.Collections.Generic;

namespace GdParity
{
    public static partial class GD
    {
        /// <summary>
        /// Array.sort_custom. Ties end up in Godot's order, which neither List.Sort nor OrderBy
        /// gives. If the comparison throws, the list stays as it was.
        /// </summary>
        public static void SortCustom<T>(IList<T> list, Func<T, T, bool> less)
        {
            var order = new Permutation<T>(list);
            var elements = order.Elements;
            new LessCallback((a, b) => less(elements[a], elements[b]))
                .During(callback => SortIndices(order.Indices, callback));
            order.Apply();
        }

        /// <summary>Array.sort, for numbers, vectors and text. Text goes by code points.</summary>
        public static void Sort<T>(IList<T> list) => SortCustom(list, IsLess);

        /// <summary>Where a value belongs in a sorted list: before those equal to it, or after them.</summary>
        public static long BsearchCustom<T>(IReadOnlyList<T> list, T value, Func<T, T, bool> less, bool before = true)
        {
            T At(int index) => index < 0 ? value : list[index];
            long found = 0;
            new LessCallback((a, b) => less(At(a), At(b)))
                .During(callback => found = BsearchIndices(list.Count, callback, before));
            return found;
        }

        /// <summary>Array.bsearch: where the value would go in a sorted list.</summary>
        public static long Bsearch<T>(IReadOnlyList<T> list, T value, bool before = true) =>
            BsearchCustom(list, value, IsLess, before);

        /// <summary>
        /// Array.min: the first of the smallest. Where Godot gives null, for an empty list or
        /// elements that it cannot compare, this gives the default value.
        /// </summary>
        public static T? Min<T>(IReadOnlyList<T> list) => Extreme(list, (next, best) => TryLess(next, best));

        /// <summary>Array.max: the first of the largest, or the default value as for Min.</summary>
        public static T? Max<T>(IReadOnlyList<T> list) => Extreme(list, (next, best) => TryLess(best, next));

        static T? Extreme<T>(IReadOnlyList<T> list, Func<T, T, bool?> beats)
        {
            if (list.Count == 0) return default;
            T best = list[0];
            for (int index = 1; index < list.Count; index++)
            {
                if (beats(list[index], best) is not bool wins) return default;
                if (wins) best = list[index];
            }
            return best;
        }

        internal static bool IsLess<T>(T first, T second) => TryLess(first, second) ?? false;

        // GDScript's <, or null where Godot cannot compare the two. .NET's own order puts NaN first
        // and sorts text by culture.
        static bool? TryLess<T>(T first, T second) => (first, second) switch
        {
            (null, _) or (_, null) => null,
            (long a, long b) => a < b,
            (double a, double b) => a < b,
            (float a, float b) => a < b,
            (long a, double b) => a < b,
            (double a, long b) => a < b,
            (string a, string b) => TextLess(a, b),
            (Vector2 a, Vector2 b) => a < b,
            (Vector2i a, Vector2i b) => a < b,
            (Vector3 a, Vector3 b) => a < b,
            (Vector3i a, Vector3i b) => a < b,
            _ when first.GetType() == second.GetType() => Comparer<T>.Default.Compare(first, second) < 0,
            _ when AsNumber(first) is { } a && AsNumber(second) is { } b => TryLess(a, b),
            _ => null,
        };

        /// <summary>Any number as a long or a double.</summary>
        static object? AsNumber(object value) => value is float or double ? Convert.ToDouble(value) : (object?)Variant.AsInt(value);
    }
}
