/// <summary>The port's side of ../space/rotations.json.</summary>
static class RotationProbes
{
    public static void Register(Driver driver)
    {
        driver.Probe("Quaternion.measures", (Quaternion a, Quaternion b) =>
            List(a.Length(), a.LengthSquared(), a.Dot(b), a.Normalized(), a.IsNormalized(), a.IsFinite(), a.GetAxis(),
                a.Normalized().GetAxis(), a.IsEqualApprox(a + b / 100000), Hash(a)));
        driver.Probe("Quaternion.operators", (Quaternion a, Quaternion b, double x, long n) =>
            List(a + b, a - b, a * b, -a, +a, a * x, x * a, a / x, a * n, n * a, a / n, a == b, a != b));
        driver.Probe("Quaternion.operators.vector", (Quaternion q, Vector3 v) =>
            List(q.Normalized() * v, v * q.Normalized(), q.Normalized().Inverse()));
        driver.Probe("Quaternion.constructors", (Quaternion q, Vector3 from, Vector3 to) =>
            List(new Quaternion(new Basis(q.Normalized())), new Quaternion(from, to), new Quaternion(from, -from),
                new Quaternion(from, from + to / 1000)));
        driver.Probe("Quaternion.constants", () => List(Quaternion.Identity, Quaternion.Identity));
        driver.Probe("Basis.measures", (Basis b, Vector3 v) =>
            List(b.Determinant(), b.Transposed(), b.Orthonormalized(), b.GetScale(), b.Scaled(v), b.ScaledLocal(v), b.Tdotx(v),
                b.Tdoty(v), b.Tdotz(v), b.IsFinite(), Basis.FromScale(v), Hash(b)));
        driver.Probe("Basis.tolerances", (Quaternion q, Vector3 v) =>
            List(new Basis(q).Scaled(Vector3.One + v / 100000).IsConformal(),
                new Basis(q).IsEqualApprox(new Basis(q).ScaledLocal(Vector3.One + v / 100000))));
        driver.Probe("Basis.inverse", (Basis b) => b.Inverse());
        driver.Probe("Basis.get_rotation_quaternion", (Basis b) => b.GetRotationQuaternion());
        driver.Probe("Basis.looking_at", (Vector3 target, Vector3 up, bool front) =>
            List(Basis.LookingAt(target), Basis.LookingAt(target, up, front)));
        driver.Probe("Basis.operators", (Basis a, Basis b, Vector3 v, double x, long n) =>
            List(a * b, a * v, v * a, a * x, a / x, a * n, a / n, a == b, a != b));
        driver.Probe("Basis.constructors", (Quaternion q, Vector3 v) => List(new Basis(q), new Basis(v, -v, v * v)));
        driver.Probe("Basis.constants", () => List(Basis.Identity, Basis.Identity, Basis.FlipX, Basis.FlipY, Basis.FlipZ));
        driver.Probe("Vector3.outer", (Vector3 a, Vector3 b) => a.Outer(b));
        driver.Probe("Transform3D.methods", (Transform3D t, Vector3 v) =>
            List(t.Inverse(), t.Orthonormalized(), t.Scaled(v), t.ScaledLocal(v), t.Translated(v).Origin,
                t.TranslatedLocal(v).Origin, t.IsFinite(), t.IsEqualApprox(t.Translated(v / 100000)), Hash(t)));
        driver.Probe("Transform3D.affine_inverse", (Transform3D t, Plane p) => List(t.AffineInverse(), t * p, p * t));
        driver.Probe("Transform3D.looking_at", (Transform3D t, Vector3 target, Vector3 up, bool front) =>
            List(t.LookingAt(target), t.LookingAt(target, up, front)));
        driver.Probe("Transform3D.operators", (Transform3D a, Transform3D b, double x, long n) =>
            List(a * b, a * x, a / x, a * n, a / n, a == b, a != b));
        driver.Probe("Transform3D.operators.shapes", (Transform3D t, AABB box, Vector3[] points) =>
            List(t * box.Position, box.Position * t, t * box, box * t, t * points, points * t));
        driver.Probe("Transform3D.constants", () =>
            List(Transform3D.Identity, Transform3D.Identity, Transform3D.FlipX, Transform3D.FlipY, Transform3D.FlipZ,
                new Transform3D(Vector3.Up, Vector3.Back, Vector3.Left, Vector3.One)));
        driver.Probe("Quaternion.constructors.axis", (Vector3 axis, double angle) => new Quaternion(axis.Normalized(), angle));
        driver.Probe("Quaternion.from_euler", (Vector3 euler) => Quaternion.FromEuler(euler));
        driver.Probe("Quaternion.angles", (Quaternion a, Quaternion b) => List(a.GetAngle(), a.AngleTo(b), a.Log()));
        driver.Probe("Quaternion.exp", (Quaternion q) => q.Exp());
        driver.Probe("Quaternion.slerp", (Quaternion a, Quaternion b, double x) =>
            List(a.Normalized().Slerp(b.Normalized(), x), a.Normalized().Slerpni(b.Normalized(), x),
                Lerp(a.Normalized(), -b.Normalized(), x)));
        driver.Probe("Quaternion.splines", (Quaternion a, Quaternion b, Quaternion pre, Quaternion post, double x, Vector3 t) =>
            List(a.Normalized().SphericalCubicInterpolate(b.Normalized(), pre, post, x),
                a.Normalized().SphericalCubicInterpolateInTime(b.Normalized(), pre, post, x, t.X, t.Y, t.Z)));
        driver.Probe("Basis.get_euler", (Basis b, long order) => List(b.GetEuler(order), b.GetEuler()));
        driver.Probe("Quaternion.get_euler", (Quaternion q, long order) => q.Normalized().GetEuler(order));
        driver.Probe("Basis.from_euler", (Vector3 euler, long order) => Basis.FromEuler(euler, order));
        driver.Probe("Basis.rotated", (Basis b, Vector3 axis, double angle) =>
            List(new Basis(axis.Normalized(), angle), b.Rotated(axis.Normalized(), angle)));
        driver.Probe("Transform3D.rotated", (Transform3D t, Vector3 axis, double angle) =>
            List(t.Rotated(axis.Normalized(), angle), t.RotatedLocal(axis.Normalized(), angle)));
        driver.Probe("Basis.slerp", (Quaternion a, Quaternion b, double x) =>
            List(new Basis(a).Slerp(new Basis(b), x), Lerp(new Basis(b), new Basis(a), x)));
        driver.Probe("Transform3D.interpolate_with", (Quaternion a, Quaternion b, Vector3 v, double x) =>
            List(new Transform3D(new Basis(a).ScaledLocal(v), v).InterpolateWith(new Transform3D(new Basis(b), -v), x),
                Lerp(new Transform3D(new Basis(b), v), new Transform3D(new Basis(a).Scaled(v), v), x)));
        driver.Probe("Quaternion.operators.component", (Quaternion q, Basis b, long index, double amount) =>
        {
            q[index] += amount;
            b[index % 3] *= amount;
            b.X.Y += amount;
            return List(q, b, b.Z);
        });
    }
}
