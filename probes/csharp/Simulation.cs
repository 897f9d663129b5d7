using System;
using System.Collections.Generic;

namespace GdParity
{
    /// <summary>Adapts a port's game to be run tick by tick. Each run gets a new one.</summary>
    public abstract class Simulation
    {
        /// <summary>The game's own generator, if it does not use the global one.</summary>
        public virtual RandomNumberGenerator? Generator => null;

        /// <summary>Starts a game from a scenario's seed and start.</summary>
        public abstract void Reset(long seed, Value start);

        /// <summary>Runs one tick and returns its events.</summary>
        public abstract IEnumerable<object?> Step(IReadOnlyList<Value> commands);

        /// <summary>The whole state, as anything that can travel. Unless overridden, the adapter's fields.</summary>
        public virtual object? Snapshot() => this;

        /// <summary>The game's own state hash, or null if it has none.</summary>
        public virtual object? StateHash() => null;

        /// <summary>Takes on a snapshot of Godot's, which lets gdparity look past a divergence.</summary>
        public virtual void Restore(Value snapshot)
        {
            if (!ReferenceEquals(Snapshot(), this)) throw new NotImplementedException("the adapter has no Restore(snapshot)");
            // The objects of a snapshot are inputs, which take no seeds.
            long lastSeed = GD.ExchangeSeeds(true, 0);
            Graph.Current.Fill(Graph.Current.Adopt(snapshot.Content, this), this);
            GD.ExchangeSeeds(true, lastSeed);
        }
    }
}
