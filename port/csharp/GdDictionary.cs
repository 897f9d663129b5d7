using System.Collections;
using System.Collections.Generic;
using System.Linq;

namespace GdParity
{
    /// <summary>
    /// A map in insertion order, as Godot's Dictionary is: overwriting keeps a key's place, and
    /// removing it gives that up. .NET's Dictionary puts a new key where a removed one was.
    /// </summary>
    public sealed class GdDictionary<TKey, TValue> : IDictionary<TKey, TValue>, IReadOnlyDictionary<TKey, TValue>, IEntries
    {
        readonly LinkedList<KeyValuePair<TKey, TValue>> entries = new();
        readonly Dictionary<DictionaryKey<TKey>, LinkedListNode<KeyValuePair<TKey, TValue>>> index = new();

        /// <summary>An empty one.</summary>
        public GdDictionary() { }

        /// <summary>Dictionary.duplicate.</summary>
        public GdDictionary(IEnumerable<KeyValuePair<TKey, TValue>> other) => Merge(other, overwrite: true);

        /// <summary>Dictionary.size.</summary>
        public int Count => entries.Count;

        /// <summary>A copy, so the dictionary may change while you go through it.</summary>
        public List<TKey> Keys => entries.Select(entry => entry.Key).ToList();

        /// <summary>A copy, in the order of the keys.</summary>
        public List<TValue> Values => entries.Select(entry => entry.Value).ToList();

        /// <summary>A new key goes to the end. Reading a missing one throws.</summary>
        public TValue this[TKey key]
        {
            get => TryGetValue(key, out var value) ? value : throw new KeyNotFoundException($"The Dictionary has no key {key}.");
            set
            {
                if (index.TryGetValue(new(key), out var node)) node.Value = new(node.Value.Key, value);
                else Add(key, value);
            }
        }

        /// <summary>Adds a key at the end, as a collection initializer does.</summary>
        public void Add(TKey key, TValue value)
        {
            var node = new LinkedListNode<KeyValuePair<TKey, TValue>>(new(key, value));
            index.Add(new(key), node);
            entries.AddLast(node);
        }

        /// <summary>Dictionary.has.</summary>
        public bool ContainsKey(TKey key) => index.ContainsKey(new(key));

        /// <summary>Looks a key up without throwing.</summary>
        public bool TryGetValue(TKey key, out TValue value)
        {
            bool found = index.TryGetValue(new(key), out var node);
            value = found ? node!.Value.Value : default!;
            return found;
        }

        /// <summary>Dictionary.get.</summary>
        public TValue Get(TKey key, TValue otherwise) => TryGetValue(key, out var value) ? value : otherwise;

        /// <summary>Dictionary.get_or_add.</summary>
        public TValue GetOrAdd(TKey key, TValue otherwise) => this[key] = Get(key, otherwise);

        /// <summary>Dictionary.erase. The others keep their order.</summary>
        public bool Remove(TKey key)
        {
            if (!index.Remove(new(key), out var node)) return false;
            entries.Remove(node);
            return true;
        }

        /// <summary>Dictionary.clear.</summary>
        public void Clear()
        {
            index.Clear();
            entries.Clear();
        }

        /// <summary>Dictionary.merge.</summary>
        public void Merge(IEnumerable<KeyValuePair<TKey, TValue>> other, bool overwrite = false)
        {
            foreach (var (key, value) in other)
            {
                if (overwrite || !ContainsKey(key)) this[key] = value;
            }
        }

        /// <summary>Dictionary.merged.</summary>
        public GdDictionary<TKey, TValue> Merged(IEnumerable<KeyValuePair<TKey, TValue>> other, bool overwrite = false)
        {
            var result = new GdDictionary<TKey, TValue>(this);
            result.Merge(other, overwrite);
            return result;
        }

        /// <summary>GDScript's ==: the same entries, in any order.</summary>
        public bool ContentEquals(GdDictionary<TKey, TValue> other) =>
            Count == other.Count &&
            entries.All(entry => other.TryGetValue(entry.Key, out var value) && ByContent.SameElement(entry.Value, value));

        /// <summary>Orders the entries by key.</summary>
        public void Sort()
        {
            // Unlike an Array's, this sort is stable: 1 and 1.0 keep their order.
            var ascending = Comparer<TKey>.Create((a, b) => GD.IsLess(a, b) ? -1 : GD.IsLess(b, a) ? 1 : 0);
            var keys = Keys.OrderBy(key => key, ascending).ToList();
            entries.Clear();
            foreach (var key in keys) entries.AddLast(index[new(key)]);
        }

        /// <summary>The entries, in the order in which their keys were added.</summary>
        public IEnumerator<KeyValuePair<TKey, TValue>> GetEnumerator() => entries.GetEnumerator();

        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
        IEnumerable<KeyValuePair<object?, object?>> IEntries.Entries =>
            entries.Select(entry => new KeyValuePair<object?, object?>(entry.Key, entry.Value));
        IEnumerable<TKey> IReadOnlyDictionary<TKey, TValue>.Keys => Keys;
        IEnumerable<TValue> IReadOnlyDictionary<TKey, TValue>.Values => Values;
        ICollection<TKey> IDictionary<TKey, TValue>.Keys => Keys;
        ICollection<TValue> IDictionary<TKey, TValue>.Values => Values;
        bool ICollection<KeyValuePair<TKey, TValue>>.IsReadOnly => false;
        void ICollection<KeyValuePair<TKey, TValue>>.Add(KeyValuePair<TKey, TValue> entry) => Add(entry.Key, entry.Value);
        bool ICollection<KeyValuePair<TKey, TValue>>.Contains(KeyValuePair<TKey, TValue> entry) => entries.Contains(entry);
        bool ICollection<KeyValuePair<TKey, TValue>>.Remove(KeyValuePair<TKey, TValue> entry) => entries.Contains(entry) && Remove(entry.Key);
        void ICollection<KeyValuePair<TKey, TValue>>.CopyTo(KeyValuePair<TKey, TValue>[] array, int start) => entries.CopyTo(array, start);
    }
}
