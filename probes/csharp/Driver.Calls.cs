using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;

namespace GdParity
{
    public sealed partial class Driver
    {
        readonly Dictionary<string, Lazy<Probe>> probes = new();
        readonly Dictionary<string, Global> globals = new();
        // Requests come in long runs of one name.
        (string? Name, Probe? Probe) last;

        /// <summary>
        /// Registers a method or lambda. A GlobalRandom parameter receives the global generator,
        /// seeded as in Godot, and one more parameter at the front the object whose method is probed.
        /// Changes to an object, a collection or a ref parameter are reported.
        /// </summary>
        public void Probe(string name, Delegate function) => Probe(name, function.GetType().GetMethod("Invoke"), function);

        /// <summary>Registers a method that was found by reflection. Without a target, each case brings its object.</summary>
        public void Probe(string name, MethodInfo method, object? target = null) =>
            probes[name] = new(() => new Probe(target, method, method.ReflectedType));

        /// <summary>Registers a type's method by its name. It may be private, inherited or static.</summary>
        public void Probe(string name, Type type, string method) => probes[name] = new(() => new Probe(null, FindMethod(type, method), type));

        /// <summary>Registers a method of T by its name.</summary>
        public void Probe<T>(string name, string method) => Probe(name, typeof(T), method);

        /// <summary>
        /// Registers an autoload or, given a Type, its static members. Before each case they are put
        /// back to what they are now, and then take the case's fields.
        /// </summary>
        public void Global(string name, object objectOrType) => globals[name] = new(objectOrType);

        static MethodInfo FindMethod(Type type, string name)
        {
            for (var each = type; each != null; each = each.BaseType)
            {
                var methods = each.GetMethods(Shape.Declared | BindingFlags.Instance | BindingFlags.Static);
                var found = methods.Where(method => method.Name == name).ToList();
                if (found.Count == 0) found = methods.Where(method => Shape.SnakeCase(method.Name) == name).ToList();
                if (found.Count > 1) throw new AmbiguousMatchException($"{each.Name} has several methods {name}. Register a lambda that calls one.");
                if (found.Count == 1) return found[0];
            }
            throw new MissingMethodException($"{type.Name} has no method {name}");
        }

        void SetGlobals(GdDictionary<object?, object?>? state)
        {
            if (globals.Count == 0) return;
            foreach (var global in globals.Values) global.Reset();
            if (state == null) return;
            var graph = Graph.Current;
            var adopted = globals.Where(global => state.ContainsKey(global.Key))
                .Select(global => (graph.Adopt(state[global.Key], global.Value.Native), global.Value.Native)).ToList();
            foreach (var (source, native) in adopted) graph.Fill(source, native);
        }

        /// <summary>The original cannot reach a global that the request lacks, so the port must not touch it.</summary>
        List<(string Name, List<byte[]> Before)> WatchUnlisted(GdDictionary<object?, object?>? state)
        {
            var unlisted = globals.Where(global => state?.ContainsKey(global.Key) != true).ToList();
            foreach (var global in unlisted) Graph.Current.Listen(global.Value.Native, () => global.Key);
            return unlisted.ConvertAll(global => (global.Key, global.Value.Picture(global.Key)));
        }

        object? Call(Request request, JsonWriter answer, GlobalRandom random)
        {
            if (!ReferenceEquals(last.Name, request.Name)) last = (request.Name, Find(probes, request.Name).Value);
            var (probe, graph) = (last.Probe!, Graph.Current);
            SetGlobals(request.State);
            probe.Prepare(request);
            var unlisted = globals.Count == 0 ? null : WatchUnlisted(request.State);
            graph.BeginCall();
            if (request.ListsDraws) Draws.Listed!.Clear();
            random.Seed(request.Seed);
            GD.ExchangeSeeds(true, request.Seed);
            long seeded = random.State;
            object? result = probe.Call(request.In, out var changed);
            if (random.State != seeded) answer.Ascii(",\"rng\":").Integer(random.State);
            if (changed != null) answer.Ascii(",\"args\":").Value(changed);
            GdDictionary<object?, object?>? state = null;
            if (request.State != null && (probe.Self != null || !graph.IsEmpty))
            {
                state = new(request.State);
                if (probe.Self != null && state.ContainsKey("self")) state["self"] = probe.Self;
            }
            for (int index = 0; index < unlisted?.Count; index++)
            {
                var (name, before) = unlisted[index];
                if (globals[name].ChangesSince(name, before) is { Count: > 0 } changes) (state ??= new())[name] = changes;
            }
            if (state != null) answer.Ascii(",\"state\":").Value(state);
            if (!graph.Signals.IsEmpty) answer.Ascii(",\"signals\":[").Bytes(graph.Signals).Ascii("]");
            return result;
        }
    }
}
