// The port's side of ../space/curves.json. It follows ../space/godot/curves.gd.
#include "scope.hpp"

namespace gdparity::engine {
namespace {

using gd::Curve, gd::Curve2D, gd::Curve3D, gd::Vector2, gd::Vector3, gd::Vector4;

Int edit_graph(Curve& curve, Int kind, Int number, Vector4 v) {
  if (kind > 15 || curve.get_point_count() == 0) {
    return curve.add_point({v.x, v.y}, v.z, v.w, number % 2, number / 2 % 2);
  }
  const Int index = number % curve.get_point_count();
  // clang-format off
  switch (kind) {
    case 0: curve.remove_point(index); break;
    case 1: curve.set_point_value(index, v.y); break;
    case 2: return curve.set_point_offset(index, v.x);
    case 3: curve.set_point_left_tangent(index, v.z); break;
    case 4: curve.set_point_right_tangent(index, v.w); break;
    case 5: curve.set_point_left_mode(index, number / 8 % 2); break;
    case 6: curve.set_point_right_mode(index, number / 8 % 2); break;
    case 7: curve.set_min_value(v.y); break;
    case 8: curve.set_max_value(v.y); break;
    case 9: curve.set_min_domain(v.x); break;
    case 10: curve.set_max_domain(v.x); break;
    case 11: curve.set_bake_resolution(number + 1); break;
    case 12: curve.set_point_count(number % 6); break;
    case 13: curve.bake(); break;
    case 14: curve.clean_dupes(); break;
    default: curve.clear_points();
  }
  // clang-format on
  return -1;
}

Value graph(const Value& edits, const std::vector<double>& offsets) {
  Curve curve;
  Array results;
  for (const Value& row : edits.as_array()) {
    const Array& edit = row.as_array();
    const auto v = from_value<Vector4>(edit[2]);
    results.emplace_back(edit_graph(curve, edit[0].as_int(), edit[1].as_int(), v));
    if (curve.get_point_count() > 0) {
      results.emplace_back(curve.sample_baked(v.x));
    }
  }
  for (Int index = 0; index < curve.get_point_count(); ++index) {
    results.push_back(list(curve.get_point_position(index), curve.get_point_left_tangent(index),
                           curve.get_point_right_tangent(index), curve.get_point_left_mode(index),
                           curve.get_point_right_mode(index)));
  }
  for (const double offset : offsets) {
    results.emplace_back(curve.sample(offset));
  }
  results.push_back(list(curve.get_min_value(), curve.get_max_value(), curve.get_value_range(),
                         curve.get_min_domain(), curve.get_max_domain(), curve.get_domain_range(),
                         curve.get_bake_resolution()));
  return results;
}

template <class V>
Array edit_path(gd::detail::BezierPath<V>& curve, const Value& edits) {
  Array results{curve.get_bake_interval()};
  for (const Value& row : edits.as_array()) {
    const Array& edit = row.as_array();
    const Int count = curve.get_point_count();
    const Int number = edit[1].as_int();
    const V v = from_value<V>(edit[2]);
    // clang-format off
    switch (count > 0 ? edit[0].as_int() : -1) {
      case 0: curve.remove_point(number % count); break;
      case 1: curve.set_point_position(number % count, v); break;
      case 2: curve.set_point_in(number % count, v); break;
      case 3: curve.set_point_out(number % count, v); break;
      case 4: curve.set_point_count(gd::mini(number, count + 1)); break;
      case 5: curve.set_bake_interval(number + 1); break;
      case 6: curve.clear_points(); break;
      default: curve.add_point(v, from_value<V>(edit[3]), -from_value<V>(edit[3]), number - 1);
    }
    // clang-format on
    results.emplace_back(curve.get_baked_length());
  }
  for (Int index = 0; index < curve.get_point_count(); ++index) {
    results.push_back(list(curve.get_point_position(index), curve.get_point_in(index),
                           curve.get_point_out(index)));
  }
  return results;
}

Value edit_3d(const Value& edits, bool closed, bool up) {
  Curve3D curve;
  curve.set_closed(closed);
  curve.set_up_vector_enabled(up);
  Array results = edit_path(curve, edits);
  for (Int index = 0; index < curve.get_point_count(); ++index) {
    curve.set_point_tilt(index, index);
    results.emplace_back(curve.get_point_tilt(index));
  }
  return list(Value(results), curve.is_closed(), curve.is_up_vector_enabled(),
              curve.get_baked_tilts().size());
}

template <class Path, class V>
Path path_through(const Value& points, double interval) {
  Path curve;
  for (const Value& row : points.as_array()) {
    const Array& point = row.as_array();
    const V in = from_value<V>(point[1]);
    curve.add_point(from_value<V>(point[0]), in, point.size() > 2 ? from_value<V>(point[2]) : -in);
  }
  curve.set_bake_interval(interval);
  return curve;
}

Curve3D path_3d(const Value& points, bool closed, double interval) {
  auto curve = path_through<Curve3D, Vector3>(points, interval);
  curve.set_closed(closed);
  for (Int index = 0; index < curve.get_point_count(); ++index) {
    curve.set_point_tilt(index, curve.get_point_in(index).x);
  }
  return curve;
}

template <class V>
Value positions(const gd::detail::BezierPath<V>& curve, double place, V to) {
  const double offset = curve.get_baked_length() * place;
  return list(curve.sample(gd::floori(place * 5), place), curve.samplef(place * 5),
              curve.sample_baked(offset), curve.sample_baked(offset, true),
              curve.get_closest_point(to), curve.get_closest_offset(to),
              gd::hash(curve.get_baked_points()), gd::hash(curve.tessellate_even_length()),
              gd::hash(curve.tessellate_even_length(3, place)));
}

Value bends(const auto& curve, Int stages, double degrees) {
  return list(gd::hash(curve.tessellate()), gd::hash(curve.tessellate(stages, degrees)));
}

Value rotation_3d(const Value& points, bool closed, double interval, double place, bool tilt) {
  Curve3D curve = path_3d(points, closed, interval);
  const double offset = curve.get_baked_length() * place;
  Value results =
      list(curve.sample_baked_with_rotation(offset, closed, tilt),
           curve.sample_baked_up_vector(offset, tilt), curve.get_baked_up_vectors()[-1]);
  curve.set_up_vector_enabled(false);
  results.as_array().push_back(to_value(curve.sample_baked_with_rotation(offset, false, tilt)));
  return results;
}

}  // namespace

void add_curves(Driver& driver) {
  Scope(driver, "Curve").add("edits", graph);

  const Scope flat(driver, "Curve2D");
  flat.add("edits", [](const Value& edits) {
    Curve2D curve;
    return Value(edit_path(curve, edits));
  });
  flat.add("positions", [](const Value& points, double interval, double place, Vector2 to) {
    return positions(path_through<Curve2D, Vector2>(points, interval), place, to);
  });
  flat.add("tessellate", [](const Value& points, Int stages, double degrees) {
    return bends(path_through<Curve2D, Vector2>(points, 1), stages, degrees);
  });
  flat.add("sample_baked_with_rotation",
           [](const Value& points, double interval, double place, bool cubic) {
             const auto curve = path_through<Curve2D, Vector2>(points, interval);
             return curve.sample_baked_with_rotation(curve.get_baked_length() * place, cubic);
           });

  const Scope space(driver, "Curve3D");
  space.add("edits", edit_3d);
  space.add("positions",
            [](const Value& points, bool closed, double interval, double place, Vector3 to) {
              const Curve3D curve = path_3d(points, closed, interval);
              return list(positions(curve, place, to), gd::hash(curve.get_baked_tilts()));
            });
  space.add("tessellate", [](const Value& points, bool closed, Int stages, double degrees) {
    return bends(path_3d(points, closed, 1), stages, degrees);
  });
  space.add("sample_baked_with_rotation", rotation_3d);
}

}  // namespace gdparity::engine
