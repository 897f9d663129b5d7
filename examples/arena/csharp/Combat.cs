using GdParity;

namespace Arena;

static class Combat
{
    public const double CriticalChance = 0.125;
    public const double CriticalFactor = 1.5;
    public const long Variance = 15;
    public const double MinHitChance = 0.05;
    public const double MaxHitChance = 0.95;

    /// <summary>A row for each element of the blow, a column for each element of the target.</summary>
    public static readonly double[] Affinity =
    [
        1.0, 1.0, 1.0, 0.75,
        1.0, 0.0, 2.0, 1.0,
        1.0, 1.5, 0.0, 1.25,
        1.0, 1.0, 1.5, 0.5,
    ];

    public static long Damage(long attack, long defence, long element, long targetElement, bool critical, long variance)
    {
        double affinity = Affinity[element * Protocol.ElementNames.Length + targetElement];
        if (affinity == 0.0) return 0;
        double amount = (attack - defence / 2.0) * affinity;
        if (critical) amount *= CriticalFactor;
        return GD.Maxi(1, GD.Roundi(amount * (100 + variance) / 100.0));
    }

    public static double HitChance(long accuracy, long evasion, long levelGap)
    {
        double chance = 1.1 * accuracy / GD.Maxi(1, accuracy + evasion) + 0.02 * levelGap;
        return GD.Clampf(GD.Snappedf(chance, 0.005), MinHitChance, MaxHitChance);
    }
}
