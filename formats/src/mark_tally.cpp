#include "formats/mark_tally.hpp"

#include <algorithm>

namespace gdparity::inline formats {
namespace {

/// These keep a run file small.
constexpr std::size_t kLongestSourceLine = 200;
constexpr std::size_t kMostSourceBytes = 1 << 20;

bool has_unreached_place(const CoveredFunction& function) {
  return (function.statements.reach + function.branches.reach)
             .find(static_cast<char>(Standing::kUnreached)) != std::string::npos;
}

/// Returns how many bytes it added.
std::size_t add_source(const fs::path& file, CoveredScript& script) {
  if (std::ranges::none_of(script.under_test, has_unreached_place) || !fs::is_regular_file(file)) {
    return 0;
  }
  const std::string text = read_plain_text(file);
  std::vector<std::string_view> lines{""};
  for (std::string_view rest = text; !rest.empty();) {
    lines.push_back(take_line(rest).substr(0, kLongestSourceLine));
  }
  std::size_t bytes = 0;
  for (CoveredFunction& function : script.under_test) {
    std::uint64_t last = 0;
    for (const CoveredPlaces* places : {&function.statements, &function.branches}) {
      last = places->lines.empty() ? last : std::max(last, std::ranges::max(places->lines));
    }
    if (has_unreached_place(function) && last < lines.size()) {
      for (std::uint64_t line = function.line; line <= last; ++line) {
        bytes += function.source.emplace_back(lines[line]).size();
      }
    }
  }
  return bytes;
}

}  // namespace

MarkTally::MarkTally(FunctionMap map)
    : map_(std::move(map)),
      marks_(map_.empty() ? 0 : map_.back().first + map_.back().count, Standing::kUnreached) {}

void MarkTally::add(const MarkSet& marks, Standing standing) {
  for (const std::uint32_t mark : marks) {
    // An adapter's marks are in no map.
    if (mark < marks_.size()) {
      marks_[mark] = std::max(marks_[mark], standing);
    }
  }
}

CoveredPlaces MarkTally::places(const MappedFunction& function,
                                const std::vector<MappedFunction::Use>& uses) const {
  CoveredPlaces result;
  for (const auto& [line, mark] : uses) {
    result.lines.push_back(line);
    result.reach += static_cast<char>(marks_[function.first + mark]);
  }
  return result;
}

Coverage MarkTally::coverage(const Project& project, const Game& game) const {
  constexpr std::size_t kSchemeSize = sizeof "res://" - 1;
  std::map<std::string, CoveredScript> scripts;
  for (const MappedFunction& function : map_) {
    CoveredScript& script = scripts[function.script];
    ++script.functions;
    const auto first = marks_.begin() + function.first;
    if (std::count(first, first + function.count, Standing::kUnreached) < function.count) {
      script.under_test.push_back({function.name, function.line,
                                   places(function, function.statements),
                                   places(function, function.branches)});
    }
  }
  const fs::path from = fs::absolute(project.folder()).lexically_normal();
  const fs::path folder = game.folder.empty() ? from : fs::absolute(game.folder);
  Coverage coverage;
  std::size_t source_bytes = 0;
  for (auto& [path, script] : scripts) {
    const fs::path file =
        (folder / path.substr(std::min(kSchemeSize, path.size()))).lexically_normal();
    script.file = file.lexically_proximate(from).generic_string();
    if (source_bytes < kMostSourceBytes && is_at_hand(game) && path.ends_with(".gd")) {
      source_bytes += add_source(file, script);
    }
    coverage.scripts.push_back(std::move(script));
  }
  return coverage;
}

}  // namespace gdparity::inline formats
