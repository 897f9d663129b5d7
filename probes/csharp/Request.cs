using System;
using System.Collections.Generic;
using System.Text;

namespace GdParity
{
    /// <summary>One request of docs/protocol.md. The object is used again for each line.</summary>
    sealed class Request
    {
        static readonly byte[] BeforeId = Encoding.ASCII.GetBytes("{\"id\":");
        static readonly byte[] BeforeInputs = Encoding.ASCII.GetBytes(",\"in\":[");
        static readonly byte[] BeforeState = Encoding.ASCII.GetBytes(",\"state\":");

        // Requests come in long runs that are spelled alike between the id and the seed. Passing
        // over that text in one comparison saves most of the time of reading.
        byte[]? heading;

        public long Id { get; private set; }

        public string Operation { get; private set; } = "";

        /// <summary>The probe, constant table, simulation or C library function.</summary>
        public string Name { get; private set; } = "";

        public long Seed { get; private set; }

        /// <summary>A call's arguments, a tick's commands, or alone the start state or a snapshot.</summary>
        public List<object?> In { get; } = new();

        /// <summary>"self", and the globals that a call can reach.</summary>
        public GdDictionary<object?, object?>? State { get; private set; }

        public bool ListsDraws { get; private set; }

        public void Read(ReadOnlySpan<byte> line)
        {
            In.Clear();
            ListsDraws = false;
            if (heading == null || !ReadLikeTheLast(new JsonReader(line))) ReadAnySpelling(line);
        }

        bool ReadLikeTheLast(JsonReader reader)
        {
            if (!reader.Skip(BeforeId)) return false;
            Id = reader.Integer();
            if (!reader.Skip(heading)) return false;
            Seed = reader.Integer();
            if (!reader.Skip(BeforeInputs)) return false;
            reader.RestOfArray(In);
            State = reader.Skip(BeforeState) ? reader.Value() as GdDictionary<object?, object?> : null;
            return !reader.Next('}');
        }

        void ReadAnySpelling(ReadOnlySpan<byte> line)
        {
            var members = new Value(new JsonReader(line).Value());
            (Id, Operation, Name, Seed) = (members["id"].As<long>(), members["op"].As<string>(), members.Get("name", ""), members.Get("seed", 0L));
            In.Clear();
            if (members.Has("in")) In.AddRange(Conversions.Expect<List<object?>>(members["in"].Content));
            State = members.Has("state") ? members["state"].Content as GdDictionary<object?, object?> : null;
            ListsDraws = members.Get("draws", false);
            heading = new JsonWriter().Ascii(",\"op\":").String(Operation).Ascii(",\"name\":").String(Name).Ascii(",\"seed\":").Written.ToArray();
        }
    }
}
