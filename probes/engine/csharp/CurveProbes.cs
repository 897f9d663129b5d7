/// <summary>The port's side of ../space/curves.json. It follows ../space/godot/curves.gd.</summary>
static class CurveProbes
{
    public static void Register(Driver driver)
    {
        driver.Probe("Curve.edits", Graph);
        driver.Probe("Curve2D.edits", (object[][] edits) => EditPath(new Curve2D(), edits));
        driver.Probe("Curve3D.edits", Edit3D);
        driver.Probe("Curve2D.positions", (Vector2[][] points, double interval, double place, Vector2 to) =>
            Positions<Vector2>(Through(new Curve2D(), points, interval), place, to, all => HashPacked(all)));
        driver.Probe("Curve3D.positions", (Vector3[][] points, bool closed, double interval, double place, Vector3 to) =>
        {
            using var curve = Path3D(points, closed, interval);
            return List(Positions(curve, place, to, all => HashPacked(all)), HashPacked(curve.GetBakedTilts()));
        });
        driver.Probe("Curve2D.tessellate", (Vector2[][] points, long stages, double degrees) =>
        {
            using var curve = Through(new Curve2D(), points, 1);
            return List(HashPacked(curve.Tessellate()), HashPacked(curve.Tessellate(stages, degrees)));
        });
        driver.Probe("Curve3D.tessellate", (Vector3[][] points, bool closed, long stages, double degrees) =>
        {
            using var curve = Path3D(points, closed, 1);
            return List(HashPacked(curve.Tessellate()), HashPacked(curve.Tessellate(stages, degrees)));
        });
        driver.Probe("Curve2D.sample_baked_with_rotation", (Vector2[][] points, double interval, double place, bool cubic) =>
        {
            using var curve = Through(new Curve2D(), points, interval);
            return curve.SampleBakedWithRotation(curve.GetBakedLength() * place, cubic);
        });
        driver.Probe("Curve3D.sample_baked_with_rotation", Rotation3D);
    }

    static List<object?> Graph((long Kind, long Number, Vector4 V)[] edits, double[] offsets)
    {
        using var curve = new Curve();
        var results = new List<object?>();
        foreach (var (kind, number, v) in edits)
        {
            results.Add(EditGraph(curve, kind, number, v));
            if (curve.GetPointCount() > 0) results.Add(curve.SampleBaked(v.X));
        }
        for (long index = 0; index < curve.GetPointCount(); index++)
        {
            results.Add(List(curve.GetPointPosition(index), curve.GetPointLeftTangent(index), curve.GetPointRightTangent(index),
                curve.GetPointLeftMode(index), curve.GetPointRightMode(index)));
        }
        results.AddRange(offsets.Select(offset => (object)curve.Sample(offset)));
        results.Add(List(curve.GetMinValue(), curve.GetMaxValue(), curve.GetValueRange(), curve.GetMinDomain(),
            curve.GetMaxDomain(), curve.GetDomainRange(), curve.GetBakeResolution()));
        return results;
    }

    static long EditGraph(Curve curve, long kind, long number, Vector4 v)
    {
        if (kind > 15 || curve.GetPointCount() == 0) return curve.AddPoint(new Vector2(v.X, v.Y), v.Z, v.W, number % 2, number / 2 % 2);
        long index = number % curve.GetPointCount();
        switch (kind)
        {
            case 0: curve.RemovePoint(index); break;
            case 1: curve.SetPointValue(index, v.Y); break;
            case 2: return curve.SetPointOffset(index, v.X);
            case 3: curve.SetPointLeftTangent(index, v.Z); break;
            case 4: curve.SetPointRightTangent(index, v.W); break;
            case 5: curve.SetPointLeftMode(index, number / 8 % 2); break;
            case 6: curve.SetPointRightMode(index, number / 8 % 2); break;
            case 7: curve.SetMinValue(v.Y); break;
            case 8: curve.SetMaxValue(v.Y); break;
            case 9: curve.SetMinDomain(v.X); break;
            case 10: curve.SetMaxDomain(v.X); break;
            case 11: curve.SetBakeResolution(number + 1); break;
            case 12: curve.SetPointCount(number % 6); break;
            case 13: curve.Bake(); break;
            case 14: curve.CleanDupes(); break;
            default: curve.ClearPoints(); break;
        }
        return -1;
    }

