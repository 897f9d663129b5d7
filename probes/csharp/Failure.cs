using System;
using System.Diagnostics;
using System.IO;
using System.Linq;

namespace GdParity
{
    static class Failure
    {
        const int MostFrames = 8;

        /// <summary>An exception and its way through the port, innermost first, on one line.</summary>
        public static string Describe(Exception error)
        {
            string text = $"{error.GetType().Name}: {error.Message}";
            // A stub says nothing by its place, and a port may have thousands of such cases.
            if (error is NotImplementedException) return text;
            var frames = (new StackTrace(error, true).GetFrames() ?? Array.Empty<StackFrame>()).Where(IsThePorts).Take(MostFrames);
            return text + string.Concat(frames.Select((frame, index) => $"{(index == 0 ? " At" : ", from")} {Place(frame)}"));
        }

        static bool IsThePorts(StackFrame frame) =>
            frame.GetMethod()?.DeclaringType is { } type && type.Namespace?.Split('.')[0] is not ("System" or "GdParity");

        static string Place(StackFrame frame)
        {
            var method = frame.GetMethod();
            string name = $"{method.DeclaringType.Name}.{method.Name}";
            return frame.GetFileLineNumber() > 0 ? $"{name} ({Path.GetFileName(frame.GetFileName())}:{frame.GetFileLineNumber()})" : name;
        }
    }
}
