using System;
using System.Collections;
using System.Collections.Concurrent;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Runtime.CompilerServices;
using System.Text.RegularExpressions;
using Entries = GdParity.GdDictionary<object?, object?>;

namespace GdParity
{
    /// <summary>A port's class as GDScript would see it: its name, its variables and its signals.</summary>
    sealed class Shape
    {
        public const BindingFlags Declared = BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.DeclaredOnly;

        static readonly ConcurrentDictionary<(Type, bool), Shape> Known = new();
        static readonly ConcurrentDictionary<(Type, string), Type> Chosen = new();
        static readonly ConcurrentDictionary<string, Type?> ByName = new() { [nameof(RandomNumberGenerator)] = typeof(RandomNumberGenerator) };

        readonly Dictionary<string, int> exact = new(), loose = new();

        Shape(Type type, bool statics)
        {
            if (type == typeof(RandomNumberGenerator))
            {
                Variables.Add(new("seed", typeof(long), rng => ((RandomNumberGenerator)rng).Seed, (rng, seed) => ((RandomNumberGenerator)rng).Seed = (long)seed!));
                Variables.Add(new("state", typeof(long), rng => ((RandomNumberGenerator)rng).State, (rng, state) => ((RandomNumberGenerator)rng).State = (long)state!));
            }
            else
            {
                AddMembers(type, statics ? BindingFlags.Static : BindingFlags.Instance);
            }
            for (int index = 0; index < Variables.Count; index++) exact[Variables[index].Name] = loose[Loose(Variables[index].Name)] = index;
            // Which subclass a port made is part of its result.
            if (type == typeof(RandomNumberGenerator) || type.IsDefined(typeof(GdNameAttribute), false) || IsPlain(type.BaseType)) Name = NameOf(type);
        }

        /// <summary>GDScript's name for the class, or null where that is not known.</summary>
        public string? Name { get; }

        public List<Member> Variables { get; } = new();

        public List<Member> Signals { get; } = new();

        /// <summary>A Type stands for its static members.</summary>
        public static Shape Of(object native) =>
            Known.GetOrAdd(native is Type holder ? (holder, true) : (native.GetType(), false), key => new Shape(key.Item1, key.Item2));

        /// <summary>Whether the type travels as an object.</summary>
        public static bool IsPlain(Type? type) =>
            type == typeof(RandomNumberGenerator) ||
            (type != null && !type.IsEnum && !type.IsPointer && !typeof(IEnumerable).IsAssignableFrom(type) && !typeof(Delegate).IsAssignableFrom(type) &&
             type.Assembly != typeof(GD).Assembly && type.Assembly != typeof(Shape).Assembly && !(type.Namespace + ".").StartsWith("System.", StringComparison.Ordinal));

        /// <summary>A new object of the class of that name, if it is a `wanted`; else of `wanted`.</summary>
        public static object Make(Type wanted, string name)
        {
            var type = Chosen.GetOrAdd((wanted, name), key => Choose(key.Item1, key.Item2));
            bool hasConstructor = type.GetConstructor(Declared | BindingFlags.Instance, null, Type.EmptyTypes, null) != null;
            return hasConstructor ? Activator.CreateInstance(type, nonPublic: true) : RuntimeHelpers.GetUninitializedObject(type);
        }

        /// <summary>The program's class with this [GdName], or null.</summary>
        public static Type? Named(string name) => ByName.GetOrAdd(name, _ =>
            Assembly.GetEntryAssembly()?.GetTypes().FirstOrDefault(type => type.GetCustomAttribute<GdNameAttribute>(false)?.Name == name));

        public static string SnakeCase(string name) =>
            Regex.Replace(name, "(?<=[a-z])(?=[A-Z])|(?<=[A-Z0-9])(?=[A-Z][a-z])", "_").ToLowerInvariant();

        public static string Loose(string name) => name.Replace("_", "").ToLowerInvariant();

        /// <summary>The index of the variable for a key of `source`, or -1. An exact name goes first.</summary>
        public int Find(string key, Entries source) =>
            exact.TryGetValue(key, out int index) ||
            (!key.StartsWith('@') && loose.TryGetValue(Loose(key), out index) && !source.ContainsKey(Variables[index].Name)) ? index : -1;

        static string NameOf(Type type) =>
            type.GetCustomAttribute<GdNameAttribute>(false)?.Name ?? (type.IsNested ? $"{NameOf(type.DeclaringType)}.{type.Name}" : type.Name);

        static Type Choose(Type wanted, string name)
        {
            var candidates = new[] { wanted.Assembly, Assembly.GetEntryAssembly() ?? wanted.Assembly }
                .SelectMany(assembly => assembly.GetTypes()).Where(type => !type.IsAbstract && wanted.IsAssignableFrom(type)).ToList();
            return candidates.Find(type => NameOf(type) == name) ?? candidates.Find(type => type.Name == name) ??
                (wanted.IsAbstract ? throw new NotSupportedException($"the port has no {wanted.Name} named {name}. Give one [GdName(\"{name}\")].") : wanted);
        }

        void AddMembers(Type type, BindingFlags scope)
        {
            if (scope == BindingFlags.Instance && IsPlain(type.BaseType)) AddMembers(type.BaseType, scope);
            foreach (var field in type.GetFields(Declared | scope).Where(field => !field.IsLiteral).OrderBy(field => field.MetadataToken))
            {
                // The compiler's name for a property's field is <Hp>k__BackingField.
                string name = field.Name.StartsWith('<') ? field.Name[1..field.Name.IndexOf('>')] : field.Name;
                var signal = type.GetEvent(name, Declared | scope);
                var declared = signal ?? (MemberInfo?)type.GetProperty(name, Declared | scope) ?? field;
                var member = new Member(declared.GetCustomAttribute<GdNameAttribute>()?.Name ?? SnakeCase(name), field.FieldType, field.GetValue,
                    field.IsStatic && field.IsInitOnly ? null : new Action<object, object?>(field.SetValue));
                if (signal != null) Signals.Add(member);
                else if (Conversions.CanTravel(field.FieldType)) Variables.Add(member);
            }
        }
    }
}
