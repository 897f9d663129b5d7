// Noise with Godot's default fractal, on the pixels of an image, against `get_image`.
#include <hwy/targets.h>

#include <algorithm>
#include <vector>

#include <gdparity/batch.hpp>

#include "engine.hpp"

namespace gdparity::bench {
namespace {

constexpr int kImageSide = 128;
constexpr const char* kNoises[] = {"simplex", "smooth", "cellular", "perlin", "cubic", "value"};

class Image {
 public:
  Image(int type, bool in_3d) : in_3d_(in_3d) {
    noise_.set_noise_type(type);
    noise_.set_offset({-40.5, 1000.25, 7.75});
    for (int pixel = 0; pixel < kImageSide * kImageSide; ++pixel) {
      flat_.emplace_back(pixel % kImageSide, pixel / kImageSide);
      solid_.emplace_back(pixel % kImageSide, pixel / kImageSide, 0);
    }
    values_.resize(flat_.size());
  }

  void fill_singly() {
    for (std::size_t pixel = 0; pixel < values_.size(); ++pixel) {
      values_[pixel] = static_cast<float>(in_3d_ ? noise_.get_noise_3dv(solid_[pixel])
                                                 : noise_.get_noise_2dv(flat_[pixel]));
    }
  }

  void fill_in_batch() {
    in_3d_ ? gd::batch::get_noise_3d(noise_, solid_, values_)
           : gd::batch::get_noise_2d(noise_, flat_, values_);
  }

  std::int64_t checksum() {
    fill_in_batch();
    std::int64_t sum = 0;
    for (const float value : values_) {
      sum = folded(sum, gd::to_int(std::clamp(value * 127.5F + 127.5F, 0.0F, 255.0F)));
    }
    return sum;
  }

 private:
  gd::FastNoiseLite noise_;
  bool in_3d_;
  std::vector<gd::Vector2> flat_;
  std::vector<gd::Vector3> solid_;
  std::vector<float> values_;
};

/// A way to fill the image: a point at a time, or with Highway held to one of its targets.
struct Form {
  std::string name;
  std::int64_t target;
};

void time_noise(benchmark::State& state, int type, bool in_3d, std::int64_t target) {
  Image image(type, in_3d);
  hwy::SetSupportedTargetsForTest(target);
  for ([[maybe_unused]] auto each : state) {
    target == 0 ? image.fill_singly() : image.fill_in_batch();
    benchmark::DoNotOptimize(image);
  }
  hwy::SetSupportedTargetsForTest(0);
}

std::string name_of(int type, bool in_3d) {
  return kNoises[type] + std::string(in_3d ? "/3d" : "/2d");
}

void add_row(const Form& form, const std::string& title, double target,
             std::initializer_list<int> types) {
  Ratio row = {title, "the engine's `get_image`", target, {}};
  for (const int type : types) {
    for (const bool in_3d : {false, true}) {
      const std::string name = name_of(type, in_3d);
      benchmark::RegisterBenchmark((form.name + "/" + name).c_str(), time_noise, type, in_3d,
                                   form.target);
      row.pairs.push_back({form.name + "/" + name, "godot/" + name});
    }
  }
  add_ratio(row);
}

bool add_noise_rows() {
  for (int type = 0; type < std::ssize(kNoises); ++type) {
    for (const bool in_3d : {false, true}) {
      add_engine_baseline("noise", name_of(type, in_3d),
                          [type, in_3d] { return Image(type, in_3d).checksum(); });
    }
  }
  add_row({"scalar", 0}, "scalar noise", 1.2, {0, 1, 2, 3, 4, 5});
  for (const Form& form : {Form{"AVX2", HWY_AVX2}, Form{"AVX-512", HWY_AVX3}}) {
    if ((hwy::SupportedTargets() & form.target) != 0) {
      add_row(form, "batch noise, " + form.name + ": simplex, Perlin, value", 6, {0, 1, 3, 5});
      add_row(form, "batch noise, " + form.name + ": cellular, cubic", 4, {2, 4});
    }
  }
  return true;
}

const bool kNoiseRows = add_noise_rows();

}  // namespace
}  // namespace gdparity::bench
