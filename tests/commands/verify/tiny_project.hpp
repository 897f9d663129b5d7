#pragma once

#include <algorithm>

#include "compare/verdict.hpp"
#include "formats/run.hpp"
#include "support/sandbox.hpp"

namespace gdparity::test {

/// A copy of tests/tiny/project, with its references.
class TinyProject : public testing::Test {
 protected:
  TinyProject() { box.copy("tests/tiny/project"); }

  /// Runs gdparity with a port that makes these mistakes.
  Outcome tool(const std::string& mistakes, const std::string& arguments) const {
    return box.run("MISTAKE='" + mistakes + "' gdparity " + arguments);
  }

  /// Verifies, and keeps the run for `item`.
  Outcome verify(const std::string& mistakes = {}, const std::string& options = {}) {
    Outcome outcome = tool(mistakes, "verify --out run.json " + options);
    run = compare::read_run(box.path("run.json"));
    return outcome;
  }

  const Item& item(const std::string& name) const {
    return run.items.at(std::ranges::find(run.items, name, &Item::name) - run.items.begin());
  }
  std::uint64_t count(const std::string& name, Status status) const {
    return item(name).counts[status];
  }

  /// The names of all that fails, with spaces between.
  std::string failing() const {
    std::string names;
    for (const Item& each : run.items) {
      names += each.counts.failing() > 0 ? (names.empty() ? "" : " ") + each.name : "";
    }
    return names;
  }

  Sandbox box;
  gdparity::Run run;
};

}  // namespace gdparity::test
