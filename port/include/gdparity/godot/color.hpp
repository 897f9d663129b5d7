#pragma once

#include <array>
#include <cmath>
#include <cstdint>
#include <string>
#include <string_view>

#include <gdparity/godot/color_text.hpp>
#include <gdparity/godot/okhsl.hpp>
#include <gdparity/godot/vector3.hpp>
#include <gdparity/godot/vector4.hpp>

// <windows.h> takes this name for a macro.
#pragma push_macro("TRANSPARENT")
#undef TRANSPARENT

namespace gd {

/// `r`, `g`, `b` and `a` in float32. Starts as opaque black. GDScript's other properties are
/// methods: `color.h` is `get_h()` and `set_h(h)`.
struct Color {
#define GDPARITY_COLOR(name, rgba) static const Color name;
#include <gdparity/godot/color_names.inc>
  using Given = Vector4::Given;

  constexpr Color() = default;
  constexpr Color(Given red, Given green, Given blue, Given alpha = 1.0F)
      : r(float{red}), g(float{green}), b(float{blue}), a(float{alpha}) {}
  constexpr Color(const Color& from, Given alpha) : Color(from.r, from.g, from.b, alpha) {}
  /// From an HTML code or a name; gd::Error for other text.
  explicit Color(std::string_view code) : Color(html_is_valid(code) ? html(code) : named(code)) {}
  Color(std::string_view code, Given alpha) : Color(Color(code), alpha) {}

  static constexpr Color hex(AsInt rgba) { return unpacked(rgba, 8); }
  static constexpr Color hex64(AsInt rgba) { return unpacked(rgba, 16); }
  static bool html_is_valid(std::string_view color) { return detail::is_html_color(color); }
  /// gd::Error where Godot logs one, which it does not for every invalid code.
  static Color html(std::string_view rgba) { return of(detail::html_channels(rgba)); }

  static Color from_string(std::string_view text, const Color& fallback) {
    if (html_is_valid(text)) {
      return html(text);
    }
    const detail::NamedColor* found = detail::find_color(text);
    return found == nullptr ? fallback : hex(found->rgba);
  }

  static constexpr Color from_rgba8(AsInt r8, AsInt g8, AsInt b8, AsInt a8 = 255) {
    const auto share = [](std::int64_t level) { return static_cast<float>(level) / 255; };
    return {share(r8), share(g8), share(b8), share(a8)};
  }

  /// Three mantissas of 9 bits under one exponent of 5.
  static Color from_rgbe9995(AsInt rgbe) {
    const auto channel = [bits = to_uint32(std::int64_t{rgbe})](int shift) {
      return std::ldexp(static_cast<float>(bits >> shift & 511), static_cast<int>(bits >> 27) - 24);
    };
    return {channel(0), channel(9), channel(18)};
  }

  static Color from_hsv(AsFloat32 h, AsFloat32 s, AsFloat32 v, AsFloat32 alpha = 1) {
    if (s == 0) {
      return {v, v, v, alpha};
    }
    const float sixths = math::fmod(h * 6, 6.0F);
    const auto sector = detail::truncate<std::int32_t>(std::floor(sixths));
    const float along = sixths - static_cast<float>(sector);
    const float low = v * (1 - s);
    const float falling = v * (1 - detail::times(s, along));
    const float rising = v * (1 - detail::times(s, 1 - along));
    // Red's level in each sector; green and blue follow it round. A negative hue takes the last.
    const float levels[] = {v, falling, low, low, rising, v};
    const int red = sector >= 0 ? sector : 5;
    return {levels[red], levels[(red + 4) % 6], levels[(red + 2) % 6], alpha};
  }

  static Color from_ok_hsl(AsFloat32 h, AsFloat32 s, AsFloat32 l, AsFloat32 alpha = 1) {
    return joined(detail::OkHsl::to_srgb(h, s, l), alpha).clamp();
  }

  /// The stored floats.
  constexpr std::array<float, 4> components() const { return parts().components(); }

  /// gd::Error for an index out of range.
  constexpr Component<float>& operator[](AsInt index) { return this->*channel_at(index); }
  constexpr const Component<float>& operator[](AsInt index) const {
    return this->*channel_at(index);
  }

