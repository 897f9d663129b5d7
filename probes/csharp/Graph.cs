using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using Entries = GdParity.GdDictionary<object?, object?>;

namespace GdParity
{
    /// <summary>The objects of one request, each known by its form there and by the port's object.</summary>
    sealed class Graph
    {
        [ThreadStatic]
        static Graph? current;

        readonly Dictionary<object, object> natives = new(ByIdentity.Comparer);
        readonly Dictionary<object, Entries> sources = new(ByIdentity.Comparer);
        // For an object of the request, its other variables as they were before the call.
        readonly Dictionary<object, (List<Member> Members, Dictionary<object, byte[]?> Before)> uncarried = new(ByIdentity.Comparer);
        readonly JsonWriter signals = new(), pictures = new() { RefersToInputs = true };
        Request request = new();
        RequestPaths? paths;
        long requestNumber;
        int signalCount;
        bool isCalling;

        /// <summary>This thread's.</summary>
        public static Graph Current => current ??= new();

        public bool IsEmpty => natives.Count == 0;

        /// <summary>The signals so far, without the brackets around them.</summary>
        public ReadOnlySpan<byte> Signals => signals.Written;

        RequestPaths Paths => paths ??= new(request);

        public void Open(Request next)
        {
            (request, paths, isCalling, signalCount, signals.Length) = (next, null, false, 0, 0);
            requestNumber++;
            natives.Clear();
            sources.Clear();
            uncarried.Clear();
        }

        /// <summary>From here on the port runs, and its events are signals.</summary>
        public void BeginCall()
        {
            isCalling = true;
            foreach (var (native, (members, before)) in uncarried)
            {
                foreach (var (name, content) in ContentOf(members, native)) before[name!] = content == null ? null : Picture(content).ToArray();
            }
        }

        /// <summary>Lets an object that exists stand for one of the request. Fill it when all are adopted.</summary>
        public Entries Adopt(object? content, object native)
        {
            var source = InFull(Conversions.Expect<Entries>(content));
            (natives[source], sources[native]) = (native, source);
            return source;
        }

        /// <summary>The one object that a value or a reference stands for.</summary>
        public object? Read(object? content, Type wanted)
        {
            if (wanted.IsInstanceOfType(content) || (content == null && !wanted.IsValueType)) return content;
            var source = InFull(Conversions.Expect<Entries>(content));
            if (!natives.TryGetValue(source, out object native))
            {
                native = Shape.Make(wanted, source.Get("@class", "") as string ?? "");
                Fill(Adopt(source, native), native);
            }
            return wanted.IsInstanceOfType(native) ? native
                : throw new InvalidCastException($"the port holds one object both as {native.GetType().Name} and as {wanted.Name}. Name its class with [GdName].");
        }

        /// <summary>A value of no declared type, with the port's object for each whose class it names by [GdName].</summary>
        public object? WithObjects(object? content)
        {
            if (isCalling || !HasObjects(content)) return content;
            if (content is List<object?> elements) return elements.ConvertAll(WithObjects);
            var given = (Entries)content!;
            if (IsReference(given) || given.ContainsKey("@class"))
            {
                return InFull(given).Get("@class", null) is string name && Shape.Named(name) is { } type ? Read(given, type) : given;
            }
            var entries = new Entries();
            foreach (var (key, value) in given) entries[key] = WithObjects(value);
            return entries;
        }

        public void Fill(Entries source, object native)
        {
            var shape = Shape.Of(native);
            Span<bool> isCarried = stackalloc bool[shape.Variables.Count];
            isCarried.Clear();
            foreach (var (key, content) in source)
            {
                int index = shape.Find(Conversions.Expect<string>(key), source);
                if (index >= 0) isCarried[index] = true;
                try
                {
                    if (index >= 0) Set(native, shape.Variables[index], content);
                }
                catch (Exception error) when (error is InvalidCastException or NotSupportedException)
                {
                    throw new FormatException($"{Paths.PathOf(source)}.{key}: {error.Message}");
                }
            }
            if (isCalling || request.Operation != "call") return;
            Listen(native, () => Paths.PathOf(source));
            if (isCarried.IndexOf(false) < 0 || !source.ContainsKey("@class")) return;
            var others = new List<Member>();
            uncarried[native] = (others, new());
            for (int index = 0; index < isCarried.Length; index++)
            {
                if (!isCarried[index]) others.Add(shape.Variables[index]);
            }
        }

        /// <summary>Records an object's signals under its path, for this request.</summary>
        public void Listen(object native, Func<string> path)
        {
            long number = requestNumber;
            foreach (var signal in Shape.Of(native).Signals) signal.Listen(native, arguments => Record(number, path, signal.Name, arguments));
        }

        /// <summary>The port's object for a part of the request, or the part's full form if it has none.</summary>
        public object Resolve(Entries given) => InFull(given) is var source && natives.TryGetValue(source, out object native) ? native : source;

