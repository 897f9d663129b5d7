// Runs the loop that its argument names, and prints the seconds that one call took.
using System.Diagnostics;
using GdParity;

const int Calls = 1 << 24;
var rng = new RandomNumberGenerator(1);
var values = new float[4096];
var position = Vector2.Zero;
long total = 0;
var clock = Stopwatch.StartNew();
switch (args[0])
{
    case "draw":
        for (int call = 0; call < Calls; call++) total += rng.RandiRange(1, 100);
        break;
    case "move":
        for (int call = 0; call < Calls; call++) position += (new Vector2(call, 7) - position).Normalized() * 0.5;
        break;
    case "randf":
        for (int call = 0; call < Calls; call++) values[call % 4096] = (float)rng.Randf();
        break;
    case "batch_randf":
        for (int call = 0; call < Calls; call += values.Length) Batch.Randf(rng, values);
        break;
    case "tick" or "plain_tick":
        Func<int, long> run = args[0] == "tick" ? Ticks.Run : Ticks.RunPlain;
        // .NET optimises a method only after it has run for a while.
        while (clock.Elapsed.TotalSeconds < 1) run(100);
        clock.Restart();
        total = run(Calls / Ticks.Units);
        break;
    default:
        return 2;
}
Console.WriteLine(FormattableString.Invariant($"{clock.Elapsed.TotalSeconds / Calls} {total} {position}"));
return 0;
