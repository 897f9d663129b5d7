#include "parsers.hpp"
#include "support/sandbox.hpp"

namespace gdparity::test {
namespace {

TEST(Parsers, AcceptTheirSeedsAndSurviveWhatFuzzingFound) {
  // From a seed that is refused, fuzzing would hardly get past the first check.
  for (const fs::path& folder : fs::directory_iterator(source_folder() / "tests/parsers/seeds")) {
    for (const fs::path& seed : fs::directory_iterator(folder)) {
      EXPECT_TRUE(feed_parser(folder.filename().string(), read_file(seed))) << seed;
    }
  }
  std::error_code none_found;
  for (const fs::path& file :
       fs::directory_iterator(source_folder() / "tests/parsers/found", none_found)) {
    // A file's name starts with that of the parser that it once broke.
    const std::string name = file.filename().string();
    EXPECT_NO_THROW(feed_parser(name.substr(0, name.find('-')), read_file(file))) << name;
  }
}

}  // namespace
}  // namespace gdparity::test
