using GdParity;

namespace Arena;

static class Hashing
{
    const long Basis = 0x811c9dc5;
    const long Multiplier = 0x5bd1e995;
    const long Mask = 0xffffffff;

    public static long Entity(long id, string kind, Vector2 position, long hp) =>
        Mix(MixVector(Mix(Mix(Basis, id), GD.Hash(kind)), position), hp);

    static long Mix(long digest, long value)
    {
        long product = (((digest ^ value) & Mask) * Multiplier) & Mask;
        return product ^ (product >> 15);
    }

    static long MixVector(long digest, Vector2 value) => Mix(Mix(digest, GD.Hash(value.X)), GD.Hash(value.Y));
}
