#include "formats/sources.hpp"

#include <algorithm>
#include <fstream>
#include <set>

#include "formats/path.hpp"
#include "formats/sha256.hpp"
#include "formats/text.hpp"

namespace gdparity {
namespace {

/// Media, the editor's own files, documents, and a port's sources and products. Anything else may
/// be a game's data, whatever it is called.
constexpr std::string_view kNoRulesIn =
    " .png .jpg .jpeg .webp .svg .bmp .tga .gif .ico .icns .exr .hdr .psd .kra .ase .aseprite .xcf"
    " .wav .ogg .mp3 .flac .ogv .mp4 .ttf .otf .woff .woff2 .glb .fbx .blend .gdshader"
    " .import .uid .translation .tmp .bak .orig .log .md .html .pdf .zip .pck .sh .bat"
    " .c .cc .cpp .h .hpp .cs .csproj .sln .cmake .o .a .so .dll .dylib .exe .pdb ";

bool is_source(const Game& game, const std::string& name) {
  const std::string extension = lower_case(fs::path(name).extension().string());
  return !extension.empty() && kNoRulesIn.find(' ' + extension + ' ') == std::string::npos &&
         !name.ends_with("CMakeLists.txt") && name != "export_presets.cfg" &&
         std::ranges::none_of(game.ignore, [&](const std::string& glob) {
           return matches_glob(glob, name) || matches_glob(glob, "res://" + name);
         });
}

/// Projects, scenarios and run files may lie in the game's folder without being part of it.
bool is_our_file(const std::string& name, std::string_view text) {
  return name.ends_with(".xml") ? text.substr(0, 200).find("<testsuites") != std::string::npos
                                : fs::path(name).extension().string().starts_with(".json") &&
                                      text.find("\"gdparity\"") != std::string::npos;
}

bool is_same_folder(const fs::path& a, const fs::path& b) {
  std::error_code one_is_missing;
  return fs::equivalent(a, b, one_is_missing);
}

/// The bin and obj folders beside a C# port's project hold JSON files that change with each build.
bool is_dotnet_output(const fs::path& folder) {
  return (folder.filename() == "bin" || folder.filename() == "obj") &&
         fs::exists(folder.parent_path() / "obj" / "project.assets.json");
}

void add_files(const Game& game, const fs::path& folder, const std::string& prefix,
               std::map<std::string, fs::path>& files, std::vector<fs::path> parents = {}) {
  // A link may lead back to a folder above.
  if (std::ranges::any_of(parents,
                          [&](const fs::path& up) { return is_same_folder(up, folder); })) {
    return;
  }
  parents.push_back(folder);
  for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
    const std::string name = entry.path().filename().string();
    if (name.starts_with('.') && name != ".gdignore") {
      continue;
    }
    if (entry.is_regular_file()) {
      files[prefix + name] = entry.path();
    } else if (entry.is_directory() && !is_same_folder(entry, game.references) &&
               !is_same_folder(entry, game.adapters) &&
               !fs::exists(entry.path() / "CMakeCache.txt") && !is_dotnet_output(entry.path())) {
      add_files(game, entry.path(), prefix + name + '/', files, parents);
    }
  }
}

}  // namespace

bool is_at_hand(const Game& game) {
  return !game.folder.empty() && fs::exists(game.folder / "project.godot");
}

std::map<std::string, fs::path> game_files(const Game& game) {
  std::map<std::string, fs::path> files;
  add_files(game, game.folder, "", files);
  if (fs::is_directory(game.adapters)) {
    add_files(game, game.adapters, std::string(kAdaptersFolder) + '/', files);
  }
  return files;
}

Sources read_sources(const Game& game) {
  Sources sources;
  for (const auto& [name, file] : game_files(game)) {
    if (is_source(game, name)) {
      if (const std::string text = read_plain_text(file); !is_our_file(name, text)) {
        sources["res://" + name] = short_digest(text);
      }
    }
  }
  return sources;
}

std::string sources_digest(const Sources& sources) {
  std::string text;
  for (const auto& [name, digest] : sources) {
    text.append(name).append(" ").append(digest).append("\n");
  }
  return short_digest(text);
}

std::vector<std::string> changed_sources(const Sources& before, const Sources& now) {
  std::vector<std::string> changed;
  std::set<fs::path> kinds = {".gd"};
  for (const auto& [name, digest] : before) {
    kinds.insert(fs::path(name).extension());
    if (const auto found = now.find(name); found == now.end() || found->second != digest) {
      changed.push_back(name);
    }
  }
  for (const auto& [name, digest] : now) {
    if (!before.contains(name) && kinds.contains(fs::path(name).extension())) {
      changed.push_back(name);
    }
  }
  return changed;
}

std::string read_plain_text(const fs::path& file) {
  std::string text(fs::file_size(file), '\0');
  if (!std::ifstream(file, std::ios::binary).read(text.data(), std::ssize(text))) {
    throw Error({file.string()}, "cannot read it", "Check its permissions.");
  }
  std::size_t kept = 0;
  for (std::size_t at = text.size() - without_byte_order_mark(text).size(); at < text.size();
       ++at) {
    if (text[at] != '\r' || text[at + 1] != '\n') {
      text[kept++] = text[at];
    }
  }
  text.resize(kept);
  return text;
}

}  // namespace gdparity
