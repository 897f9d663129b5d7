#include "commands/check_driver.hpp"

#include "check_driver/driver_rules.hpp"

namespace gdparity::commands {

void check_driver(const runner::Port& port, const Project& project,
                  const std::function<void(const RuleResult&)>& report) {
  using Outcome = RuleResult::Outcome;
  const std::string greeting = "answers hello with its protocol and its names";
  const std::unique_ptr<runner::Session> session = port.session();
  const std::optional<runner::Failure> failure = runner::start_port(*session, port);
  report({greeting, failure ? Outcome::kBroken : Outcome::kKept, failure ? failure->text() : ""});
  session->stop();
  const Examination examination{port, project, *session};
  for (const DriverRule& rule : driver_rules()) {
    RuleResult result{rule.text};
    try {
      result.detail = failure ? "hello comes first" : rule.check(examination);
      result.outcome = result.detail.empty() ? Outcome::kKept : Outcome::kUntested;
    } catch (const Error& error) {
      result = {rule.text, Outcome::kBroken, error.what()};
    }
    report(result);
  }
}

}  // namespace gdparity::commands
