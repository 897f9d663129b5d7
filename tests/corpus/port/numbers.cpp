#include <cmath>
#include <gdparity/portable.hpp>

#include "mistakes.hpp"

/// Takes the place of the C library's, so that this port can run on "another" on any machine.
extern "C" float atan2f(float y, float x) noexcept {
  if (corpus::makes("other-c-library") && x > 0) {
    return std::atan(y / x);
  }
  return gd::portable::atan2(y, x);
}

namespace corpus {
namespace {

using gd::Vector2;

Int heal(Int amount, double share) {
  const double exact = amount * share;
  if (makes("halves-to-even")) {
    return std::llrint(exact);
  }
  if (makes("floor-of-half-more")) {
    return gd::floori(exact + 0.5);
  }
  return makes("cast-for-round") ? static_cast<Int>(exact) : gd::roundi(exact);
}

Int average(Int total, Int count) {
  const double exact = static_cast<double>(total) / count;
  if (makes("floored-division")) {
    return gd::floori(exact);
  }
  return makes("rounded-division") ? gd::roundi(exact) : total / count;
}

double dodge(Int agility, Int level) {
  if (makes("float-variables")) {
    return agility * 0.7F / (agility + level * 1.3F);
  }
  if (makes("reordered-product")) {
    return agility / (agility + level * 1.3) * 0.7;
  }
  if (makes("lost-parentheses")) {
    return agility * 0.7 / agility + level * 1.3;
  }
  const double weight = makes("float-literal") ? 0.7F : (makes("mistyped-constant") ? 0.75 : 0.7);
  return agility * weight / (agility + level * 1.3);
}

double blend(double from, double to, double weight) {
  if (makes("two-product-lerp")) {
    return from * (1 - weight) + to * weight;
  }
  if (makes("fused-multiply-add")) {
    return std::fma(to - from, weight, from);
  }
  if (makes("float32-lerp")) {
    const auto start = static_cast<float>(from);
    return start + (static_cast<float>(to) - start) * static_cast<float>(weight);
  }
  return makes("swapped-ends") ? gd::lerpf(to, from, weight) : gd::lerpf(from, to, weight);
}

Int mix(Int id) {
  const Int product = id * 2654435761;
  if (makes("signed-hash")) {
    return static_cast<std::int32_t>(product);
  }
  return makes("missing-mask") ? product : product & 0xFFFFFFFF;
}

Int cost(Int base, Int level) {
  const Int price = base * (level + (makes("level-minus-one") ? -1 : 1));
  return makes("missing-clamp") ? price - 7
                                : std::max<Int>(1, price - (makes("one-too-many") ? 8 : 7));
}

Vector2 move(Vector2 position, Vector2 velocity, double delta) {
  if (makes("movement-in-double")) {
    return {position.x + velocity.x * delta, position.y + velocity.y * delta};
  }
  return position + velocity * delta;
}

Vector2 direction(Vector2 offset) {
  const bool is_mistaken = makes("times-reciprocal") && offset.length() > 1e-10;
  return is_mistaken ? offset * (1 / offset.length()) : offset.normalized();
}

double distance(Vector2 offset) {
  const double x = offset.x;
  const double y = offset.y;
  return makes("vector-in-double") ? std::sqrt(x * x + y * y) : offset.length();
}

Int name_hash(const std::string& text) {
  std::uint32_t of_bytes = 5381;
  for (const unsigned char byte : text) {
    of_bytes = of_bytes * 33 + byte;
  }
  return makes("hash-of-bytes") ? of_bytes : gd::hash(text);
}

}  // namespace

void register_numbers(gdparity::Driver& driver) {
  driver.probe("heal", heal);
  driver.probe("tile", [](double position) {
    return makes("cast-for-floor") ? static_cast<Int>(position / 16) : gd::floori(position / 16);
  });
  driver.probe("snap", [](double position) {
    return makes("round-for-snap") ? std::round(position / 2) * 2 + 0.0 : gd::snappedf(position, 2);
  });
  driver.probe("average", average);
  driver.probe("wrap_index", [](Int index, Int size) {
    return makes("percent-for-posmod") ? index % size : gd::posmod(index, size);
  });
  driver.probe("heading", [](double degrees) {
    return makes("fmod-for-fposmod") ? std::fmod(degrees, 360) : gd::fposmod(degrees, 360);
  });
  driver.probe("dodge", dodge);
  driver.probe("blend", blend);
  driver.probe("recoil", [](double speed) { return makes("zero-minus") ? 0 - speed : -speed; });
  driver.probe("gold", [](Int rate, Int seconds) {
    return makes("int-overflow") ? static_cast<std::int32_t>(rate * seconds) : rate * seconds;
  });
  driver.probe("mix", mix);
  driver.probe("cost", cost);
  driver.probe("move", move);
  driver.probe("direction", direction);
  driver.probe("distance", distance);
  driver.probe("aim", [](Vector2 offset) { return offset.angle(); });
  driver.probe("name_hash", name_hash);
}

}  // namespace corpus
