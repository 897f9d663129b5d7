// Björn Ottosson's OKHSL color space (https://bottosson.github.io/posts/colorpicker), in float32.
// A hue is a unit vector in the a-b plane of Oklab, whose colors are (lightness, a, b).
#pragma once

#include <cmath>
#include <limits>

#include <gdparity/godot/basis.hpp>

namespace gd::detail {

class OkHsl {
 public:
  static Vector3 to_srgb(float h, float s, float l) {
    if (l == 0 || l == 1) {
      return l == 0 ? Vector3::ZERO : Vector3::ONE;
    }
    const Vector2 hue = Vector2::from_angle(2 * kPi * h);
    const float lightness = (times(l, l) + times(kToe, l)) / (kToeScale * (l + kToeEnd));
    const OkHsl slice(lightness, hue);
    const bool vivid = !(s < kKnee);
    const float t = vivid ? (s - kKnee) / (1 - kKnee) : kPastKnee * s;
    const float rise = t * slice.slope(vivid) / (1 - times(slice.bend(vivid), t));
    const Vector2 tint = hue * (vivid ? slice.middle_ + rise : rise);
    const Vector3 linear = from_oklab(lightness, tint);
    const auto encode = [](float level) {
      return level <= 0.0031308F ? 12.92F * level
                                 : times(1.055F, math::pow(level, 0.4166666666666667F)) - 0.055F;
    };
    return {encode(linear.x.stored()), encode(linear.y.stored()), encode(linear.z.stored())};
  }

  static Vector3 from_srgb(const Vector3& rgb) {
    if (rgb == Vector3::ZERO) {
      return {};
    }
    const auto decode = [](float level) {
      return level > 0.04045F ? math::pow((level + 0.055F) / 1.055F, 2.4F) : level / 12.92F;
    };
    const Vector3 lab =
        to_oklab({decode(rgb.x.stored()), decode(rgb.y.stored()), decode(rgb.z.stored())});
    const Vector2 tint(lab.y, lab.z);
    const float chroma = magnitude(tint);
    const OkHsl slice(lab.x.stored(), tint / chroma);
    const bool vivid = !(chroma < slice.middle_);
    const float rise = vivid ? chroma - slice.middle_ : chroma;
    const float t = rise / (slice.slope(vivid) + times(slice.bend(vivid), rise));
    const float lifted = times(kToeScale, lab.x.stored()) - kToe;
    const float root =
        math::sqrt(times(lifted, lifted) + times(4 * kToeEnd * kToeScale, lab.x.stored()));
    return {0.5F + 0.5F * static_cast<float>((-tint).angle()) / kPi,
            vivid ? kKnee + times(1 - kKnee, t) : t * kKnee, 0.5F * (lifted + root)};
  }

  /// From linear sRGB.
  static Vector3 to_oklab(const Vector3& rgb) {
    const Vector3 cones = rgb * Basis({0.4122214708F, 0.5363325363F, 0.0514459929F},
                                      {0.2119034982F, 0.6806995451F, 0.1073969566F},
                                      {0.0883024619F, 0.2817188376F, 0.6299787005F});
    const Vector3 roots(math::cbrt(cones.x.stored()), math::cbrt(cones.y.stored()),
                        math::cbrt(cones.z.stored()));
    return roots * Basis({0.2104542553F, 0.7936177850F, -0.0040720468F},
                         {1.9779984951F, -2.4285922050F, 0.4505937099F},
                         {0.0259040371F, 0.7827717662F, -0.8086757660F});
  }

  /// To linear sRGB.
  static Vector3 from_oklab(float lightness, const Vector2& tint) {
    const Vector3 roots = Vector3::ONE * lightness + kRootsPerA * tint.x + kRootsPerB * tint.y;
    return roots * roots * roots * kConesToRgb;
  }

 private:
  static constexpr float kPi = static_cast<float>(PI);
  static constexpr float kToe = 0.206F;
  static constexpr float kToeEnd = 0.03F;
  static constexpr float kToeScale = (1 + kToe) / (1 + kToeEnd);
  /// The saturation at which chroma passes from one rational curve to the next, and its inverse.
  static constexpr float kKnee = 0.8F;
  static constexpr float kPastKnee = 1.25F;
  static constexpr Vector3 kRootsPerA{0.3963377774F, -0.1055613458F, -0.0894841775F};
  static constexpr Vector3 kRootsPerB{0.2158037573F, -0.0638541728F, -1.2914855480F};
  static constexpr Basis kConesToRgb{{4.0767416621F, -3.3077115913F, 0.2309699292F},
                                     {-1.2684380046F, 2.6097574011F, -0.3413193965F},
                                     {-0.0041960863F, -0.7034186147F, 1.7076147010F}};

  /// Linear sRGB with its first two derivatives, along a line of cone roots: for Halley's method.
  struct Expansion {
    Expansion(const Vector3& roots, const Vector3& step, float target)
        : value(roots * roots * roots * kConesToRgb - Vector3::ONE * target),
          slope(step * 3.0F * roots * roots * kConesToRgb),
          divisor(slope * slope - value * 0.5F * (step * 6.0F * step * roots * kConesToRgb)) {}