  // A channel outside 0 to 1 wraps around in these, and is clamped in `to_html` and `get_r8`.
  std::int64_t to_rgba32() const { return packed({r, g, b, a}, 8); }
  std::int64_t to_argb32() const { return packed({a, r, g, b}, 8); }
  std::int64_t to_abgr32() const { return packed({a, b, g, r}, 8); }
  std::int64_t to_rgba64() const { return packed({r, g, b, a}, 16); }
  std::int64_t to_argb64() const { return packed({a, r, g, b}, 16); }
  std::int64_t to_abgr64() const { return packed({a, b, g, r}, 16); }
  std::string to_html(bool with_alpha = true) const {
    return detail::html_code(parts()).substr(0, with_alpha ? 8 : 6);
  }

  std::int64_t get_r8() const { return level_of(r); }
  std::int64_t get_g8() const { return level_of(g); }
  std::int64_t get_b8() const { return level_of(b); }
  std::int64_t get_a8() const { return level_of(a); }
  constexpr void set_r8(AsInt32 level) { r = share_of(level); }
  constexpr void set_g8(AsInt32 level) { g = share_of(level); }
  constexpr void set_b8(AsInt32 level) { b = share_of(level); }
  constexpr void set_a8(AsInt32 level) { a = share_of(level); }

  constexpr double get_h() const {
    if (spread() == 0) {
      return 0;
    }
    const auto share = [this](float from, float to) { return (from - to) / spread(); };
    float sixths = 4 + share(r.stored(), g.stored());
    if (r == get_v()) {
      sixths = share(g.stored(), b.stored());
    } else if (g == get_v()) {
      sixths = 2 + share(b.stored(), r.stored());
    }
    return sixths / 6 < 0 ? sixths / 6 + 1 : sixths / 6;
  }
  constexpr double get_s() const {
    return get_v() == 0 ? 0 : spread() / static_cast<float>(get_v());
  }
  constexpr double get_v() const { return maxf(maxf(r, g), b); }
  void set_h(AsFloat32 h) { *this = from_hsv(h, get_s(), get_v(), a); }
  void set_s(AsFloat32 s) { *this = from_hsv(get_h(), s, get_v(), a); }
  void set_v(AsFloat32 v) { *this = from_hsv(get_h(), get_s(), v, a); }

  double get_ok_hsl_h() const { return ok_hsl(0); }
  double get_ok_hsl_s() const { return ok_hsl(1); }
  double get_ok_hsl_l() const { return ok_hsl(2); }
  void set_ok_hsl_h(AsFloat32 h) { *this = from_ok_hsl(h, ok_hsl(1), ok_hsl(2), a); }
  void set_ok_hsl_s(AsFloat32 s) { *this = from_ok_hsl(ok_hsl(0), s, ok_hsl(2), a); }
  void set_ok_hsl_l(AsFloat32 l) { *this = from_ok_hsl(ok_hsl(0), ok_hsl(1), l, a); }

  constexpr Color clamp(const Color& low = {0, 0, 0, 0}, const Color& high = {1, 1, 1, 1}) const {
    return of(parts().clamp(low.parts(), high.parts()));
  }

  constexpr Color inverted() const { return {-*this, a}; }
  constexpr Color lerp(const Color& to, AsFloat32 weight) const {
    return of(parts().lerp(to.parts(), weight));
  }
  constexpr Color lightened(AsFloat32 amount) const { return {lerp({1, 1, 1}, amount), a}; }
  constexpr Color darkened(AsFloat32 amount) const { return joined(rgb() * (1 - amount), a); }
  constexpr double get_luminance() const { return rgb().dot({0.2126F, 0.7152F, 0.0722F}); }

  constexpr Color blend(const Color& over) const {
    const float shown = 1 - over.a.stored();
    const float alpha = detail::times(a.stored(), shown) + over.a.stored();
    return alpha == 0 ? of({}) : joined((rgb() * a * shown + over.rgb() * over.a) / alpha, alpha);
  }

  Color srgb_to_linear() const {
    const auto decode = [](double level) {
      const auto narrow = static_cast<float>(level);
      const float base = detail::is_before(4)
                             ? (narrow + 0.055F) * static_cast<float>(1 / (1 + 0.055))
                             : static_cast<float>((level + 0.055) * (1 / (1 + 0.055)));
      return level < 0.04045F ? narrow * (1 / 12.92F) : math::pow(base, 2.4F);
    };
    return {decode(r), decode(g), decode(b), a};
  }

  Color linear_to_srgb() const {
    const auto encode = [](float level) -> double {
      if (level < 0.0031308F) {
        return 12.92F * level;
      }
      const float power = math::pow(level, 1 / 2.4F);
      return detail::is_before(4) ? detail::times(1 + 0.055F, power) - 0.055F
                                  : detail::rounded((1 + 0.055) * power) - 0.055;
    };
    return {encode(r.stored()), encode(g.stored()), encode(b.stored()), a};
  }

