#include "compare/files.hpp"
#include "compare/ticks.hpp"
#include "formats/value_text.hpp"
#include "record/recording.hpp"

namespace gdparity::commands {
namespace {

bool have_same_lines(const fs::path& before, const fs::path& now) {
  LineReader a(before);
  LineReader b(now);
  a.next_filled();
  b.next_filled();
  for (auto line = a.next_filled(); line == b.next_filled(); line = a.next_filled()) {
    if (!line) {
      return true;
    }
  }
  return false;
}

std::string difference_text(const Difference& difference) {
  const auto side = [](const std::optional<Value>& value) {
    return value ? describe(*value, 200) : "nothing";
  };
  return fmt::format("{} was {}, then {}", difference.path.empty() ? "the result" : difference.path,
                     side(difference.expected), side(difference.actual));
}

std::optional<std::string> first_in_dumps(const Subject& subject, const fs::path& before,
                                          const fs::path& now) {
  using Errors = compare::CompareOptions::Errors;
  const compare::Leniency leniency(
      {.errors = subject.table() != nullptr ? Errors::kNothing : Errors::kPresence,
       .ignore_fields = subject.rules.ignore_fields});
  FileComparison result = compare::compare_dumps(InputFile(before), InputFile(now), leniency);
  // A port may have fields of its own, but the original may not gain any.
  const bool is_reversed = result.examples.empty() && DumpReader(now).header().has_objects;
  if (is_reversed) {
    result = compare::compare_dumps(InputFile(now), InputFile(before), leniency);
  }
  if (result.examples.empty()) {
    return std::nullopt;
  }
  const Example& first = result.examples.front();
  const Value inputs = first.inputs.value_or(Array{});
  std::vector<Difference> found = first.differences;
  if (found.empty()) {
    found.push_back(result.counts.missing > 0 ? Difference{"(inputs)", inputs}
                                              : Difference{"(inputs)", std::nullopt, inputs});
  }
  if (is_reversed) {
    std::swap(found[0].expected, found[0].actual);
  }
  if (found[0].path == "(inputs)") {
    found[0].path = fmt::format("entry {}", result.first_case);
    return difference_text(found[0]);
  }
  return fmt::format("case {}, {}: {}", result.first_case, describe(inputs, 200),
                     difference_text(found[0]));
}

}  // namespace

std::optional<Example> first_bad_tick(const Subject& subject, const fs::path& before_file,
                                      const fs::path& now_file) {
  TraceReader before(before_file);
  TraceReader now(now_file);
  compare::TickComparer comparer(subject.rules);
  std::optional<Example> example;
  compare::walk_traces(before, now, [&](std::int64_t /*tick*/, bool was_there, bool is_there) {
    if (was_there && is_there) {
      example = comparer.compare(before.tick(), before.state(), now.tick(), now.state());
    }
    return was_there && is_there && !example;
  });
  return example;
}

std::optional<std::string> first_difference(const Subject& subject, const fs::path& before,
                                            const fs::path& now) {
  if (have_same_lines(before, now)) {
    return std::nullopt;
  }
  if (subject.scenario() == nullptr) {
    return first_in_dumps(subject, before, now);
  }
  const std::optional<Example> example = first_bad_tick(subject, before, now);
  if (!example) {
    return std::nullopt;
  }
  return example->label + ": " +
         (example->differences.empty() ? "the events differ"
                                       : difference_text(example->differences.front()));
}

}  // namespace gdparity::commands
