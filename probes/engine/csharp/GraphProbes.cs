using Plan = (long Width, long Count, double Spacing, long Edits, long Weights, long Seed);

/// <summary>A port's own costs. Asked folds every call, so that their order is checked too.</summary>
sealed class PathRules(double[] costs)
{
    public static readonly double[] Weights = [1, 1, 2, 0.5, 0, 1.1, double.PositiveInfinity, double.NaN];

    public long Asked { get; private set; }

    public double Answer(long question, long a, long b)
    {
        Asked = (Asked * 31 + question + a * 1000 + b * 4) & 0xFFFFFFFF;
        return costs[(a * 3 + b + question) % costs.Length];
    }
}

/// <summary>The counterpart of world/godot/graphs.gd. The map is an AStar2D or an AStar3D.</summary>
sealed class GraphProbes(bool flat, Plan plan)
{
    readonly dynamic map = flat ? new AStar2D() : new AStar3D();
    readonly RandomNumberGenerator rng = new(plan.Seed);

    public static void Register(Driver driver)
    {
        foreach (var scope in (Scope[])[new(driver, "AStar2D"), new(driver, "AStar3D")])
        {
            scope.Add("get_id_path", (bool flat, Plan plan) => new GraphProbes(flat, plan).Walk());
            scope.Add("_compute_cost", (bool flat, Plan plan, double[] costs, bool filters) => new GraphProbes(flat, plan).Steer(new(costs), filters));
            scope.Add("points", (bool flat, Plan plan, Vector3 near, long room) => new GraphProbes(flat, plan).Points(near, room));
        }
    }

    dynamic Place(Vector3 at) => flat ? new Vector2(at.X, at.Y + at.Z * 2) : at;

    long Pick() => map.GetPointIds()[rng.Randi() % map.GetPointCount()];

    void Build()
    {
        long width = plan.Width;
        for (long id = 0; id < plan.Count; id++) map.AddPoint(id, Place(new Vector3(id % width, id / width % 2, id / width / 2) * plan.Spacing));
        for (long id = 0; id < plan.Count; id++)
        {
            foreach (long step in (long[])[1, width, 2 * width])
            {
                if (id + step < plan.Count && (step != 1 || (id + 1) % width != 0)) map.ConnectPoints(id, id + step);
            }
        }
        for (long id = 1; id < plan.Count && plan.Edits % 4 == 3; id += 2) map.ConnectPoints(0, id, id % 4 == 1);
        for (long each = 0; each < plan.Edits; each++) Edit();
    }

    void Edit()
    {
        long a = Pick(), b = Pick();
        long[] near = map.GetPointConnections(a);
        long choice = rng.Randi();
        bool flag = (choice & 1) != 0;
        double weight = PathRules.Weights[(choice >> 8) % plan.Weights];
        if ((choice & 6) != 0 && near.Length > 0) b = near[(choice >> 16) % near.Length];
        switch ((choice >> 3) % 9)
        {
            case 0 when map.GetPointCount() > 1: map.RemovePoint(a); break;
            case 1: map.AddPoint(flag ? map.GetAvailablePointId() : a + (choice >> 24), map.GetPointPosition(b), weight); break;
            case 2 or 3 when a != b: map.ConnectPoints(b, a, flag); break;
            case 4 or 5: map.DisconnectPoints(a, b, flag); break;
            case 6: map.SetPointDisabled(a, flag); break;
            case 7: map.SetPointWeightScale(a, weight); break;
            case 8: map.SetPointPosition(a, map.GetPointPosition(b)); break;
        }
    }

    List<object> Walk()
    {
        Build();
        var found = new List<object>();
        for (int query = 0; query < 4; query++)
        {
            long from = Pick(), to = Pick();
            found.Add((object)map.GetIdPath(from, to, query % 2 == 0));
            if (query == 0) found.Add((object)map.GetPointPath(to, from, true));
            for (int each = 0; each < 4; each++) Edit();
        }
        return found;
    }

    object?[] Steer(PathRules rules, bool filters)
    {
        Func<long, long, double> compute = (a, b) => rules.Answer(0, a, b), estimate = (a, b) => rules.Answer(1, a, b);
        Func<long, long, bool> filter = (a, b) => rules.Answer(2, a, b) > 2;
        map.SetCosts(compute, flat ? estimate : null, filter);
        map.SetNeighborFilterEnabled(filters);
        return [Walk(), rules.Asked, map.IsNeighborFilterEnabled()];
    }

    object?[] Points(Vector3 near, long room)
    {
        if (room % 3 == 0) map.ReserveSpace(room);
        Build();
        long a = Pick(), b = Pick();
        var at = Place(near);
        object?[] seen =
        [
            map.GetPointIds(), map.GetPointConnections(a), map.GetPointPosition(a), map.GetPointWeightScale(a), map.IsPointDisabled(a),
            map.HasPoint(room), map.ArePointsConnected(a, b), map.ArePointsConnected(a, b, false), map.ArePointsConnected(a, room),
            map.GetClosestPoint(at), map.GetClosestPoint(at, true), map.GetClosestPositionInSegment(at), map.GetAvailablePointId(),
            map.GetPointCapacity(),
        ];
        map.Clear();
        map.ReserveSpace(room);
        return [seen, map.GetPointCount(), map.GetAvailablePointId(), map.GetPointCapacity()];
    }
}