  bool is_equal_approx(const Color& to) const { return parts().is_equal_approx(to.parts()); }

  constexpr bool operator==(const Color& other) const { return parts() == other.parts(); }
  constexpr Color operator+() const { return *this; }
  /// One minus each channel, alpha too.
  constexpr Color operator-() const { return of(Vector4::ONE - parts()); }
  constexpr Color operator+(const Color& other) const { return of(parts() + other.parts()); }
  constexpr Color operator-(const Color& other) const { return of(parts() - other.parts()); }
  constexpr Color operator*(const Color& other) const { return of(parts() * other.parts()); }
  constexpr Color operator/(const Color& other) const { return of(parts() / other.parts()); }
  constexpr Color operator*(Number auto by) const { return of(parts() * by); }
  constexpr Color operator/(Number auto by) const { return of(parts() / Vector4(by, by, by, by)); }
  friend constexpr Color operator*(Number auto by, const Color& color) { return color * by; }
  constexpr Color& operator+=(const Color& other) { return *this = *this + other; }
  constexpr Color& operator-=(const Color& other) { return *this = *this - other; }
  constexpr Color& operator*=(const Color& other) { return *this = *this * other; }
  constexpr Color& operator/=(const Color& other) { return *this = *this / other; }
  constexpr Color& operator*=(Number auto by) { return *this = *this * by; }
  constexpr Color& operator/=(Number auto by) { return *this = *this / by; }

  Component<float> r, g, b, a{1.0F};

 private:
  static constexpr Color of(const Vector4& v) { return {v.x, v.y, v.z, v.w}; }
  static constexpr Color joined(const Vector3& v, Given alpha) { return {v.x, v.y, v.z, alpha}; }
  constexpr Vector4 parts() const { return {r, g, b, a}; }
  constexpr Vector3 rgb() const { return {r, g, b}; }

  static constexpr Component<float> Color::*channel_at(std::int64_t index) {
    detail::require(index >= 0 && index < 4, "Color index out of range");
    if (index < 2) {
      return index == 0 ? &Color::r : &Color::g;
    }
    return index == 2 ? &Color::b : &Color::a;
  }

  static Color named(std::string_view name) {
    const detail::NamedColor* found = detail::find_color(name);
    detail::require(found != nullptr, "the text is neither a color's name nor an HTML code");
    return hex(found->rgba);
  }

  static constexpr Color unpacked(std::int64_t rgba, int bits) {
    const int full = (1 << bits) - 1;
    const auto channel = [=](int place) {
      return static_cast<float>(rgba >> place * bits & full) / static_cast<float>(full);
    };
    return {channel(3), channel(2), channel(1), channel(0)};
  }

  static std::int64_t packed(const Vector4& channels, int bits) {
    const std::uint32_t full = (1U << bits) - 1;
    std::uint64_t all = 0;
    for (const float level : (channels * static_cast<float>(full)).round().components()) {
      all =
          all << bits | (static_cast<std::uint32_t>(detail::truncate<std::int32_t>(level)) & full);
    }
    return static_cast<std::int64_t>(all);
  }

  static std::int64_t level_of(Component<float> share) {
    return detail::truncate<std::int32_t>(clampf(gd::roundf(share.stored() * 255), 0, 255));
  }
  static constexpr float share_of(std::int32_t level) {
    return static_cast<float>(detail::clamped(level, 0, 255)) / 255;
  }

  constexpr float spread() const {
    return static_cast<float>(get_v()) - static_cast<float>(minf(minf(r, g), b));
  }

  double ok_hsl(int part) const {
    const double value = detail::OkHsl::from_srgb(rgb())[part];
    return is_nan(value) ? 0 : clampf(value, 0, 1);
  }
};

#define GDPARITY_COLOR(name, rgba) inline constexpr Color Color::name = unpacked(rgba, 8);
#include <gdparity/godot/color_names.inc>

/// GDScript's older name for `Color::from_rgba8`.
constexpr Color Color8(AsInt r8, AsInt g8, AsInt b8, AsInt a8 = 255) {
  return Color::from_rgba8(r8, g8, b8, a8);
}

/// GDScript's untyped `lerp`, given colors.
constexpr Color lerp(const Color& from, const Color& to, double weight) {
  return from.lerp(to, weight);
}

}  // namespace gd

#pragma pop_macro("TRANSPARENT")
