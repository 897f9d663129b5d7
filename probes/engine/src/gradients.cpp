#include "scope.hpp"

// The counterpart of world/godot/gradients.gd.
namespace gdparity::engine {
namespace {

gd::Color sample_gradient(const Value& points, Int mode, Int space, double offset) {
  gd::Gradient gradient;
  gradient.set_interpolation_mode(mode);
  gradient.set_interpolation_color_space(space);
  for (const Value& point : points.as_array()) {
    const Array& parts = point.as_array();
    gradient.add_point(parts.at(0).as_float(), from_value<gd::Color>(parts.at(1)));
  }
  return gradient.sample(offset);
}

void edit_gradient(gd::Gradient& gradient, Int kind, Int number, double offset, Array& seen) {
  const Int count = gradient.get_point_count();
  const gd::Color color(number, offset, count);
  gd::PackedFloat32Array offsets;
  gd::PackedColorArray colors;
  for (Int n = 0; n < number; ++n) {
    offsets.append(gd::to_float(n * 7 % 5) * offset);
    colors.append({n, 0, 0});
  }
  if (kind == 0) {
    gradient.add_point(offset, color);
  } else if (kind == 1 && count > 1) {
    gradient.remove_point(number % count);
  } else if (kind == 2 && count > 0) {
    gradient.set_offset(number % count, offset);
  } else if (kind == 3 && count > 0) {
    gradient.set_color(number % count, color);
  } else if (kind == 4) {
    gradient.reverse();
  } else if (kind == 5) {
    gradient.set_offsets(offsets);
  } else if (kind == 6) {
    gradient.set_colors(colors);
  } else if (kind == 7 && count > 0) {
    seen.push_back(list(gradient.get_offset(number % count), gradient.get_color(number % count)));
  }
}

Value edited_gradient(const Value& edits) {
  gd::Gradient gradient;
  Array seen;
  for (const Value& edit : edits.as_array()) {
    const Array& parts = edit.as_array();
    edit_gradient(gradient, parts.at(0).as_int(), parts.at(1).as_int(), parts.at(2).as_float(),
                  seen);
  }
  const gd::PackedFloat32Array offsets = gradient.get_offsets();
  Array reds;
  for (const gd::Color& color : gradient.get_colors()) {
    reds.emplace_back(gd::to_int(color.r));
  }
  return list(Value(seen), offsets, Value(reds), gradient.sample(0.5),
              gradient.get_interpolation_mode(), gradient.get_interpolation_color_space());
}

}  // namespace

void add_gradients(Driver& driver) {
  const Scope scope(driver, "Gradient");
  scope.add("points", edited_gradient);
  scope.add("sample", sample_gradient);
  scope.add("sample.exact", sample_gradient);
  scope.add("sample.spaces", [](const Value& points, Int mode, Int space, double offset) {
    return sample_gradient(points, mode, space, offset).clamp().to_rgba32();
  });
}

}  // namespace gdparity::engine
