/// <summary>The port's side of ../space/boxes.json.</summary>
static class BoxProbes
{
    public static void Register(Driver driver)
    {
        driver.Probe("Plane.points", (Plane p, Vector3 v, double x) =>
            List(p.Normalized(), p.GetCenter(), p.IsFinite(), p.IsPointOver(v), p.DistanceTo(v), p.HasPoint(v), p.HasPoint(v, x),
                p.Project(v), p.IsEqualApprox(new Plane(p.Normal + v / 100000, p.D + x / 100000)), Hash(p)));
        driver.Probe("Plane.crossings", (Plane p, Plane b, Plane c) =>
            List(p.Intersect3(b, c), p.IntersectsRay(b.Normal, c.Normal), p.IntersectsSegment(b.Normal, c.Normal)));
        driver.Probe("Plane.operators", (Plane a, Plane b) => List(-a, +a, a == b, a != b));
        driver.Probe("Plane.constructors", (Vector3 a, Vector3 b, Vector3 c, double x) =>
            List(new Plane(a), new Plane(a, x), new Plane(a, b), new Plane(a, b, c), new Plane(x, a.X, a.Y, a.Z)));
        driver.Probe("Plane.constants", () => List(new Plane(), Plane.PlaneYz, Plane.PlaneXz, Plane.PlaneXy));
        driver.Probe("AABB.measures", (AABB a, Plane p, long index) =>
            List(a.Abs(), a.GetCenter(), a.GetVolume(), a.HasVolume(), a.HasSurface(), a.IsFinite(), a.Grow(p.D),
                a.GetSupport(p.Normal), a.GetEndpoint(index), a.IntersectsPlane(p), a.GetLongestAxis(), a.GetLongestAxisIndex(),
                a.GetLongestAxisSize(), a.GetShortestAxis(), a.GetShortestAxisIndex(), a.GetShortestAxisSize(), Hash(a)));
        driver.Probe("AABB.overlaps", (AABB a, AABB b) =>
            List(a.Abs().Intersects(b.Abs()), a.Abs().Encloses(b.Abs()), a.Abs().Intersection(b.Abs()), a.Abs().Merge(b.Abs()),
                a.Abs().HasPoint(b.Position), a.Abs().Expand(b.Position),
                a.IsEqualApprox(new AABB(a.Position + b.Position / 100000, a.Size + b.Size / 100000))));
        driver.Probe("AABB.crossings", (AABB a, Vector3 from, Vector3 to) =>
            List(a.Abs().IntersectsRay(from, to - from), a.Abs().IntersectsSegment(from, to)));
        driver.Probe("AABB.operators", (AABB a, AABB b) => List(a == b, a != b, new AABB()));
        driver.Probe("AABB.end", (AABB box, Vector3 end) => List(box.GetEnd(), box.WithEnd(end)));
    }
}
