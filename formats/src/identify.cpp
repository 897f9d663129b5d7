#include "formats/identify.hpp"

#include "formats/document.hpp"
#include "formats/state_log.hpp"
#include "gdparity/protocol/json_cursor.hpp"

namespace gdparity {
namespace {

/// The key at the top of each kind of file that gives it away.
constexpr std::pair<std::string_view, Content> kTelltales[] = {
    {"probe", Content::kDump},        {"vector", Content::kTrace},
    {"lock", Content::kLock},         {"scenarios", Content::kScenarios},
    {"kind", Content::kRun},          {"excluded", Content::kGate},
    {"known", Content::kGate},        {"libm", Content::kGate},
    {"port", Content::kProject},      {"game", Content::kProject},
    {"include", Content::kProject},   {"probes", Content::kProject},
    {"constants", Content::kProject}, {"simulations", Content::kProject}};

void consider(std::string_view key, Content& content) {
  for (const auto& [telltale, meaning] : kTelltales) {
    content = content == Content::kOther && key == telltale ? meaning : content;
  }
}

}  // namespace

Content identify(const fs::path& path) {
  if (path == "-" || fs::is_other(path)) {
    throw Error({path.string()}, "a pipe cannot be read twice", "Save it as a file first.");
  }
  if (is_state_log(path)) {
    return Content::kStateLog;
  }
  Content content = Content::kOther;
  bool is_ours = false;
  LineReader lines(path);
  JsonCursor header(lines.next_filled().value_or(""));
  try {
    header.each_member([&](std::string_view key) {
      is_ours = is_ours || key == "gdparity";
      consider(key, content);
      header.skip();
    });
  } catch (const Error&) {
    // The file is not JSON Lines, so it is read as a whole.
  }
  if (is_ours && content != Content::kOther) {
    return content;
  }
  if (!is_ours && read_file(path).find("\"gdparity\"") == std::string::npos) {
    throw Error({path.string()}, "this is no file of gdparity's, nor a state log",
                "For a replay, or a log with other spellings, run `gdparity import` first.");
  }
  const Node root = Node::read_versioned(path);
  for (const Node& member : root.members()) {
    consider(member.key(), content);
  }
  return content;
}

}  // namespace gdparity
