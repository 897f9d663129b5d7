using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;

namespace GdParity
{
    /// <summary>A registered function, ready to be called with a request's inputs.</summary>
    sealed class Probe
    {
        readonly object? target;
        readonly MethodInfo method;
        readonly object?[] arguments;
        readonly Input[] inputs;
        readonly JsonWriter scratch = new();

        public Probe(object? target, MethodInfo method, GlobalRandom random)
        {
            (this.target, this.method) = (target, method);
            var parameters = method.GetParameters();
            arguments = parameters.Select(parameter => IsGenerator(parameter) ? (object?)random : null).ToArray();
            inputs = parameters.Where(parameter => !IsGenerator(parameter)).Select(parameter => new Input(parameter)).ToArray();
        }

        /// <summary>Calls it. If it changed an argument, `changed` has them all as they are now.</summary>
        public object? Call(List<object?> given, out List<object?>? changed)
        {
            if (given.Count != inputs.Length)
            {
                throw new ArgumentException($"the probe has {given.Count} inputs, but the port's function takes {inputs.Length}");
            }
            scratch.Length = 0;
            for (int index = 0; index < inputs.Length; index++)
            {
                var input = inputs[index];
                arguments[input.Position] = input.Read(given[index]);
                if (input.CanChange) input.Before = Spell(input);
            }
            object? result = method.Invoke(target, BindingFlags.DoNotWrapExceptions, null, arguments, null);
            // An iterator or a query has its side effects only once it is run.
            if (result is IEnumerator and IEnumerable lazy) result = lazy.Cast<object?>().ToList();
            changed = null;
            for (int index = 0; index < inputs.Length; index++)
            {
                var input = inputs[index];
                if (!input.CanChange) continue;
                var after = Spell(input);
                if (!scratch.Written[after].SequenceEqual(scratch.Written[input.Before])) (changed = given)[index] = arguments[input.Position];
            }
            return result;
        }

        static bool IsGenerator(ParameterInfo parameter) => parameter.ParameterType == typeof(GlobalRandom);

        Range Spell(Input input) => scratch.Length..scratch.Value(arguments[input.Position]).Length;

        sealed class Input
        {
            public Input(ParameterInfo parameter)
            {
                var type = parameter.ParameterType;
                Position = parameter.Position;
                Read = Conversions.Reader(type.IsByRef ? type.GetElementType() : type);
                // A generic struct, such as a tuple, can hold a list.
                CanChange = type.IsByRef || type == typeof(Value) || type.IsGenericType || !(type.IsValueType || type == typeof(string));
            }

            public int Position { get; }

            public Func<object?, object?> Read { get; }

            public bool CanChange { get; }

            /// <summary>Where the scratch text holds the argument as it was before the call.</summary>
            public Range Before { get; set; }
        }
    }
}
