/// <summary>The counterpart of godot/random.gd.</summary>
static class RandomProbes
{
    public static void Register(Driver driver)
    {
        AddOwn(new Scope(driver, "RandomNumberGenerator"));
        AddGlobal(new Scope(driver, "global"));
        var array = new Scope(driver, "Array");
        array.Add("shuffle", (GlobalRandom random, int size) =>
        {
            var items = Range(size);
            random.Shuffle(items);
            return items;
        });
        array.Add("pick_random", (GlobalRandom random, int size) => random.PickRandom(Range(size)));
    }

    static void AddOwn(Scope own)
    {
        foreach (string form in (string[])["", ".state"])
        {
            own.Add("randi" + form, (long start, bool asState) => Call(start, asState, rng => rng.Randi()));
            own.Add("randf" + form, (long start, bool asState) => Call(start, asState, rng => rng.Randf()));
            own.Add("randi_range" + form, (long start, bool asState, long from, long to) => Call(start, asState, rng => rng.RandiRange(from, to)));
            own.Add("randf_range" + form, (long start, bool asState, double from, double to) => Call(start, asState, rng => rng.RandfRange(from, to)));
            own.Add("randfn" + form, (long start, bool asState, double mean, double deviation) => Call(start, asState, rng => rng.Randfn(mean, deviation)));
            own.Add("rand_weighted" + form, (long start, bool asState, double[] weights) => Call(start, asState, rng => rng.RandWeighted(weights)));
        }
        own.Add("randi_range.float", (GlobalRandom random, double x) =>
            List(new RandomNumberGenerator().RandiRange(AsInt32(x), AsInt32(x)), random.RandiRange(ToInt(x), ToInt(x))));
        own.Add("set_seed", (long first, long second) =>
        {
            var rng = new RandomNumberGenerator(first);
            rng.Randi();
            rng.Seed = second;
            return rng.State;
        });
        own.Add("get_seed", (long seed, long state) =>
        {
            var rng = new RandomNumberGenerator(seed) { State = state };
            rng.Randi();
            return rng.Seed;
        });
        own.Add("set_state", (long state) =>
        {
            var rng = new RandomNumberGenerator { State = state };
            return List(rng.State, rng.Randi(), rng.Randi());
        });
        own.Add("get_state", (long seed, int draws) =>
        {
            var rng = new RandomNumberGenerator(seed);
            Batch.Randi(rng, new uint[draws]);
            return rng.State;
        });
    }

    static void AddGlobal(Scope global)
    {
        global.Add("randi", (GlobalRandom random) => random.Randi());
        global.Add("randf", (GlobalRandom random) => random.Randf());
        global.Add("randi_range", (GlobalRandom random, long from, long to) => random.RandiRange(from, to));
        global.Add("randf_range", (GlobalRandom random, double from, double to) => random.RandfRange(from, to));
        global.Add("randfn", (GlobalRandom random, double mean, double deviation) => random.Randfn(mean, deviation));
        global.Add("randi.state", (GlobalRandom random, long state) => At(random, state).Randi());
        global.Add("randf.state", (GlobalRandom random, long state) => At(random, state).Randf());
        global.Add("randi_range.state", (GlobalRandom random, long state, long from, long to) => At(random, state).RandiRange(from, to));
        global.Add("randf_range.state", (GlobalRandom random, long state, double from, double to) => At(random, state).RandfRange(from, to));
        global.Add("randfn.state", (GlobalRandom random, long state, double mean, double deviation) => At(random, state).Randfn(mean, deviation));
        global.Add("seed", (GlobalRandom random, long seed) =>
        {
            random.Seed(seed);
            return random.Randi();
        });
        global.Add("rand_from_seed", RandFromSeed);
    }

    /// <summary>A call's result, and the state that it leaves.</summary>
    static object Call(long start, bool asState, Func<RandomNumberGenerator, object> call)
    {
        var rng = new RandomNumberGenerator(start);
        if (asState) rng.State = start;
        return (call(rng), rng.State);
    }

    static GlobalRandom At(GlobalRandom random, long state)
    {
        random.State = state;
        return random;
    }
}
