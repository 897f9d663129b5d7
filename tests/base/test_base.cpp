#include <fstream>

#include "base/file_lock.hpp"
#include "base/process.hpp"
#include "base/sha256.hpp"
#include "base/shell.hpp"
#include "support/sandbox.hpp"

namespace gdparity::test {
namespace {

std::string steps() { return (build_folder() / "steps").string(); }

/// Another type, so that it never runs on the processor's own instructions.
struct PlainSha256 : gd::detail::Sha256 {};

TEST(Sha256, IsThatOfSha256sumHoweverTheBytesAreCut) {
  const Sandbox box;
  // As sha256sum printed them.
  const std::map<std::size_t, std::string> digests = {
      {0, "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855"},
      {55, "b1898042b65b7bc9f70e1caa7892c5f120da9950480bed787b2106bfdaf98877"},
      {56, "de307e6fc80464bb683e23bf27c036a37a6a5b0eec8d1793ba76e86353d78213"},
      {64, "09d9d5ac1c29d641821474efaa590e134eb3ed37fa6cd1977b80c4aeed8587d5"},
      {119, "2f406df9db012d241b6d3db52944f6f116746b44343effff78c0d8b647471538"},
      {200'001, "e9cdf550166a0ca7ad6ed8bf747135a3f423bc1e55ad60fa4345f331f0896a9c"}};
  for (const auto& [size, expected] : digests) {
    std::string bytes;
    for (std::size_t index = 0; index < size; ++index) {
      bytes += static_cast<char>(index * index / 7);
    }
    box.write("bytes", bytes);
    EXPECT_EQ(sha256(bytes), expected);
    EXPECT_EQ(sha256_of_file(box.path("bytes")), expected);
    EXPECT_EQ(gd::sha256_text<PlainSha256>(bytes), expected);
    gd::Sha256Context pieces;
    for (std::size_t at = 0, length = 1; at < size; at += length++) {
      pieces.update(bytes.substr(at, length));
    }
    EXPECT_EQ(gd::hex_encode(pieces.finish()), expected);
  }
}

TEST(Process, GivesTheEndOfAFloodOfOutputAndTheExitCode) {
  Process process({{steps(), "count=300000", "repeat-input", "exit=3"}});
  process.write_line("last words");
  process.close_input();
  EXPECT_EQ(process.wait(Seconds(60)), 3);
  EXPECT_THAT(process.output(), testing::EndsWith("300000\nlast words\n"));
}

TEST(Process, TakesItsChildrenAlong) {
  const Sandbox box;
  {
    Process process(shell_launch(shell_quoted(steps()) + " leave=child sleep=600", box.path()));
    while (!fs::exists(box.path("ready"))) {
      ASSERT_EQ(process.wait(Seconds(0.01)), std::nullopt) << process.output();
    }
    EXPECT_EQ(FileLock::try_to_take(box.path("child")), nullptr);
  }
  EXPECT_TRUE(box.child_has_ended());
}

TEST(Process, GetsEachArgumentAsItIsDirectlyAndThroughTheShell) {
  const Sandbox box;
  box.write_program("a (b) & ç/ツール", {"print-rest"});
  for (const std::string word : {"", "a b", "it's", R"(say "a b" & go)", R"(C:\my dir\)", R"(a\"b)",
                                 "50% $HOME", "a^b|c>d!e!", "x=1,y;*", "ゲーム é Ж 🎲"}) {
    Process process({{box.path("a (b) & ç/ツール").string(), word, "end"}});
    process.wait(Seconds(60));
    EXPECT_EQ(process.output(), '[' + word + "][end]");
    EXPECT_EQ(box.paste(shell_quoted("./a (b) & ç/ツール") + ' ' + shell_quoted(word) + " end").out,
              '[' + word + "][end]");
  }
}

// By its text, since Wine's cmd, unlike Windows', expands variables after it has removed carets.
TEST(Shell, KeepsAVariablesNameAsText) {
  EXPECT_EQ(shell_quoted("%PATH% $HOME"), kIsWindows ? R"(^"^%PATH^% $HOME^")" : "'%PATH% $HOME'");
}

TEST(Shell, TakesSlashesInEveryProgramsPathAndLeavesArgumentsAlone) {
  const Sandbox box;
  box.write_program("bin/say", {"print-rest"});
  EXPECT_EQ(box.paste(R"(bin/say a/b "c && d/e" && ./bin/say /f)").out, "[a/b][c && d/e][/f]");
}

TEST(OutputFile, ReplacesAFileThatIsBeingRead) {
  const Sandbox box;
  const std::string old(std::size_t{1} << 20, 'a');
  box.write("file", old);
  {
    LineReader reader(box.path("file"));
    box.write("file", "new");
    EXPECT_EQ(box.read("file"), "new");
    EXPECT_TRUE(reader.next() == old);
  }
  EXPECT_THAT(box.names(""), testing::ElementsAre("file"));
}

TEST(OutputFile, KeepsAFileThatWindowsWillNotLetItReplace) {
  const Sandbox box;
  box.write("file", "old");
  const std::ifstream held(box.path("file"));
  if (kIsWindows) {
    EXPECT_THAT([&] { box.write("file", "new"); },
                testing::ThrowsMessage<Error>(testing::HasSubstr("Close any program")));
  } else {
    box.write("file", "new");
  }
  EXPECT_EQ(box.read("file"), kIsWindows ? "old" : "new");
  EXPECT_THAT(box.names(""), testing::ElementsAre("file"));
}

TEST(Cache, LiesWhereTheSystemSaysInAnyScript) {
  const Sandbox box;
  const std::string before[] = {variable("XDG_CACHE_HOME"), variable("LOCALAPPDATA")};
  set_variable("XDG_CACHE_HOME", "");
  set_variable("LOCALAPPDATA", box.path("Жанна").string());
  EXPECT_EQ(cache_folder().parent_path().filename(), fs::path(u8"Жанна"));
  set_variable("XDG_CACHE_HOME", before[0]);
  set_variable("LOCALAPPDATA", before[1]);
}

TEST(Process, NamesAProgramThatCannotStart) {
  EXPECT_THAT([] { const Process process({{"/no/such/program"}}); },
              testing::ThrowsMessage<Error>(testing::HasSubstr("/no/such/program")));
}

}  // namespace
}  // namespace gdparity::test
