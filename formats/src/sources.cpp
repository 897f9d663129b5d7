#include "formats/sources.hpp"

#include <algorithm>
#include <fstream>
#include <set>

#include "base/sha256.hpp"
#include "base/text.hpp"
#include "formats/file_digests.hpp"
#include "formats/path.hpp"

namespace gdparity::inline formats {
namespace {

/// Version control's files, Godot's cache, and our work folders and drafts.
bool is_housekeeping(const std::string& name) {
  constexpr std::string_view kNames[] = {".git",   ".gitattributes", ".gitignore", ".gitmodules",
                                         ".hg",    ".svn",           ".jj",        ".plastic",
                                         ".godot", ".gdparity"};
  return std::ranges::count(kNames, name) > 0 || is_draft_name(name);
}

bool is_ignored(const Game& game, const std::string& name) {
  return std::ranges::any_of(game.ignore, [&](const std::string& glob) {
    return matches_glob(glob, name) || matches_glob(glob, "res://" + name);
  });
}

fs::path real_path(const fs::path& path) { return fs::weakly_canonical(fs::absolute(path)); }

/// Walks through folders and the links in them.
class TreeWalk {
 public:
  explicit TreeWalk(const Game& game) {
    own_.insert(real_path(cache_folder()));
    for (const fs::path& path : game.own_paths) {
      own_.insert(real_path(path));
    }
    // Godot's cache, for a game that does not hide it.
    if (is_at_hand(game) &&
        read_plain_text(game.folder / "project.godot")
                .find("\nconfig/use_hidden_project_data_directory=false") != std::string::npos) {
      own_.insert(real_path(game.folder / "godot"));
    }
    // Each is given to Godot once, under its own name.
    for (const fs::path& root : {game.folder, game.adapters}) {
      if (!root.empty()) {
        own_.insert(real_path(root));
      }
    }
  }

  void add_root(const fs::path& path, const std::string& name) {
    if (fs::is_directory(path)) {
      add_folder(path, real_path(path), name);
    } else if (fs::is_regular_file(path)) {
      tree.files[name] = path;
    }
  }

  GameTree tree;

 private:
  void add_folder(const fs::path& folder, const fs::path& real, const std::string& name) {
    // A link may lead back to a folder above.
    if (!open_.insert(real).second) {
      return;
    }
    tree.folders.push_back(name);
    const std::string prefix = name == "." ? "" : name + '/';
    for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
      const std::string leaf = entry.path().filename().string();
      std::error_code leads_nowhere;
      const fs::path target =
          entry.is_symlink() ? fs::canonical(entry, leads_nowhere) : real / leaf;
      if (leads_nowhere || is_housekeeping(leaf) || own_.contains(target)) {
        continue;
      }
      if (entry.is_regular_file()) {
        tree.files[prefix + leaf] = entry.path();
      } else if (entry.is_directory()) {
        add_folder(entry.path(), target, prefix + leaf);
      }
    }
    open_.erase(real);
  }

  std::set<fs::path> own_;
  std::set<fs::path> open_;
};

}  // namespace

bool is_at_hand(const Game& game) {
  return !game.folder.empty() && fs::exists(game.folder / "project.godot");
}

std::string name_in_game(const Game& game, const fs::path& data) {
  const auto whole = [](const fs::path& path) {
    return (fs::absolute(path) / "").lexically_normal().parent_path();
  };
  return whole(data).lexically_relative(whole(game.folder)).generic_string();
}

GameTree game_tree(const Game& game) {
  TreeWalk walk(game);
  walk.add_root(game.adapters, std::string(kAdaptersFolder));
  if (!game.folder.empty()) {
    walk.add_root(game.folder, ".");
    for (const fs::path& data : game.data) {
      walk.add_root(data, name_in_game(game, data));
    }
  }
  return std::move(walk.tree);
}

Sources read_sources(const Game& game, const GameFiles& files) {
  FileDigests digests(fs::exists(game.folder) ? game.folder : game.references);
  Sources sources;
  for (const auto& [name, file] : files) {
    if (!is_ignored(game, name)) {
      if (FileDigest digest = digests.of(file); !digest.is_ours) {
        sources["res://" + name] = std::move(digest.text);
      }
    }
  }
  digests.save();
  return sources;
}

std::string sources_digest(const Sources& sources) {
  std::string text;
  for (const auto& [name, digest] : sources) {
    text.append(name).append(" ").append(digest).append("\n");
  }
  return short_digest(text);
}

std::string read_plain_text(const fs::path& file) {
  std::string text(fs::file_size(file), '\0');
  if (!std::ifstream(file, std::ios::binary).read(text.data(), std::ssize(text))) {
    throw Error({file.string()}, "cannot read it", "Check its permissions.");
  }
  std::string plain;
  for (std::string_view rest = without_byte_order_mark(text); !rest.empty();) {
    if (rest.find('\n') == std::string_view::npos) {
      return plain.append(rest);
    }
    plain.append(take_line(rest)) += '\n';
  }
  return plain;
}

}  // namespace gdparity::inline formats
