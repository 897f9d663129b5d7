/// <summary>The port's side of ../space/vector4.json.</summary>
static class Vector4Probes
{
    public static void Register(Driver driver)
    {
        driver.Probe("Vector4.measures", (Vector4 a, Vector4 b) =>
            List(a.MinAxisIndex(), a.MaxAxisIndex(), a.Length(), a.LengthSquared(), a.Dot(b), a.DistanceTo(b),
                a.DistanceSquaredTo(b), a.IsFinite(), a.IsNormalized(), (a / 100000).IsZeroApprox(),
                a.IsEqualApprox(a + b / 100000), Hash(a), HashPacked(new[] { a, b })));
        driver.Probe("Vector4.rounding", (Vector4 a, Vector4 b, double x) =>
            List(a.Abs(), a.Sign(), a.Floor(), a.Ceil(), a.Round(), a.Snapped(b), a.Snappedf(x), a.Posmod(x), a.Posmodv(b),
                a.Inverse(), a.Normalized(), a.DirectionTo(b)));
        driver.Probe("Vector4.limits", (Vector4 a, Vector4 b, Vector4 c, double x) =>
            List(a.Min(b), a.Max(b), a.Minf(x), a.Maxf(x), a.Clamp(b, c), a.Clampf(x, c.X)));
        driver.Probe("Vector4.interpolation", (Vector4 a, Vector4 b, Vector4 c, Vector4 d, double x, Vector3 t) =>
            List(a.Lerp(b, x), Lerp(a, b, x), a.CubicInterpolate(b, c, d, x),
                a.CubicInterpolateInTime(b, c, d, x, t.X, t.Y, t.Z)));
        driver.Probe("Vector4.operators", (Vector4 a, Vector4 b, double x, long n) =>
            List(a + b, a - b, a * b, a / b, -a, +a, a * x, x * a, a / x, a * n, n * a, a / n, a == b, a != b, a < b, a <= b,
                a > b, a >= b));
        driver.Probe("Vector4.constructors", (double x, long n, Vector4 v, Vector4i whole) =>
            List(new Vector4(x, n, -x, 1), (Vector4)whole, new Vector4i(ToInt(x), n, ToInt(-x), 1), (Vector4i)v));
        driver.Probe("Vector4.constants", () =>
            List(Vector4.Zero, Vector4.One, Vector4.Inf, Vector4i.Zero, Vector4i.One, Vector4i.MinValue, Vector4i.MaxValue));
        driver.Probe("Vector4i.methods", (Vector4i a, Vector4i b, Vector4i c, long n) =>
            List(a.MinAxisIndex(), a.MaxAxisIndex(), a.Length(), a.LengthSquared(), a.DistanceTo(b), a.DistanceSquaredTo(b),
                a.Abs(), a.Sign(), a.Min(b), a.Max(b), a.Mini(n), a.Maxi(n), a.Clamp(b, c), a.Clampi(n, c.X), a.Snapped(b),
                a.Snappedi(n), Hash(a)));
        driver.Probe("Vector4i.operators", (Vector4i a, Vector4i b, double x, long n) =>
            List(a + b, a - b, a * b, -a, +a, a * x, x * a, a / x, a * n, n * a, a == b, a != b, a < b, a <= b, a > b, a >= b));
        driver.Probe("Vector4i.operators.division", (Vector4i a, Vector4i b, long n) => List(a / b, a % b, a / n, a % n));
        driver.Probe("Vector4.operators.component", (Vector4 v, Vector4i whole, long axis, double amount) =>
        {
            v[axis] += amount;
            v.W *= amount;
            whole[axis] += axis;
            return List(v, whole);
        });
    }
}
