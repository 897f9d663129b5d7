#include <fmt/core.h>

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

/// The next case that has something to compare, which an object among constants has not.
std::optional<Case> next_comparable(const Subject& subject, DumpReader& dump) {
  std::optional<Case> next = dump.next();
  while (subject.table() != nullptr && next && next->error) {
    next = dump.next();
  }
  return next;
}

std::optional<std::string> compare_dumps(const Subject& subject, DumpReader before,
                                         DumpReader now) {
  for (std::size_t number = 1;; ++number) {
    const std::optional<Case> a = next_comparable(subject, before);
    const std::optional<Case> b = next_comparable(subject, now);
    if (!a && !b) {
      return std::nullopt;
    }
    if (!a || !b || a->in != b->in) {
      return fmt::format("entry {} was {}, then {}", number, a ? describe(a->in) : "nothing",
                         b ? describe(b->in) : "nothing");
    }
    // The words of an error change with the engine's version.
    const std::vector<Difference> found = compare::case_differences(*a, *b, subject.rules);
    if (!found.empty() && !(a->error && b->error)) {
      return fmt::format("case {}, {}: {}", number, describe(a->in, 200),
                         difference_text(found.front()));
    }
  }
}

std::optional<std::string> compare_traces(const Subject& subject, const fs::path& before_file,
                                          const fs::path& now_file) {
  TraceReader before(before_file);
  TraceReader now(now_file);
  compare::TickComparer comparer(subject.rules);
  while (before.next() && now.next()) {
    if (const auto example =
            comparer.compare(before.tick(), before.state(), now.tick(), now.state())) {
      return example->label + ": " +
             (example->differences.empty() ? "the events differ"
                                           : difference_text(example->differences.front()));
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<std::string> first_difference(const Subject& subject, const fs::path& before,
                                            const fs::path& now) {
  if (have_same_lines(before, now)) {
    return std::nullopt;
  }
  return subject.vector() != nullptr ? compare_traces(subject, before, now)
                                     : compare_dumps(subject, DumpReader(before), DumpReader(now));
}

}  // namespace gdparity::commands
