// Writes the values of printouts.gd as C# programs do. The rolls and the rounding are mistakes.
using System.Globalization;
using System.Numerics;
using System.Text;
using System.Text.Json;
using System.Text.Json.Serialization;

static void Save(string file, IEnumerable<string> lines) =>
    File.WriteAllText(file, string.Join("\r\n", lines) + "\r\n", new UTF8Encoding(true));

var rows = Enumerable.Range(1, 12).Select(i => new
{
    id = i,
    name = new[] { "slime", "bat, \"big\"", "géant" }[i % 3],
    ratio = i / 7.0,
    whole = i * 5.0,
    tiny = i / 1e6,
    at = new Vector2(i * 16.5f, i * -0.25f).ToString(),
    elite = i % 4 == 0,
    seed = unchecked(i * 6364136223846793005L),
    owner = (string?)null,
    limit = new[] { double.PositiveInfinity, double.NegativeInfinity, double.NaN, 1.5 }[i % 4],
});

void SavePrinted(string name, string mark)
{
    Save(name + ".txt", rows.Select(r =>
        $"enemy {r.id} ratio {r.ratio} whole {r.whole} tiny {r.tiny} at {r.at} elite {r.elite} seed {r.seed} limit {r.limit}"));
    Save(name + ".csv", rows
        .Select(r => string.Join(mark, r.id, $"\"{r.name.Replace("\"", "\"\"")}\"", r.ratio, r.whole,
            r.tiny, $"\"{r.at}\"", r.elite, r.seed, r.owner, r.limit))
        .Prepend("Id Name Ratio Whole Tiny At Elite Seed Owner Limit".Replace(" ", mark)));
}

SavePrinted("invariant", ",");
var json = new JsonSerializerOptions { NumberHandling = JsonNumberHandling.AllowNamedFloatingPointLiterals };
Save("rows.jsonl", rows.Select(r => JsonSerializer.Serialize(r, json)));
Save("rows.json", [JsonSerializer.Serialize(rows, new JsonSerializerOptions(json) { WriteIndented = true })]);

var levels = Enumerable.Range(1, 40);
var random = new Random(42);
Save("bits.txt", levels.Select(i => -i / 7.0).Select(x => $"f64:{BitConverter.DoubleToInt64Bits(x):x16}"));
Save("thirds.txt", levels.Select(i => $"{new Vector2(i, 1) / 3} {(float)(i / 3.0)}"));
Save("rolls.txt", levels.Select(_ => $"roll {random.NextDouble()}"));
Save("rounded.txt", levels.Select(i => $"level {i} heals {Math.Round(i * 2.5)}"));

// German number formats, set by hand so that ICU is not needed.
var german = (CultureInfo)CultureInfo.InvariantCulture.Clone();
german.NumberFormat.NumberDecimalSeparator = ",";
german.NumberFormat.NumberGroupSeparator = ".";
german.NumberFormat.PositiveInfinitySymbol = "∞";
german.NumberFormat.NegativeInfinitySymbol = "-∞";
CultureInfo.CurrentCulture = german;
SavePrinted("german", ";");
