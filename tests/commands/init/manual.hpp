#pragma once

#include <sstream>

#include "support/sandbox.hpp"

// Runs a page of the manual. A block marked `file=NAME` is saved, or if it is a `diff`, applied;
// one marked `sh` is run and must exit with 0, or as its `exit=N` says; a `text` block is what that
// printed, with ... for the rest.
namespace gdparity::test {

struct Block {
  std::string info;
  std::string text;
};

inline std::vector<Block> blocks_of(const std::string& page) {
  std::vector<Block> blocks;
  std::istringstream lines(page);
  bool is_inside = false;
  for (std::string line; std::getline(lines, line);) {
    if (line.starts_with("```")) {
      if ((is_inside = !is_inside)) {
        blocks.push_back({line.substr(3)});
      }
    } else if (is_inside) {
      blocks.back().text += line + '\n';
    }
  }
  return blocks;
}

inline void expect_printed(std::string shown, const std::string& printed) {
  for (std::size_t gap = 0; (gap = shown.find("...")) != std::string::npos;) {
    shown.replace(gap, 3, "\n");
  }
  std::istringstream pieces(shown);
  std::size_t at = 0;
  for (std::string piece; std::getline(pieces, piece);) {
    at = printed.find(piece, at);
    ASSERT_NE(at, std::string::npos) << "The page shows `" << piece << "`, but:\n" << printed;
  }
}

inline std::string chained(std::string_view lines) {
  std::string command(take_line(lines));
  return lines.empty() ? command : command + " && " + chained(lines);
}

inline void follow_page(const Sandbox& box, const std::string& name) {
  std::optional<Outcome> last;
  for (const auto& [info, text] : blocks_of(read_file(source_folder() / "docs" / name))) {
    const std::string option = info.substr(info.find('=') + 1);
    if (info.starts_with("diff")) {
      std::string_view lines = text;
      const std::string_view before = take_line(lines);
      box.replace(option, before.substr(1), take_line(lines).substr(1));
    } else if (info.find(" file=") != std::string::npos) {
      box.write(option, text);
    } else if (info.starts_with("sh")) {
      last = box.run(chained(text));
      ASSERT_EQ(last->exit, info == "sh" ? 0 : std::stoi(option)) << text << *last;
    } else {
      ASSERT_EQ(info, "text");
      expect_printed(text, last.value().out);
    }
  }
  EXPECT_TRUE(last) << name << " has no commands";
}

}  // namespace gdparity::test
