#include "wording.hpp"

#include <algorithm>

#include "formats/path.hpp"
#include "formats/value_text.hpp"

namespace gdparity::reports {
namespace {

constexpr std::size_t kValueLimit = 160;
constexpr std::size_t kListed = 8;
constexpr std::size_t kCausesShown = 3;
constexpr std::size_t kMessageLines = 12;

std::string shown(const Value& value) { return printable(describe(value, kValueLimit)); }

void add_lines(std::vector<Cells>& lines, std::string label,
               const std::vector<std::string>& texts) {
  for (const std::string& text : texts) {
    lines.push_back({std::exchange(label, {}), text});
  }
}

void add_message(std::vector<Cells>& lines, const std::string& label, std::string_view message) {
  add_lines(lines, label, printable_lines(message, kMessageLines));
}

/// The first few elements as text, then a count of the rest.
std::vector<std::string> listed(const auto& elements, const auto& text_of) {
  std::vector<std::string> texts = list_of<std::string>(first_few(elements, kListed), text_of);
  if (elements.size() > kListed) {
    texts.push_back(and_more(elements.size() - kListed, "") + " more");
  }
  return texts;
}

/// Beside a float64, a float32's shortest decimals would look equal to it or further off than it
/// is.
std::string spelled(const std::optional<Value>& value, const std::optional<Value>& other) {
  if (!value) {
    return "(absent)";
  }
  const bool widen = value->is_float() && other && other->kind() == Value::Kind::kFloat64;
  return describe(widen ? Value(value->as_float()) : *value);
}

/// Both sides, cut so that the first place where they differ is in view.
std::array<std::string, 2> both_sides(const Difference& difference) {
  std::array sides{spelled(difference.expected, difference.actual),
                   spelled(difference.actual, difference.expected)};
  std::size_t start = std::ranges::mismatch(sides[0], sides[1]).in1 - sides[0].begin();
  const bool fits = std::max(sides[0].size(), sides[1].size()) <= kValueLimit;
  start = fits || start < kValueLimit / 2 ? 0 : start - kValueLimit / 4;
  while (start > 0 && (sides[0][start] & 0xC0) == 0x80) {
    --start;
  }
  for (std::string& side : sides) {
    side = (start > 0 ? "..." : "") + printable(std::string_view(side).substr(start), kValueLimit);
  }
  return sides;
}

Cells side_line(const char* label, const std::string& text, const std::optional<Value>& value) {
  const std::string bits = value ? describe_bits(*value) : "";
  return bits.empty() ? Cells{label, text} : Cells{label, text, bits};
}

std::string inputs_text(const Array& inputs, const std::vector<std::string>& names) {
  std::vector<std::string> texts;
  for (const Value& input : inputs) {
    const std::size_t index = texts.size();
    const std::string name = index < names.size() ? printable(names[index], kNameLimit) : "";
    const std::string bits = input.is_float() ? " (" + describe_bits(input) + ")" : "";
    texts.push_back(fmt::format("{}{}{}{}", name, name.empty() ? "" : " = ", shown(input), bits));
  }
  return texts.empty() ? "none" : printable(separated(texts, ", "), kProseLimit);
}

void add_divergence(std::vector<Cells>& lines, const Divergence& divergence) {
  add_lines(lines, "missing event", listed(divergence.missing_events, shown));
  add_lines(lines, "extra event", listed(divergence.extra_events, shown));
  if (const std::int64_t apart = divergence.draws_apart; apart != 0) {
    const auto draws = static_cast<std::uint64_t>(apart);
    lines.push_back({"generator", fmt::format("the port has made {} than the original",
                                              apart > 0 ? counted(draws, "more draw")
                                                        : counted(0 - draws, "fewer draw"))});
  }
  add_lines(lines, "commands", listed(divergence.commands_before, [](const auto& before) {
              return fmt::format("tick {}: {}", before.tick, shown(before.commands));
            }));
}

std::string heading(const Example& example) {
  std::vector<std::string> parts;
  const std::string tick =
      example.divergence ? fmt::format("tick {}", example.divergence->tick) : "";
  if (!example.label.empty() && example.label != tick) {
    parts.push_back(printable(example.label, kNameLimit));
  }
  if (example.divergence) {
    parts.push_back(fmt::format("first bad {}", tick));
  }
  if (example.status != Status::kFailed) {
    parts.emplace_back(name_of(example.status));
  }
  return separated(parts, ": ");
}

std::vector<Cells> difference_lines(const std::vector<Difference>& differences,
                                    std::uint64_t unlisted = 0) {
  std::vector<Cells> lines;
  const std::size_t count = std::min(differences.size(), kListed);
  for (std::size_t index = 0; index < count; ++index) {
    const auto& [path, expected, actual] = differences[index];
    if (!path.empty() || index > 0) {
      lines.push_back({"at", path.empty() ? "(result)" : printable(path, kNameLimit)});
    }
    const auto sides = both_sides(differences[index]);
    lines.push_back(side_line("expected", sides[0], expected));
    lines.push_back(side_line("actual", sides[1], actual));
    if (const auto apart = expected && actual ? ulp_distance(*expected, *actual) : std::nullopt) {
      lines.back().push_back(counted(*apart) + " ULP apart");
    }
  }
  if (const std::uint64_t more = unlisted + differences.size() - count; more > 0) {
    lines.push_back({"", and_more(more, "more difference")});
  }
  return lines;
}

Passage cause_passage(const Cause& cause, std::string_view title) {
  std::vector<Cells> lines;
  add_message(lines, "evidence", cause.evidence);
  if (cause.cure_cpp == cause.cure_csharp) {
    add_message(lines, "cure", cause.cure_cpp);
  } else {
    add_message(lines, "in C++", cause.cure_cpp);
    add_message(lines, "in C#", cause.cure_csharp);
  }
  return {fmt::format("{}: {}", title, printable(cause.id, kNameLimit)), std::move(lines)};
}

}  // namespace

Passage example_passage(const Example& example, const std::vector<std::string>& input_names) {
  std::vector<Cells> lines;
  if (example.inputs) {
    lines.push_back({"inputs", inputs_text(*example.inputs, input_names)});
  }
  add_lines(lines, "before", listed(example.state, [](const auto& object) {
              return printable(path_step(object.first) + " = " + describe(object.second),
                               kProseLimit);
            }));
  if (example.seed) {
    lines.push_back({"seed", std::to_string(*example.seed)});
  }
  append(lines, difference_lines(example.differences, example.more_differences));
  if (example.divergence) {
    add_divergence(lines, *example.divergence);
  }
  add_message(lines, example.status == Status::kErrored ? "error" : "note", example.message);
  if (!example.rerun.empty()) {
    // A command that was cut short is of no use, so only an absurd one is.
    lines.push_back({"rerun", printable(example.rerun, 8 * kProseLimit)});
  }
  if (!example.explain.empty()) {
    lines.push_back({"explain", printable(example.explain, 8 * kProseLimit)});
  }
  return {heading(example), std::move(lines), &example};
}

Passage clues_passage(const std::vector<std::string>& clues) {
  Passage passage{.heading = clues.empty() ? "" : "where to look"};
  add_lines(passage.lines, "",
            listed(clues, [](auto& clue) { return printable(clue, kProseLimit); }));
  return passage;
}

std::vector<Passage> evidence_of(const Item& item, bool with_causes) {
  std::vector<Passage> passages;
  if (!item.examples.empty()) {
    passages.push_back(example_passage(item.examples.front(), item.input_names));
  }
  const Cause* leading = leading_cause(item);
  if (leading != nullptr && with_causes) {
    passages.push_back(cause_passage(*leading, "likely cause"));
  }
  if (!item.clues.empty()) {
    passages.push_back(clues_passage(item.clues));
  }
  for (const Cause& cause : first_few(item.causes, with_causes ? kCausesShown : 0)) {
    if (&cause == leading) {
      continue;
    }
    passages.push_back(cause_passage(cause, "another likely cause"));
    if (const Example* example = example_of(item, cause)) {
      passages.emplace_back(example_passage(*example, item.input_names)).is_nested = true;
    }
  }
  return passages;
}

std::string passage_text(const Passage& passage) {
  const std::string text =
      passage.heading + (passage.heading.empty() ? "" : "\n") + indented(columns(passage.lines));
  return passage.is_nested ? indented(text) : text;
}

std::string example_text(const Example& example, const std::vector<std::string>& input_names) {
  return passage_text(example_passage(example, input_names));
}

std::string cause_text(const Cause& cause) {
  return passage_text(cause_passage(cause, "likely cause"));
}

std::string finding_title(const Finding& finding) {
  return printable(std::string(kFindingLevelNames[static_cast<int>(finding.level)]) + ": " +
                       finding.check + (finding.side.empty() ? "" : ", " + finding.side) +
                       (finding.subject.empty() ? "" : ": " + finding.subject),
                   2 * kNameLimit);
}

std::vector<Cells> finding_lines(const Finding& finding) {
  std::vector<Cells> lines;
  add_message(lines, "evidence", finding.evidence);
  append(lines, difference_lines(finding.differences));
  add_message(lines, "cure", finding.cure);
  return lines;
}

std::string finding_text(const Finding& finding) { return columns(finding_lines(finding)); }

}  // namespace gdparity::reports
