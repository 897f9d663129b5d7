/// <summary>The engine probes check the scalar calls against Godot; these check the rest against those.</summary>
static class BindingTests
{
    public static void BatchDrawsEqualScalarOnesAndLeaveTheSameState()
    {
        var (uints, floats, ints) = (new uint[1001], new float[1002], new int[1003]);
        RandomNumberGenerator batch = new(7), scalar = new(7);
        Batch.Randi(batch, uints);
        Batch.Randf(batch, floats);
        Batch.RandiRange(batch, -3, 90, ints);
        Same(uints.Select(_ => (uint)scalar.Randi()), uints);
        Same(floats.Select(_ => (float)scalar.Randf()), floats);
        Same(ints.Select(_ => (int)scalar.RandiRange(-3, 90)), ints);
        Equal(scalar.State, batch.State);

        GlobalRandom globalBatch = new(7), globalScalar = new(7);
        Batch.Randf(globalBatch, floats);
        Batch.Randi(globalBatch, Span<uint>.Empty);
        Same(floats.Select(_ => (float)globalScalar.Randf()), floats);
        Equal(globalScalar.State, globalBatch.State);
    }

    public static void TheSwitchGivesEveryFunctionPortableMath()
    {
        var rng = new RandomNumberGenerator(3);
        GD.PortableMath = true;
        for (int count = 0; count < 20000; count++)
        {
            var (x, y) = ((float)rng.RandfRange(0, 50), (float)rng.RandfRange(-9, 9));
            Equal(Portable.Atan2(y, x), new Vector2(x, y).Angle());
            Equal(Portable.Sin(x / 3.0), GD.Sin(x / 3.0));
            Equal(Portable.Pow(x / 3.0, y), GD.Pow(x / 3.0, y));
        }
        GD.PortableMath = false;
    }

    /// <summary>The bits were read from Godot 4.4.1 and 4.6.3.</summary>
    public static void TheVersionReachesOperatorsToo()
    {
        static int Bits(Vector4 vector) => BitConverter.SingleToInt32Bits((float)vector.X);
        foreach (var (version, byFloat, byInt) in new[] { ("4.4", 1051485180, 1070945622), ("4.6", 1051485181, 1070945621) })
        {
            GD.SetGodotVersion(version);
            Equal(version, GD.GetGodotVersion());
            Equal(byFloat, Bits(new Vector4(3, 0, 0, 0) / 8.91));
            Equal(byFloat, Bits(new Vector4i(3, 0, 0, 0) / 8.91));
            Equal(byInt, Bits(new Vector4(5, 0, 0, 0) / 3L));
        }
        Throws<GdException>("4.2 or later", () => GD.SetGodotVersion("3.6"));
    }

    public static void APacketKeepsItsValuesAndSaysWhyItIsRefused()
    {
        var packet = new GdDictionary<string, object> { ["path"] = Variant.FromPacked(new[] { Vector2.Up }), ["hits"] = (1, 2.5) };
        var read = (GdDictionary<object?, object?>)GD.BytesToVar(GD.VarToBytes(packet)).ToObject()!;
        Same(new[] { Vector2.Up }, (Vector2[])read["path"]!);
        Equal(true, ((List<object?>)read["hits"]!).SequenceEqual([1L, 2.5]));
        Equal(null, GD.BytesToVar([2, 0]).ToObject());
        Equal("the bytes are cut off", GD.BytesToVarError([2, 0]));
        Throws<GdException>("another type", () => Variant.From("a").AsInt());
        Throws<GdException>("container's type", () => Variant.NewArray(2).Append(Variant.From("a")));
        var cycle = new List<object>();
        cycle.Add(cycle);
        Throws<ArgumentException>("contains itself", () => GD.VarToBytes(cycle));
    }

