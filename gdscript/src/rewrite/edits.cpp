#include <algorithm>
#include <limits>
#include <tuple>

#include <gdscript/rewrite.hpp>

namespace gdparity::gdscript {

// At one offset come the wraps that end, inner first; those that begin, outer first; and then what
// replaces the bytes there.
void Edits::wrap(const Node& node, std::string before, std::string after) {
  constexpr std::int64_t kEnding = std::numeric_limits<std::int64_t>::min();
  const std::int64_t rank = (std::int64_t{node.height} << 32) + std::ssize(edits_) + 1;
  edits_.push_back({node.begin, node.begin, -rank, std::move(before)});
  edits_.push_back({node.end, node.end, kEnding + rank, std::move(after)});
}

void Edits::put_first(const Node& block, const std::string& statements) {
  const auto first = std::ranges::find_if(
      block.children, [](const Node* each) { return each->kind != Kind::kAnnotation; });
  if (!statements.empty() && first != block.children.end()) {
    wrap(**first, statements);
  }
}

void Edits::replace(std::uint32_t begin, std::uint32_t end, std::string text) {
  edits_.push_back({begin, end, std::ssize(edits_), std::move(text)});
}

std::string Edits::apply(std::string_view text) const {
  std::vector<Edit> sorted = edits_;
  std::sort(sorted.begin(), sorted.end(), [](const Edit& a, const Edit& b) {
    return std::tie(a.begin, a.order) < std::tie(b.begin, b.order);
  });
  std::string result;
  std::size_t at = 0;
  for (const Edit& edit : sorted) {
    if (edit.begin < at) {
      throw std::logic_error("two edits of a script overlap");
    }
    result += text.substr(at, edit.begin - at);
    result.append(std::count(text.begin() + edit.begin, text.begin() + edit.end, '\n'), '\n');
    result += edit.text;
    at = edit.end;
  }
  return result += text.substr(at);
}

}  // namespace gdparity::gdscript
