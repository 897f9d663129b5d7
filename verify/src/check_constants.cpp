#include "checks.hpp"
#include "formats/value_text.hpp"
#include "verify/case_judge.hpp"

namespace gdparity {
namespace {

/// Every constant that differs is named, up to a limit that only a table gone wholly wrong meets.
constexpr std::size_t kMostConstantsNamed = 50;

}  // namespace

void check_constants(Bench& bench, const Holding& holding, Item& item) {
  if (const auto absence = bench.absence("constants", holding.name)) {
    return count_whole(holding, absence->first, absence->second, item);
  }
  const Answer answer = bench.session.ask(Operation::kConstants, holding.name);
  if (answer.error || !answer.out.is_dictionary()) {
    return count_whole(holding, Status::kErrored,
                       answer.error.value_or("the port's table is no Dictionary"), item);
  }
  // A multimap, so that a name which the port gives twice is one too many.
  std::multimap<std::string, Value> ported;
  for (const auto& [name, value] : answer.out.as_dictionary()) {
    ported.emplace(name.is_text() ? name.as_text() : describe(name), value);
  }
  Diagnosis diagnosis;
  const auto judge = [&](const std::string& name, const std::optional<Value>& expected,
                         const std::optional<Value>& actual) {
    if (const GateEntry* excluded = find_entry(bench.gate.excluded, holding.name + '.' + name)) {
      ++item.counts[Status::kExcluded];
      item.reason += (item.reason.empty() ? "" : "; ") + name + ": " + excluded->reason;
      return;
    }
    std::vector<Difference> differences;
    Example example{.label = name, .rerun = bench.rerun(holding)};
    if (expected && actual) {
      find_differences(*expected, *actual, holding.subject->rules, "", differences);
      differences.empty()
          ? diagnosis.add_matches(1)
          : diagnosis.add_mismatch({{name}, *expected}, {{name}, *actual}, differences);
    } else {
      differences.push_back({"", expected, actual});
      example.message = expected ? "missing from the port" : "extra in the port";
    }
    ++item.counts[differences.empty() ? match_status(holding) : Status::kFailed];
    if (!differences.empty()) {
      item.failures.parts.push_back({name});
    }
    if (!differences.empty() && item.examples.size() < kMostConstantsNamed) {
      list_differences(std::move(differences), example);
      item.examples.push_back(std::move(example));
    }
  };
  DumpReader dump(holding.file());
  while (const std::optional<Case> constant = dump.next()) {
    const std::string& name = constant->in.at(0).as_text();
    auto found = ported.extract(name);
    judge(name, constant->out, found ? std::optional(found.mapped()) : std::nullopt);
  }
  for (const auto& [name, value] : ported) {
    judge(name, std::nullopt, value);
  }
  item.causes = diagnosis.causes();
  item.shortfall = item.counts.failing();
}

}  // namespace gdparity
