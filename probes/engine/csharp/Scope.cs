using System.Linq.Expressions;
using System.Reflection;

/// <summary>Registers the probes of one class.</summary>
sealed class Scope(Driver driver, string prefix)
{
    public void Add(string name, Delegate function) => driver.Probe($"{prefix}.{name}", function);

    /// <summary>Registers members by GDScript's names. A method is called on the first input.</summary>
    public void AddMembers(Type owner, string names)
    {
        foreach (string name in names.Split((char[])[' ', '\r', '\n'], StringSplitOptions.RemoveEmptyEntries))
        {
            var method = owner.GetMethods().Single(each => each.Name.Equals(name.Replace("_", ""), StringComparison.OrdinalIgnoreCase));
            Add(name, method.CreateDelegate(Signature(method)));
        }
    }

    /// <summary>GDScript's array literal.</summary>
    public static object?[] List(params object?[] elements) => elements;

    /// <summary>GDScript's range(size).</summary>
    public static List<int> Range(int size) => Enumerable.Range(0, size).ToList();

    static Type Signature(MethodInfo method)
    {
        Type[] self = method.IsStatic ? [] : [method.DeclaringType!.MakeByRefType()];
        return Expression.GetDelegateType([.. self, .. method.GetParameters().Select(each => each.ParameterType), method.ReturnType]);
    }
}
