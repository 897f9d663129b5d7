using System.Collections.Generic;
using System.Linq;
using Entries = GdParity.GdDictionary<object?, object?>;

namespace GdParity
{
    /// <summary>The dotted paths by which references name the objects of a request.</summary>
    sealed class RequestPaths
    {
        readonly Dictionary<string, Entries> objects = new();
        readonly Dictionary<object, string> paths = new(ByIdentity.Comparer);

        public RequestPaths(Request request)
        {
            foreach (var (name, content) in request.State ?? new()) Add(Step(name), content);
            // A snapshot's references were written when it was an answer's "out".
            for (int index = 0; index < request.In.Count; index++) Add(request.Operation == "restore" && index == 0 ? "out" : Step(index), request.In[index]);
        }

        public static string Step(object? key) => key as string ?? new JsonWriter().Value(key).ToString();

        public Entries ObjectAt(string path) =>
            objects.TryGetValue(path, out var found) ? found : throw new KeyNotFoundException($"the request has no object at {path}");

        public string PathOf(Entries source) => paths.TryGetValue(source, out string path) ? path : "";

        void Add(string path, object? content)
        {
            if (content is Entries entries)
            {
                (objects[path], paths[entries]) = (entries, path);
                foreach (var (key, part) in entries.Where(entry => HasParts(entry.Value))) Add($"{path}.{Step(key)}", part);
            }
            else if (content is List<object?> elements)
            {
                for (int index = 0; index < elements.Count; index++)
                {
                    if (HasParts(elements[index])) Add($"{path}.{index}", elements[index]);
                }
            }
        }

        static bool HasParts(object? content) => content is Entries or List<object?>;
    }

    /// <summary>Two records that are equal are still two objects.</summary>
    sealed class ByIdentity : IEqualityComparer<object>
    {
        public static readonly IEqualityComparer<object> Comparer = new ByIdentity();

        bool IEqualityComparer<object>.Equals(object a, object b) => ReferenceEquals(a, b);

        public int GetHashCode(object native) => System.Runtime.CompilerServices.RuntimeHelpers.GetHashCode(native);
    }
}
