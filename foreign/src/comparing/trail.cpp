#include "comparing/trail.hpp"

#include "base/text.hpp"
#include "formats/path.hpp"

namespace gdparity::foreign {

std::string Trail::path() const {
  if (parent == nullptr) {
    return {};
  }
  const std::string start =
      name.empty() ? parent->path() : join_path(parent->path(), path_step(name));
  return name.empty() || index > 0 ? join_path(start, std::to_string(index)) : start;
}

std::uint64_t Trail::column() const {
  // A short list is a vector or a row of cells; a long one holds more of the same.
  constexpr std::size_t kMostTrailColumns = 32;
  std::uint64_t hash =
      parent == nullptr ? 0 : parent->column() * 1021 + std::min(index, kMostTrailColumns);
  for (const char letter : name) {
    hash = hash * 131 + static_cast<unsigned char>(lower_case(letter));
  }
  return hash;
}

void each_token(const RowField& field, const Trail& trail, const Layout& layout,
                const std::function<void(const Trail&, const Printed&)>& visit) {
  if (field.has_parts()) {
    constexpr std::size_t kFoldedPartsVisited = 4096;
    Parts parts(field);
    for (std::size_t index = 0; const RowField* part = parts.next(); ++index) {
      if (field.is_folded && index == kFoldedPartsVisited) {
        break;
      }
      each_token(*part, trail_of(*part, trail, index), layout, visit);
    }
    return;
  }
  const std::string plain = layout.ungrouped(field);
  const char point = field.point(layout.point);
  if (const auto whole = read_whole_printed(plain.empty() ? field.text : plain, point)) {
    visit(trail, *whole);
    return;
  }
  PrintedTokens tokens(field.text, point);
  TokenTrail names(trail);
  for (Printed token = tokens.next(); token.kind != Printed::Kind::kEnd; token = tokens.next()) {
    if (const Trail place = names.follow(token); token.kind != Printed::Kind::kMark) {
      visit(place, token);
    }
  }
}

}  // namespace gdparity::foreign
