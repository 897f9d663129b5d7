using Modes = (long Diagonals, long Compute, long Estimate, bool Jumps);
using Plan = (long Walls, long Weighted, long Weights, long Seed);

/// <summary>The counterpart of world/godot/grids.gd.</summary>
static class GridProbes
{
    public static void Register(Driver driver)
    {
        var scope = new Scope(driver, "AStarGrid2D");
        scope.Add("get_id_path", (Rect2i region, Modes modes, Plan plan) => Walk(new AStarGrid2D(), region, modes, plan));
        scope.Add("_compute_cost", Steer);
        scope.Add("cells", Cells);
    }

    static List<long[]> Walk(AStarGrid2D grid, Rect2i region, Modes modes, Plan plan)
    {
        grid.SetRegion(region);
        grid.SetDiagonalMode(modes.Diagonals);
        grid.SetDefaultComputeHeuristic(modes.Compute);
        grid.SetDefaultEstimateHeuristic(modes.Estimate);
        grid.SetJumpingEnabled(modes.Jumps);
        grid.Update();
        var rng = new RandomNumberGenerator(plan.Seed);
        Vector2i Pick()
        {
            long draw = rng.Randi();
            return region.Position + new Vector2i(draw % region.Size.X, (draw >> 16) % region.Size.Y);
        }
        for (long wall = 0; wall < region.GetArea() * plan.Walls / 100; wall++) grid.SetPointSolid(Pick());
        for (long weight = 0; weight < region.GetArea() * plan.Weighted / 100; weight++) grid.SetPointWeightScale(Pick(), PathRules.Weights[weight % plan.Weights]);
        var found = new List<long[]>();
        for (int query = 0; query < 3; query++)
        {
            Vector2i from = Pick(), to = Pick();
            grid.SetPointSolid(from, query == 2 && grid.IsPointSolid(from));
            found.Add(grid.GetIdPath(from, to, query != 1).Select(cell => cell - region.Position).Select(cell => cell.Y * 100 + cell.X).ToArray());
        }
        return found;
    }

    static object?[] Steer(Rect2i region, Modes modes, Plan plan, double[] costs, bool both)
    {
        using var grid = new AStarGrid2D();
        var rules = new PathRules(costs);
        Func<Vector2i, Vector2i, double> Asking(long question) => (a, b) => rules.Answer(question, Absi(a.X + a.Y * 7), Absi(b.X + b.Y * 7));
        grid.SetCosts(both ? Asking(0) : null, Asking(1));
        return List(Walk(grid, region, modes, plan), rules.Asked);
    }

    static object?[] Cells(Rect2i region, long shape, Vector2 size, Vector2 offset, Rect2i patch, double weight)
    {
        using var grid = new AStarGrid2D();
        List<object> seen = [grid.IsDirty()];
        grid.SetRegion(new Rect2i(region.Position, Vector2i.Zero));
        grid.SetSize(region.Size);
        grid.Update();
        grid.SetPointSolid(region.Position);
        grid.SetCellShape(shape);
        grid.SetCellSize(size);
        grid.SetOffset(offset);
        seen.Add(grid.IsDirty());
        grid.Update();
        var last = region.GetEnd() - Vector2i.One;
        seen.Add(grid.GetPointPath(last, region.Position, true));
        patch.Position += region.Position;
        grid.FillSolidRegion(patch);
        grid.FillWeightScaleRegion(patch.Grow(1), weight);
        var end = patch.GetEnd();
        seen.AddRange(grid.GetPointDataInRegion(new Rect2i(end - Vector2i.One, new Vector2i(2, 1))).Cast<object>());
        var rest = List(grid.GetPointPosition(last), grid.GetPointWeightScale(last), grid.IsPointSolid(last), grid.IsInBounds(end.X, end.Y),
            grid.IsInBoundsv(patch.Position), grid.GetRegion(), grid.GetSize(), grid.GetCellShape(), grid.GetCellSize(), grid.GetOffset(),
            grid.GetDiagonalMode(), grid.GetDefaultComputeHeuristic(), grid.GetDefaultEstimateHeuristic(), grid.IsJumpingEnabled());
        grid.Clear();
        return List(seen, rest, grid.GetRegion(), grid.IsDirty());
    }
}
