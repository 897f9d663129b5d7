using System;
using System.Collections.Generic;
using System.IO;
using System.Text;

namespace GdParity
{
    public sealed partial class Driver
    {
        const int FlushBytes = 1 << 16;
        const int FlushMilliseconds = 50;

        /// <summary>
        /// Answers gdparity until it is done, and returns the exit code. Given a request file as
        /// its argument, it prints the answers to that instead, as for a run under a debugger.
        /// </summary>
        public int Run(string[] args)
        {
            try
            {
                if (args.Length > 0)
                {
                    AnswerAll(File.ReadAllBytes(args[0]), Console.OpenStandardOutput());
                    return 0;
                }
                // Console.In would take the paths to be in the console's code page.
                using var paths = new StreamReader(Console.OpenStandardInput(), Encoding.UTF8);
                while (paths.ReadLine() is { } path)
                {
                    using var answers = new FileStream(path + ".answers", FileMode.Create, FileAccess.Write, FileShare.ReadWrite | FileShare.Delete);
                    AnswerAll(File.ReadAllBytes(path), answers);
                }
                return 0;
            }
            catch (Exception error) when (error is IOException or FormatException or InvalidCastException or KeyNotFoundException or UnauthorizedAccessException)
            {
                Console.Error.WriteLine($"cannot answer the requests: {error.Message}");
                return 2;
            }
        }

        /// <summary>Answers one batch of request lines.</summary>
        public void AnswerAll(ReadOnlySpan<byte> requests, Stream answers)
        {
            var request = new Request();
            var pending = new JsonWriter();
            int lastFlush = Environment.TickCount;
            while (!requests.IsEmpty)
            {
                int end = requests.IndexOf((byte)'\n');
                int length = end < 0 ? requests.Length : end + 1;
                request.Read(requests[..length]);
                requests = requests[length..];
                Answer(request, pending);
                // Slow cases are flushed one by one, since gdparity takes silence for a hang.
                int now = Environment.TickCount;
                if (pending.Length < FlushBytes && now - lastFlush < FlushMilliseconds) continue;
                Flush(pending, answers);
                lastFlush = now;
            }
            Flush(pending.Ascii("end\n"), answers);
        }

        static void Flush(JsonWriter pending, Stream answers)
        {
            answers.Write(pending.Written);
            answers.Flush();
            pending.Length = 0;
        }
    }
}
