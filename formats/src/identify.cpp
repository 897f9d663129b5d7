#include "formats/identify.hpp"

#include "formats/document.hpp"
#include "formats/dump.hpp"

namespace gdparity::inline formats {
namespace {

/// The key at the top of each kind of file that gives it away.
constexpr std::pair<std::string_view, Content> kTelltales[] = {
    {"probe", Content::kDump},        {"vector", Content::kTrace},
    {"lock", Content::kLock},         {"scenarios", Content::kScenarios},
    {"kind", Content::kRun},          {"excluded", Content::kGate},
    {"known", Content::kGate},        {"libm", Content::kGate},
    {"port", Content::kProject},      {"game", Content::kProject},
    {"include", Content::kProject},   {"probes", Content::kProject},
    {"constants", Content::kProject}, {"simulations", Content::kProject},
    {"captured", Content::kCaptured}};

void consider(std::string_view key, Content& content) {
  for (const auto& [telltale, meaning] : kTelltales) {
    content = key == telltale ? std::min(content, meaning) : content;
  }
}

}  // namespace

Opening::Opening(std::string_view text) {
  is_whole = each_member_so_far(text, [&](std::string_view key, JsonCursor& cursor) {
    is_ours = is_ours || key == "gdparity";
    consider(key, content);
    cursor.skip();
  });
}

Content identify(const fs::path& path) {
  if (path == "-" || fs::is_other(path)) {
    throw Error({path.string()}, "a pipe cannot be read twice", "Save it as a file first.");
  }
  // The object may go on in another line, or have comments.
  if (const Opening line(LineReader(path).next_filled().value_or(""));
      line.is_ours && line.content != Content::kOther && line.content != Content::kScenarios) {
    return line.content;
  }
  // A run file holds a port's messages as they came, which the strict parser below may refuse.
  const std::string text = read_file(path);
  Opening whole(text);
  if (whole.is_ours && whole.content == Content::kRun) {
    return Content::kRun;
  }
  if (text.find("\"gdparity\"") == std::string::npos) {
    throw Error({path.string()}, "this is no file of gdparity's, nor a state log",
                "For a replay, or a log with other spellings, run `gdparity import` first.");
  }
  const Node root = Node::read_versioned(path);
  for (const Node& member : root.members()) {
    consider(member.key(), whole.content);
  }
  // An adopted scenario is a file of one scenario, with more keys.
  return root.find("simulation") != nullptr ? Content::kOther : whole.content;
}

}  // namespace gdparity::inline formats
