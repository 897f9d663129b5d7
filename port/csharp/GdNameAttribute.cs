using System;

namespace GdParity
{
    /// <summary>GDScript's name for a class or member, where it is not the C# one in snake_case.</summary>
    [AttributeUsage(AttributeTargets.Class | AttributeTargets.Struct | AttributeTargets.Field | AttributeTargets.Property | AttributeTargets.Event, Inherited = false)]
    public sealed class GdNameAttribute : Attribute
    {
        /// <summary>Takes the name as GDScript spells it.</summary>
        public GdNameAttribute(string name) => Name = name;

        /// <summary>The name as GDScript spells it.</summary>
        public string Name { get; }
    }
}
