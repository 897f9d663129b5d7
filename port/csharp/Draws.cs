using System;
using System.Collections.Generic;
using System.Diagnostics;

namespace GdParity
{
    /// <summary>
    /// Tells a driver where the port makes each draw. The caller comes from the stack, since
    /// parameters with CallerLineNumber would keep GD.Randi from being a Func of long.
    /// </summary>
    static class Draws
    {
        const int MostDraws = 100_000;

        /// <summary>Only `gdparity explain` sets it. Elsewhere the compiler drops the code behind it.</summary>
        static readonly bool IsExplaining = Environment.GetEnvironmentVariable("GDPARITY_EXPLAIN") != null;

        /// <summary>A driver sets it for the length of one request.</summary>
        [ThreadStatic] public static List<object?[]>? Listed;

        public static bool AreListed => IsExplaining && Listed != null;

        public static void Add(string call, object? result, params object[] bounds)
        {
            if (Listed!.Count == MostDraws) return;
            var caller = Array.Find(new StackTrace(true).GetFrames(), frame => frame.GetMethod()?.Module != typeof(Draws).Module);
            Listed.Add(new[] { call, bounds, result, caller?.GetFileName() ?? "", caller?.GetFileLineNumber() ?? 0 });
        }
    }
}