    static List<object?> EditPath(dynamic curve, dynamic[][] edits)
    {
        var results = new List<object?> { (double)curve.GetBakeInterval() };
        foreach (var edit in edits)
        {
            long count = curve.GetPointCount();
            long number = edit[1];
            switch (count > 0 ? (long)edit[0] : -1)
            {
                case 0: curve.RemovePoint(number % count); break;
                case 1: curve.SetPointPosition(number % count, edit[2]); break;
                case 2: curve.SetPointIn(number % count, edit[2]); break;
                case 3: curve.SetPointOut(number % count, edit[2]); break;
                case 4: curve.SetPointCount(Mini(number, count + 1)); break;
                case 5: curve.SetBakeInterval(number + 1); break;
                case 6: curve.ClearPoints(); break;
                default: curve.AddPoint(edit[2], edit[3], -edit[3], number - 1); break;
            }
            results.Add((double)curve.GetBakedLength());
        }
        for (long index = 0; index < curve.GetPointCount(); index++)
        {
            results.Add(new object[] { curve.GetPointPosition(index), curve.GetPointIn(index), curve.GetPointOut(index) });
        }
        return results;
    }

    static object?[] Edit3D(object[][] edits, bool closed, bool up)
    {
        using var curve = new Curve3D();
        curve.SetClosed(closed);
        curve.SetUpVectorEnabled(up);
        var results = EditPath(curve, edits);
        for (long index = 0; index < curve.GetPointCount(); index++)
        {
            curve.SetPointTilt(index, index);
            results.Add(curve.GetPointTilt(index));
        }
        return List(results, curve.IsClosed(), curve.IsUpVectorEnabled(), curve.GetBakedTilts().Length);
    }

    static TCurve Through<TCurve, TVector>(TCurve curve, TVector[][] points, double interval) where TCurve : notnull where TVector : struct
    {
        dynamic path = curve;
        foreach (var point in points) path.AddPoint(point[0], point[1], point.Length > 2 ? point[2] : -(dynamic)point[1], -1);
        path.SetBakeInterval(interval);
        return curve;
    }

    static Curve3D Path3D(Vector3[][] points, bool closed, double interval)
    {
        var curve = Through(new Curve3D(), points, interval);
        curve.SetClosed(closed);
        for (int index = 0; index < points.Length; index++) curve.SetPointTilt(index, points[index][1].X);
        return curve;
    }

    static object?[] Positions<TVector>(dynamic curve, double place, TVector to, Func<TVector[], long> hash)
    {
        double offset = curve.GetBakedLength() * place;
        return
        [
            curve.Sample(Floori(place * 5), place), curve.Samplef(place * 5), curve.SampleBaked(offset), curve.SampleBaked(offset, true),
            curve.GetClosestPoint(to), curve.GetClosestOffset(to), hash(curve.GetBakedPoints()),
            hash(curve.TessellateEvenLength()), hash(curve.TessellateEvenLength(3, place)),
        ];
    }

    static object?[] Rotation3D(Vector3[][] points, bool closed, double interval, double place, bool tilt)
    {
        using var curve = Path3D(points, closed, interval);
        double offset = curve.GetBakedLength() * place;
        var results = List(curve.SampleBakedWithRotation(offset, closed, tilt), curve.SampleBakedUpVector(offset, tilt), curve.GetBakedUpVectors()[^1]);
        curve.SetUpVectorEnabled(false);
        return [.. results, curve.SampleBakedWithRotation(offset, false, tilt)];
    }
}
