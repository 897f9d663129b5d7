#pragma once

#include <algorithm>

#include "compare/verdict.hpp"
#include "formats/run.hpp"
#include "support/sandbox.hpp"

namespace gdparity::test {

/// A copy of the tiny game, whose port is right unless a flaw is named.
class MineSandbox : public Sandbox {
 public:
  MineSandbox() { copy("tests/commands/fuzz/mine"); }

  Outcome gdparity(const std::string& arguments, const std::string& flaw = "") const {
    return run("FLAW=" + flaw + " gdparity " + arguments);
  }

  /// Runs a subcommand that must exit with this code, and reads its run file.
  gdparity::Run result(const std::string& arguments, const std::string& flaw, int exit) const {
    EXPECT_THAT(gdparity(arguments + " --out run.json", flaw), Exits(exit, ""));
    return compare::read_run(path("run.json"));
  }
};

inline Item item_of(const Run& run, const std::string& name) {
  return run.items.at(std::ranges::find(run.items, name, &Item::name) - run.items.begin());
}

}  // namespace gdparity::test