    public static void ACostsExceptionReachesTheCallerAndADisposedMapIsRefused()
    {
        var map = new AStar2D();
        map.AddPoint(0, Vector2.Zero);
        map.AddPoint(1, Vector2.One);
        map.ConnectPoints(0, 1);
        map.SetCosts(computeCost: (_, _) => throw new InvalidOperationException("no toll"));
        GC.Collect();
        GC.WaitForPendingFinalizers();
        Throws<InvalidOperationException>("no toll", () => map.GetIdPath(0, 1));
        Throws<GdException>("no point", () => map.GetIdPath(0, 2));
        map.SetCosts();
        Same([0L, 1L], map.GetIdPath(0, 1));
        map.Dispose();
        Throws<ObjectDisposedException>("", () => map.GetPointCount());
    }

    public static void BatchMathEqualsScalarMath()
    {
        var rng = new RandomNumberGenerator(1);
        double[] x = Enumerable.Range(0, 77).Select(_ => rng.RandfRange(0, 9)).ToArray(), wide = new double[77];
        float[] narrow = x.Select(each => (float)each).ToArray();
        Vector2[] vectors = x.Select(each => new Vector2(each, 2)).ToArray(), units = new Vector2[77];
        Batch.Pow(x, x, wide);
        Batch.Sin(narrow, narrow);
        Batch.Normalize(vectors, units);
        Same(x.Select(each => Portable.Pow(each, each)), wide);
        Same(x.Select(each => Portable.Sin((float)each)), narrow);
        Equal(true, vectors.Select(each => each.Normalized()).SequenceEqual(units));
        Throws<GdException>("length", () => Batch.Sin(x, new double[3]));
    }

    public static void DrawsAndBatchCallsAllocateNothing()
    {
        var rng = new RandomNumberGenerator(1);
        var values = new float[4096];
        long Allocated()
        {
            long before = GC.GetAllocatedBytesForCurrentThread();
            Batch.Randf(rng, values);
            Batch.Sin(values, values);
            values[0] = (float)new Vector2(rng.Randf(), rng.RandiRange(1, 6)).Normalized().X;
            return GC.GetAllocatedBytesForCurrentThread() - before;
        }
        Allocated();
        Equal(0, Allocated());
    }

    public static void WhatGodotCannotAnswerThrows()
    {
        Throws<GdException>("zero", () => GD.Divide(1, 0));
        Throws<GdException>("zero", () => _ = Vector2i.One / 0);
        Throws<GdException>("out of range", () => _ = Vector2.One[2]);
        Throws<ArgumentException>("GdDictionary", () => GD.Hash(new Dictionary<int, int>()));
    }

    public static void AComparisonThatThrowsLeavesTheListWhole()
    {
        List<int> list = [3, 2, 1, 0];
        Throws<DivideByZeroException>("", () => GD.SortCustom(list, (a, b) => 6 / a > 6 / b));
        Same([3, 2, 1, 0], list);
    }

    public static void AComparisonMayCollectGarbageAndSort()
    {
        List<List<int>> lists = [[9, 3], [2, 8], [7, 1]];
        GD.SortCustom(lists, (a, b) =>
        {
            GC.Collect();
            GD.Sort(a);
            GD.Sort(b);
            return a[0] < b[0];
        });
        Same([1, 7, 2, 8, 3, 9], lists.SelectMany(each => each));
    }

    public static void EveryIntegerTypeHashesAsAnInt()
    {
        Equal(GD.Hash(-1L), GD.Hash(ulong.MaxValue));
        Equal(GD.Hash(new long[] { 1, 2, 3 }), GD.Hash((DayOfWeek.Monday, (byte)2, 3u)));
    }

    public static void DictionaryKeysGoByContent()
    {
        Equal(false, new GdDictionary<long, double> { [0] = double.NaN }.ContentEquals(new() { [0] = double.NaN }));
        var d = new GdDictionary<object?, int> { [null] = 1, [2] = 2, [new[] { 1, 2 }] = 3, [2.0] = 4 };
        Same([1, 2, 3, 4], [d[null], d[2L], d[new List<long> { 1, 2 }], d[2f]]);
    }
}
