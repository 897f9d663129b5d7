#include "reading/tidy_text.hpp"

#include <array>

#include "formats/dump_blocks.hpp"
#include "formats/path.hpp"

namespace gdparity::foreign {
namespace {

bool names_a_renderer(std::string_view line) {
  constexpr std::array kLines = {"OpenGL API * - Compatibility - Using Device: *",
                                 "OpenGL ES ?.0 Renderer: *",
                                 "OpenGL ES Batching: O*",
                                 "Async. shader compilation: O*",
                                 "Vulkan * - * - Using *Device #*: *",
                                 "Metal * - * - Using Device #*: *",
                                 "D3D12 * - * - Using *Device #*: *"};
  return std::ranges::any_of(kLines, [&](const char* glob) { return matches_glob(glob, line); });
}

class TidyText : public ByteConverter {
 public:
  explicit TidyText(InputFile file)
      : ByteConverter(std::move(file)),
        has_lone_returns_(has_lone_carriage_returns(source_.head())) {
    if (source_.head().starts_with("\xEF\xBB\xBF")) {
      std::string mark;
      source_.append_to(mark, 3);
    }
  }

 private:
  enum class Part : std::uint8_t { kTop, kBanner, kBody };

  bool convert(std::string& block) override {
    const std::size_t kept = text_.size();
    const bool has_more = source_.append_to(text_, InputFile::kHeadSize) > 0;
    if (has_lone_returns_) {
      std::replace(text_.begin() + static_cast<std::ptrdiff_t>(kept), text_.end(), '\r', '\n');
    }
    const bool ends_line = text_.find('\n', kept) != std::string::npos;
    // JSON may stand on one enormous line, which is passed on as it comes.
    is_in_json_ |= has_more && !ends_line && text_.find_first_of("{[") == 0;
    std::string_view lines = text_;
    if (is_in_json_) {
      block = lines.substr(0, lines.find('\n'));
      lines.remove_prefix(block.size());
      is_in_json_ = lines.empty();
      part_ = Part::kBody;
    }
    const std::size_t whole = !has_more ? lines.size() : (ends_line ? lines.rfind('\n') + 1 : 0);
    add_lines(lines.substr(0, whole), block);
    text_.erase(0, text_.size() - lines.size() + whole);
    return has_more || !block.empty();
  }

  void add_lines(std::string_view lines, std::string& block) {
    const bool is_tidy = lines.find('\r') == lines.npos;
    while (!lines.empty() && (part_ != Part::kBody || !is_tidy)) {
      const std::string_view line = take_line(lines);
      block.append(is_banner(trimmed(line)) ? "" : line).push_back('\n');
    }
    block += lines;
  }

  bool is_banner(std::string_view line) {
    if (part_ != Part::kBody && !line.empty()) {
      const bool belongs = part_ == Part::kTop ? is_godot_banner(line) : names_a_renderer(line);
      part_ = belongs ? Part::kBanner : Part::kBody;
    }
    return part_ == Part::kBanner;
  }

  bool has_lone_returns_;
  /// What is read and not yet passed on.
  std::string text_;
  Part part_ = Part::kTop;
  bool is_in_json_ = false;
};

}  // namespace

InputFile tidied(InputFile file) {
  const std::string name = file.name();
  const std::string_view head = file.head();
  if (head.find('\0') != head.npos) {
    throw Error({name}, "this is not text",
                "Give JSON, CSV or printed text, as UTF-8 or as UTF-16 with a byte order mark.");
  }
  if (head.starts_with('{') && head.find('\r') == head.npos) {
    return file;
  }
  return {name, std::make_unique<TidyText>(std::move(file))};
}

}  // namespace gdparity::foreign
