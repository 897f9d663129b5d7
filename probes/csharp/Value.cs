using System.Collections.Generic;
using System.Linq;

namespace GdParity
{
    /// <summary>A value whose type is known only at run time, such as a start state or a command.</summary>
    public readonly struct Value
    {
        /// <summary>Wraps anything that can travel.</summary>
        public Value(object? content) => Content = content;

        /// <summary>
        /// null, bool, long, double, string, one of the library's structs, an EngineValue, a
        /// List&lt;object?&gt; or a GdDictionary&lt;object?, object?&gt;.
        /// </summary>
        public object? Content { get; }

        /// <summary>Whether it is GDScript's null.</summary>
        public bool IsNull => Content == null;

        /// <summary>A Dictionary's entry. A missing key throws.</summary>
        public Value this[string key] => new(Entries[key]);

        /// <summary>An Array's element.</summary>
        public Value this[int index] => new(Conversions.Expect<List<object?>>(Content)[index]);

        /// <summary>An Array's elements.</summary>
        public IEnumerable<Value> Elements => Conversions.Expect<List<object?>>(Content).Select(element => new Value(element));

        GdDictionary<object?, object?> Entries => Conversions.Expect<GdDictionary<object?, object?>>(Content);

        /// <summary>Converts it as an argument of that type would be.</summary>
        public T As<T>() => (T)Conversions.Reader(typeof(T))(Content)!;

        /// <summary>Whether a Dictionary has this key.</summary>
        public bool Has(string key) => Entries.ContainsKey(key);

        /// <summary>GDScript's Dictionary.get.</summary>
        public T Get<T>(string key, T otherwise) => Has(key) ? this[key].As<T>() : otherwise;

        /// <summary>As it travels, with floats as bits.</summary>
        public override string ToString() => new JsonWriter().Value(Content).ToString();
    }

    /// <summary>A type of Godot's that the library lacks, as in new EngineValue("NodePath", "a/b").</summary>
    public sealed class EngineValue
    {
        /// <summary>Takes the type's name, such as NodePath, and its parts.</summary>
        public EngineValue(string type, params object?[] parts) => (Type, Parts) = (type, parts);

        /// <summary>The type's name in GDScript.</summary>
        public string Type { get; }

        /// <summary>Its numbers or text, in the protocol's order.</summary>
        public IReadOnlyList<object?> Parts { get; }
    }
}
