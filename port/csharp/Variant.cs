using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.CompilerServices;

namespace GdParity
{
    /// <summary>A vector, rectangle or transform.</summary>
    interface IEngineValue
    {
        long Hash();

        Variant ToVariant();
    }

    /// <summary>A GdDictionary of any types.</summary>
    interface IEntries
    {
        IEnumerable<KeyValuePair<object?, object?>> Entries { get; }
    }

    // Which of GDScript's types a C# object stands for.
    public sealed partial class Variant
    {
        /// <summary>Any integer or enum, as an int. An unsigned one keeps its bits.</summary>
        internal static long? AsInt(object? value) => value switch
        {
            long number => number,
            int number => number,
            ulong number => unchecked((long)number),
            uint or short or ushort or byte or sbyte => Convert.ToInt64(value),
            Enum member => AsInt(Convert.ChangeType(member, member.GetTypeCode())),
            _ => null,
        };

        /// <summary>Any map, as a Dictionary in the order in which it iterates.</summary>
        internal static IEnumerable<KeyValuePair<object?, object?>>? AsEntries(object? value) => value switch
        {
            IEntries dictionary => dictionary.Entries,
            IDictionary map => map.Keys.Cast<object>().Select(key => new KeyValuePair<object?, object?>(key, map[key])),
            _ => null,
        };

        /// <summary>Any other sequence or a tuple, as an Array.</summary>
        internal static IEnumerable<object?>? AsElements(object? value) => value switch
        {
            string or IEntries or IDictionary => null,
            IEnumerable sequence => sequence.Cast<object?>(),
            ITuple tuple => Enumerable.Range(0, tuple.Length).Select(index => tuple[index]),
            _ => null,
        };
    }
}
