using System;
using System.Linq;
using System.Reflection;

namespace GdParity
{
    /// <summary>A class's constants under the names that GDScript's style gives them.</summary>
    static class ConstantTable
    {
        public static GdDictionary<string, object?> Of(Type holder)
        {
            var table = new GdDictionary<string, object?>();
            Add(table, "", holder);
            foreach (var nested in holder.GetNestedTypes().Where(type => type.IsEnum)) Add(table, nested.Name + ".", nested);
            return table;
        }

        static void Add(GdDictionary<string, object?> table, string prefix, Type holder)
        {
            var fields = holder.GetFields(BindingFlags.Public | BindingFlags.Static).Where(field => field.IsLiteral || field.IsInitOnly);
            foreach (var field in fields.OrderBy(field => field.MetadataToken))
            {
                table.Add(prefix + Shape.SnakeCase(field.Name).ToUpperInvariant(), field.GetValue(null));
            }
        }
    }
}
