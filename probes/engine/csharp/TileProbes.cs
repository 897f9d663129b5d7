/// <summary>The counterpart of world/godot/tiles.gd.</summary>
static class TileProbes
{
    public static void Register(Driver driver)
    {
        var scope = new Scope(driver, "TileMapLayer");
        scope.Add("map_to_local", (long[] form, Vector2i size, Vector2i cell) => Make(form, size).MapToLocal(cell));
        scope.Add("local_to_map", (long[] form, Vector2i size, Vector2 local) =>
            ((Vector2[])[local, local * (Vector2)size / 8]).Select(Make(form, size).LocalToMap).ToArray());
        scope.Add("get_neighbor_cell", Neighbors);
        new Scope(driver, "TileSet").Add("properties", (long[] form, Vector2i size) =>
            List(Properties(new TileSet()), Properties(Make(form, size).GetTileSet())));
    }

    static TileMapLayer Make(long[] form, Vector2i size)
    {
        using var tiles = new TileSet();
        tiles.SetTileShape(form[0]);
        tiles.SetTileLayout(form[1]);
        tiles.SetTileOffsetAxis(form[2]);
        tiles.SetTileSize(size);
        var map = new TileMapLayer();
        map.SetTileSet(tiles);
        return map;
    }

    static object?[] Neighbors(long[] form, Vector2i cell)
    {
        using var map = Make(form, Vector2i.One);
        var steps = new List<long>();
        foreach (int neighbor in Range(16))
        {
            try
            {
                var step = map.GetNeighborCell(cell, neighbor) - cell;
                steps.Add(step.X * 10 + step.Y);
            }
            catch (GdException)
            {
                // The shape has no such neighbour.
            }
        }
        return List(steps, map.GetSurroundingCells(cell));
    }

    static object?[] Properties(TileSet tiles) => List(tiles.GetTileShape(), tiles.GetTileLayout(), tiles.GetTileOffsetAxis(), tiles.GetTileSize());
}
