#include "formats/captured.hpp"

#include "gdparity/protocol/value_json.hpp"

namespace gdparity::inline formats {
namespace {

ChosenCase parse_captured_line(std::string_view line) {
  ChosenCase chosen;
  KeysOnce keys;
  bool has_arguments = false;
  JsonCursor cursor(line);
  cursor.each_member([&](std::string_view key) {
    keys.add(key);
    if (key == "in") {
      chosen.in = std::move(read_value(cursor).as_array());
      has_arguments = true;
    } else if (key == "state") {
      chosen.state = std::move(read_value(cursor).as_dictionary());
    } else if (key == "seed") {
      chosen.seed = read_value(cursor).as_int();
    } else {
      throw Error(fmt::format("it has the unknown key \"{}\"", key));
    }
  });
  cursor.finish();
  if (!has_arguments) {
    throw Error("it has no \"in\"");
  }
  return chosen;
}

}  // namespace

fs::path captured_file(const Game& game, const std::string& probe) {
  return game.found / "captured" / (probe + ".jsonl");
}

Captured read_captured(const fs::path& file) {
  LineReader lines(file);
  const auto read = [&](std::string_view line, const auto& parse) {
    try {
      return parse(line);
    } catch (const Error& error) {
      throw Error(lines.place(), "this line of captured inputs is damaged: " + error.problem(),
                  "Restore the file from version control, or delete it and capture again.");
    }
  };
  const auto [version, probe] = read(lines.next_filled().value_or(""), [](std::string_view line) {
    const Value header = parse_value(line);
    return std::pair(header["gdparity"].as_int(), header["captured"].as_text());
  });
  require_format_version(version, lines.place());
  Captured captured{probe, {}};
  while (const std::optional<std::string_view> line = lines.next_filled()) {
    captured.cases.push_back(read(*line, parse_captured_line));
    captured.lines.push_back(lines.line());
  }
  return captured;
}

std::string captured_line(const ChosenCase& chosen) { return to_json(chosen.fields()); }

std::string captured_text(const Captured& captured) {
  std::string text =
      to_json(Dictionary{{"gdparity", kFormatVersion}, {"captured", captured.probe}}) + '\n';
  for (const ChosenCase& chosen : captured.cases) {
    text.append(captured_line(chosen)) += '\n';
  }
  return text;
}

}  // namespace gdparity::inline formats
