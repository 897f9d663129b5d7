#include "formats/dump_blocks.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "formats/path.hpp"

// Where the loader can choose, the counting loops come in AVX2 as well.
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__) && \
    !defined(__SANITIZE_THREAD__)
#define GDPARITY_WIDE_LOOP [[gnu::flatten, gnu::target_clones("avx2", "default")]]
#else
#define GDPARITY_WIDE_LOOP
#endif

namespace gdparity::inline formats {
namespace {

constexpr std::size_t kBlockSize = 256 << 10;

/// How many of the positions below `size` pass the test. Each lane counts in one byte, which is
/// the form that compilers turn into vector code.
template <class Test>
std::size_t count_where(std::size_t size, Test test) {
  constexpr std::size_t kLanes = 32;
  constexpr std::size_t kRound = 4 * kLanes;
  std::size_t total = 0;
  std::size_t at = 0;
  while (at + kRound <= size) {
    std::uint8_t lanes[kLanes] = {};
    for (const std::size_t stop = std::min(size, at + 63 * kRound); at + kRound <= stop;
         at += kRound) {
      for (std::size_t lane = 0; lane < kLanes; ++lane) {
        const std::size_t first = at + lane;
        lanes[lane] += test(first) + test(first + kLanes) + test(first + 2 * kLanes) +
                       test(first + 3 * kLanes);
      }
    }
    for (const std::uint8_t count : lanes) {
      total += count;
    }
  }
  for (; at < size; ++at) {
    total += test(at);
  }
  return total;
}

GDPARITY_WIDE_LOOP bool is_tidy(std::string_view lines, std::size_t count) {
  const char* text = lines.data();
  return lines.starts_with('{') && lines.ends_with("}\n") &&
         count == 1 + count_where(lines.size() - 2, [text](std::size_t at) -> std::uint8_t {
                    return (text[at] == '}') & (text[at + 1] == '\n') & (text[at + 2] == '{');
                  });
}

/// Takes the last line off whole lines.
std::string_view take_last_line(std::string_view& lines) {
  const std::string_view line = lines.substr(lines.substr(0, lines.size() - 1).rfind('\n') + 1);
  lines.remove_suffix(line.size());
  return trimmed(line);
}

}  // namespace

GDPARITY_WIDE_LOOP std::size_t count_lines(std::string_view text) {
  return count_where(text.size(), [bytes = text.data()](std::size_t at) -> std::uint8_t {
    return bytes[at] == '\n';
  });
}

std::string_view take_filled_line(std::string_view& text) {
  std::string_view line;
  while (line.empty() && !text.empty()) {
    line = trimmed(take_line(text));
  }
  return line;
}

bool is_godot_banner(std::string_view line) {
  constexpr std::string_view kStart = "Godot Engine v";
  const std::string_view rest = line.substr(std::min(line.find(' ', kStart.size()), line.size()));
  return matches_glob("Godot Engine v?.*", line) &&
         (rest.empty() || rest == " - https://godotengine.org" ||
          matches_glob(" (\?\?\?\?-\?\?-\?\? \?\?:\?\?:\?\? UTC) - https://godotengine.org", rest));
}

Place DumpBlock::place_of(std::string_view line) const {
  return {start.file, start.line + count_lines({buffer.data(), line.data()})};
}

Case DumpBlock::parse(std::string_view line) const {
  try {
    return parse_case(line);
  } catch (const Error& error) {
    throw damaged_line(place_of(line), error);
  }
}

DumpBlocks::DumpBlocks(InputFile file) : file_(std::move(file)) {
  DumpBlock first;
  fill(first, 1);
  std::string_view text = without_byte_order_mark(first.text);
  std::string_view line = take_filled_line(text);
  if (is_godot_banner(line)) {
    fill(first, 1);
    text = first.text;
    line = take_filled_line(text);
  }
  if (line.empty()) {
    throw Error(first.start, "the file is empty", "Write or record it again.");
  }
  header_ = parse_dump_header(line, first.place_of(line));
  cases_ = 0;
  bytes_per_case_ = 16;
  if (at_end() || header_.cases == 0) {
    read(first);
  }
}

void DumpBlocks::read(DumpBlock& block, std::optional<std::size_t> cases) {
  fill(block, cases);
  if (cases_ >= header_.cases || at_end()) {
    // A file that is cut off in its last line has the right count.
    std::string_view last;
    for (std::string_view lines = block.text; last.empty() && !lines.empty();) {
      last = take_last_line(lines);
    }
    if (!last.empty()) {
      block.parse(last);
    }
    for (DumpBlock surplus; !at_end();) {
      fill(surplus, std::nullopt);
    }
    require_case_count(header_, cases_, {file_.name(), lines_});
  }
}

std::size_t DumpBlocks::append(DumpBlock& block, std::size_t size, std::size_t wanted) {
  if (size > kMaxTextSize) {
    throw Error({file_.name(), lines_ + 1}, "the line is too long", "Write one case a line.");
  }
  block.buffer.resize(std::max(block.buffer.size(), size + wanted + 1 + DumpBlock::kPadding));
  const std::size_t count = is_file_read_ ? 0 : file_.read(block.buffer.data() + size, wanted);
  is_file_read_ = count < wanted;
  size += count;
  if (is_file_read_ && size > 0 && block.buffer[size - 1] != '\n') {
    block.buffer[size++] = '\n';
  }
  return size;
}

void DumpBlocks::fill(DumpBlock& block, std::optional<std::size_t> cases) {
  block.buffer.resize(std::max(block.buffer.size(), rest_.size()));
  std::size_t size = rest_.copy(block.buffer.data(), rest_.size());
  // Reading little more than is needed keeps the rest, which is copied twice, small.
  std::size_t goal = cases ? *cases * bytes_per_case_ * 1.005 + 64 : kBlockSize;
  std::size_t counted = 0;
  std::size_t lines = 0;
  block.cases = 0;
  block.is_tidy = true;
  do {
    size = append(block, size, std::max(goal, size + 1) - size);
    std::string_view fresh(block.buffer.data() + counted, size - counted);
    fresh = fresh.substr(0, fresh.rfind('\n') + 1);
    counted += fresh.size();
    const std::size_t fresh_lines = count_lines(fresh);
    lines += fresh_lines;
    if (fresh.empty() || is_tidy(fresh, fresh_lines)) {
      block.cases += fresh_lines;
    } else {
      block.is_tidy = false;
      while (!take_filled_line(fresh).empty()) {
        ++block.cases;
      }
    }
    goal = size + std::max(size / 32 + 256, size - counted);
  } while (block.cases < cases.value_or(1) && !is_file_read_);

  block.text = {block.buffer.data(), counted};
  for (; cases && block.cases > *cases; --lines) {
    block.cases -= take_last_line(block.text).empty() ? 0 : 1;
  }
  rest_.assign(block.buffer.data() + block.text.size(), size - block.text.size());
  block.start = {file_.name(), lines_ + 1};
  lines_ += lines;
  cases_ += block.cases;
  bytes_per_case_ = static_cast<double>(block.text.size()) / std::max<std::size_t>(block.cases, 1);
}

}  // namespace gdparity::inline formats
