using System.Collections.Generic;

namespace GdParity
{
    /// <summary>Godot's RandomNumberGenerator. It holds no native memory and needs no disposal.</summary>
    public sealed partial class RandomNumberGenerator
    {
        /// <summary>Starts from another seed on every run, as in Godot.</summary>
        public RandomNumberGenerator() => Randomize();

        public RandomNumberGenerator(long seed) => Seed = seed;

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

        public GlobalRandom(long seed) => Seed(seed);

        /// <summary>For saving and restoring a sequence. A state is not a seed.</summary>
        public long State { get => GetState(); set => SetState(value); }

        /// <summary>Array.shuffle: one draw for each element but the first.</summary>
        public void Shuffle<T>(IList<T> list)
        {
            var order = new Permutation<T>(list);
            ShuffleIndices(order.Indices);
            order.Apply();
        }

        /// <summary>Array.pick_random. An empty list gives the default value and uses no draw.</summary>
        public T? PickRandom<T>(IReadOnlyList<T> list) =>
            list.Count == 0 ? default : list[PickIndex(list.Count)];
    }
}
