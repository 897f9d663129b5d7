#include "inputs.hpp"

#include <fmt/compile.h>

#include <bit>
#include <random>

#include "formats/dump.hpp"

namespace gdparity::bench {
namespace {

fs::path written_once(const std::string& name, std::string text, std::size_t lines,
                      const auto& append_line) {
  static const ScratchFolder folder;
  fs::path path = folder.path() / name;
  if (!fs::exists(path)) {
    OutputFile file(path);
    std::mt19937_64 random(1);
    for (std::size_t line = 0; line < lines; ++line) {
      append_line(std::back_inserter(text), line, random);
      if (text.size() > (1 << 20) || line + 1 == lines) {
        file.write(text);
        text.clear();
      }
    }
    file.commit();
  }
  return path;
}

}  // namespace

fs::path large_dump(Variant variant) {
  constexpr std::size_t kCases = 4'600'000;
  const auto append_case = [variant](auto out, std::size_t line, std::mt19937_64& random) {
    const std::uint64_t bits = random();
    const double input = static_cast<double>(random() >> 11) * 0x1p-43;
    const bool differs =
        variant == Variant::kAllDiffer || (variant == Variant::kFewDiffer && line % 1000 == 999);
    const auto result = std::bit_cast<std::uint32_t>(static_cast<float>(input * 0.7)) + differs;
    const auto wide = [](double number) { return std::bit_cast<std::uint64_t>(number); };
    const char* flag = bits >> 63 != 0 ? "true" : "false";
    if (variant == Variant::kRespelled) {
      fmt::format_to(
          out, FMT_COMPILE("{{\"in\": [{}, \"f64:{:016x}\", {}], \"out\": \"f64:{:016x}\"}}\n"),
          bits % 100'000, wide(input), flag, wide(std::bit_cast<float>(result)));
    } else {
      fmt::format_to(out,
                     FMT_COMPILE("{{\"in\":[{},\"f64:{:016x}\",{}],\"out\":\"f32:{:08x}\"}}\n"),
                     bits % 100'000, wide(input), flag, result);
    }
  };
  return written_once(fmt::format("{}.jsonl", static_cast<int>(variant)),
                      header_line({"damage", kCases}), kCases, append_case);
}

fs::path decimal_table(bool is_shortest) {
  const auto append_row = [is_shortest](auto out, std::size_t /*line*/, std::mt19937_64& random) {
    for (int column = 0; column < 6; ++column) {
      const double number = std::uniform_real_distribution(-1000.0, 1000.0)(random);
      const char end = column == 5 ? '\n' : '\t';
      is_shortest ? fmt::format_to(out, "{}{}", number, end)
                  : fmt::format_to(out, "{:.16e}{}", number, end);
    }
  };
  return written_once(is_shortest ? "shortest.tsv" : "long.tsv", "a\tb\tc\td\te\tf\n", 100'000,
                      append_row);
}

}  // namespace gdparity::bench
