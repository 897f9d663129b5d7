using System.Collections.Generic;

namespace GdParity
{
    /// <summary>Native code cannot move managed elements, so it reorders their indices.</summary>
    readonly struct Permutation<T>
    {
        readonly IList<T> list;

        public Permutation(IList<T> list)
        {
            this.list = list;
            Elements = new T[list.Count];
            list.CopyTo(Elements, 0);
            Indices = new int[Elements.Length];
            for (int index = 0; index < Indices.Length; index++) Indices[index] = index;
        }

        /// <summary>In their order before the change.</summary>
        public T[] Elements { get; }

        public int[] Indices { get; }

        public void Apply()
        {
            for (int index = 0; index < Indices.Length; index++) list[index] = Elements[Indices[index]];
        }
    }
}
