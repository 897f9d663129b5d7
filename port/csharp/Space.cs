using System;

namespace GdParity
{
    /// <summary>The orders that FromEuler and GetEuler take.</summary>
    public static class EulerOrder
    {
        /// <summary>An order of the three rotations.</summary>
        public const long Xyz = 0, Xzy = 1, Yxz = 2, Yzx = 3, Zxy = 4, Zyx = 5;
    }

    public partial struct Transform3D
    {
        /// <summary>Transforms each point.</summary>
        public static Vector3[] operator *(Transform3D transform, Vector3[] points) =>
            Array.ConvertAll(points, point => transform * point);

        /// <summary>Undoes the transform, if it has no scale or skew.</summary>
        public static Vector3[] operator *(Vector3[] points, Transform3D transform) =>
            Array.ConvertAll(points, point => point * transform);
    }

    public partial struct Color
    {
        /// <summary>Each channel from 0 to 1.</summary>
        public readonly Color Clamp() => Clamp(default, White);
    }

    public partial class Curve
    {
        /// <summary>A mode of a point's tangent.</summary>
        public const long TangentFree = 0, TangentLinear = 1;
    }

    /// <summary>Godot's Geometry2D, without the clipping and offsetting of polygons.</summary>
    public static partial class Geometry2D
    {
        /// <summary>No parts for a polygon that cannot be cut up.</summary>
        public static Vector2[][] DecomposePolygonInConvex(ReadOnlySpan<Vector2> polygon)
        {
            var sizes = new int[polygon.Length];
            var corners = DecomposePolygonInConvex(polygon, sizes);
            int end = 0;
            return Array.ConvertAll(Array.FindAll(sizes, size => size > 0), size => corners.AsSpan((end += size) - size, size).ToArray());
        }

        /// <summary>The two entries of GDScript's Dictionary.</summary>
        public static (Vector2[] Points, Vector2i Size) MakeAtlas(ReadOnlySpan<Vector2> sizes)
        {
            var points = new Vector2[sizes.Length];
            return (points, MakeAtlas(sizes, points));
        }
    }

    /// <summary>Godot's Geometry3D.</summary>
    public static partial class Geometry3D { }
}
