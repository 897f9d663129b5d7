static class ScalarProbes
{
    public static void Register(Driver driver)
    {
        var global = new Scope(driver, "global");
        global.AddMembers(typeof(GD), """
            sin cos tan sinh cosh tanh asin acos atan atan2 asinh acosh atanh sqrt pow log exp
            linear_to_db db_to_linear ease fmod fposmod posmod wrapi wrapf pingpong
            floorf floori ceilf ceili roundf roundi snappedf snappedi step_decimals nearest_po2
            absf absi signf signi maxi maxf mini minf clampi clampf
            is_nan is_inf is_finite is_zero_approx is_equal_approx
            lerpf inverse_lerp remap smoothstep move_toward cubic_interpolate cubic_interpolate_in_time
            bezier_interpolate bezier_derivative deg_to_rad rad_to_deg angle_difference lerp_angle
            rotate_toward cubic_interpolate_angle cubic_interpolate_angle_in_time
            """);
        global.Add("is_equal_approx.near", (double a, double gap) => IsEqualApprox(a, a + gap));
        AddUntyped(global);
        AddForNumbers(global, "min", (a, b, c) => Min(Min(a, b), c), (a, b, c) => Min(Min(a, b), c));
        AddForNumbers(global, "max", (a, b, c) => Max(Max(a, b), c), (a, b, c) => Max(Max(a, b), c));
        AddForNumbers(global, "clamp", Clamp, Clamp);
        AddForNumbers(global, "wrap", Wrap, Wrap);
        AddOperators(new Scope(driver, "int"), new Scope(driver, "float"));
    }

    static void AddUntyped(Scope global)
    {
        AddForEachType(global, "floor", x => Floor(x));
        AddForEachType(global, "ceil", x => Ceil(x));
        AddForEachType(global, "round", x => Round(x));
        AddForEachType(global, "abs", x => Abs(x));
        AddForEachType(global, "sign", x => Sign(x));
        global.Add("snapped", (double x, long n, double step, long wholeStep) =>
            List(Snapped(x, step), Snapped(x, wholeStep), Snapped(n, step), Snapped(n, wholeStep)));
        global.Add("snapped.vector", (Vector2 a, Vector2 aStep, Vector3i b, Vector3i bStep) => List(Snapped(a, aStep), Snapped(b, bStep)));
        global.Add("lerp", (double x, double y, long m, long n, double weight) => List(Lerp(x, y, weight), Lerp(m, n, weight)));
        global.Add("lerp.vector", (Vector2 a, Vector2 b, Vector3 c, Vector3 d, double weight) => List(Lerp(a, b, weight), Lerp(c, d, weight)));
        global.Add("lerp.transform", (Transform2D from, Transform2D to, double weight) => Lerp(from, to, weight));
        global.Add("clamp.vector", (Vector2 v, Vector2 low, Vector2 high) => Clamp(v, low, high));
    }

    static void AddForEachType(Scope global, string name, Func<dynamic, object> call) =>
        global.Add(name, (double x, long n, Vector2 a, Vector2i b, Vector3 c, Vector3i d) => List(x, n, a, b, c, d).Select(call!));

    static void AddForNumbers(Scope global, string name, Func<long, long, long, long> ints, Func<double, double, double, double> floats)
    {
        global.Add(name + ".int", ints);
        global.Add(name + ".float", floats);
        global.Add(name + ".mixed", floats);
    }

    static void AddOperators(Scope integer, Scope real)
    {
        integer.Add("operators.wrapping", (long a, long b) => List(WrappingAdd(a, b), WrappingSub(a, b), WrappingMul(a, b), WrappingNeg(a)));
        integer.Add("operators.masked", (long a, long b) => List(WrappingAdd32(a, b), WrappingMul32(a, b), ToUint32(a), ToInt32(a)));
        integer.Add("operators.division", (long a, long b) => List(Divide(a, b), Modulo(a, b)));
        integer.Add("operators.shifts", (long a, long count) => List(ShiftLeft(a, count), ShiftRight(a, count)));
        integer.Add("operators.power", (long a, long b) => Power(a, b));
        integer.Add("constructors", (double x) => ToInt(x));
        real.Add("operators.power", (double x, double y, long n) => List(Power(x, y), Power(x, n), Power(n, y)));
        real.Add("operators.narrowing", (double x, long n) => List(
            new[] { (byte)AsInt32(x) }, new[] { AsInt32(x) }, new[] { AsFloat32(n) },
            Vector2i.MaxValue.Mini(AsInt32(x)), Vector2.Zero.Maxf(AsFloat32(n)), new Vector2(n, x)));
        real.Add("constructors", (long n, double x) => List((double)n, ToFloat32(x)));
        real.Add("constants", (int index) => List(Pi, Tau, Inf)[index]);
    }
}
