using System.Collections.Generic;

namespace GdParity
{
    /// <summary>Godot's RandomNumberGenerator. It holds no native memory and needs no disposal.</summary>
    public sealed partial class RandomNumberGenerator
    {
        /// <summary>Starts from another seed on every run, as in Godot.</summary>
        public RandomNumberGenerator() => Randomize();

        /// <summary>A new generator whose seed is then set.</summary>
        public RandomNumberGenerator(long seed) : this() => Seed = seed;

        /// <summary>Setting it restarts the sequence, so restore the seed before the state.</summary>
        public long Seed { get => GetSeed(); set => SetSeed(value); }

        /// <summary>For saving and restoring a sequence. A state is not a seed.</summary>
        public long State { get => GetState(); set => SetState(value); }
    }

    /// <summary>GDScript's global random functions, as an object that the port passes around.</summary>
    public sealed partial class GlobalRandom
    {
        /// <summary>Starts from another seed on every run, as in Godot.</summary>
        public GlobalRandom() => Randomize();

        /// <summary>A generator as seed() leaves it.</summary>
        public GlobalRandom(long seed) => Seed(seed);

        /// <summary>For saving and restoring a sequence. A state is not a seed.</summary>
        public long State { get => GetState(); set => SetState(value); }

        /// <summary>Array.shuffle: one draw for each element but the first.</summary>
        public void Shuffle<T>(IList<T> list)
        {
            if (Draws.AreListed) Draws.Add("shuffle", null, list.Count);
            var order = new Permutation<T>(list);
            ShuffleIndices(order.Indices);
            order.Apply();
        }

        /// <summary>Array.pick_random. An empty list gives the default value and uses no draw.</summary>
        public T? PickRandom<T>(IReadOnlyList<T> list)
        {
            if (Draws.AreListed) Draws.Add("pick_random", null, list.Count);
            return list.Count == 0 ? default : list[PickIndex(list.Count)];
        }
    }

    public static partial class GD
    {
        [System.ThreadStatic]
        static GlobalRandom? globalRandom;

        /// <summary>This thread's generator, behind Randi and the like. A driver seeds and watches it.</summary>
        public static GlobalRandom GlobalRandom => globalRandom ??= new GlobalRandom();

        /// <summary>GDScript's seed.</summary>
        public static void Seed(long seed) => GlobalRandom.Seed(seed);

        /// <summary>GDScript's randomize.</summary>
        public static void Randomize() => GlobalRandom.Randomize();

        /// <summary>GDScript's randi.</summary>
        public static long Randi() => GlobalRandom.Randi();

        /// <summary>GDScript's randf.</summary>
        public static double Randf() => GlobalRandom.Randf();

        /// <summary>GDScript's randi_range.</summary>
        public static long RandiRange(long from, long to) => GlobalRandom.RandiRange(from, to);

        /// <summary>GDScript's randf_range.</summary>
        public static double RandfRange(double from, double to) => GlobalRandom.RandfRange(from, to);

        /// <summary>GDScript's randfn.</summary>
        public static double Randfn(double mean, double deviation) => GlobalRandom.Randfn(mean, deviation);

        /// <summary>Array.shuffle.</summary>
        public static void Shuffle<T>(IList<T> list) => GlobalRandom.Shuffle(list);

        /// <summary>Array.pick_random.</summary>
        public static T? PickRandom<T>(IReadOnlyList<T> list) => GlobalRandom.PickRandom(list);
    }
}
