#include "reading/entries.hpp"

#include <array>
#include <cstring>

#include "formats/dump_blocks.hpp"
#include "gdparity/protocol/json_cursor.hpp"

namespace gdparity::foreign {
namespace {

constexpr auto kShapesText = [] {
  std::array<bool, 256> table{};
  for (const unsigned char sign : std::string_view("{}[](),\"\\#;/ \t\r\n")) {
    table[sign] = true;
  }
  return table;
}();

}  // namespace

std::optional<std::size_t> EndFinder::find(std::string_view text) {
  for (std::size_t at = at_;; ++at) {
    while (at < text.size() && !kShapesText[static_cast<unsigned char>(text[at])]) {
      ++at;
    }
    if (at >= text.size()) {
      at_ = at;
      return std::nullopt;
    }
    const char sign = text[at];
    if (closer_ != '\0') {
      at += sign == '\\' && closer_ == '"' ? 1 : 0;
      closer_ = sign == closer_ ? '\0' : closer_;
    } else if (sign == '"' || sign == '#' || sign == ';' || sign == '/') {
      closer_ = sign == '"' ? '"' : '\n';
    } else if (sign == '{' || sign == '[' || sign == '(') {
      ++depth_;
    } else if (sign == '}' || sign == ']' || sign == ')') {
      if (depth_ == 0) {
        return until_ == Until::kEndOfValue ? at + 1 : at;
      }
      if (--depth_ == 0 && until_ == Until::kEndOfValue) {
        return at + 1;
      }
    } else if (depth_ == 0 &&
               (until_ == Until::kEndOfElement ? sign == ','
                                               : until_ == Until::kEndOfValue && is_space(sign))) {
      return at;
    }
  }
}

Entries::Entries(InputFile file, bool has_comments)
    : file_(std::move(file)), has_comments_(has_comments), place_{file_->name()} {
  place_.line = skip_gap() ? now_.line : 1;
}

Entries::Entries(std::string_view elements, const Place& start)
    : text_(elements), now_{0, start.line, Stage::kFirstElement}, place_(start) {}

bool Entries::fill() {
  if (!file_) {
    return false;
  }
  std::size_t size = text_.size();
  if (!mark_ && now_.at > 0) {
    size -= now_.at;
    std::memmove(buffer_.data(), buffer_.data() + std::exchange(now_.at, 0), size);
  }
  if (size > kMaxTextSize) {
    throw Error(place_, fmt::format("this value is larger than {} MB", kMaxTextSize >> 20),
                "Write it as JSON Lines, one row a line.");
  }
  buffer_.resize(std::max(buffer_.size(), size + InputFile::kHeadSize));
  text_ = {buffer_.data(), size + file_->read(buffer_.data() + size, InputFile::kHeadSize)};
  return text_.size() > size;
}

std::string_view Entries::ahead(std::size_t size) {
  while (text_.size() - now_.at < size && fill()) {
  }
  return text_.substr(now_.at);
}

std::size_t Entries::line_size() {
  for (std::size_t searched = 0;;) {
    if (const std::size_t end = text_.find('\n', now_.at + searched); end != text_.npos) {
      return end - now_.at;
    }
    if (searched = text_.size() - now_.at; !fill()) {
      return searched;
    }
  }
}

/// False at the end of the text.
bool Entries::skip_gap() {
  while (now_.at < text_.size() || fill()) {
    const char sign = text_[now_.at];
    if (is_space(sign)) {
      now_.line += sign == '\n' ? 1 : 0;
      ++now_.at;
      continue;
    }
    if (!has_comments_ || (sign != '#' && sign != ';' && sign != '/' && sign != 'G')) {
      return true;
    }
    const std::size_t size = line_size();
    const std::string_view line = without_carriage_return(text_.substr(now_.at, size));
    if (sign == '#' || sign == ';' || line.starts_with("//")) {
      now_.comments.emplace_back(line);
    } else if (!is_godot_banner(trimmed(line))) {
      return true;
    }
    now_.at += size;
  }
  return false;
}

bool Entries::take(char wanted) {
  const bool is_next = skip_gap() && text_[now_.at] == wanted;
  now_.at += is_next ? 1 : 0;
  return is_next;
}

void Entries::expected(const std::string& wanted) {
  try {
    JsonCursor(ahead(80)).unexpected(wanted);
  } catch (const Error& error) {
    throw Error({place_.file, now_.line}, error.problem(), "Mend the text. Was the file cut off?");
  }
}

bool Entries::is_list() {
  if (now_.stage == Stage::kStart) {
    now_.stage = take('[') ? Stage::kFirstElement : Stage::kValues;
  }
  return now_.stage != Stage::kValues;
}

bool Entries::has_more() {
  if (!is_list()) {
    if (has_comments_ && !by_lines_) {
      take(',');
    }
    return skip_gap();
  }
  if (now_.stage == Stage::kElements && take(',')) {
    now_.stage = Stage::kFirstElement;
  }
  if (now_.stage != Stage::kEnd && take(']')) {
    now_.stage = Stage::kEnd;
    if (file_ && skip_gap()) {
      expected("nothing more");
    }
  }
  if (now_.stage == Stage::kElements || (now_.stage == Stage::kFirstElement && !skip_gap())) {
    expected("']'");
  }
  return now_.stage != Stage::kEnd;
}

std::optional<std::string_view> Entries::next() {
  if (!has_more()) {
    return std::nullopt;
  }
  place_.line = now_.line;
  std::optional<std::size_t> size;
  if (by_lines_) {
    size = line_size();
  } else {
    EndFinder end(is_list() ? EndFinder::Until::kEndOfElement : EndFinder::Until::kEndOfValue);
    while (!(size = end.find(text_.substr(now_.at))) && fill()) {
    }
    now_.stage = is_list() ? Stage::kElements : Stage::kValues;
  }
  const std::string_view entry = text_.substr(now_.at, size.value_or(text_.npos));
  now_.at += entry.size();
  now_.line += by_lines_ ? 0 : count_lines(entry);
  return trimmed_at_end(entry);
}

std::vector<char> Entries::release() {
  const std::string_view rest = text_.substr(std::exchange(now_.at, 0));
  std::vector<char> released = std::exchange(buffer_, {rest.begin(), rest.end()});
  text_ = {buffer_.data(), buffer_.size()};
  return released;
}

void Entries::rewind() {
  now_ = *std::exchange(mark_, std::nullopt);
  place_.line = now_.line;
}

}  // namespace gdparity::foreign
