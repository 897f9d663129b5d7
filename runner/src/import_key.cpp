#include "mirror.hpp"

#include <algorithm>
#include <sstream>

#include "base/sha256.hpp"

namespace gdparity::runner {
namespace {

constexpr std::string_view kDeclaring = " .gd .tres .tscn ";
constexpr std::string_view kNeverImported = " .json .txt .md .cfg ";
constexpr std::string_view kSelfContained = " .png .jpg .jpeg .webp .svg .wav .ogg .mp3 .ttf .otf ";

bool has_extension_in(std::string_view extensions, const std::string& name) {
  const std::string extension = lower_case(fs::path(name).extension().string());
  return extensions.find(' ' + extension + ' ') != std::string_view::npos;
}

/// A game's own importer may claim any file, read any other, and call any script.
bool may_be_importer(const std::string& name, const fs::path& file) {
  constexpr std::string_view kBases[] = {"EditorImportPlugin", "EditorScenePostImport",
                                         "EditorSceneFormatImporter", "GLTFDocumentExtension"};
  if (!name.ends_with(".gd") && !name.ends_with(".cs")) {
    return name.ends_with(".gdextension");
  }
  const std::string script = read_plain_text(file);
  return std::ranges::any_of(
      kBases, [&](std::string_view base) { return script.find(base) != std::string::npos; });
}

/// Editing a function's body needs no import; a class's name, base or UID does.
void add_declarations(ImportKey& key, const std::string& name, const std::string& script) {
  // Nothing in the game refers to an adapter, unless it has a global name.
  if (name.starts_with(std::string(kAdaptersFolder) + '/') && name.ends_with(".gd") &&
      script.find("class_name ") == std::string::npos) {
    return;
  }
  key.parts += name + '\n';
  std::istringstream lines(script);
  for (std::string line; std::getline(lines, line);) {
    const bool needs_import =
        line.find("class_name ") != std::string::npos || line.find("uid://") != std::string::npos;
    key.is_needed = key.is_needed || needs_import;
    if (needs_import || line.starts_with("extends ") || line.starts_with("@abstract")) {
      key.parts += line + '\n';
    }
  }
}

}  // namespace

ImportKey import_key(const std::string& engine, const GameFiles& files, FileDigests& digests) {
  const bool has_importer = std::ranges::any_of(
      files, [](const auto& named) { return may_be_importer(named.first, named.second); });
  ImportKey key{.whole = engine, .is_needed = has_importer};
  for (const auto& [name, file] : files) {
    const FileDigest digest = digests.of(file);
    const std::string line = name + ' ' + digest.text + '\n';
    // Godot scans neither hidden files nor those outside the game.
    const bool is_scanned = ('/' + name).find("/.") == std::string::npos;
    if (digest.is_ours) {
      continue;
    }
    if (has_importer) {
      key.whole += line;
    } else if (name == "project.godot") {
      key.whole += line;
      add_declarations(key, name, read_plain_text(file));
    } else if (has_extension_in(kDeclaring, name)) {
      add_declarations(key, name, read_plain_text(file));
    } else if (name.ends_with(".uid") || name.ends_with(".gdignore")) {
      key.parts += line;
    } else if (!has_extension_in(kNeverImported, name)) {
      (has_extension_in(kSelfContained, name) ? key.parts : key.whole) += line;
      key.is_needed = key.is_needed || is_scanned;
    }
  }
  return {sha256(key.whole), sha256(key.parts), key.is_needed};
}

}  // namespace gdparity::runner
