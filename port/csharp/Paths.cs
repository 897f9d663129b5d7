using System;
using System.Collections.Generic;

namespace GdParity
{
    public sealed partial class AStar2D
    {
        /// <summary>In place of a script's overrides. Null keeps the built-in one.</summary>
        public void SetCosts(Func<long, long, double>? computeCost = null, Func<long, long, double>? estimateCost = null,
            Func<long, long, bool>? filterNeighbor = null) =>
            SetCosts(PathCallbacks.Lend(this, computeCost, estimateCost, filterNeighbor));
    }

    public sealed partial class AStar3D
    {
        /// <summary>In place of a script's overrides. Null keeps the built-in one.</summary>
        public void SetCosts(Func<long, long, double>? computeCost = null, Func<long, long, double>? estimateCost = null,
            Func<long, long, bool>? filterNeighbor = null) =>
            SetCosts(PathCallbacks.Lend(this, computeCost, estimateCost, filterNeighbor));
    }

    public sealed partial class AStarGrid2D
    {
        /// <summary>In place of a script's overrides. Null keeps the built-in one.</summary>
        public void SetCosts(Func<Vector2i, Vector2i, double>? computeCost = null, Func<Vector2i, Vector2i, double>? estimateCost = null) =>
            SetCosts(PathCallbacks.Lend(this, computeCost, estimateCost, null));

        /// <summary>AStarGrid2D.get_point_data_in_region.</summary>
        public List<(Vector2i Id, Vector2 Position, bool Solid, double WeightScale)> GetPointDataInRegion(Rect2i region)
        {
            var data = new List<(Vector2i, Vector2, bool, double)>();
            var part = region.Intersection(GetRegion());
            for (long index = 0; index < part.GetArea(); index++)
            {
                var id = part.Position + new Vector2i(index % part.Size.X, index / part.Size.X);
                data.Add((id, GetPointPosition(id), IsPointSolid(id), GetPointWeightScale(id)));
            }
            return data;
        }
    }
}
