/// <summary>The port's side of ../space/geometry.json.</summary>
static class GeometryProbes
{
    public static void Register(Driver driver)
    {
        driver.Probe("Geometry2D.points", (Vector2 a, Vector2 b, Vector2 c, Vector2 d, double x) =>
            List(Geometry2D.IsPointInCircle(a, b, x), Geometry2D.SegmentIntersectsCircle(a, b, c, x),
                Geometry2D.PointIsInsideTriangle(a, b, c, d), Geometry2D.GetClosestPointToSegment(a, b, c),
                Geometry2D.GetClosestPointToSegmentUncapped(a, b, c)));
        driver.Probe("Geometry2D.segments", (Vector2 a, Vector2 b, Vector2 c, Vector2 d) =>
            List(Geometry2D.SegmentIntersectsSegment(a, b, c, d), Geometry2D.LineIntersectsLine(a, b, c, d),
                Geometry2D.GetClosestPointsBetweenSegments(a, b, c, d)));
        driver.Probe("Geometry2D.polygons", (Vector2[] points, Vector2 point) =>
            List(Geometry2D.IsPolygonClockwise(points), Geometry2D.IsPointInPolygon(point, points), Geometry2D.ConvexHull(points),
                Geometry2D.TriangulatePolygon(points), Geometry2D.TriangulateDelaunay(points)));
        driver.Probe("Geometry2D.bresenham_line", (Vector2i from, Vector2i to) => Geometry2D.BresenhamLine(from, to));
        driver.Probe("Geometry3D.points", (Vector3 a, Vector3 b, Vector3 c, Vector3 d) =>
            List(Geometry3D.GetClosestPointsBetweenSegments(a, b, c, d), Geometry3D.GetClosestPointToSegment(a, b, c),
                Geometry3D.GetClosestPointToSegmentUncapped(a, b, c), Geometry3D.GetTriangleBarycentricCoords(a, b, c, d)));
        driver.Probe("Geometry3D.triangles", (Vector3 from, Vector3 to, Basis t) =>
            List(Geometry3D.RayIntersectsTriangle(from, to - from, t.X, t.Y, t.Z),
                Geometry3D.SegmentIntersectsTriangle(from, to, t.X, t.Y, t.Z)));
        driver.Probe("Geometry3D.solids", (Vector3 from, Vector3 to, Vector3 center, double height, double radius) =>
            List(Geometry3D.SegmentIntersectsSphere(from, to, center, radius),
                Geometry3D.SegmentIntersectsCylinder(from, to, height, radius)));
        driver.Probe("Geometry3D.hulls", (Vector3 extents, Plane[] planes, Vector3 from, Vector3 to) =>
            List(Geometry3D.BuildBoxPlanes(extents), Geometry3D.ComputeConvexMeshPoints(planes),
                Geometry3D.SegmentIntersectsConvex(from, to, planes),
                Geometry3D.SegmentIntersectsConvex(from, to, Geometry3D.BuildBoxPlanes(extents))));
        driver.Probe("Geometry3D.clip_polygon", (Vector3[] points, Plane plane) => Geometry3D.ClipPolygon(points, plane));
        driver.Probe("Geometry3D.tetrahedralize_delaunay", (Vector3[] points) => Geometry3D.TetrahedralizeDelaunay(points));
        driver.Probe("Geometry3D.round_hulls", (double radius, double height, long sides, long lats, long axis) =>
            List(Geometry3D.BuildCylinderPlanes(radius, height, sides),
                Geometry3D.BuildCylinderPlanes(radius, height, sides, axis),
                Geometry3D.BuildCapsulePlanes(radius, height, sides, lats, axis)));
        driver.Probe("Geometry2D.star", Star);
        driver.Probe("Geometry2D.make_atlas", (Vector2[] sizes) =>
        {
            var (points, size) = Geometry2D.MakeAtlas(sizes);
            return new { points, size };
        });
    }

    static object?[] Star(double[] radii, bool reverse)
    {
        Vector2[] ways =
        [
            new(2, 0), new(2, 1), new(1, 2), new(0, 2), new(-1, 2), new(-2, 1),
            new(-2, 0), new(-2, -1), new(-1, -2), new(0, -2), new(1, -2), new(2, -1),
        ];
        var polygon = radii.Select((radius, index) => ways[index * 12 / radii.Length] * radius).ToArray();
        if (reverse) Array.Reverse(polygon);
        return List(Geometry2D.DecomposePolygonInConvex(polygon), Geometry2D.TriangulatePolygon(polygon));
    }
}
