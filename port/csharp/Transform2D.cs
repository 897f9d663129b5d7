using System;

namespace GdParity
{
    public partial struct Transform2D
    {
        /// <summary>Transforms each point.</summary>
        public static Vector2[] operator *(Transform2D transform, Vector2[] points) =>
            Array.ConvertAll(points, point => transform * point);

        /// <summary>Undoes the transform, if it has no scale or skew.</summary>
        public static Vector2[] operator *(Vector2[] points, Transform2D transform) =>
            Array.ConvertAll(points, point => point * transform);
    }
}