    Vector3 value, slope, divisor;
  };

  /// The three chromas between which saturation runs, at one lightness and hue.
  OkHsl(float lightness, const Vector2& hue) {
    const Vector3 step = kRootsPerA * hue.x + kRootsPerB * hue.y;
    const float saturation = most_saturation(hue, step);
    const Vector3 brightest = from_oklab(1, hue * saturation);
    const float cusp_lightness = math::cbrt(
        1 / std::fmax(std::fmax(brightest.x.stored(), brightest.y.stored()), brightest.z.stored()));
    const float cusp_chroma = cusp_lightness * saturation;
    const Vector2 room(lightness, 1 - lightness);
    most_ = most_chroma(lightness, step, cusp_lightness, cusp_chroma);
    const Vector2 triangle =
        room * Vector2(cusp_chroma / cusp_lightness, cusp_chroma / (1 - cusp_lightness));
    const Vector2 smooth = room * smooth_slopes(hue);
    const Vector2 plain = room * Vector2(0.4F, 0.8F);
    const auto soft_least = [](const Vector2& powers) {
      return math::sqrt(1 / (1 / powers.x.stored() + 1 / powers.y.stored()));
    };
    middle_ = times(0.9F * (most_ / std::fmin(triangle.x.stored(), triangle.y.stored())),
                    math::sqrt(soft_least(smooth * smooth * smooth * smooth)));
    least_ = soft_least(plain * plain);
  }

  float slope(bool vivid) const {
    return vivid ? (1 - kKnee) * middle_ * middle_ * kPastKnee * kPastKnee / least_
                 : times(kKnee, least_);
  }
  float bend(bool vivid) const { return 1 - slope(vivid) / (vivid ? most_ - middle_ : middle_); }

  /// Chroma over lightness where the first channel reaches 0: a fit, then one step to improve it.
  static float most_saturation(const Vector2& hue, const Vector3& step) {
    static constexpr float kFits[3][5] = {
        {1.19086277F, 1.76576728F, 0.59662641F, 0.75515197F, 0.56771245F},
        {0.73956515F, -0.45954404F, 0.08285427F, 0.12541070F, 0.14503204F},
        {1.35733652F, -0.00915799F, -1.15130210F, -0.50559606F, 0.00692167F}};
    const int green_or_blue = hue.dot({1.81444104F, -1.19445276F}) > 1 ? 1 : 2;
    const int channel = hue.dot({-1.88170328F, -0.80936493F}) > 1 ? 0 : green_or_blue;
    const float* fit = kFits[channel];
    const float a = hue.x.stored();
    const float b = hue.y.stored();
    const float guess =
        fit[0] + times(fit[1], a) + times(fit[2], b) + times(fit[3] * a, a) + times(fit[4] * a, b);
    const Expansion at(Vector3::ONE + step * guess, step, 0);
    return guess - (at.value * at.slope / at.divisor)[channel].stored();
  }

  /// The edge of sRGB: straight below the cusp, and curved above it.
  static float most_chroma(float lightness, const Vector3& step, float cusp_lightness,
                           float cusp_chroma) {
    if (cusp_lightness >= lightness) {
      return cusp_chroma * lightness / cusp_lightness;
    }
    const float guess = cusp_chroma * (lightness - 1) / (cusp_lightness - 1);
    const float level = times(lightness, 1 - guess) + times(guess, lightness);
    const Expansion at(Vector3::ONE * level + step * guess, step, 1);
    const Vector3 rate = at.slope / at.divisor;
    const auto to_edge = [&](int channel) {
      return rate[channel] >= 0 ? (-at.value * rate)[channel].stored()
                                : std::numeric_limits<float>::max();
    };
    return guess + std::fmin(to_edge(0), std::fmin(to_edge(1), to_edge(2)));
  }

  /// A smooth fit to the two sides of the gamut's triangle.
  static Vector2 smooth_slopes(const Vector2& hue) {
    const Vector2 cubic = Vector2(-4.24894561F, 0.00299215F) +
                          Vector2(5.38770819F, -0.45399568F) * hue.y +
                          Vector2(4.69891013F, -0.14661872F) * hue.x;
    const Vector2 square = Vector2(-2.13704948F, -0.27087943F) +
                           Vector2(-10.02301043F, 0.61223990F) * hue.y + cubic * hue.x;
    const Vector2 line = Vector2(-2.19557347F, 0.40370612F) +
                         Vector2(1.75198401F, 0.90148123F) * hue.y + square * hue.x;
    const Vector2 sum = Vector2(7.44778970F, 1.61320320F) +
                        Vector2(4.15901240F, -0.68124379F) * hue.y + line * hue.x;
    return Vector2(0.11516993F, 0.11239642F) + Vector2::ONE / sum;
  }

  float least_, middle_, most_;
};

}  // namespace gd::detail
