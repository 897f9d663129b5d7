using System.Reflection;

Environment.SetEnvironmentVariable("GDPARITY_EXPLAIN", "1");
var tests = new[] { typeof(BindingTests), typeof(DriverTests), typeof(ObjectTests) }
    .SelectMany(suite => suite.GetMethods(BindingFlags.Public | BindingFlags.Static)).ToList();
int failed = 0;
foreach (var test in tests)
{
    try
    {
        ((Action)test.CreateDelegate(typeof(Action)))();
    }
    catch (Exception error)
    {
        Console.WriteLine($"FAILED {test.Name}: {error}");
        failed++;
    }
}
Console.WriteLine($"C#: {tests.Count - failed} of {tests.Count} tests passed");
return failed == 0 ? 0 : 1;

static class Check
{
    public static void Equal<T>(T expected, T actual)
    {
        if (!EqualityComparer<T>.Default.Equals(expected, actual)) throw new Exception($"expected {expected}, got {actual}");
    }

    public static void Same<T>(IEnumerable<T> expected, IEnumerable<T> actual) => Equal(string.Join(' ', expected), string.Join(' ', actual));

    public static void Throws<T>(string words, Action action) where T : Exception
    {
        try
        {
            action();
        }
        catch (T error) when (error.Message.Contains(words))
        {
            return;
        }
        throw new Exception($"expected a {typeof(T).Name}");
    }
}
