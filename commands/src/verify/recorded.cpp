#include "verify/recorded.hpp"

#include <utility>

#include "gdparity/protocol/value_json.hpp"
#include "inputs/generate.hpp"

namespace gdparity::commands {

runner::Session::Source recorded_calls(DumpReader& dump, const std::string& probe,
                                       std::int64_t first, std::int64_t last) {
  return [&dump, probe, first, last, name_seed = inputs::seed_of_name(probe),
          number = std::int64_t{0}](runner::Query& query) mutable {
    while (number < last) {
      const std::string_view line = dump.next_line().value();
      query = {.name = probe, .seed = inputs::seed_of_case(name_seed, number)};
      query.number = ++number;
      if (number >= first && runner::set_recorded_call(query, line)) {
        return true;
      }
      if (number == last) {
        throw Error(fmt::format("case {} is excluded: the original raised {}", number,
                                parse_case(line).error.value()));
      }
    }
    return false;
  };
}

runner::Session::Source recorded_ticks(TraceReader& trace, std::int64_t tick, bool restores) {
  return [&trace, tick, restores, recorded = runner::trace_queries(trace, true),
          number = std::int64_t{-1}, is_restored = false](runner::Query& query) mutable {
    if (restores && number >= 0 && !std::exchange(is_restored, true)) {
      while (number < tick - 1 && trace.next()) {
        ++number;
      }
      query = {.operation = Operation::kRestore,
               .in = to_json(Array{trace.state(), trace.tick().rng.value_or(0)})};
      return true;
    }
    const bool has_next = number < tick && recorded(query);
    number += has_next ? 1 : 0;
    if (restores && number == 0) {
      query.expected.clear();
    }
    return has_next;
  };
}

}  // namespace gdparity::commands
