#include "mirror.hpp"

#include <algorithm>
#include <fstream>

#include "gdparity/protocol/value_json.hpp"

namespace gdparity::runner {
namespace {

/// In Godot's cache, what the latest import depended on and what it made.
constexpr const char* kStamp = "gdparity-import.json";

}  // namespace

bool Mirror::adopt_import(const ImportKey& key) {
  const fs::path stamp_file = folder_ / ".godot" / kStamp;
  const Value stamp = fs::exists(stamp_file) ? parse_value(read_file(stamp_file)) : Dictionary{};
  if (stamp.get("whole", "").as_text() != key.whole) {
    fs::remove_all(folder_ / ".godot");
    return false;
  }
  const Dictionary& made = stamp["made"].as_dictionary();
  if (stamp["parts"].as_text() != key.parts || !std::ranges::all_of(made, [&](const auto& file) {
        const fs::path copy = copy_of(file.first.as_text());
        return fs::is_regular_file(copy) && copies_.of(copy).text == file.second.as_text();
      })) {
    for (const char* name : {kStamp, "global_script_class_cache.cfg", "uid_cache.bin", "editor"}) {
      fs::remove_all(folder_ / ".godot" / name);
    }
    return false;
  }
  for (const auto& [name, digest] : made) {
    made_.insert(copy_of(name.as_text()));
  }
  return true;
}

void Mirror::note_import(const ImportKey& key) {
  Dictionary made;
  for (const fs::path& copy : content()) {
    const std::string name = copy.lexically_relative(folder_).generic_string();
    if (fs::is_regular_file(copy) && (!tree_.files.contains(name) || name.ends_with(".import") ||
                                      name.ends_with(".uid") || name.ends_with(".translation"))) {
      made.emplace_back(name, copies_.of(copy).text);
      made_.insert(copy);
    }
  }
  write_file(folder_ / ".godot" / kStamp,
             to_json(Dictionary{{"whole", key.whole}, {"parts", key.parts}, {"made", made}}));
}

void Mirror::update() {
  fs::create_directories(slot_);
  remove_strangers();
  for (const std::string& name : tree_.folders) {
    fs::create_directories(copy_of(name));
  }
  for (const auto& [name, source] : tree_.files) {
    if (const fs::path copy = copy_of(name); !made_.contains(copy) && !is_current(source, copy)) {
      fs::remove_all(copy);
      fs::create_directories(copy.parent_path());
      fs::copy_file(source, copy);
      fs::permissions(copy, fs::perms::owner_write, fs::perm_options::add);
    }
  }
  copies_.save();
}

fs::path Mirror::copy_of(const std::string& name) const {
  return (folder_ / name / "").lexically_normal().parent_path();
}

bool Mirror::is_current(const fs::path& source, const fs::path& copy) {
  return fs::is_regular_file(copy) && fs::file_size(source) == fs::file_size(copy) &&
         originals_.of(source).text == copies_.of(copy).text;
}

std::vector<fs::path> Mirror::content() const {
  std::vector<fs::path> paths;
  for (auto entry = fs::recursive_directory_iterator(slot_); entry != end(entry); ++entry) {
    if (entry->path() == folder_ / ".godot") {
      entry.disable_recursion_pending();
    } else {
      paths.push_back(entry->path());
    }
  }
  return paths;
}

void Mirror::remove_strangers() const {
  std::set<fs::path> files = made_;
  std::set<fs::path> folders;
  const auto add_folder = [&](fs::path folder) {
    for (; folders.insert(folder).second; folder = folder.parent_path()) {
    }
  };
  for (const auto& [name, source] : tree_.files) {
    files.insert(copy_of(name));
  }
  for (const fs::path& file : files) {
    add_folder(file.parent_path());
  }
  for (const std::string& name : tree_.folders) {
    add_folder(copy_of(name));
  }
  for (const fs::path& path : content()) {
    if (!(fs::is_directory(path) ? folders : files).contains(path)) {
      fs::remove_all(path);
    }
  }
}

void link_tree(const fs::path& from, const fs::path& to) {
  fs::create_directories(to);
  for (const fs::directory_entry& entry : fs::directory_iterator(from)) {
    const fs::path name = entry.path().filename();
    if (!entry.is_directory()) {
      std::error_code has_no_links;
      fs::create_hard_link(entry, to / name, has_no_links);
      // A Godot that is running may have removed its file again.
      if (has_no_links && fs::exists(entry)) {
        fs::copy_file(entry, to / name);
      }
    } else if (!name.string().starts_with(kFurtherCopy)) {
      link_tree(entry, to / name);
    }
  }
}

void write_rewritten(const gdscript::Texts& texts, const fs::path& folder) {
  constexpr std::size_t kSchemeSize = sizeof "res://" - 1;
  for (const auto& [path, text] : texts) {
    const fs::path file = folder / path.substr(kSchemeSize);
    fs::create_directories(file.parent_path());
    fs::remove(file);
    // Not flushed to the disk, since every command writes these again.
    if (!(std::ofstream(file, std::ios::binary) << text << std::flush)) {
      throw Error({file.string()}, "cannot write the guarded script", "Is the disk full?");
    }
  }
}

}  // namespace gdparity::runner
