using System.Reflection;
using System.Text.RegularExpressions;

/// <summary>The counterpart of world/godot/enums.gd.</summary>
static class EnumProbes
{
    public static void Register(Driver driver)
    {
        foreach (var type in (Type[])[typeof(FastNoiseLite), typeof(AStarGrid2D), typeof(TileSet), typeof(Gradient)])
        {
            new Scope(driver, type.Name).Add("constants", (string _) => type.GetProperties(BindingFlags.Public | BindingFlags.Static)
                .Select(each => (Name: Regex.Replace(each.Name, "(?<=.)[A-Z]", "_$0").ToUpperInvariant(), Value: each.GetValue(null)))
                .OrderBy(each => each.Name, StringComparer.Ordinal).ToDictionary(each => each.Name, each => each.Value));
        }
    }
}
