#pragma once

#include "compare/verdict.hpp"
#include "formats/run.hpp"
#include "support/sandbox.hpp"

namespace gdparity::test {

inline std::string port_with(const std::string& mistake) {
  return "--port 'steps set=ARENA_MISTAKE=" + mistake + " run=planted-arena' ";
}

/// A copy of the example and its references, laid out as in the checkout.
class ArenaSandbox : public Sandbox {
 public:
  ArenaSandbox() {
    copy("examples/arena", "examples/arena");
    copy("vectors/arena", "vectors/arena");
  }

  Outcome gdparity(const std::string& arguments) const {
    return run("gdparity " + arguments + " --project examples/arena/gdparity.json");
  }

  Run verify(const std::string& arguments, int exit) const {
    EXPECT_THAT(gdparity("verify --out run.json " + arguments), Exits(exit, ""));
    return compare::read_run(path("run.json"));
  }
};

}  // namespace gdparity::test
