namespace GdParity
{
    /// <summary>GDScript's global functions. Its int is a long and its float a double.</summary>
    public static partial class GD
    {
        /// <summary>GDScript's PI.</summary>
        public const double Pi = System.Math.PI;
        /// <summary>GDScript's TAU.</summary>
        public const double Tau = 2 * System.Math.PI;
        /// <summary>GDScript's INF.</summary>
        public const double Inf = double.PositiveInfinity;
        /// <summary>GDScript's NAN.</summary>
        public const double NaN = double.NaN;

        /// <summary>
        /// Makes every function take its sines, logarithms and powers from <see cref="Portable"/>, so
        /// that all platforms agree with each other. Set it once, before any thread computes.
        /// </summary>
        public static bool PortableMath { get => GetPortableMath(); set => SetPortableMath(value); }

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
