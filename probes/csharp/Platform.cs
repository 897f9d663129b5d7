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
        /// It goes through the binding where it can, whose C library need not be the runtime's.
        /// </summary>
        public static IEnumerable<double> ApplyCLibrary(string name, List<object?> inputs)
        {
            Func<double, double, double> function = name switch
            {
                "sin" => (x, _) => GD.Sin(x),
                "cos" => (x, _) => GD.Cos(x),
                "tan" => (x, _) => GD.Tan(x),
                "asin" => (x, _) => GD.Asin(x),
                "acos" => (x, _) => GD.Acos(x),
                "atan" => (x, _) => GD.Atan(x),
                "sinh" => (x, _) => GD.Sinh(x),
                "cosh" => (x, _) => GD.Cosh(x),
                "tanh" => (x, _) => GD.Tanh(x),
                "asinh" => (x, _) => GD.Asinh(x),
                "acosh" => (x, _) => GD.Acosh(x),
                "atanh" => (x, _) => GD.Atanh(x),
                "exp" => (x, _) => GD.Exp(x),
                "log" => (x, _) => GD.Log(x),
                "atan2" => GD.Atan2,
                "pow" => GD.Pow,
                "sinf" => (x, _) => Vector2.FromAngle(x).Y,
                "cosf" => (x, _) => Vector2.FromAngle(x).X,
                "acosf" => (x, _) => new Quaternion(0, 0, 0, x).GetAngle() / 2,
                "asinf" => (x, _) => MathF.Asin((float)x),
                "powf" => (x, y) => MathF.Pow((float)x, (float)y),
                "cbrtf" => (x, _) => new Color((float)x, 0, 0).GetOkHslL(),
                "atan2f" => (y, x) => new Vector2(x, y).Angle(),
                _ => throw new NotSupportedException($"no C library function is named {name}"),
            };
            return new Value(inputs[0]).As<double[]>().Zip(new Value(inputs[^1]).As<double[]>(), function);
        }
    }
}
