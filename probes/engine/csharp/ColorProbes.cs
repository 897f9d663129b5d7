/// <summary>The port's side of ../space/color.json.</summary>
static class ColorProbes
{
    public static void Register(Driver driver)
    {
        driver.Probe("Color.mixing", (Color a, Color b, double x) =>
            List(a.Clamp(), a.Clamp(b, -b), a.Inverted(), a.Lerp(b, x), Lerp(a, b, x), a.Lightened(x), a.Darkened(x), a.Blend(b),
                a.GetLuminance(), a.IsEqualApprox(a + b / 50000), Hash(a), HashPacked(new[] { a, b })));
        driver.Probe("Color.packing", (Color c) =>
            List(c.ToRgba32(), c.ToArgb32(), c.ToAbgr32(), c.ToRgba64(), c.ToArgb64(), c.ToAbgr64(), c.ToHtml(),
                c.ToHtml(false)));
        driver.Probe("Color.unpacking", (long n, long m) =>
            List(Color.Hex(n), Color.Hex64(n), Color.FromRgbe9995(n), Color.FromRgba8(n, m, 1), Color.FromRgba8(m, 2, 3, n),
                Color8(m, m, n)));
        driver.Probe("Color.from_hsv", (double h, Color c) => List(Color.FromHsv(h, c.G, c.B), Color.FromHsv(c.R, c.G, c.B, h)));
        driver.Probe("Color.from_string", (string mark, string text) =>
            List(Color.FromString(mark + text, Color.Tan), Color.HtmlIsValid(mark + text)));
        driver.Probe("Color.html", (string code, string name) =>
            List(Color.Html(code), Color.Html("#" + code), new Color(code, 0.25), new Color(name)));
        driver.Probe("Color.html.invalid", (string code) => Color.Html(code));
        driver.Probe("Color.operators", (Color a, Color b, double x, long n) =>
            List(a + b, a - b, a * b, a / b, -a, +a, a * x, x * a, a / x, a * n, n * a, a / n, a == b, a != b));
        driver.Probe("Color.constructors", (Color c, double x, long n) =>
            List(Color.Black, new Color(x, n, 1), new Color(1, x, 0, n), new Color(c, x)));
        driver.Probe("Color.gamma", (Color c) => List(c.SrgbToLinear(), c.LinearToSrgb()));
        driver.Probe("Color.properties", Edit);
        driver.Probe("Color.from_ok_hsl", (Color c, double h, double s, double l) => new[]
        {
            Color.FromOkHsl(h, s, l, c.A), new Color(c.GetOkHslH(), c.GetOkHslS(), c.GetOkHslL()),
            c.WithOkHslH(s), c.WithOkHslS(s), c.WithOkHslL(s),
        }.Select(color => color.ToHtml()));
        driver.Probe("Color.constants", () => typeof(Color).GetProperties().Where(each => each.GetMethod!.IsStatic)
            .OrderBy(each => each.MetadataToken).Select(each => each.GetValue(null)));
    }

    static object?[] Edit(Color c, long index, double amount, long level)
    {
        var raised = c;
        raised[index] += amount;
        return List(c.GetR8(), c.GetG8(), c.GetB8(), c.GetA8(), c.GetH(), c.GetS(), c.GetV(), c.WithH(amount), c.WithS(amount),
            c.WithV(amount), raised, c.WithR8(level).WithG8(level / 2).WithB8(level / 3).WithA8(level / 4));
    }
}
