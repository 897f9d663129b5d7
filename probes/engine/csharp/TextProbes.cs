/// <summary>Hashes, and numbers to and from text.</summary>
static class TextProbes
{
    public static void Register(Driver driver)
    {
        var global = new Scope(driver, "global");
        string[] structs = ["Vector2", "Vector2i", "Vector3", "Vector3i", "Rect2", "Rect2i", "Transform2D"];
        foreach (string type in (string[])["int", "float", "bool", "String", .. structs]) global.Add("hash." + type, (object? value) => Hash(value));
        global.Add("hash.PackedByteArray", (byte[] values) => HashPacked(values));
        global.Add("hash.PackedInt32Array", (int[] values) => HashPacked(values));
        global.Add("hash.PackedInt64Array", (long[] values) => HashPacked(values));
        global.Add("hash.PackedFloat32Array", (float[] values) => HashPacked(values));
        global.Add("hash.PackedFloat64Array", (double[] values) => HashPacked(values));
        global.Add("hash.PackedStringArray", (string[] values) => HashPacked(values));
        global.Add("hash.PackedVector2Array", (Vector2[] values) => HashPacked(values));
        global.Add("hash.PackedVector3Array", (Vector3[] values) => HashPacked(values));

        global.Add("str.int", (long n, bool flag) => List(Str(n), Str(flag)));
        global.Add("str.float", (double x) => Str(x));
        foreach (string type in structs) global.Add("str." + type, (object value) => value.ToString());

        var text = new Scope(driver, "String");
        text.Add("hash", (string value) => List(Hash(value), Hash(value)));
        text.Add("to_int", (string value) => ToInt(value));
        text.Add("to_float", ToFloat);
        text.Add("to_float.decimal", (string whole, string fraction) => ToFloat($"{whole}.{fraction}"));
        text.Add("to_float.json", (long whole, string fraction, long exponent) => ToFloat($"{Str(whole)}.{fraction}e{Str(exponent)}"));
    }
}
