#include "formats/captured.hpp"
#include "formats/value_text.hpp"
#include "show/listing.hpp"

namespace gdparity::reports {
namespace {

std::string arguments_text(const Array& arguments) {
  const auto shown = [](const Value& argument) { return describe(argument, kProseLimit); };
  return '(' + separated(arguments, ", ", shown) + ')';
}

std::string inputs_text(const Array& in, const Dictionary& state) {
  return arguments_text(in) + (state.empty() ? "" : " with " + describe(state, kProseLimit));
}

std::string case_text(const Case& item) {
  std::string text = inputs_text(item.in, item.state) + " -> " +
                     (item.error ? "error: " + *item.error : describe(item.out, kProseLimit));
  if (item.out.is_float()) {
    text += "  " + describe_bits(item.out);
  }
  if (item.seed) {
    text += fmt::format("; {} from seed {}", counted(item.draws, "draw"), *item.seed);
  }
  if (item.args) {
    text += "; arguments afterwards " + arguments_text(*item.args);
  }
  if (!item.changes.empty()) {
    text += "; changes " + describe(item.changes, kProseLimit);
  }
  if (!item.signals.empty()) {
    text += "; emits " + describe(item.signals, kProseLimit);
  }
  return text;
}

}  // namespace

void show_dump(const fs::path& file, Listing& out) {
  DumpReader reader(file);
  const DumpHeader& header = reader.header();
  out.line(fmt::format("dump of {}: {}; {}{}{}", header.probe, counted(header.cases, "case"),
                       source_text(header.source),
                       header.rules.numbers_by_value ? "; numbers compare by value" : "",
                       header.rules.ignore_order ? "; the order of keys does not count" : ""));
  const std::size_t width = std::to_string(header.cases).size();
  for (std::size_t number = 1; const std::optional<Case> item = reader.next(); ++number) {
    if (out.admits()) {
      out.line(fmt::format("  {:>{}}  {}", number, width, case_text(*item)));
    }
  }
  out.end_list("case");
}

void show_captured(const fs::path& file, Listing& out) {
  const Captured captured = read_captured(file);
  out.line(
      fmt::format("{} of {}", counted(captured.cases.size(), "captured call"), captured.probe));
  for (const ChosenCase& call : captured.cases) {
    if (out.admits()) {
      out.line("  " + inputs_text(call.in, call.state) +
               (call.seed ? fmt::format("; seed {}", *call.seed) : ""));
    }
  }
  out.end_list("call");
}

}  // namespace gdparity::reports
