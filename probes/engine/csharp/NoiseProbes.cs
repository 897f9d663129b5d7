/// <summary>The counterpart of world/godot/noise.gd.</summary>
static class NoiseProbes
{
    static readonly string[] Groups =
    [
        "NoiseType Seed Frequency Offset",
        "FractalType FractalOctaves FractalLacunarity FractalGain FractalWeightedStrength FractalPingPongStrength",
        "CellularDistanceFunction CellularReturnType CellularJitter",
        "DomainWarpType DomainWarpAmplitude DomainWarpFrequency DomainWarpFractalType DomainWarpFractalOctaves " +
        "DomainWarpFractalLacunarity DomainWarpFractalGain DomainWarpEnabled",
    ];

    public static void Register(Driver driver)
    {
        var scope = new Scope(driver, "FastNoiseLite");
        scope.Add("properties", Properties);
        scope.Add("get_noise_1d", (object[][] settings, double x) => Make(settings).GetNoise1D(x));
        foreach (string range in (string[])["", ".extremes"])
        {
            scope.Add("get_noise_2d" + range, In2D);
            scope.Add("get_noise_3d" + range, In3D);
        }
    }

    static FastNoiseLite Make(object[][] settings)
    {
        var noise = new FastNoiseLite();
        foreach (var (name, value) in Groups.Zip(settings, (names, values) => names.Split(' ').Zip(values, ValueTuple.Create)).SelectMany(pairs => pairs))
        {
            typeof(FastNoiseLite).GetMethod("Set" + name)!.Invoke(noise, [value]);
        }
        return noise;
    }

    static object?[] Properties(object[][] settings)
    {
        using var noise = Make(settings);
        var getters = Groups.SelectMany(group => group.Split(' ')).Select(name => (name == "DomainWarpEnabled" ? "Is" : "Get") + name);
        return getters.Select(name => typeof(FastNoiseLite).GetMethod(name)!.Invoke(noise, null)).ToArray();
    }

    // The last point of each goes through the batch form.
    static object?[] In2D(object[][] settings, Vector2 at, double x)
    {
        using var noise = Make(settings);
        var last = new float[1];
        Batch.GetNoise2D(noise, [new Vector2(at.Y, x)], last);
        return List(noise.GetNoise2Dv(at), noise.GetNoise2D(x, at.X), (double)last[0]);
    }

    static object?[] In3D(object[][] settings, Vector3 at, double x)
    {
        using var noise = Make(settings);
        var last = new float[1];
        Batch.GetNoise3D(noise, [new Vector3(at.Z, x, x)], last);
        return List(noise.GetNoise3Dv(at), noise.GetNoise3D(x, at.X, at.Y), (double)last[0]);
    }
}
