using System;
using System.Collections.Generic;
using System.Linq;

namespace GdParity
{
    /// <summary>
    /// The port's side of the protocol. Register what is ported, then return driver.Run(args).
    /// Registering a name again replaces it.
    /// </summary>
    public sealed partial class Driver
    {
        const int ProtocolVersion = 1;

        readonly Dictionary<string, Func<object>> constants = new();
        readonly Dictionary<string, Func<GlobalRandom, Simulation>> simulations = new();
        Simulation? running;
        /// <summary>The last seed that the running simulation's generators took.</summary>
        long lastSeed;

        /// <summary>Registers a script's constants as a dictionary or as new { MAX_HP = 100 }.</summary>
        public void Constants(string name, object table) => constants[name] = () => table;

        /// <summary>
        /// Registers a class's public constants, static readonly fields and nested enums under
        /// GDScript's names: MaxHp is MAX_HP, and Element.Fire is Element.FIRE.
        /// </summary>
        public void Constants(string name, Type holder) => constants[name] = () => ConstantTable.Of(holder);

        /// <summary>Registers an adapter under the simulation's name.</summary>
        public void Simulation<T>(string name) where T : Simulation, new() => simulations[name] = _ => new T();

        /// <summary>Registers a simulation that uses the global generator.</summary>
        public void Simulation(string name, Func<GlobalRandom, Simulation> create) => simulations[name] = create;

        static T Find<T>(Dictionary<string, T> registered, string name) =>
            registered.TryGetValue(name, out var found) ? found : throw new KeyNotFoundException($"the port has not registered \"{name}\"");

        Simulation Running => running ?? throw new InvalidOperationException("no simulation has been reset");

        /// <summary>Writes one answer line. An exception becomes the answer's error.</summary>
        void Answer(Request request, JsonWriter answer)
        {
            int body = answer.Ascii("{\"id\":").Integer(request.Id).Length;
            var random = GD.GlobalRandom;
            bool isCall = request.Operation == "call";
            Graph.Current.Open(request);
            answer.ForgetObjects();
            // The inputs' generators start alike in every case, until the call begins and seeds anew.
            GD.ExchangeSeeds(true, isCall ? 0 : lastSeed);
            if (request.ListsDraws) Draws.Listed = new();
            try
            {
                object? result = Dispatch(request, answer, random);
                answer.Ascii(",\"out\":").ValueAt("out", result);
            }
            catch (Exception error)
            {
                answer.Length = body;
                var cause = error.GetBaseException();
                answer.Ascii(",\"error\":").String(Failure.Describe(cause));
                if (cause is NotImplementedException) answer.Ascii(",\"absent\":true");
            }
            if (request.ListsDraws)
            {
                answer.Ascii(",\"draws\":").Value(Draws.Listed);
                Draws.Listed = null;
            }
            long reached = GD.ExchangeSeeds(false, 0);
            if (!isCall) lastSeed = reached;
            answer.Ascii("}\n");
        }

        /// <summary>Writes the side effects, and returns the answer's "out".</summary>
        object? Dispatch(Request request, JsonWriter answer, GlobalRandom random)
        {
            switch (request.Operation)
            {
                case "call":
                    return Call(request, answer, random);
                case "hello":
                    return new { protocol = ProtocolVersion, platform = Platform.Describe(), godot = GD.GetGodotVersion(), language = "C#", probes = probes.Keys, constants = constants.Keys, simulations = simulations.Keys };
                case "constants":
                    return Find(constants, request.Name)();
                case "libm":
                    return Platform.ApplyCLibrary(request.Name, request.In);
                case "reset":
                    running = null;
                    SetGlobals(null);
                    random.Seed(request.Seed);
                    GD.ExchangeSeeds(true, request.Seed);
                    running = Find(simulations, request.Name)(random);
                    running.Reset(request.Seed, new Value(request.In[0]));
                    break;
                case "step":
                    answer.Ascii(",\"events\":").ValueAt("events", Running.Step(request.In.ConvertAll(command => new Value(command))).ToList());
                    break;
                case "restore":
                    Running.Restore(new Value(request.In[0]));
                    if (request.In.Count > 1) random.State = Conversions.Expect<long>(request.In[1]);
                    break;
                default:
                    throw new NotSupportedException($"unknown operation \"{request.Operation}\"");
            }
            // A snapshot has each object in full, as it is and not as the request had it.
            Graph.Current.Open(request);
            answer.ForgetObjects();
            object? snapshot = Running.Snapshot();
            if (Running.StateHash() is { } hash) answer.Ascii(",\"hash\":").Value(hash);
            answer.Ascii(",\"rng\":").Integer(Running.Generator?.State ?? random.State);
            return snapshot;
        }
    }
}
