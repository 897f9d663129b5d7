using Items = System.Collections.Generic.List<object?>;

/// <summary>The counterpart of encodings/godot/values.gd, and Array's methods.</summary>
static class EncodingProbes
{
    public static void Register(Driver driver)
    {
        AddArray(new Scope(driver, "Array"));
        AddVariant(new Scope(driver, "Variant"));
        driver.Probe("PackedFloat32Array.find", (float[] items, double value, long from) =>
        {
            var packed = items.AsSpan();
            return List(FindPacked(packed, (float)value, from), RfindPacked(packed, (float)value, from),
                CountPacked(packed, (float)value), FindPacked(packed, (float)value) >= 0);
        });

        var global = new Scope(driver, "global");
        global.Add("var_to_bytes", (object? value) => HexEncode(VarToBytes(value)));
        global.Add("var_to_str", (object? value) => VarToStr(value));
        global.Add("var_to_str.float", (double value) => VarToStr(value));
        global.Add("type_string", TypeString);
        global.Add("str.Variant", (object? value) => Str(value));
        global.Add("bytes_to_var", (object? value) => Spell(BytesToVar([.. VarToBytes(value), 7]).ToObject()));
        global.Add("bytes_to_var.odd", (string hex) => Spell(BytesToVar(HexDecode(hex))));
        global.Add("str_to_var", (object? value, long at, long cut, string added) => Spell(StrToVar(Spliced(VarToStr(value), at, cut, added))));
        global.Add("str_to_var.shapes", (object value) => Spell(StrToVar(VarToStr(value)).ToObject()));
        global.Add("str_to_var.odd", (string text) => Spell(StrToVar(text)));

        var json = new Scope(driver, "JSON");
        json.Add("stringify", (object? value, string indent, bool sorts, bool full) => JSON.Stringify(value, indent, sorts, full));
        json.Add("stringify.float", (double value, bool full) => JSON.Stringify(value, fullPrecision: full));
        json.Add("parse", (object? value, long at, long cut, string added) => ReadJson(Spliced(JSON.Stringify(value, " "), at, cut, added)));
        json.Add("parse_string", ReadJson);
    }

    static void AddArray(Scope scope)
    {
        scope.Add("slice", (int size, long low, long high, long step) => List(Slice(Range(size), low, high, step), Slice(Range(size), high, low, -step)));
        scope.Add("find", (Items items, object? value, long from) => Find(items, value, from));
        scope.Add("rfind", (Items items, object? value, long from) => Rfind(items, value, from));
        scope.Add("has", (Items items, object? value) => Has(items, value));
        scope.Add("count", (Items items, object? value) => Count(items, value));
        scope.Add("find_custom", (long[] items, long from) => FindCustom(items, n => n > 0, from));
        scope.Add("rfind_custom", (long[] items, long from) => RfindCustom(items, n => n > 0, from));
        scope.Add("erase", ChangeArray);
        scope.Add("reduce", (double[] items) => List(Reduce(items, (sum, x) => sum / 3 - x), items.Aggregate(1.0, (sum, x) => sum / 3 - x)));
        scope.Add("filter", (long[] items) => List(items.Where(IsOdd), items.Select(IsOdd), items.Any(IsOdd), items.All(IsOdd), items.Length == 0));
    }

    static void AddVariant(Scope scope)
    {
        scope.Add("shapes", Spell);
        scope.Add("PackedByteArray", (byte[] values) => Spell(Variant.FromPacked(values)));
        scope.Add("PackedInt32Array", (int[] values) => Spell(Variant.FromPacked(values)));
        scope.Add("PackedInt64Array", (long[] values) => Spell(Variant.FromPacked(values)));
        scope.Add("PackedFloat32Array", (float[] values) => Spell(Variant.FromPacked(values)));
        scope.Add("PackedFloat64Array", (double[] values) => Spell(Variant.FromPacked(values)));
        scope.Add("PackedStringArray", (string[] values) => Spell(Variant.From(values).ToPackedStrings()));
        scope.Add("PackedVector2Array", (Vector2[] values) => Spell(Variant.FromPacked(values)));
        scope.Add("PackedVector3Array", (Vector3[] values) => Spell(Variant.FromPacked(values)));
        scope.Add("PackedColorArray", (Color[] values) => Spell(Variant.FromPacked(values)));
        scope.Add("PackedVector4Array", (Vector4[] values) => Spell(Variant.FromPacked(values)));
        scope.Add("names", (string text) => Spell((Variant.FromStringName(text), Variant.FromNodePath(text))));
        scope.Add("typed", SpellTyped);
        scope.Add("equal", (object? a, object? b) => List(Variant.From(a).IsEqual(Variant.From(b)), Variant.From(List([a])).IsEqual(Variant.From(List([b])))));
    }

    static object?[] Spell(object? value) =>
        List(HexEncode(VarToBytes(value)), VarToStr(value), Str(value), JSON.Stringify(value), Variant.From(value).Hash());

    static object?[] SpellTyped(long[] numbers, GdDictionary<string, Vector2> entries)
    {
        const long IntType = 2, StringType = 4, Vector2Type = 5;
        using var ints = Variant.NewArray(IntType);
        using var points = Variant.NewDictionary(StringType, Vector2Type);
        foreach (long number in numbers) ints.Append(Variant.From(number));
        foreach (var (key, point) in entries) points.Set(Variant.From(key), point.ToVariant());
        return Spell((ints, points));
    }

    static string Spliced(string text, long at, long cut, string added)
    {
        at %= Length(text) + 1;
        return Left(text, at) + added + Substr(text, at + cut);
    }

    static object?[] ReadJson(string text)
    {
        using var json = new JSON();
        return List(json.Parse(text), json.GetErrorLine(), json.GetErrorMessage(), HexEncode(VarToBytes(json.GetData())));
    }

    static object?[] ChangeArray(Items items, object? value, long position)
    {
        position = Wrapi(position, -items.Count, items.Count);
        Items[] all = [[.. items], [.. items], [.. items], [.. items]];
        Erase(all[0], value);
        Insert(all[1], position, value);
        RemoveAt(all[2], position);
        return List(PopAt(all[3], position), PopBack(all[3]), PopFront(all[3]), all);
    }

    static bool IsOdd(long number) => number % 2 != 0;
}
