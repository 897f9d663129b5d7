using GdParity;

namespace Arena;

static class Movement
{
    public const long Gravity = 1600;
    public const double MaxSpeed = 760.0;

    public enum Blocked { Wall = 1, Ground = 2, Ceiling = 4 }

    public static Vector2 Advance(Vector2 position, Vector2 velocity, double pace)
    {
        var speed = new Vector2(GD.Clampf(velocity.X * pace, -MaxSpeed, MaxSpeed), GD.Clampf(velocity.Y, -MaxSpeed, MaxSpeed));
        return position + speed * Protocol.TickSeconds;
    }

    public static Vector2 Seek(Vector2 position, Vector2 target, double speed) => (target - position).Normalized() * speed;
}
