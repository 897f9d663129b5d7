#include "audit/scripts.hpp"

#include <algorithm>
#include <set>

#include "formats/sources.hpp"

namespace gdparity::commands {
namespace {

constexpr std::string_view kRoot = "res://";

bool is_word_part(unsigned char character) {
  return character >= 0x80 || std::isalnum(character) != 0 || character == '_';
}

/// How long the string is that the text starts with, and how long its quotes are.
std::pair<std::size_t, std::size_t> measure_string(std::string_view text) {
  const std::string_view quote = text.substr(0, text.starts_with(std::string(3, text[0])) ? 3 : 1);
  std::size_t end = quote.size();
  while (end < text.size() && !text.substr(end).starts_with(quote)) {
    end += text[end] == '\\' ? 2 : 1;
  }
  return {std::min(end + quote.size(), text.size()), quote.size()};
}

std::vector<Token> tokens_of(std::string_view text) {
  std::vector<Token> tokens;
  int depth = 0;
  for (std::size_t line = 1; !text.empty();) {
    const char first = text.front();
    std::size_t size = 1;
    if (first == '#') {
      size = std::min(text.find('\n'), text.size());
    } else if (first == '"' || first == '\'') {
      const auto [whole, quote] = measure_string(text);
      size = whole;
      tokens.push_back({std::string(text.substr(quote, whole - 2 * quote)), line, depth, true});
    } else if (static_cast<unsigned char>(first) > ' ') {
      size =
          std::max<std::ptrdiff_t>(1, std::ranges::find_if_not(text, is_word_part) - text.begin());
      tokens.push_back({std::string(text.substr(0, size)), line, depth});
      depth += first == '(' || first == '[' || first == '{' ? 1 : 0;
      depth -= first == ')' || first == ']' || first == '}' ? 1 : 0;
    }
    line += std::ranges::count(text.substr(0, size), '\n');
    text.remove_prefix(size);
  }
  return tokens;
}

/// A game's scripts and scenes, and the global names and uids that lead to them.
struct Library {
  std::map<std::string, std::vector<Token>> files;
  std::map<std::string, std::string> names;

  explicit Library(const Game& game) {
    for (const auto& [name, file] : game_files(game)) {
      if (name.ends_with(".gd") || name.ends_with(".tscn") || name.ends_with(".tres")) {
        add_file(name, tokens_of(read_plain_text(file)));
      } else if (name.ends_with(".gd.uid")) {
        const std::string uid = read_plain_text(file);
        names[uid.substr(0, uid.find('\n'))] = name.substr(0, name.rfind('.'));
      }
    }
    // An autoload reads `Name="*res://name.gd"`.
    const std::vector<Token> settings = tokens_of(read_plain_text(game.folder / "project.godot"));
    for (std::size_t index = 2; index < settings.size(); ++index) {
      if (settings[index].is_string && settings[index].text.starts_with('*')) {
        names[settings[index - 2].text] = resolve({settings[index].text.substr(1), 0, 0, true}, "");
      }
    }
  }

  void add_file(const std::string& name, std::vector<Token> tokens) {
    const auto keyword =
        std::ranges::find_if(tokens, [](auto& one) { return one.is("class_name"); });
    if (tokens.end() - keyword > 1) {
      names[keyword[1].text] = name;
    }
    files[name] = std::move(tokens);
  }

  /// The file that a token may stand for.
  std::string resolve(const Token& token, const std::string& user) const {
    if (!token.is_string || token.text.starts_with("uid://")) {
      const auto named = names.find(token.text);
      return named != names.end() ? named->second : "";
    }
    if (token.text.starts_with(kRoot)) {
      return token.text.substr(kRoot.size());
    }
    return (fs::path(user).parent_path() / token.text).lexically_normal().generic_string();
  }
};

}  // namespace

std::vector<Script> scripts_of(const Game& game, const Simulation& simulation) {
  const Library library(game);
  std::set<std::string> reached;
  std::vector<std::string> waiting{simulation.adapter.substr(kRoot.size())};
  while (!waiting.empty()) {
    const auto file = library.files.find(waiting.back());
    waiting.pop_back();
    if (file != library.files.end() && reached.insert(file->first).second) {
      for (const Token& token : file->second) {
        waiting.push_back(library.resolve(token, file->first));
      }
    }
  }
  std::vector<Script> scripts;
  for (const std::string& name : reached) {
    if (name.ends_with(".gd")) {
      scripts.push_back({std::string(kRoot) + name, library.files.at(name)});
    }
  }
  return scripts;
}

}  // namespace gdparity::commands
