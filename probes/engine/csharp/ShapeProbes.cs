static class ShapeProbes
{
    public static void Register(Driver driver)
    {
        var real = new Scope(driver, "Rect2");
        AddRectangle(real, typeof(Rect2));
        real.AddMembers(typeof(Rect2), "get_support is_finite");
        real.Add("intersects.borders", (Rect2 a, Rect2 b) => a.Abs().Intersects(b.Abs(), includeBorders: true));
        real.Add("is_equal_approx", (Rect2 a, Rect2 gap) => a.IsEqualApprox(new Rect2(a.Position + gap.Position, a.Size + gap.Size)));
        real.Add("constructors", (Rect2i other, Vector2 v, double x, long n) => List((Rect2)other, new Rect2(v, -v), new Rect2(x, n, n, x)));

        var whole = new Scope(driver, "Rect2i");
        AddRectangle(whole, typeof(Rect2i));
        whole.Add("constructors", (Rect2 other, Vector2i v, double x, long n) =>
            List((Rect2i)other, new Rect2i(v, -v), new Rect2i(ToInt(x), n, n, ToInt(x))));

        AddTransform(new Scope(driver, "Transform2D"));
    }

    static void AddRectangle(Scope scope, Type type)
    {
        scope.AddMembers(type, "get_center get_area has_area grow grow_side grow_individual abs");
        // Godot's editor refuses a negative size in these.
        scope.Add("has_point", (dynamic a, dynamic point) => a.Abs().HasPoint(point));
        scope.Add("expand", (dynamic a, dynamic point) => a.Abs().Expand(point));
        scope.Add("intersects", (dynamic a, dynamic b) => a.Abs().Intersects(b.Abs()));
        scope.Add("encloses", (dynamic a, dynamic b) => a.Abs().Encloses(b.Abs()));
        scope.Add("intersection", (dynamic a, dynamic b) => a.Abs().Intersection(b.Abs()));
        scope.Add("merge", (dynamic a, dynamic b) => a.Abs().Merge(b.Abs()));
        scope.Add("end", (dynamic a, dynamic end) => List(a.GetEnd(), a.WithEnd(end)));
        scope.Add("operators", (dynamic a, dynamic b) => List(a == b, a != b));
    }

    static void AddTransform(Scope scope)
    {
        scope.AddMembers(typeof(Transform2D), """
            inverse affine_inverse determinant get_origin get_rotation get_scale get_skew orthonormalized
            rotated rotated_local scaled scaled_local translated translated_local basis_xform
            basis_xform_inv interpolate_with looking_at is_conformal is_finite
            """);
        scope.Add("is_equal_approx", (Transform2D a, Transform2D gap) =>
            a.IsEqualApprox(new Transform2D(a.X + gap.X, a.Y + gap.Y, a.Origin + gap.Origin)));
        scope.Add("operators.transform", (Transform2D a, Transform2D b) => List(a * b, a == b, a != b));
        scope.Add("operators.number", (Transform2D t, double x, long n) => List(t * x, t / x, t * n, t / n));
        scope.Add("operators.vector", (Transform2D t, Vector2 v, long column) => List(t * v, v * t, t[column]));
        scope.Add("operators.rectangle", (Transform2D t, Rect2 r) => List(t * r, r * t));
        scope.Add("operators.points", (Transform2D t, Vector2[] points) => List(t * points, points * t));
        scope.Add("constructors", (double rotation, Vector2 scale, double skew, Vector2 position) =>
            List(new Transform2D(rotation, position), new Transform2D(rotation, scale, skew, position)));
        scope.Add("constants", (int index) => List(Transform2D.Identity, Transform2D.Identity, Transform2D.FlipX, Transform2D.FlipY)[index]);
    }
}
