#include "marked_copy.hpp"

#include <fstream>

#include "gdparity/protocol/error.hpp"

namespace gdparity::runner {
namespace {

constexpr std::string_view kMarkedFolder = ".gdparity-marked-";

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
    } else if (!name.string().starts_with(kMarkedFolder)) {
      link_tree(entry, to / name);
    }
  }
}

}  // namespace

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

MarkedCopy::MarkedCopy(const fs::path& slot, const fs::path& place, int number,
                       const gdscript::Texts& texts)
    : root_(slot / (std::string(kMarkedFolder) + std::to_string(number))), folder_(root_ / place) {
  link_tree(slot, root_);
  write_rewritten(texts, folder_);
}

MarkedCopy::~MarkedCopy() {
  std::error_code left_for_the_next_mirror;
  fs::remove_all(root_, left_for_the_next_mirror);
}

}  // namespace gdparity::runner
