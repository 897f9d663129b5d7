#include "formats/value_text.hpp"
#include "wording.hpp"

namespace gdparity::reports {
namespace {

constexpr std::string_view kRoleNames[] = {"written", "from",    "using",
                                           "chosen",  "decided", "not run"};
constexpr std::size_t kSourceLimit = 160;
constexpr std::size_t kDrawsAround = 6;
constexpr std::size_t kDrawsShown = 40;

std::string place_and_function(const SourceLine& line) {
  return printable(line.place.text() + (line.function.empty() ? "" : " in " + line.function),
                   kNameLimit);
}

std::string origin_text(const ValueOrigin& origin) {
  std::vector<Cells> lines;
  if (!origin.remark.empty()) {
    lines.push_back({printable(origin.remark, kProseLimit)});
  }
  for (const ValueOrigin::Step& step : origin.steps) {
    lines.push_back({std::string(kRoleNames[static_cast<int>(step.role)]),
                     place_and_function(step.line) +
                         (step.value.empty() ? "" : ": " + printable(step.value, kSourceLimit))});
    lines.push_back({"", "  " + printable(step.line.text, kSourceLimit)});
  }
  for (const SourceLine& caller : origin.callers) {
    lines.push_back({&caller == origin.callers.data() ? "called" : "", place_and_function(caller)});
  }
  return fmt::format("\n{}, in the original\n{}",
                     printable(separated(origin.paths, ", "), kProseLimit),
                     indented(columns(lines)));
}

std::string drawn_number(const Value& number) {
  return describe(number.is_float() && fits_float32(number) ? Value(number.as_float32()) : number);
}

void add_draw_cells(const std::vector<Draw>& draws, std::size_t index, Cells& cells) {
  if (index >= draws.size()) {
    append(cells, {"(none)", ""});
    return;
  }
  const Draw& draw = draws[index];
  const std::string bounds = separated(draw.bounds, ", ", drawn_number);
  const bool is_of_array = !draw.call.starts_with("randi") && !draw.call.starts_with("randf");
  const std::string result = draw.result.is_null() ? "" : " = " + drawn_number(draw.result);
  cells.push_back(printable(
      fmt::format("{}({}{}){}", draw.call, bounds, is_of_array ? " elements" : "", result),
      kSourceLimit));
  cells.push_back(printable(draw.line.place.text(), kNameLimit));
}

std::string draws_text(const Explanation& explanation) {
  std::vector<std::pair<std::string, const std::vector<Draw>*>> sides;
  std::size_t count = 0;
  Cells header{""};
  for (const auto* draws : {&explanation.original_draws, &explanation.port_draws}) {
    if (draws->has_value()) {
      sides.emplace_back(draws == &explanation.port_draws ? "port" : "original", &**draws);
      count = std::max(count, (*draws)->size());
      append(header,
             {fmt::format("{}: {}", sides.back().first, counted((*draws)->size(), "call")), ""});
    }
  }
  if (count == 0) {
    return {};
  }
  const std::optional<std::size_t> marked = explanation.first_differing_draw;
  const std::size_t first = marked ? *marked - std::min(*marked, kDrawsAround) : 0;
  const std::size_t end = std::min(count, marked              ? *marked + kDrawsAround + 1
                                          : sides.size() == 2 ? kDrawsAround
                                                              : kDrawsShown);
  header.pop_back();
  std::vector<Cells> lines{header};
  std::vector<Cells> sources;
  for (std::size_t index = first; index < end; ++index) {
    lines.push_back({fmt::format("{} {}", index == marked ? '>' : ' ', index + 1)});
    for (const auto& [side, draws] : sides) {
      add_draw_cells(*draws, index, lines.back());
      if (index == marked && index < draws->size()) {
        sources.push_back({side, place_and_function((*draws)[index].line)});
        if (!(*draws)[index].line.text.empty()) {
          sources.push_back({"", "  " + printable((*draws)[index].line.text, kSourceLimit)});
        }
      }
    }
  }
  if (end < count) {
    lines.push_back({and_more(count - end, "more call")});
  }
  return fmt::format("\ndraws{}\n{}",
                     sides.size() == 2 && !marked ? ", the same on both sides" : "",
                     indented(columns(lines))) +
         (marked ? fmt::format("\ndraw {} is the first that differs\n{}", *marked + 1,
                               indented(columns(sources)))
                 : "");
}

}  // namespace

std::string explanation_text(const Explanation& explanation) {
  std::string text = printable(explanation.name, kNameLimit) + ": ";
  text += explanation.example ? example_text(*explanation.example, explanation.input_names)
                              : "the port matches, so there is nothing to explain.\n";
  text += separated(explanation.origins, "", origin_text);
  text += draws_text(explanation);
  for (const std::string& note : explanation.notes) {
    text += fmt::format("\nnote: {}\n", printable(note, kProseLimit));
  }
  return text;
}

}  // namespace gdparity::reports
