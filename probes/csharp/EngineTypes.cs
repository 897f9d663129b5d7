using System;
using System.Collections.Generic;
using System.Linq;

namespace GdParity
{
    /// <summary>The library's structs, to and from the flat lists of parts in which they travel.</summary>
    static class EngineTypes
    {
        /// <summary>The value of {"$type": content}.</summary>
        public static object? Join(string type, object? content)
        {
            if (content is not List<object?> parts) return type == "StringName" ? content : new EngineValue(type, content);
            double F(int index) => Conversions.ToFloat(parts[index]);
            long I(int index) => Conversions.Expect<long>(parts[index]);
            return type switch
            {
                "Vector2" => new Vector2(F(0), F(1)),
                "Vector2i" => new Vector2i(I(0), I(1)),
                "Vector3" => new Vector3(F(0), F(1), F(2)),
                "Vector3i" => new Vector3i(I(0), I(1), I(2)),
                "Rect2" => new Rect2(new Vector2(F(0), F(1)), new Vector2(F(2), F(3))),
                "Rect2i" => new Rect2i(new Vector2i(I(0), I(1)), new Vector2i(I(2), I(3))),
                "Transform2D" => new Transform2D(new Vector2(F(0), F(1)), new Vector2(F(2), F(3)), new Vector2(F(4), F(5))),
                "dict" => new GdDictionary<object?, object?>(parts.Select(Entry)),
                _ when type.StartsWith("Packed", StringComparison.Ordinal) => parts,
                _ => new EngineValue(type, parts.ToArray()),
            };
        }

        public static EngineValue Split(IEngineValue value) => value switch
        {
            Vector2 v => new("Vector2", (float)v.X, (float)v.Y),
            Vector2i v => new("Vector2i", v.X, v.Y),
            Vector3 v => new("Vector3", (float)v.X, (float)v.Y, (float)v.Z),
            Vector3i v => new("Vector3i", v.X, v.Y, v.Z),
            Rect2 r => Flat("Rect2", r.Position, r.Size),
            Rect2i r => Flat("Rect2i", r.Position, r.Size),
            Transform2D t => Flat("Transform2D", t.X, t.Y, t.Origin),
            _ => throw Conversions.Unknown(value.GetType()),
        };

        static EngineValue Flat(string type, params IEngineValue[] vectors) =>
            new(type, vectors.SelectMany(vector => Split(vector).Parts).ToArray());

        static KeyValuePair<object?, object?> Entry(object? pair)
        {
            var both = Conversions.Expect<List<object?>>(pair);
            return new(both[0], both[1]);
        }
    }
}
