/// <summary>What the vector types share is written once, with dynamic operands.</summary>
static class VectorProbes
{
    public static void Register(Driver driver)
    {
        Add2D(new Scope(driver, "Vector2"), new Scope(driver, "Vector2i"));
        Add3D(new Scope(driver, "Vector3"), new Scope(driver, "Vector3i"));
    }

    static void AddCommon(Scope scope, Type type, Func<double, dynamic> narrow)
    {
        scope.AddMembers(type, "min_axis_index max_axis_index length length_squared distance_to distance_squared_to abs sign min max clamp snapped");
        scope.Add("operators.order", (dynamic a, dynamic b) => List(a == b, a != b, a < b, a <= b, a > b, a >= b));
        scope.Add("operators.component", (object given, long axis, double amount) =>
        {
            // A copy, or the boxed argument would change.
            dynamic v = +(dynamic)given;
            var scaled = v[axis] * 100;
            v[axis] = narrow(v[axis] + amount);
            v.Y = narrow(v.Y * amount);
            return List(scaled, v);
        });
    }

    static void AddFloat(Scope scope, Type type)
    {
        AddCommon(scope, type, x => x);
        scope.AddMembers(type, """
            dot cross normalized direction_to is_normalized is_zero_approx is_finite floor ceil round
            snappedf posmod posmodv minf maxf clampf limit_length move_toward project lerp slerp angle_to
            cubic_interpolate cubic_interpolate_in_time bezier_interpolate bezier_derivative
            """);
        scope.Add("is_equal_approx", (dynamic v, dynamic gap) => v.IsEqualApprox(v + gap));
        scope.Add("slide", (dynamic v, dynamic n) => v.Slide(n.Normalized()));
        scope.Add("bounce", (dynamic v, dynamic n) => v.Bounce(n.Normalized()));
        scope.Add("reflect", (dynamic v, dynamic n) => v.Reflect(n.Normalized()));
        scope.Add("operators.vector", (dynamic a, dynamic b) => List(a + b, a - b, a * b, a / b, -a, +a));
        scope.Add("operators.number", (dynamic v, double x, long n) => List(v * x, x * v, v / x, v * n, n * v, v / n));
    }

    static void AddInteger(Scope scope, Type type)
    {
        AddCommon(scope, type, x => AsInt32(x));
        scope.AddMembers(type, "mini maxi clampi snappedi");
        scope.Add("operators.vector", (dynamic a, dynamic b) => List(a + b, a - b, a * b, -a, +a));
        scope.Add("operators.number", (dynamic v, double x, long n) => List(v * x, x * v, v / x, v * n, n * v));
        scope.Add("operators.division", (dynamic a, dynamic b, long n) => List(a / b, a % b, a / n, a % n));
    }

    static void Add2D(Scope real, Scope whole)
    {
        AddFloat(real, typeof(Vector2));
        AddInteger(whole, typeof(Vector2i));
        real.AddMembers(typeof(Vector2), "angle angle_to_point aspect orthogonal rotated from_angle");
        whole.AddMembers(typeof(Vector2i), "aspect");
        real.Add("constructors", (double x, long y, Vector2i v) => List(new Vector2(x, y), (Vector2)v));
        whole.Add("constructors", (double x, long y, Vector2 v) => List(new Vector2i(ToInt(x), y), (Vector2i)v));
        AddConstants(real, typeof(Vector2), "Zero One Inf Left Right Up Down");
        AddConstants(whole, typeof(Vector2i), "Zero One MinValue MaxValue Left Right Up Down");
    }

    static void Add3D(Scope real, Scope whole)
    {
        AddFloat(real, typeof(Vector3));
        AddInteger(whole, typeof(Vector3i));
        real.AddMembers(typeof(Vector3), "inverse signed_angle_to octahedron_encode octahedron_decode");
        real.Add("rotated", (Vector3 v, Vector3 axis, double angle) => v.Rotated(axis.Normalized(), angle));
        real.Add("constructors", (double x, long y, Vector3i v) => List(new Vector3(x, y, -x), (Vector3)v));
        whole.Add("constructors", (double x, long y, Vector3 v) => List(new Vector3i(ToInt(x), y, ToInt(-x)), (Vector3i)v));
        AddConstants(real, typeof(Vector3), "Zero One Inf Left Right Up Down Forward Back ModelLeft ModelRight ModelTop ModelBottom ModelFront ModelRear");
        AddConstants(whole, typeof(Vector3i), "Zero One MinValue MaxValue Left Right Up Down Forward Back");
    }

    static void AddConstants(Scope scope, Type type, string names) =>
        scope.Add("constants", (int index) => type.GetProperty(names.Split(' ')[index])!.GetValue(null));
}
