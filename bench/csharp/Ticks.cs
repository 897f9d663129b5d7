using GdParity;

/// <summary>Units that steer toward targets and roll dice, on the binding and on plain floats.</summary>
static class Ticks
{
    public const int Units = 256;

    sealed class Unit
    {
        public Vector2 Position, Velocity, Target;
        public long Hp;
    }

    sealed class PlainUnit
    {
        public float X, Y, SpeedX, SpeedY, TargetX, TargetY;
        public long Hp;
    }

    /// <summary>What a porter would write who does not care for Godot's bits.</summary>
    sealed class PlainRandom
    {
        ulong state = 1;

        public uint Next()
        {
            ulong old = state;
            state = old * 6364136223846793005 + 1;
            uint mixed = (uint)((old ^ (old >> 18)) >> 27);
            int turn = (int)(old >> 59);
            return mixed >> turn | mixed << -turn;
        }

        public float Unit() => Next() * (1f / 4294967296f);
    }

    public static long Run(int ticks)
    {
        var rng = new RandomNumberGenerator(1);
        var units = Enumerable.Range(0, Units).Select(_ => new Unit()).ToArray();
        for (int tick = 0; tick < ticks; tick++) Step(units, rng);
        return units.Sum(unit => unit.Hp);
    }

    public static long RunPlain(int ticks)
    {
        var rng = new PlainRandom();
        var units = Enumerable.Range(0, Units).Select(_ => new PlainUnit()).ToArray();
        for (int tick = 0; tick < ticks; tick++) Step(units, rng);
        return units.Sum(unit => unit.Hp);
    }

    static void Step(Unit[] units, RandomNumberGenerator rng)
    {
        foreach (var unit in units)
        {
            if (unit.Position.DistanceTo(unit.Target) < 8) unit.Target = new Vector2(rng.RandfRange(10, 500), rng.RandfRange(10, 500));
            unit.Velocity = unit.Velocity.Lerp((unit.Target - unit.Position).Normalized() * 120.0, 0.2);
            unit.Position += unit.Velocity * (1.0 / 60);
            if (unit.Velocity.Dot(Vector2.Up) > 0 && rng.Randf() < 0.25) unit.Hp -= rng.RandiRange(1, 6);
        }
    }

    static void Step(PlainUnit[] units, PlainRandom rng)
    {
        foreach (var unit in units)
        {
            float x = unit.TargetX - unit.X, y = unit.TargetY - unit.Y;
            if (MathF.Sqrt(x * x + y * y) < 8) (unit.TargetX, unit.TargetY) = (10 + rng.Unit() * 490, 10 + rng.Unit() * 490);
            (x, y) = (unit.TargetX - unit.X, unit.TargetY - unit.Y);
            float length = MathF.Sqrt(x * x + y * y);
            if (length != 0) (x, y) = (x / length, y / length);
            unit.SpeedX += (x * 120 - unit.SpeedX) * 0.2f;
            unit.SpeedY += (y * 120 - unit.SpeedY) * 0.2f;
            unit.X += unit.SpeedX * (1f / 60);
            unit.Y += unit.SpeedY * (1f / 60);
            if (unit.SpeedX * 0 - unit.SpeedY > 0 && rng.Unit() < 0.25f) unit.Hp -= 1 + rng.Next() % 6;
        }
    }
}
