#include <algorithm>
#include <span>

#include "compare/values.hpp"
#include "formats/path.hpp"
#include "verify/case_judge.hpp"
#include "verify/checks.hpp"

namespace gdparity::commands {
namespace {

/// Every constant that differs is named, up to a limit that only a table gone wholly wrong meets.
constexpr std::size_t kMostConstantsNamed = 50;

/// Takes out what a value holds under these keys, as the recording has done with an object there.
void remove_part(Value& value, std::span<const Value> keys) {
  const Value& key = keys.front();
  if (value.is_dictionary()) {
    Dictionary& entries = value.as_dictionary();
    const auto found = std::ranges::find_if(
        entries, [&](const auto& entry) { return compare::same(entry.first, key); });
    if (found != entries.end() && keys.size() == 1) {
      entries.erase(found);
    } else if (found != entries.end()) {
      remove_part(found->second, keys.subspan(1));
    }
  } else if (value.is_array() && key.is_int() && key.as_int() >= 0 &&
             key.as_int() < std::ssize(value.as_array())) {
    Value& element = value.as_array()[key.as_int()];
    if (keys.size() == 1) {
      element = Value();
    } else {
      remove_part(element, keys.subspan(1));
    }
  }
}

void exclude_constant(const std::string& name, const std::string& reason, Item& item) {
  ++item.counts[Status::kExcluded];
  add_reason(item, name + ": " + reason);
}

/// The constants to compare. What could not be carried is counted, and taken out of both sides.
std::vector<Case> comparable_constants(const fs::path& file,
                                       std::multimap<std::string, Value>& ported, Item& item) {
  std::vector<Case> constants;
  DumpReader dump(file);
  while (std::optional<Case> constant = dump.next()) {
    if (!constant->error) {
      constants.push_back(std::move(*constant));
      continue;
    }
    exclude_constant(constant_name(*constant), *constant->error, item);
    const auto found = ported.find(constant->in.at(0).as_text());
    const std::span<const Value> keys = std::span(constant->in).subspan(1);
    if (found != ported.end() && keys.empty()) {
      ported.erase(found);
    } else if (found != ported.end()) {
      remove_part(found->second, keys);
    }
    // A fork holds the port's own value there.
    if (!keys.empty() && !constants.empty() && constants.back().in.at(0) == constant->in[0]) {
      remove_part(constants.back().out, keys);
    }
  }
  return constants;
}

}  // namespace

void check_constants(Checker& checker, const Reference& reference, Item& item) {
  if (const auto absence = checker.absence("constants", reference.name)) {
    return count_whole(reference, absence->first, absence->second, item);
  }
  const Answer answer = checker.session.ask(Operation::kConstants, reference.name);
  if (answer.error || !answer.out.is_dictionary()) {
    return count_whole(reference, answer.absent ? Status::kNotRun : Status::kErrored,
                       answer.error.value_or("the port's table is no Dictionary"), item);
  }
  // A multimap, so that a name which the port gives twice is one too many.
  std::multimap<std::string, Value> ported;
  for (const auto& [name, value] : answer.out.as_dictionary()) {
    ported.emplace(key_text(name), value);
  }
  compare::Diagnosis diagnosis;
  const auto judge = [&](const std::string& name, const std::optional<Value>& expected,
                         const std::optional<Value>& actual) {
    if (const GateEntry* excluded =
            find_entry(checker.gate.excluded, reference.name + '.' + name)) {
      return exclude_constant(name, excluded->reason, item);
    }
    std::vector<Difference> differences;
    Example example{
        .label = name, .rerun = checker.rerun(reference), .explain = checker.explain(reference)};
    if (expected && actual) {
      compare::find_differences(*expected, *actual, reference.subject->rules, "", differences);
      if (differences.empty()) {
        diagnosis.add_matches(1);
      } else {
        example.cause = diagnosis.add_mismatch({{name}, *expected}, {{name}, *actual}, differences);
      }
    } else {
      differences.push_back({"", expected, actual});
      example.message = expected ? "missing from the port" : "extra in the port";
    }
    ++item.counts[differences.empty() ? match_status(reference) : Status::kFailed];
    if (!differences.empty()) {
      item.failures.parts.push_back({name});
    }
    if (!differences.empty() && item.examples.size() < kMostConstantsNamed) {
      compare::list_differences(std::move(differences), example);
      item.examples.push_back(std::move(example));
    }
  };
  for (const Case& constant : comparable_constants(reference.file(), ported, item)) {
    const std::string& name = constant.in.at(0).as_text();
    auto found = ported.extract(name);
    judge(name, constant.out, found ? std::optional(found.mapped()) : std::nullopt);
  }
  for (const auto& [name, value] : ported) {
    judge(name, std::nullopt, value);
  }
  item.causes = diagnosis.causes();
  compare::put_under_causes(item.causes, item.examples);
  item.shortfall = item.counts.failing();
}

}  // namespace gdparity::commands
