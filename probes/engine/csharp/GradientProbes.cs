/// <summary>The counterpart of world/godot/gradients.gd.</summary>
static class GradientProbes
{
    public static void Register(Driver driver)
    {
        var scope = new Scope(driver, "Gradient");
        scope.Add("points", Edited);
        scope.Add("sample", Sample);
        scope.Add("sample.spaces", ((double, Color)[] points, long mode, long space, double offset) => Sample(points, mode, space, offset).Clamp(new Color(0, 0, 0, 0), new Color(1, 1, 1, 1)).ToRgba32());
    }

    static Color Sample((double, Color)[] points, long mode, long space, double offset)
    {
        using var gradient = new Gradient();
        gradient.SetInterpolationMode(mode);
        gradient.SetInterpolationColorSpace(space);
        foreach (var (at, color) in points) gradient.AddPoint(at, color);
        return gradient.Sample(offset);
    }

    static object?[] Edited((long, int, double)[] edits)
    {
        using var gradient = new Gradient();
        var seen = new List<object>();
        foreach (var (kind, number, offset) in edits)
        {
            long count = gradient.GetPointCount();
            var color = new Color(number, offset, count, 1);
            switch (kind)
            {
                case 0: gradient.AddPoint(offset, color); break;
                case 1 when count > 1: gradient.RemovePoint(number % count); break;
                case 2 when count > 0: gradient.SetOffset(number % count, offset); break;
                case 3 when count > 0: gradient.SetColor(number % count, color); break;
                case 4: gradient.Reverse(); break;
                case 5: gradient.SetOffsets(Range(number).Select(n => (float)(n * 7 % 5 * offset)).ToArray()); break;
                case 6: gradient.SetColors(Range(number).Select(n => new Color(n, 0, 0, 1)).ToArray()); break;
                case 7 when count > 0: seen.Add(List(gradient.GetOffset(number % count), gradient.GetColor(number % count))); break;
            }
        }
        return List(seen, gradient.GetOffsets(), gradient.GetColors().Select(each => (long)each.R).ToArray(), gradient.Sample(0.5),
            gradient.GetInterpolationMode(), gradient.GetInterpolationColorSpace());
    }
}
