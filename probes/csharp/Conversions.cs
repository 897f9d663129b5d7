using System;
using System.Collections;
using System.Collections.Concurrent;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Runtime.CompilerServices;

namespace GdParity
{
    /// <summary>How C# types travel. Numbers, text, enums, collections, tuples and plain classes need nothing.</summary>
    public static class Conversions
    {
        static readonly ConcurrentDictionary<Type, Func<object?, object?>> Readers = new()
        {
            [typeof(object)] = content => Graph.Current.WithObjects(content),
            [typeof(Value)] = content => new Value(content),
            [typeof(double)] = content => content is double ? content : ToFloat(content),
            [typeof(float)] = content => (float)ToFloat(content),
            // A narrower type wraps, as it would in the port itself, so that the mismatch shows.
            [typeof(ulong)] = content => (ulong)Expect<long>(content),
            [typeof(int)] = content => (int)Expect<long>(content),
            [typeof(uint)] = content => (uint)Expect<long>(content),
            [typeof(short)] = content => (short)Expect<long>(content),
            [typeof(ushort)] = content => (ushort)Expect<long>(content),
            [typeof(byte)] = content => (byte)Expect<long>(content),
            [typeof(sbyte)] = content => (sbyte)Expect<long>(content),
        };

        static readonly ConcurrentDictionary<Type, Func<object, object?>> Writers = new();

        /// <summary>
        /// Lets a type of yours be a result and, with <paramref name="from"/>, an argument.
        /// Call it before Driver.Run.
        /// </summary>
        /// <param name="to">Gives anything that can travel, such as new { hp = unit.Hp }.</param>
        /// <param name="from">Builds yours from what Godot was given.</param>
        public static void Register<T>(Func<T, object?> to, Func<Value, T>? from = null)
        {
            Writers[typeof(T)] = native => to((T)native);
            if (from != null) Readers[typeof(T)] = content => from(new Value(content));
        }

        /// <summary>What turns a Value's content into that type.</summary>
        internal static Func<object?, object?> Reader(Type type) => Readers.GetOrAdd(type, MakeReader);

        /// <summary>What turns a registered or anonymous type into something that can travel.</summary>
        internal static Func<object, object?>? Writer(Type type)
        {
            for (var each = type; each != null; each = each.BaseType)
            {
                if (Writers.TryGetValue(each, out var writer)) return writer;
            }
            if (!type.Name.Contains("AnonymousType")) return null;
            // Only the constructor is sure to list the members in the order of the source.
            var members = type.GetConstructors()[0].GetParameters().Select(part => type.GetProperty(part.Name)).ToArray();
            return Writers[type] = native => new Members(Array.ConvertAll(members, member => new KeyValuePair<object?, object?>(member.Name, member.GetValue(native))));
        }

        /// <summary>Whether a field of this type is a variable. A delegate or a stream is the port's own.</summary>
        internal static bool CanTravel(Type type) =>
            Readers.ContainsKey(type) || Writers.ContainsKey(type) || IsAsItTravels(type) || type.IsEnum || Shape.IsPlain(type) ||
            (type.IsArray ? CanTravel(type.GetElementType())
                : type.IsGenericType && type.GenericTypeArguments.All(CanTravel) &&
                  (typeof(IEnumerable).IsAssignableFrom(type) || typeof(ITuple).IsAssignableFrom(type) || Nullable.GetUnderlyingType(type) != null));

        internal static T Expect<T>(object? content) => content is T wanted ? wanted : throw Mismatch(typeof(T), content);

        /// <summary>Converts an int, as a GDScript float parameter does.</summary>
        internal static double ToFloat(object? content) => content is long whole ? whole : Expect<double>(content);

        internal static Exception Unknown(Type type) =>
            new NotSupportedException($"{type} cannot travel. Tell the driver how, with Conversions.Register.");

        static Exception Mismatch(Type wanted, object? content) =>
            new InvalidCastException($"expected {NameOf(wanted)}, but got {(content == null ? "null" : NameOf(content.GetType()))}");

        static string NameOf(Type type) =>
            type == typeof(long) ? "int" :
            type == typeof(double) ? "float" :
            type == typeof(bool) ? "bool" :
            type == typeof(List<object?>) ? "Array" :
            type == typeof(GdDictionary<object?, object?>) ? "Dictionary" : type.Name;

        static bool IsAsItTravels(Type type) =>
            type == typeof(long) || type == typeof(bool) || type == typeof(string) || typeof(IEngineValue).IsAssignableFrom(type);

        static Func<object?, object?> MakeReader(Type type)
        {
            if (IsAsItTravels(type))
            {
                return content => content?.GetType() == type || (content == null && !type.IsValueType) ? content : throw Mismatch(type, content);
            }
            if (type == typeof(EngineValue))
            {
                return content => content is IEngineValue known ? EngineTypes.Split(known) : content == null ? null : Expect<EngineValue>(content);
            }
            if (type.IsEnum) return content => Enum.ToObject(type, Expect<long>(content));
            if (Nullable.GetUnderlyingType(type) is { } inner)
            {
                var reader = Reader(inner);
                return content => content == null ? null : reader(content);
            }
            if (Shape.IsPlain(type)) return content => Graph.Current.Read(content, type);
            if (type.IsArray) return Generic(nameof(ToArray), type.GetElementType());
            var parts = type.GenericTypeArguments;
            if (typeof(ITuple).IsAssignableFrom(type))
            {
                return content => Activator.CreateInstance(type, Expect<List<object?>>(content).Select((part, index) => Reader(parts[index])(part)).ToArray());
            }
            return parts.Length switch
            {
                1 => Generic(nameof(ToCollection), Concrete(type, typeof(List<>)), parts[0]),
                2 => Generic(nameof(ToMap), Concrete(type, typeof(GdDictionary<,>)), parts[0], parts[1]),
                _ => throw Unknown(type),
            };
        }

        static Type Concrete(Type type, Type usual) => type.IsInterface ? usual.MakeGenericType(type.GenericTypeArguments) : type;

        static Func<object?, object?> Generic(string method, params Type[] types)
        {
            var open = typeof(Conversions).GetMethod(method, BindingFlags.NonPublic | BindingFlags.Static);
            try
            {
                return (Func<object?, object?>)open.MakeGenericMethod(types).CreateDelegate(typeof(Func<object?, object?>));
            }
            catch (ArgumentException)
            {
                throw Unknown(types[0]);
            }
        }

        static object ToArray<T>(object? content) => ToCollection<List<T>, T>(content).ToArray();

        static TCollection ToCollection<TCollection, T>(object? content) where TCollection : class, ICollection<T>, new()
        {
            var reader = Reader(typeof(T));
            var collection = new TCollection();
            foreach (var element in Expect<List<object?>>(content)) collection.Add((T)reader(element)!);
            return collection;
        }

        static object ToMap<TMap, TKey, TValue>(object? content) where TMap : IDictionary<TKey, TValue>, new()
        {
            var map = new TMap();
            foreach (var (key, value) in Expect<GdDictionary<object?, object?>>(content))
            {
                map[new Value(key).As<TKey>()] = new Value(value).As<TValue>();
            }
            return map;
        }

        sealed class Members : IEntries
        {
            public Members(KeyValuePair<object?, object?>[] entries) => Entries = entries;

            public IEnumerable<KeyValuePair<object?, object?>> Entries { get; }
        }
    }
}
