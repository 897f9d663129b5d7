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
    {"constants", Content::kProject}, {"simulations", Content::kProject}};

void consider(std::string_view key, Content& content) {
  for (const auto& [telltale, meaning] : kTelltales) {
    content = content == Content::kOther && key == telltale ? meaning : content;
  }
}

/// Reads the keys of the object that starts `text`, as far as it is JSON. Returns whether one of
/// them is our format version.
bool consider_keys(std::string_view text, Content& content) {
  bool is_ours = false;
  // The object may go on in another line, or have comments.
  each_member_so_far(text, [&](std::string_view key, JsonCursor& cursor) {
    is_ours = is_ours || key == "gdparity";
    consider(key, content);
    cursor.skip();
  });

  return is_ours;
}

}  // namespace

Content identify(const fs::path& path) {
  if (path == "-" || fs::is_other(path)) {
    throw Error({path.string()}, "a pipe cannot be read twice", "Save it as a file first.");
  }
  Content content = Content::kOther;
  LineReader lines(path);
  if (consider_keys(lines.next_filled().value_or(""), content) && content != Content::kOther &&
      content != Content::kScenarios) {
    return content;
  }
  // A run file holds a port's messages as they came, which the strict parser below may refuse.
  const std::string text = read_file(path);
  if (consider_keys(text, content) && content == Content::kRun) {
    return content;
  }
  if (text.find("\"gdparity\"") == std::string::npos) {
    throw Error({path.string()}, "this is no file of gdparity's, nor a state log",
                "For a replay, or a log with other spellings, run `gdparity import` first.");
  }
  const Node root = Node::read_versioned(path);
  for (const Node& member : root.members()) {
    consider(member.key(), content);
  }
  // An adopted scenario is a file of one scenario, with more keys.
  return root.find("simulation") != nullptr ? Content::kOther : content;
}

}  // namespace gdparity::inline formats
