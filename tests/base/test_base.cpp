#include "base/file_lock.hpp"
#include "base/process.hpp"
#include "base/sha256.hpp"
#include "support/sandbox.hpp"

namespace gdparity::test {
namespace {

/// Another type, so that it never runs on the processor's own instructions.
struct PlainSha256 : gd::detail::Sha256 {};

TEST(Sha256, IsThatOfSha256sumHoweverTheBytesAreCut) {
  const Sandbox box;
  for (const std::size_t size : {0, 55, 56, 64, 119, 200'001}) {
    std::string bytes;
    for (std::size_t index = 0; index < size; ++index) {
      bytes += static_cast<char>(index * index / 7);
    }
    box.write("bytes", bytes);
    const std::string expected = box.run("sha256sum bytes").out.substr(0, 64);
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
  Process process(shell_launch(
      R"(read -r line </dev/stdin; seq 300000; echo "$line" >/dev/stderr; exit 3)", "."));
  process.write_line("last words");
  EXPECT_EQ(process.wait(Seconds(60)), 3);
  EXPECT_THAT(process.output(), testing::EndsWith("300000\nlast words\n"));
}

TEST(Process, TakesItsChildrenAlong) {
  const Sandbox box;
  {
    Process process(shell_launch("(flock held sh -c ': >ready; sleep 100') & wait", box.path()));
    while (!fs::exists(box.path("ready"))) {
      ASSERT_EQ(process.wait(Seconds(0.01)), std::nullopt) << process.output();
    }
    EXPECT_EQ(FileLock::try_to_take(box.path("held")), nullptr);
  }
  EXPECT_EQ(box.run("flock --wait 30 held true").exit, 0);
}

TEST(Process, NamesAProgramThatCannotStart) {
  EXPECT_THAT([] { const Process process({{"/no/such/program"}}); },
              testing::ThrowsMessage<Error>(testing::HasSubstr("/no/such/program")));
}

}  // namespace
}  // namespace gdparity::test