        public bool Tracks(Entries given) => !IsEmpty && (given.ContainsKey("@class") || IsReference(given) || natives.ContainsKey(given));

        /// <summary>Where the request has this object, or null.</summary>
        public string? InputPath(object native) => SourceOf(native) is { } source && Paths.PathOf(source) is { Length: > 0 } path ? path : null;

        /// <summary>An object's fields now, with those of the request that its class lacks.</summary>
        public List<KeyValuePair<object?, object?>> FieldsOf(object native)
        {
            if (native is Entries untouched) return new(untouched);
            var shape = Shape.Of(native);
            var fields = new List<KeyValuePair<object?, object?>>(shape.Variables.Count + 1);
            bool[] isWritten = new bool[shape.Variables.Count];
            if (SourceOf(native) is { } source)
            {
                foreach (var (key, given) in source)
                {
                    int index = shape.Find((string)key!, source);
                    if (index >= 0) isWritten[index] = true;
                    fields.Add(new(key, index >= 0 ? shape.Variables[index].Get(native) : given));
                }
            }
            else if (shape.Name != null && native is not Simulation)
            {
                fields.Add(new("@class", shape.Name));
            }
            for (int index = 0; index < isWritten.Length; index++)
            {
                if (!isWritten[index]) shape.Variables[index].AddTo(fields, native);
            }
            if (ChangedUncarried(native) is { } changed) fields.Add(new("@changed", changed));
            return fields;
        }

        /// <summary>The names of the variables that the request lacks and that the call changed, or null.</summary>
        List<object?>? ChangedUncarried(object native)
        {
            if (!isCalling || !uncarried.TryGetValue(native, out var variables)) return null;
            List<object?>? names = null;
            foreach (var (name, content) in ContentOf(variables.Members, native))
            {
                bool differs = variables.Before.GetValueOrDefault(name!) is { } before ? !Picture(content).SequenceEqual(before) : content != null && !IsBlankNode(content, 0);
                if (differs) (names ??= new()).Add(name);
            }
            return names;
        }

        /// <summary>Whether the port only looked up a node of the scene, which it makes at its first use.</summary>
        bool IsBlankNode(object? content, int depth)
        {
            if (content == null || !Shape.IsPlain(content.GetType()) || SourceOf(content) != null || depth > JsonWriter.MaxNesting) return false;
            var variables = Shape.Of(content).Variables;
            if (!variables.Exists(member => member.HoldsChildren)) return false;
            var first = ContentOf(variables, Shape.Make(content.GetType(), "")).ToDictionary(field => field.Key!, field => Picture(field.Value).ToArray());
            return ContentOf(variables, content).TrueForAll(field =>
                first.TryGetValue(field.Key!, out var before) ? Picture(field.Value).SequenceEqual(before) : IsBlankNode(field.Value, depth + 1));
        }

        static List<KeyValuePair<object?, object?>> ContentOf(List<Member> variables, object native)
        {
            var fields = new List<KeyValuePair<object?, object?>>(variables.Count);
            foreach (var member in variables) member.AddTo(fields, native);
            return fields;
        }

        /// <summary>A variable's content, spelled out as far as the objects of the request.</summary>
        ReadOnlySpan<byte> Picture(object? content)
        {
            pictures.Length = 0;
            pictures.ForgetObjects();
            return pictures.ValueAt("it", content).Written;
        }

        static bool HasObjects(object? content) =>
            content is List<object?> elements ? elements.Exists(HasObjects)
            : content is Entries given && (IsReference(given) || given.ContainsKey("@class") || given.Values.Any(HasObjects));

        static bool IsReference(Entries given) => given.Count == 1 && given.ContainsKey("@ref");

        Entries? SourceOf(object native) => native as Entries ?? (sources.TryGetValue(native, out var source) ? source : null);

        Entries InFull(Entries given) => IsReference(given) ? Paths.ObjectAt(Conversions.Expect<string>(given["@ref"])) : given;

        void Set(object native, Member member, object? content)
        {
            if (member.Set != null) member.Set(native, Conversions.Reader(member.Type)(content));
            else if (Shape.IsPlain(member.Type) && member.Get(native) is { } held) Fill(Adopt(content, held), held);
            else if (Conversions.Reader(member.Type)(content) is IEnumerable elements) Member.Refill(member.Get(native), elements);
        }

        void Record(long number, Func<string> emitter, string signal, object?[] arguments)
        {
            if (number != requestNumber || !isCalling) return;
            var parts = new List<object?>(arguments);
            parts.Insert(0, $"{emitter()}.{signal}");
            // A new object is written as it is now, and again wherever it turns up later.
            signals.ForgetObjects();
            signals.RefersToInputs = true;
            signals.Ascii(signalCount == 0 ? "" : ",").ValueAt($"signals.{signalCount++}", parts);
        }
    }
}
