using System;
using System.Collections.Generic;

namespace GdParity
{
    /// <summary>One request of docs/protocol.md. The object is used again for each line.</summary>
    sealed class Request
    {
        public long Id { get; private set; }

        public string Operation { get; private set; } = "";

        /// <summary>The probe, constant table, simulation or C library function.</summary>
        public string Name { get; private set; } = "";

        public long Seed { get; private set; }

        /// <summary>A call's arguments, a tick's commands, or alone the start state or a snapshot.</summary>
        public List<object?> In { get; private set; } = new();

        public void Read(ReadOnlySpan<byte> line)
        {
            var reader = new JsonReader(line);
            string operation = "", name = "";
            List<object?>? inputs = null;
            Seed = 0;
            reader.Expect('{');
            while (reader.Next('}'))
            {
                var key = reader.RawString();
                reader.Expect(':');
                if (JsonReader.Is(key, "id")) Id = reader.Integer();
                else if (JsonReader.Is(key, "op")) operation = Text(reader.RawString(), Operation);
                else if (JsonReader.Is(key, "name")) name = Text(reader.RawString(), Name);
                else if (JsonReader.Is(key, "seed")) Seed = reader.Integer();
                else if (JsonReader.Is(key, "in")) inputs = Conversions.Expect<List<object?>>(reader.Value());
                else reader.Value();
            }
            (Operation, Name, In) = (operation, name, inputs ?? new());
        }

        // Requests come in long runs of one name.
        static string Text(ReadOnlySpan<byte> raw, string previous) =>
            raw.IndexOf((byte)'\\') < 0 && JsonReader.Is(raw, previous) ? previous : JsonReader.Unescape(raw);
    }
}
