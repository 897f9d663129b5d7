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
        readonly MethodInfo method;
        readonly object?[] arguments;
        readonly Input[] inputs;
        readonly JsonWriter scratch = new();
        /// <summary>The class of a method's object, if each case brings its own.</summary>
        readonly Type? owner;
        object? target;
        /// <summary>1 if the first input is "self", else 0.</summary>
        int skipped;

        public Probe(object? target, MethodInfo method, Type? owner)
        {
            (this.target, this.method, this.owner) = (target, method, target == null && !method.IsStatic ? owner : null);
            var parameters = method.GetParameters();
            arguments = parameters.Select(parameter => IsGenerator(parameter) ? (object?)GD.GlobalRandom : null).ToArray();
            inputs = parameters.Where(parameter => !IsGenerator(parameter)).Select(parameter => new Input(parameter)).ToArray();
        }

        /// <summary>What took the request's "self" in the last call, or null.</summary>
        public object? Self => owner != null ? target : skipped == 1 ? arguments[inputs[0].Position] : null;

        /// <summary>Builds the inputs of the next call.</summary>
        public void Prepare(Request request)
        {
            object? self = request.State?.Get("self", null);
            skipped = self != null && owner == null && inputs.Length == request.In.Count + 1 ? 1 : 0;
            if (request.In.Count + skipped != inputs.Length)
            {
                throw new ArgumentException($"the probe has {request.In.Count} inputs, but the port's function takes {inputs.Length}");
            }
            if (owner != null) target = Conversions.Reader(owner)(self ?? new GdDictionary<object?, object?>());
            scratch.Length = 0;
            scratch.ForgetObjects();
            for (int index = 0; index < inputs.Length; index++)
            {
                var input = inputs[index];
                arguments[input.Position] = input.Read(index < skipped ? self : request.In[index - skipped]);
                if (input.CanChange && Graph.Current.IsEmpty) input.Before = Spell(input);
            }
        }

        /// <summary>Calls it. If it may have changed an argument, `changed` has them all as they are now.</summary>
        public object? Call(List<object?> given, out List<object?>? changed)
        {
            object? result = method.Invoke(target, BindingFlags.DoNotWrapExceptions, null, arguments, null);
            // An iterator or a query has its side effects only once it is run.
            if (result is IEnumerator and IEnumerable lazy) result = lazy.Cast<object?>().ToList();
            changed = null;
            for (int index = skipped; index < inputs.Length; index++)
            {
                var input = inputs[index];
                if (input.CanChange && MayHaveChanged(input)) (changed ??= new(given))[index - skipped] = arguments[input.Position];
            }
            return result;
        }

        static bool IsGenerator(ParameterInfo parameter) => parameter.ParameterType == typeof(GlobalRandom);

        bool MayHaveChanged(Input input)
        {
            if (!Graph.Current.IsEmpty) return true;
            var after = Spell(input);
            return !scratch.Written[after].SequenceEqual(scratch.Written[input.Before]);
        }

        Range Spell(Input input) => scratch.Length..scratch.Value(arguments[input.Position]).Length;

        sealed class Input
        {
            public Input(ParameterInfo parameter)
            {
                var type = parameter.ParameterType;
                Position = parameter.Position;
                Read = Conversions.Reader(type.IsByRef ? type.GetElementType() : type);
                // A generic struct, such as a tuple, can hold a list.
                CanChange = type.IsByRef || type == typeof(Value) || type.IsGenericType || Shape.IsPlain(type) || !(type.IsValueType || type == typeof(string));
            }

            public int Position { get; }

            public Func<object?, object?> Read { get; }

            public bool CanChange { get; }

            /// <summary>Where the scratch text holds the argument as it was before the call.</summary>
            public Range Before { get; set; }
        }
    }
}
