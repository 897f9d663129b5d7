#include "inputs/generate.hpp"
#include "verify/case_judge.hpp"
#include "verify/checks.hpp"

namespace gdparity::commands {

std::vector<Status> check_probe(Checker& checker, const Reference& reference, Item& item) {
  const Probe& probe = *reference.subject->probe();
  item.input_names = probe.input_names;
  DumpReader dump(reference.file());
  const std::uint64_t name_seed = inputs::seed_of_name(reference.name);
  std::int64_t number = 0;
  // Where none are generated, the captured calls stand in their place.
  const std::size_t captured = probe.cases == 0 ? probe.captured : 0;
  const auto chosen = static_cast<std::int64_t>(probe.examples.size() - captured);
  std::uint64_t clean = 0;
  const runner::Session::Source next = [&](runner::Query& query) {
    while (const std::optional<std::string_view> line = dump.next_line()) {
      query.seed = inputs::seed_of_case(name_seed, number);
      query.number = ++number;
      try {
        if (runner::set_recorded_call(query, *line)) {
          query.name = reference.name;
          clean += number > chosen ? 1 : 0;
          return true;
        }
        if (item.counts[Status::kExcluded]++ == 0) {
          add_reason(item, "the original raised an error: " + parse_case(*line).error.value());
        }
      } catch (const Error& error) {
        throw damaged_line(dump.place(), error);
      }
    }
    return false;
  };
  if (const auto absence = checker.absence("probes", reference.name)) {
    for (runner::Query query; next(query);) {
      item.shortfall = ++item.counts[absence->first];
    }
    item.failures.whole = absence->first;
    item.reason = absence->second + (item.reason.empty() ? "" : "; " + item.reason);
    return {};
  }

  CaseJudge judge(item, *reference.subject, checker.libraries(dump.header().source),
                  match_status(reference));
  judge.libm_entries = checker.gate.libm;
  judge.rerun = [&](std::int64_t each) {
    return checker.rerun(reference, fmt::format(" --case {}", each));
  };
  judge.explain = [&](std::int64_t each) {
    return checker.explain(reference, fmt::format(" --case {}", each));
  };
  judge.names_failures =
      checker.names_all_failures || find_known(checker.gate, reference.name) != nullptr;
  std::vector<Status> statuses(dump.header().cases + 1, Status::kExcluded);
  runner::call_probe(checker.session, next, [&](runner::Called& called) {
    if (called.query.number % 1024 == 0) {
      checker.progress.add(1024);
    }
    const Status status = judge.add(called);
    if (called.query.number < std::ssize(statuses)) {
      statuses[called.query.number] = status;
    }
    return status == Status::kErrored ? runner::Next::kCountError : runner::Next::kGoOn;
  });
  judge.finish(checker.gate);
  judge.judge_few_cases(
      checker.gate, clean, probe.cases + captured,
      captured > 0 ? "delete its captured calls and capture again" : "narrow its inputs");
  return statuses;
}

}  // namespace gdparity::commands
