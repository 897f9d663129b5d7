using System.Collections;
using System.Collections.Generic;
using System.Linq;

namespace GdParity
{
    /// <summary>An autoload or a class's static members, and what they held when registered.</summary>
    sealed class Global
    {
        readonly List<(Member Member, object? Content, object?[]? Elements)> start = new();
        readonly JsonWriter writer = new();

        public Global(object native)
        {
            Native = native;
            var shape = Shape.Of(native);
            foreach (var member in shape.Variables.Concat(shape.Signals))
            {
                object? content = member.Get(native);
                start.Add((member, content, content is IEnumerable elements and not string ? elements.Cast<object?>().ToArray() : null));
            }
        }

        public object Native { get; }

        /// <summary>Each variable's content, spelled out.</summary>
        public List<byte[]> Picture(string name) => Shape.Of(Native).Variables.Select(member =>
        {
            writer.Length = 0;
            writer.ForgetObjects();
            return writer.ValueAt($"{name}.{member.Name}", member.Get(Native)).Written.ToArray();
        }).ToList();

        /// <summary>The variables that are no longer as in the picture.</summary>
        public GdDictionary<object?, object?> ChangesSince(string name, List<byte[]> before)
        {
            var (changes, now, variables) = (new GdDictionary<object?, object?>(), Picture(name), Shape.Of(Native).Variables);
            for (int index = 0; index < now.Count; index++)
            {
                if (!now[index].SequenceEqual(before[index])) changes[variables[index].Name] = variables[index].Get(Native);
            }
            return changes;
        }

        public void Reset()
        {
            foreach (var (member, content, elements) in start)
            {
                member.Set?.Invoke(Native, content);
                if (elements != null) Member.Refill(content, elements);
            }
        }
    }
}
