using System;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.InteropServices;

namespace GdParity
{
    static class Platform
    {
        /// <summary>Such as "linux x86_64, .NET 8.0.15".</summary>
        public static string Describe()
        {
            string system =
                RuntimeInformation.IsOSPlatform(OSPlatform.Windows) ? "windows" :
                RuntimeInformation.IsOSPlatform(OSPlatform.OSX) ? "macos" :
                RuntimeInformation.IsOSPlatform(OSPlatform.Linux) ? "linux" : "unknown system";
            var processor = RuntimeInformation.ProcessArchitecture;
            return $"{system} {(processor == Architecture.X64 ? "x86_64" : processor.ToString().ToLowerInvariant())}, {RuntimeInformation.FrameworkDescription}";
        }

        /// <summary>
        /// Applies the C library's function to a list of x and, if it takes two, one of y.
        /// Math and MathF call the process's C library, as the binding does.
        /// </summary>
        public static IEnumerable<double> ApplyCLibrary(string name, List<object?> inputs)
        {
            Func<double, double, double> function = name switch
            {
                "sin" => (x, _) => Math.Sin(x),
                "cos" => (x, _) => Math.Cos(x),
                "tan" => (x, _) => Math.Tan(x),
                "asin" => (x, _) => Math.Asin(x),
                "acos" => (x, _) => Math.Acos(x),
                "atan" => (x, _) => Math.Atan(x),
                "sinh" => (x, _) => Math.Sinh(x),
                "cosh" => (x, _) => Math.Cosh(x),
                "tanh" => (x, _) => Math.Tanh(x),
                "asinh" => (x, _) => Math.Asinh(x),
                "acosh" => (x, _) => Math.Acosh(x),
                "atanh" => (x, _) => Math.Atanh(x),
                "exp" => (x, _) => Math.Exp(x),
                "log" => (x, _) => Math.Log(x),
                "atan2" => Math.Atan2,
                "pow" => Math.Pow,
                "sinf" => (x, _) => MathF.Sin((float)x),
                "cosf" => (x, _) => MathF.Cos((float)x),
                "acosf" => (x, _) => MathF.Acos((float)x),
                "asinf" => (x, _) => MathF.Asin((float)x),
                "powf" => (x, y) => MathF.Pow((float)x, (float)y),
                "cbrtf" => (x, _) => new Color((float)x, 0, 0).GetOkHslL(),
                "atan2f" => (x, y) => MathF.Atan2((float)x, (float)y),
                _ => throw new NotSupportedException($"no C library function is named {name}"),
            };
            return new Value(inputs[0]).As<double[]>().Zip(new Value(inputs[^1]).As<double[]>(), function);
        }
    }
}
