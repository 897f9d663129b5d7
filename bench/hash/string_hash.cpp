#include <string>
#include <string_view>
#include <vector>

#include <gdparity/godot.hpp>
#include <gdparity/ratios.hpp>

namespace gdparity::bench {
namespace {

/// The obvious port: decode a character, multiply, add. It trusts the text to be valid UTF-8.
std::int64_t plain_hash(std::string_view text) {
  std::uint32_t hash = 5381;
  for (std::size_t at = 0; at < text.size();) {
    std::uint32_t code = static_cast<unsigned char>(text[at++]);
    if (code >= 0x80) {
      int more = code >= 0xF0 ? 3 : code >= 0xE0 ? 2 : 1;
      for (code &= 0x3FU >> more; more > 0; --more) {
        code = code << 6 | (text[at++] & 0x3F);
      }
    }
    hash = hash * 33 + code;
  }
  return hash;
}

struct Texts {
  std::string name;
  int shortest;
  int longest;
  /// The share of characters that are not ASCII, and what they are.
  double foreign_share;
  std::vector<std::string> foreign;
  double target;
};

std::vector<std::string> generate(const Texts& kind) {
  gd::GlobalRandom random(7);
  std::vector<std::string> texts(400'000 / (kind.shortest + kind.longest));
  for (std::string& text : texts) {
    for (auto count = random.randi_range(kind.shortest, kind.longest); count > 0; --count) {
      text += random.randf() < kind.foreign_share
                  ? random.pick_random(kind.foreign)
                  : std::string(1, static_cast<char>(random.randi_range(' ', '~')));
    }
  }
  return texts;
}

template <class Hash>
void add_hash(const std::string& name, const Texts& kind, Hash hash) {
  benchmark::RegisterBenchmark(name.c_str(), [=](benchmark::State& state) {
    const std::vector<std::string> texts = generate(kind);
    for (auto _ : state) {
      for (const std::string& text : texts) {
        benchmark::DoNotOptimize(hash(text));
      }
    }
    state.SetItemsProcessed(state.iterations() * std::ssize(texts));
  });
}

bool add_all() {
  for (const Texts& kind : {Texts{"names of 3 to 24 characters", 3, 24, 0, {}, 2},
                            Texts{"4 kB of ASCII", 4000, 4200, 0, {}, 2},
                            Texts{"lines with accents", 20, 200, 0.03, {"é", "ü", "’"}, 1},
                            Texts{"lines of Japanese", 10, 60, 0.9, {"剣", "の", "ア"}, 1}}) {
    const std::string name = "hash/" + kind.name;
    add_hash(name + "/plain", kind, [](std::string_view text) { return plain_hash(text); });
    add_hash(name, kind, [](std::string_view text) { return gd::hash(text); });
    add_ratio({"string hash, " + kind.name, "plain", kind.target, {{name, name + "/plain"}}});
  }
  return true;
}

const bool kAdded = add_all();

}  // namespace
}  // namespace gdparity::bench
