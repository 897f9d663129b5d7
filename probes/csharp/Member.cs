using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using System.Linq.Expressions;
using System.Reflection;

namespace GdParity
{
    /// <summary>A field, auto-property or event of a port's class.</summary>
    sealed class Member
    {
        Func<Action<object?[]>, Delegate>? makeListener;

        public Member(string name, Type type, Func<object, object?> get, Action<object, object?>? set) =>
            (Name, Type, Get, Set) = (name, type, get, set);

        /// <summary>GDScript's.</summary>
        public string Name { get; }

        public Type Type { get; }

        public Func<object, object?> Get { get; }

        /// <summary>Null for a static readonly field, whose content is changed in place.</summary>
        public Action<object, object?>? Set { get; }

        /// <summary>One named "$" maps the names of a node's children to them, and each travels as $Name.</summary>
        public bool HoldsChildren => Name == "$";

        /// <summary>Adds it as it travels.</summary>
        public void AddTo(List<KeyValuePair<object?, object?>> fields, object owner)
        {
            if (!HoldsChildren) fields.Add(new(Name, Get(owner)));
            else if (Get(owner) is IEntries children) fields.AddRange(children.Entries.Select(child => new KeyValuePair<object?, object?>(Name + child.Key, child.Value)));
        }

        /// <summary>Makes a collection hold these elements. Anything else is left as it is.</summary>
        public static void Refill(object? collection, IEnumerable elements)
        {
            var contract = collection?.GetType().GetInterface(typeof(ICollection<>).Name);
            if (collection is Array array)
            {
                elements.Cast<object?>().ToArray().CopyTo(array, 0);
            }
            else if (contract != null && contract.GetProperty("IsReadOnly").GetValue(collection) is false)
            {
                contract.GetMethod("Clear").Invoke(collection, null);
                var add = contract.GetMethod("Add");
                foreach (object? element in elements) add.Invoke(collection, new[] { element });
            }
        }

        /// <summary>Lets the listener hear an event before its handlers do, since they may raise others.</summary>
        public void Listen(object owner, Action<object?[]> listener)
        {
            makeListener ??= CompileListener();
            Set!(owner, Delegate.Combine(makeListener(listener), (Delegate?)Get(owner)));
        }

        Func<Action<object?[]>, Delegate> CompileListener()
        {
            var listener = Expression.Parameter(typeof(Action<object?[]>));
            var parameters = Type.GetMethod("Invoke").GetParameters().Select(each => Expression.Parameter(each.ParameterType)).ToList();
            var arguments = Expression.NewArrayInit(typeof(object), parameters.Select(each => Expression.Convert(each, typeof(object))));
            var handler = Expression.Lambda(Type, Expression.Invoke(listener, arguments), parameters);
            return Expression.Lambda<Func<Action<object?[]>, Delegate>>(handler, listener).Compile();
        }
    }
}
