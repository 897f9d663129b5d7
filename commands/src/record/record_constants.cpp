#include <algorithm>

#include "base/lists.hpp"
#include "gdparity/protocol/value_json.hpp"
#include "record/recording.hpp"

namespace gdparity::commands {
namespace {

/// What cannot be carried, as cases with an error. Only Godot knows that, so a fork keeps its list.
std::vector<Case> uncarried_constants(const Answer& answer, const Recording& recording) {
  std::vector<Case> cases;
  if (answer.events) {
    for (const Value& entry : *answer.events) {
      const Array& fields = entry.as_array();
      cases.push_back(
          {.in = fields.at(0).as_array(), .error = fields.at(1).as_text() + " cannot be compared"});
    }
  } else if (!recording.inputs_from.empty()) {
    DumpReader earlier(recording.inputs_from);
    while (std::optional<Case> constant = earlier.next()) {
      if (constant->error) {
        cases.push_back(std::move(*constant));
      }
    }
  }
  return cases;
}

}  // namespace

LockEntry record_constants(runner::Session& session, const Recording& recording) {
  const Subject& subject = recording.subject;
  const Answer answer = session.ask(Operation::kConstants, subject.name);
  if (answer.error || !answer.out.is_dictionary() || answer.out.as_dictionary().empty()) {
    throw Refusal(subject, "has no constants" + (answer.error ? ": " + *answer.error : ""),
                  R"(Check its "script".)");
  }
  std::vector<Case> constants = uncarried_constants(answer, recording);
  auto uncarried = list_of<std::string>(constants, constant_name);
  std::ranges::sort(uncarried);
  for (const auto& [name, value] : answer.out.as_dictionary()) {
    Case constant{{name}, value};
    if (!std::ranges::binary_search(uncarried, constant_name(constant))) {
      constants.push_back(std::move(constant));
    }
  }
  // A constant's parts follow it.
  sort_by(constants, [](const Case& constant) {
    return std::pair(to_json(constant.in.at(0)), constant.in.size());
  });
  std::string text = header_line({subject.name, constants.size(), subject.rules, recording.source});
  for (const Case& constant : constants) {
    write_case(text, constant);
  }
  write_file(recording.file, text);
  LockEntry entry{.name = subject.name, .size = constants.size() - uncarried.size()};
  if (!uncarried.empty()) {
    entry.notes.push_back(fmt::format("objects are not compared: {}", separated(uncarried, ", ")));
  }
  return entry;
}

}  // namespace gdparity::commands
