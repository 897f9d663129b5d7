#include "failure_groups.hpp"

#include "base/lists.hpp"
#include "formats/path.hpp"
#include "gdparity/protocol/value_json.hpp"

namespace gdparity::reports {
namespace {

std::string_view title_of(const Item& item) {
  if (const Cause* cause = leading_cause(item)) {
    return cause->id;
  }
  if (item.counts[Status::kFailed] > 0) {
    return item.unit == Unit::kChecks ? "see the findings" : "unexplained";
  }
  return name_of(item.counts[Status::kErrored] > 0 ? Status::kErrored : Status::kNotRun);
}

/// A formula's case is easier to follow than a scenario; then short inputs, or an early tick.
std::pair<int, std::int64_t> example_size(const Item& item) {
  if (item.examples.empty()) {
    return {2, 0};
  }
  const Example& example = item.examples.front();
  if (example.divergence) {
    return {1, example.divergence->tick};
  }
  std::string inputs;
  if (example.inputs) {
    write_json(inputs, *example.inputs);
    inputs += example.state.empty() ? "" : to_json(example.state);
  }
  return {0, std::ssize(inputs)};
}

/// An index, a key such as "p2", or a vector's component.
bool is_one_of_many(std::string_view step) {
  return std::ranges::any_of(step, is_digit) || (step.size() == 1 && step >= "w" && step <= "z");
}

/// The steps that tell faults apart. Those within a plain result tell nothing.
std::vector<std::string> fault_steps(std::string_view path) {
  std::vector<std::string> steps = steps_of(path);
  if (std::ranges::all_of(steps, is_one_of_many)) {
    return {};
  }
  std::ranges::replace_if(steps, is_one_of_many, "*");
  return steps;
}

/// With `*` for each index, and for each other step that the items do not share.
std::string shared_path(const std::vector<const Item*>& items) {
  std::vector<std::string> shared = steps_of(first_path(*items.front()));
  for (const Item* item : items) {
    std::ranges::transform(shared, steps_of(first_path(*item)), shared.begin(),
                           [](const std::string& one, const std::string& other) {
                             return one != other || parse_integer<std::int64_t>(one) ? "*" : one;
                           });
  }
  return separated(shared, ".");
}

}  // namespace

const Cause* leading_cause(const Item& item) {
  if (item.causes.empty() || item.examples.empty()) {
    return item.causes.empty() ? nullptr : &item.causes.front();
  }
  const Example& first = item.examples.front();
  if (const auto shown = std::ranges::find(item.causes, first.cause, &Cause::id);
      shown != item.causes.end()) {
    return &*shown;
  }
  // Some causes show only across cases. One that explains only what was set aside is not that.
  const Example* own = example_of(item, item.causes.front());
  return own == nullptr || own->status == first.status ? &item.causes.front() : nullptr;
}

const Example* example_of(const Item& item, const Cause& cause) {
  return find_first(item.examples, [&](const Example& each) { return each.cause == cause.id; });
}

std::string_view first_path(const Item& item) {
  if (item.examples.empty() || item.unit == Unit::kConstants) {
    return {};
  }
  const Example& example = item.examples.front();
  if (!example.differences.empty()) {
    return example.differences.front().path;
  }
  return example.divergence && example.status == Status::kFailed ? "(events)" : "";
}

std::vector<FailureGroup> group_failures(const Run& run) {
  using Fault = std::pair<std::string_view, std::vector<std::string>>;
  std::map<Fault, std::multimap<std::pair<int, std::int64_t>, const Item*>> by_fault;
  for (const Item& item : run.items) {
    if (fails(item)) {
      by_fault[{title_of(item), fault_steps(first_path(item))}].emplace(example_size(item), &item);
    }
  }
  std::vector<FailureGroup> groups;
  groups.reserve(by_fault.size());
  for (const auto& [fault, sized] : by_fault) {
    auto items = list_of<const Item*>(sized, [](auto& one) { return one.second; });
    groups.push_back(
        {fault.first, fault.second.empty() ? "" : shared_path(items), std::move(items)});
  }
  sort_by(
      groups, [](const FailureGroup& group) { return group.items.size(); }, std::greater());
  // A cause is easiest to see in a formula's case.
  std::map<std::string_view, const FailureGroup*> leaders;
  const auto is_plain = [](const FailureGroup& group) {
    const Item& item = *group.items.front();
    return item.unit == Unit::kCases && leading_cause(item) != nullptr;
  };
  for (const FailureGroup& group : groups) {
    const FailureGroup*& leader = leaders[group.title];
    leader = leader == nullptr || (is_plain(group) && !is_plain(*leader)) ? &group : leader;
  }
  for (FailureGroup& group : groups) {
    group.is_further = leaders[group.title] != &group;
  }
  // What is not written yet is the least news.
  sort_by(groups, [](const FailureGroup& group) {
    return std::pair(group.title == name_of(Status::kNotRun), group.is_further);
  });
  return groups;
}

}  // namespace gdparity::reports
