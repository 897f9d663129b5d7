#include "base/shell.hpp"
#include "tiny_project.hpp"

// What differs on Windows, tested on every system.
namespace gdparity::test {
namespace {

using AnySystem = TinyProject;

TEST_F(AnySystem, PrintedCommandsWorkWhenPasted) {
  box.write_program("bin/my port", {"set=MISTAKE=negative-zero", "run=tiny-port"});
  const std::string port = shell_quoted("./bin/my port");
  const Outcome verified = box.paste("gdparity verify --out run.json --port " + shell_quoted(port));
  ASSERT_THAT(verified, Exits(1, "signed-zero"));
  run = compare::read_run(box.path("run.json"));
  const Outcome rerun = box.paste(item("math.square").examples.at(0).rerun);
  ASSERT_THAT(rerun, Exits(1, "8000000000000000"));

  // This one gives the kit a path in the sandbox's scripts.
  box.write_program("bin/my port", {"run=tiny-port"});
  const std::string line = lines_with(rerun.out, "To debug it");
  const Outcome debugged = box.paste(std::string(trimmed(line.substr(line.find(':') + 1))));
  EXPECT_THAT(debugged, Exits(0, "f64:0000000000000000\"}\nend\n"));
}

TEST_F(AnySystem, ThePortIsFoundAndToldApartWithoutItsExe) {
  box.write_program("port/build/driver", {"run=tiny-port"});
  box.replace("gdparity.json", "tiny-port", "port/build/driver");
  ASSERT_THAT(verify(), Exits(0, "PASS"));
  const std::string digest = run.provenance.port_digest;
  const fs::path program = find_program(box.path("port/build/driver").string()).value();
  fs::resize_file(program, fs::file_size(program) + 1);
  ASSERT_THAT(verify(), Exits(0, "PASS"));
  EXPECT_NE(run.provenance.port_digest, digest);
  fs::remove(program);
  EXPECT_THAT(tool("", "verify"), Exits(2, "Build it"));
}

TEST_F(AnySystem, TheTemporaryFolderMayBeInAnyScript) {
  fs::create_directory(box.path("временно"));
  const Outcome outcome = box.run(
      fmt::format(R"(TMPDIR="{0}" TMP="{0}" gdparity verify)", box.path("временно").string()));
  EXPECT_THAT(outcome, Exits(0, "PASS"));
  EXPECT_EQ(outcome.out.find_first_of("\r\x1b"), std::string::npos);
}

TEST_F(AnySystem, GodotIsFoundByTheNameOfItsDownloadAndNotStartedThroughItsConsole) {
  const std::string engine =
      kIsWindows ? "Godot_v4.1-stable_win64" : "Godot_v4.1-stable_linux.x86_64";
  box.write_program("tools/" + engine, {"print=4.1.stable.official", "exit=0"});
  if (kIsWindows) {
    box.write_program("tools/" + engine + "_console", {"exit=1"});
  }
  EXPECT_THAT(box.run(fmt::format(R"(GODOT= PATH="{}" "{}" record)", box.path("tools").string(),
                                  (build_folder() / "gdparity").string())),
              Exits(2, "this is Godot 4.1.stable"));
}

}  // namespace
}  // namespace gdparity::test
