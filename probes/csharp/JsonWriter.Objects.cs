using System.Collections.Generic;
using System.Linq;

namespace GdParity
{
    // An object is written in full where it first appears, and as a reference after that.
    sealed partial class JsonWriter
    {
        readonly List<(object? Key, int Index)> steps = new();
        Dictionary<object, string>? objectPaths;

        /// <summary>Whether an object of the request is a reference to its place there, as in a signal.</summary>
        public bool RefersToInputs { get; set; }

        public void ForgetObjects()
        {
            objectPaths?.Clear();
            steps.Clear();
        }

        /// <summary>Writes a value whose parts have paths that start with this step.</summary>
        public JsonWriter ValueAt(object? key, object? value, int depth = 0) => Below((key, -1), value, depth);

        JsonWriter Below((object? Key, int Index) step, object? value, int depth)
        {
            steps.Add(step);
            Value(value, depth);
            steps.RemoveAt(steps.Count - 1);
            return this;
        }

        JsonWriter Object(object native, int depth)
        {
            var graph = Graph.Current;
            objectPaths ??= new(ByIdentity.Comparer);
            string? path = RefersToInputs ? graph.InputPath(native) : null;
            if (path != null || objectPaths.TryGetValue(native, out path)) return Ascii("{\"@ref\":").Value(path).Ascii("}");
            objectPaths[native] = string.Join(".", steps.Select(step => step.Index >= 0 ? step.Index.ToString() : RequestPaths.Step(step.Key)));
            return Dictionary(graph.FieldsOf(native), depth);
        }
    }
}
