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
            Vector3 V(int index) => new(F(index), F(index + 1), F(index + 2));
            return type switch
            {
                "Vector2" => new Vector2(F(0), F(1)),
                "Vector2i" => new Vector2i(I(0), I(1)),
                "Vector3" => new Vector3(F(0), F(1), F(2)),
                "Vector3i" => new Vector3i(I(0), I(1), I(2)),
                "Rect2" => new Rect2(new Vector2(F(0), F(1)), new Vector2(F(2), F(3))),
                "Rect2i" => new Rect2i(new Vector2i(I(0), I(1)), new Vector2i(I(2), I(3))),
                "Transform2D" => new Transform2D(new Vector2(F(0), F(1)), new Vector2(F(2), F(3)), new Vector2(F(4), F(5))),
                "Vector4" => new Vector4(F(0), F(1), F(2), F(3)),
                "Vector4i" => new Vector4i(I(0), I(1), I(2), I(3)),
                "Plane" => new Plane(V(0), F(3)),
                "Quaternion" => new Quaternion(F(0), F(1), F(2), F(3)),
                "AABB" => new AABB(V(0), V(3)),
                // A Basis travels row by row.
                "Basis" => new Basis(V(0), V(3), V(6)).Transposed(),
                "Transform3D" => new Transform3D(new Basis(V(0), V(3), V(6)).Transposed(), V(9)),
                "Color" => new Color(F(0), F(1), F(2), F(3)),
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
            Vector4 v => Floats("Vector4", v.X, v.Y, v.Z, v.W),
            Vector4i v => new("Vector4i", v.X, v.Y, v.Z, v.W),
            Plane p => Floats("Plane", p.Normal.X, p.Normal.Y, p.Normal.Z, p.D),
            Quaternion q => Floats("Quaternion", q.X, q.Y, q.Z, q.W),
            AABB box => Flat("AABB", box.Position, box.Size),
            Basis b => Floats("Basis", b.X.X, b.Y.X, b.Z.X, b.X.Y, b.Y.Y, b.Z.Y, b.X.Z, b.Y.Z, b.Z.Z),
            Transform3D t => Flat("Transform3D", t.Basis, t.Origin),
            Color c => Floats("Color", c.R, c.G, c.B, c.A),
            _ => throw Conversions.Unknown(value.GetType()),
        };

        static EngineValue Floats(string type, params double[] parts) =>
            new(type, Array.ConvertAll(parts, part => (object?)(float)part));

        static EngineValue Flat(string type, params IEngineValue[] vectors) =>
            new(type, vectors.SelectMany(vector => Split(vector).Parts).ToArray());

        static KeyValuePair<object?, object?> Entry(object? pair)
        {
            var both = Conversions.Expect<List<object?>>(pair);
            return new(both[0], both[1]);
        }
    }
}
