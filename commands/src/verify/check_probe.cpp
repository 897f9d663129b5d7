#include <fmt/core.h>

#include "gdparity/godot/pcg32.hpp"
#include "gdparity/protocol/value_json.hpp"
#include "inputs/generate.hpp"
#include "runner/queries.hpp"
#include "verify/case_judge.hpp"
#include "verify/checks.hpp"
#include "verify/few_cases.hpp"

namespace gdparity::commands {
namespace {

/// Makes a request of a case's line without parsing its values, and spells the answer that would
/// match as the C++ kit does. False for a case on which the original raised an error.
bool prepare(std::string_view line, runner::Query& query) {
  std::string_view out;
  std::string_view args;
  std::int64_t draws = 0;
  JsonCursor cursor(line);
  cursor.each_member([&](std::string_view key) {
    if (key == "seed") {
      query.seed = read_value(cursor).as_int();
    } else if (key == "draws") {
      draws = read_value(cursor).as_int();
    } else if (const std::string_view text = cursor.skip(); key == "in") {
      query.in = text;
    } else if (key == "out") {
      out = text;
    } else if (key == "args") {
      args = text;
    }
  });
  query.expected.clear();
  if (draws != 0) {
    gd::Pcg32 random = gd::Pcg32::seeded(query.seed);
    random.advance(draws);
    write_json_member(query.expected, "rng", random.state);
  }
  if (!args.empty()) {
    query.expected.append(",\"args\":").append(args);
  }
  query.expected.append(",\"out\":").append(out).push_back('}');
  return !out.empty();
}

/// The functions whose fingerprint in the header is not the port's.
std::vector<std::string> differing_libm(Checker& checker, const Probe& probe, const Value& source,
                                        runner::Session& asked) {
  std::vector<std::string> differing;
  const Value recorded = source.get("libm", Dictionary{});
  for (const std::string& function : probe.rests_on) {
    const std::string theirs = recorded.get(function, "").as_text();
    const std::string ours = checker.fingerprints.of(asked, function);
    if (!theirs.empty() && !ours.empty() && theirs != ours) {
      differing.push_back(function);
    }
  }
  return differing;
}

}  // namespace

void check_probe(Checker& checker, const Reference& reference, Item& item) {
  const Probe& probe = *reference.subject->probe();
  item.input_names = probe.input_names;
  DumpReader dump(reference.file());
  const std::uint64_t name_seed = inputs::seed_of_name(reference.name);
  std::int64_t number = 0;
  std::uint64_t clean = 0;
  const runner::Session::Source next = [&](runner::Query& query) {
    while (const std::optional<std::string_view> line = dump.next_line()) {
      query.seed = inputs::seed_of_case(name_seed, number);
      query.number = ++number;
      try {
        if (prepare(*line, query)) {
          query.name = reference.name;
          clean += number > std::ssize(probe.examples) ? 1 : 0;
          return true;
        }
        if (item.counts[Status::kExcluded]++ == 0) {
          item.reason += (item.reason.empty() ? "" : "; ") +
                         ("the original raised an error: " + parse_case(*line).error.value());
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
    return;
  }

  // The session is busy with this probe, so a second port gives the fingerprints.
  CaseJudge judge(item, reference.subject->rules, match_status(reference), [&] {
    return differing_libm(checker, probe, dump.header().source, *checker.session.sibling());
  });
  judge.names_failures =
      checker.names_all_failures || find_known(checker.gate, reference.name) != nullptr;
  checker.session.call_each(next, [&](const runner::Query& query, const runner::Reply& reply) {
    if (query.number % 1024 == 0) {
      checker.progress.add(1024);
    }
    if (reply.is_spelled(query.expected)) {
      judge.add_match();
      return false;
    }
    Array in = std::move(parse_value(query.in).as_array());
    const Case actual = runner::case_from(in, query.seed, reply.answer());
    const Case expected =
        runner::case_from(std::move(in), query.seed, runner::expected_answer(query));
    return judge.add(query.number, expected, actual, [&](Example& example) {
      example.label = fmt::format("case {}", query.number);
      example.rerun = checker.rerun(reference, fmt::format(" --case {}", query.number));
    }) == Status::kErrored;
  });
  judge.finish();
  judge_few_cases(checker.gate, clean, probe.cases, item);
}

}  // namespace gdparity::commands
