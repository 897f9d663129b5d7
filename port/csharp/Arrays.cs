using System;
using System.Collections.Generic;
using System.Linq;

namespace GdParity
{
    // Array's methods that differ from List's and LINQ's. Where Godot gives null, these give the
    // default; a position that is not there changes nothing.
    public static partial class GD
    {
        /// <summary>Negative bounds count from the end.</summary>
        public static List<T> Slice<T>(IReadOnlyList<T> items, long begin, long end = int.MaxValue, long step = 1) =>
            SliceIndices(items.Count, begin, end, step).Select(index => items[index]).ToList();

        /// <summary>The index, or -1, which a negative start always gives.</summary>
        public static long FindCustom<T>(IReadOnlyList<T> items, Func<T, bool> test, long from = 0)
        {
            for (int at = unchecked((int)from); at >= 0 && at < items.Count; at++)
            {
                if (test(items[at])) return at;
            }
            return -1;
        }

        /// <summary>A start that is not there means the last element.</summary>
        public static long RfindCustom<T>(IReadOnlyList<T> items, Func<T, bool> test, long from = -1)
        {
            int at = Position(items.Count, from);
            if (at < 0 || at >= items.Count) at = items.Count - 1;
            while (at >= 0 && !test(items[at])) at--;
            return at;
        }

        /// <summary>Finds NaN, and Arrays and Dictionaries by content.</summary>
        public static long Find<T>(IReadOnlyList<T> items, T value, long from = 0) => FindCustom(items, EqualTo(value), from);

        /// <summary>Array.rfind: the last index of the value from a position down, or -1.</summary>
        public static long Rfind<T>(IReadOnlyList<T> items, T value, long from = -1) => RfindCustom(items, EqualTo(value), from);

        /// <summary>Array.has. An int does not equal a float.</summary>
        public static bool Has<T>(IReadOnlyList<T> items, T value) => Find(items, value) >= 0;

        /// <summary>Array.count.</summary>
        public static long Count<T>(IReadOnlyList<T> items, T value) => items.Count(EqualTo(value));

        /// <summary>A packed array's find, which takes a negative start and never finds NaN.</summary>
        public static long FindPacked<T>(Span<T> items, T value, long from = 0) where T : IEquatable<T>
        {
            int start = Position(items.Length, from);
            int found = start < 0 || start > items.Length || !EqualsItself(value) ? -1 : items[start..].IndexOf(value);
            return found < 0 ? -1 : start + found;
        }

        /// <summary>A packed array's rfind.</summary>
        public static long RfindPacked<T>(Span<T> items, T value, long from = -1) where T : IEquatable<T>
        {
            int start = Position(items.Length, from);
            return start < 0 || start >= items.Length || !EqualsItself(value) ? -1 : items[..(start + 1)].LastIndexOf(value);
        }

        /// <summary>A packed array's count.</summary>
        public static long CountPacked<T>(Span<T> items, T value) where T : IEquatable<T> =>
            EqualsItself(value) ? Count(items.ToArray(), value) : 0;

        /// <summary>Removes the first match.</summary>
        public static void Erase<T>(List<T> items, T value)
        {
            if (Find(items, value) is >= 0 and long at) items.RemoveAt((int)at);
        }

        /// <summary>Array.insert. A negative position counts from the end.</summary>
        public static void Insert<T>(List<T> items, long position, T value)
        {
            int at = Position(items.Count, position);
            if (at >= 0 && at <= items.Count) items.Insert(at, value);
        }

        /// <summary>Array.pop_at. A negative position counts from the end.</summary>
        public static T? PopAt<T>(List<T> items, long position)
        {
            int at = Position(items.Count, position);
            if (at < 0 || at >= items.Count) return default;
            var item = items[at];
            items.RemoveAt(at);
            return item;
        }

        /// <summary>Array.pop_back. An empty list gives the default value.</summary>
        public static T? PopBack<T>(List<T> items) => PopAt(items, -1);

        /// <summary>Array.pop_front. An empty list gives the default value.</summary>
        public static T? PopFront<T>(List<T> items) => PopAt(items, 0);

        /// <summary>Array.remove_at.</summary>
        public static void RemoveAt<T>(List<T> items, long position) => PopAt(items, position);

        /// <summary>Starts with the first element. With a start of your own, use LINQ's Aggregate.</summary>
        public static T? Reduce<T>(IReadOnlyList<T> items, Func<T, T, T> combine) => items.Count == 0 ? default : items.Aggregate(combine);

        static int Position(int count, long position) => unchecked((int)position is < 0 and int back ? back + count : (int)position);

        static Func<T, bool> EqualTo<T>(T value) => item => new DictionaryKey<T>(item).Equals(new DictionaryKey<T>(value));

        static bool EqualsItself(object value) => Variant.With(value, variant => variant.IsEqual(variant));
    }
}
