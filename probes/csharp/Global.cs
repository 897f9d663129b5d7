using System.Collections;
using System.Collections.Generic;
using System.Linq;

namespace GdParity
{
    /// <summary>An autoload or a class's static members, and what they held when registered.</summary>
    sealed class Global
    {
        readonly List<(Member Member, object? Content, object?[]? Elements)> start = new();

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
