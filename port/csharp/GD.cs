namespace GdParity
{
    /// <summary>GDScript's global functions. Its int is a long and its float a double.</summary>
    public static partial class GD
    {
        public const double Pi = System.Math.PI;
        public const double Tau = 2 * System.Math.PI;
        public const double Inf = double.PositiveInfinity;
        public const double NaN = double.NaN;

        /// <summary>The first draw from a seed, and the seed itself: Godot 4 does not advance it.</summary>
        public static long[] RandFromSeed(long seed) => new[] { FirstDraw(seed), seed };
    }

    /// <summary>Correctly rounded functions, which give the same bits on every platform.</summary>
    public static partial class Portable { }

    /// <summary>
    /// Many calls at once, with the bits of a loop over the generator, Normalized or Portable.
    /// Nothing is allocated on the managed heap.
    /// </summary>
    public static partial class Batch { }
}
