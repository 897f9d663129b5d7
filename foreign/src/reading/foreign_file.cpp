#include "reading/foreign_file.hpp"

#include <array>

#include "foreign/stored_values.hpp"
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

/// The size of the code that `text` starts with: ESC, `[`, numbers, and `m`, or the `K` that
/// compilers and grep put after it. 0 for none.
std::size_t colour_code_size(std::string_view text) {
  const std::size_t end = text.starts_with("\x1B[") ? text.find_first_not_of("0123456789;:", 2) : 0;
  return end > 0 && end < text.size() && (text[end] == 'm' || text[end] == 'K') ? end + 1 : 0;
}

/// In a line of JSON, codes that stand only within strings are part of the data.
std::string_view without_colours(std::string_view line, std::string& plain) {
  if (line.find('\x1B') == line.npos) {
    return line;
  }
  plain.clear();
  bool are_data = trimmed(line).find_first_of("{[\"") == 0;
  bool is_in_string = false;
  bool is_escaped = false;
  for (std::string_view rest = line; !rest.empty();) {
    const std::size_t size = colour_code_size(rest);
    if (size > 0) {
      are_data &= is_in_string;
    } else {
      plain += rest[0];
      is_in_string ^= rest[0] == '"' && !is_escaped;
      is_escaped = rest[0] == '\\' && !is_escaped;
    }
    rest.remove_prefix(std::max<std::size_t>(size, 1));
  }
  return are_data ? line : plain;
}

class TidyText : public ByteConverter {
 public:
  TidyText(InputFile file, std::uint64_t* log_lines)
      : ByteConverter(std::move(file)),
        log_lines_(log_lines),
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
    const bool has_more = source_.append_to(text_, InputFile::kHeadSize) == InputFile::kHeadSize;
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
    const bool is_tidy =
        log_lines_ == nullptr && lines.find('\r') == lines.npos && lines.find('\x1B') == lines.npos;
    for (std::string plain; !lines.empty() && (part_ != Part::kBody || !is_tidy); block += '\n') {
      const std::string_view line = without_colours(take_line(lines), plain);
      if (log_lines_ != nullptr && is_log_line(line)) {
        ++*log_lines_;
      } else if (!is_banner(trimmed(line))) {
        block += line;
      }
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

  std::uint64_t* log_lines_;
  bool has_lone_returns_;
  /// What is read and not yet passed on.
  std::string text_;
  Part part_ = Part::kTop;
  bool is_in_json_ = false;
};

// Frames are told strictly, for a game prints `at: (1, 2)` and `[0] axe (damage:5)` too.
bool is_godot_frame(std::string_view text) {
  const std::size_t colon = text.rfind(':');
  const bool ends_with_line = colon != text.npos && text.ends_with(')') &&
                              parse_integer<int>(text.substr(colon + 1, text.size() - colon - 2));
  return matches_glob("* backtrace (most recent call first):", text) ||
         (ends_with_line &&
          (matches_glob("at: *(*.*:*)", text) || matches_glob("at: *(:*)", text) ||
           matches_glob("[*] * (*.*:*)", text)));
}

/// What follows a method's name, if the text starts with `Class`, the separator and that name.
std::optional<std::string_view> after_method(std::string_view text, char separator) {
  const std::string_view call = text.substr(0, text.find_first_of(" ("));
  const std::size_t end = call.rfind(separator);
  const bool is_named = end != call.npos && end > 0 && end + 1 < call.size() &&
                        call.find_first_of("-0123456789", end) != end + 1;
  return is_named ? std::optional(trimmed(text.substr(call.size()))) : std::nullopt;
}

bool is_dotnet_frame(std::string_view text) {
  return matches_glob("--- End of * ---", text) || text.starts_with("at (wrapper ") ||
         (text.starts_with("at ") &&
          matches_glob("(*)*", after_method(text.substr(3), '.').value_or("")));
}

bool is_unity_frame(std::string_view text) {
  const std::string_view rest = after_method(text, ':').value_or("");
  return rest == "()" || matches_glob("(*) (at *:*)", rest) ||
         (text.starts_with("Unity") && matches_glob("(*)", rest));
}

}  // namespace

bool is_log_line(std::string_view line) {
  constexpr std::array kStarts = {
      "WARNING:",           "ERROR:",        "SCRIPT ERROR:", "USER WARNING:", "USER ERROR:",
      "USER SCRIPT ERROR:", "SHADER ERROR:", "(Filename: "};
  const bool is_indented = line.starts_with(' ') || line.starts_with('\t');
  return std::ranges::any_of(kStarts, [&](const char* start) { return line.starts_with(start); }) ||
         (is_indented && (is_godot_frame(trimmed(line)) || is_dotnet_frame(trimmed(line)))) ||
         is_unity_frame(trimmed(line));
}

ForeignFile open_foreign(InputFile file, bool as_rows, std::uint64_t* log_lines) {
  if (StoredValues::are_in(file)) {
    return {as_rows ? std::move(file) : stored_as_json(std::move(file)), true};
  }
  const std::string name = file.name();
  const std::string_view head = file.head();
  if (head.find('\0') != head.npos) {
    throw Error({name}, "this is not text, nor what Godot's `store_var` writes",
                "Save text as UTF-8, or as UTF-16 with a byte order mark.");
  }
  if (log_lines == nullptr && head.starts_with('{') && head.find('\r') == head.npos &&
      head.find('\x1B') == head.npos) {
    return {std::move(file)};
  }
  return {{name, std::make_unique<TidyText>(std::move(file), log_lines)}};
}

}  // namespace gdparity::foreign
