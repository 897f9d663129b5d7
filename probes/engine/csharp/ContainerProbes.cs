using Counts = GdParity.GdDictionary<long, long>;

/// <summary>The counterpart of godot/containers.gd.</summary>
static class ContainerProbes
{
    public static void Register(Driver driver)
    {
        AddArray(new Scope(driver, "Array"));
        AddDictionary(new Scope(driver, "Dictionary"));
    }

    static void AddArray(Scope scope)
    {
        scope.Add("sort", Sort<double>);
        scope.Add("sort.text", Sort<string>);
        scope.Add("sort.vector", Sort<Vector2>);
        scope.Add("sort.mixed", (List<object?> items) => Sort(items));
        scope.Add("min", (List<object?> items) => Min(items));
        scope.Add("max", (List<object?> items) => Max(items));
        scope.Add("sort_custom", SortIndices);
        scope.Add("sort_custom.adversary", SortAgainstAdversary);
        scope.Add("bsearch", Bsearch<long>);
        scope.Add("bsearch_custom", (long[] items, long value, bool before) => BsearchCustom(items, value, (a, b) => a > b, before));
        scope.Add("hash", (List<object?> items) => Hash(items));
        scope.Add("hash.nested", (long[][] items) => Hash(items));
    }

    static void AddDictionary(Scope scope)
    {
        scope.Add("size", (Counts d) => d.Count);
        scope.Add("is_empty", (Counts d) => d.Count == 0);
        scope.Add("has", (Counts d, long key) => d.ContainsKey(key));
        scope.Add("get", (Counts d, long key, long otherwise) => d.Get(key, otherwise));
        scope.Add("find_key", (Counts d, long value) => d.Where(entry => entry.Value == value).Select(entry => (long?)entry.Key).FirstOrDefault());
        scope.Add("keys", (Counts d) => d.Keys);
        scope.Add("values", (Counts d) => d.Values);
        scope.Add("duplicate", (Counts d) => new Counts(d));
        scope.Add("merged", (Counts d, Counts other, bool overwrite) => d.Merged(other, overwrite));
        scope.Add("has_all", (Counts d, long[] keys) => keys.All(d.ContainsKey));
        scope.Add("erase", (Counts d, long key) => d.Remove(key));
        scope.Add("get_or_add", (Counts d, long key, long value) => d.GetOrAdd(key, value));
        scope.Add("set", (Counts d, long key, long value) => { d[key] = value; });
        scope.Add("clear", (Counts d) => d.Clear());
        scope.Add("sort", (Counts d) => d.Sort());
        scope.Add("sort.mixed", (GdDictionary<object?, long> d) => d.Sort());
        scope.Add("merge", (Counts d, Counts other, bool overwrite) => d.Merge(other, overwrite));
        scope.Add("hash", (GdDictionary<object?, object?> d) => Hash(d));
        scope.Add("operators.equal", (Counts a, Counts b) => List(a.ContentEquals(b), !a.ContentEquals(b)));
        scope.Add("operators.index", Count);
    }

    /// <summary>Also folds every comparison that was asked for into a number.</summary>
    static object SortIndices(long[] keys)
    {
        var order = Range(keys.Length);
        long asked = 0;
        SortCustom(order, (a, b) =>
        {
            asked = (asked * 31 + a * 1000 + b) & 0xFFFFFFFF;
            return keys[a] < keys[b];
        });
        return (order, asked);
    }

    static List<int> SortAgainstAdversary(int size, int tie)
    {
        int[] keys = Enumerable.Repeat(size, size).ToArray();
        int decided = 0, suspect = 0;
        var order = Range(size);
        SortCustom(order, (a, b) =>
        {
            if (keys[a] == size && keys[b] == size) keys[a == suspect ? a : b] = decided++ / tie;
            suspect = keys[a] == size ? a : keys[b] == size ? b : suspect;
            return keys[a] < keys[b];
        });
        return order;
    }

    static GdDictionary<object?, long> Count((object? Key, bool Erases)[] edits)
    {
        var counts = new GdDictionary<object?, long>();
        foreach (var (key, erases) in edits)
        {
            if (erases) counts.Remove(key);
            else counts[key] = counts.Get(key, 0) + 1;
        }
        return counts;
    }
}
