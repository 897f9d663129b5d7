using System;
using System.Collections.Generic;
using System.Linq;

namespace GdParity
{
    // Between a Variant, which lives in native memory, and C#'s own values.
    public sealed partial class Variant
    {
        const int MaxNesting = 1024;

        /// <summary>By the number in Variant.Type. A type that C# lacks has no reader.</summary>
        static readonly Func<Variant, object?>?[] Readers =
        {
            _ => null, v => v.AsBool(), v => v.AsInt(), v => v.AsFloat(), v => v.AsString(),
            v => Vector2.FromVariant(v), v => Vector2i.FromVariant(v), v => Rect2.FromVariant(v), v => Rect2i.FromVariant(v),
            v => Vector3.FromVariant(v), v => Vector3i.FromVariant(v), v => Transform2D.FromVariant(v),
            v => Vector4.FromVariant(v), v => Vector4i.FromVariant(v), v => Plane.FromVariant(v), v => Quaternion.FromVariant(v),
            v => AABB.FromVariant(v), v => Basis.FromVariant(v), v => Transform3D.FromVariant(v), null,
            v => Color.FromVariant(v), v => v.AsString(), v => v.AsString(), null, null, null, null,
            v => v.ToDictionary(), v => v.ToList(),
            v => v.AsPackedByteArray(), v => v.AsPackedInt32Array(), v => v.AsPackedInt64Array(), v => v.AsPackedFloat32Array(),
            v => v.AsPackedFloat64Array(), v => v.AsPackedStringArray(), v => v.AsPackedVector2Array(),
            v => v.AsPackedVector3Array(), v => v.AsPackedColorArray(), v => v.AsPackedVector4Array(),
        };

        /// <summary>
        /// From what GD.Hash takes. Any sequence or tuple is an untyped Array; FromPacked and NewArray
        /// make the other kinds. A Variant is returned as it is.
        /// </summary>
        public static Variant From(object? value) => From(value, 0);

        /// <summary>
        /// An Array is a List&lt;object?&gt;, a Dictionary a GdDictionary&lt;object?, object?&gt;, a packed
        /// array a C# array, and a StringName or NodePath a string. A Projection throws.
        /// </summary>
        public object? ToObject() => (Readers[TypeOf()] ?? throw new GdException("C# has no type for this Variant"))(this);

        /// <summary>GDScript's str.</summary>
        public override string ToString() => Str();

        /// <summary>Frees the Variant after the call, unless it is the caller's own.</summary>
        internal static T With<T>(object? value, Func<Variant, T> use)
        {
            using var made = value is Variant ? null : From(value);
            return use(made ?? (Variant)value!);
        }

        static Variant From(object? value, int depth) => value switch
        {
            _ when depth > MaxNesting => throw new ArgumentException("The value contains itself, or nests too deeply."),
            null => new Variant(),
            Variant variant => variant,
            bool flag => FromBool(flag),
            double number => FromFloat(number),
            float number => FromFloat(number),
            string text => FromString(text),
            IEngineValue engine => engine.ToVariant(),
            IEntries dictionary => FromEntries(dictionary.Entries, depth + 1),
            _ when AsInt(value) is long number => FromInt(number),
            _ when AsElements(value) is { } elements => FromElements(elements, depth + 1),
            _ => throw new ArgumentException(
                $"{value.GetType()} stands for no type of Godot's. A Dictionary keeps insertion order, so it must be a GdDictionary."),
        };

        static Variant FromElements(IEnumerable<object?> elements, int depth)
        {
            var array = NewArray();
            foreach (var element in elements)
            {
                using var made = element is Variant ? null : From(element, depth);
                array.Append(made ?? (Variant)element!);
            }
            return array;
        }

        static Variant FromEntries(IEnumerable<KeyValuePair<object?, object?>> entries, int depth)
        {
            var dictionary = NewDictionary();
            foreach (var (key, value) in entries)
            {
                using var madeKey = key is Variant ? null : From(key, depth);
                using var made = value is Variant ? null : From(value, depth);
                dictionary.Set(madeKey ?? (Variant)key!, made ?? (Variant)value!);
            }
            return dictionary;
        }

        List<object?> ToList()
        {
            var items = new List<object?>();
            for (long size = Size(); items.Count < size;)
            {
                using var item = With(items.Count, Get);
                items.Add(item.ToObject());
            }
            return items;
        }

        GdDictionary<object?, object?> ToDictionary()
        {
            using Variant keys = Keys(), values = Values();
            return new(keys.ToList().Zip(values.ToList(), KeyValuePair.Create));
        }
    }
}
