#include <algorithm>
#include <array>

#include "foreign/compare_paths.hpp"

namespace gdparity::foreign {
namespace {

/// Of thousands of differing files, only the first keep their examples.
constexpr std::size_t kFilesWithExamples = 20;

/// What version control, Godot and file managers leave in a folder.
constexpr auto kNoResults =
    std::to_array<std::string_view>({".git", ".gitattributes", ".gitignore", ".gitkeep", ".hg",
                                     ".svn", ".godot", ".gdignore", ".DS_Store"});

/// The reference's file and the actual one, by their common name.
using Pairs = std::map<std::string, std::array<fs::path, 2>>;

/// A file is paired whether it is gzipped or not, and whatever the case of its extension.
std::string pairing_name(fs::path name) {
  if (lower_case(name.extension().string()) == ".gz") {
    name.replace_extension();
  }
  return name.replace_extension(lower_case(name.extension().string())).generic_string();
}

void list_folder(const fs::path& folder, std::size_t side, Pairs& pairs) {
  constexpr auto kOptions = fs::directory_options::follow_directory_symlink;
  for (fs::recursive_directory_iterator entry(folder, kOptions); entry != end(entry); ++entry) {
    if (std::ranges::count(kNoResults, entry->path().filename().string()) > 0) {
      entry.disable_recursion_pending();
    } else if (!entry->is_directory()) {
      fs::path& slot = pairs[pairing_name(entry->path().lexically_relative(folder))][side];
      if (!slot.empty()) {
        throw Error({entry->path().string()}, "this and " + slot.string() + " stand for one file",
                    "Remove one of them.");
      }
      slot = entry->path();
    }
  }
}

std::vector<FileComparison> compare_folders(const fs::path& reference, const fs::path& actual,
                                            const compare::Leniency& leniency) {
  Pairs pairs;
  list_folder(reference, 0, pairs);
  list_folder(actual, 1, pairs);
  if (pairs.empty()) {
    throw Error({reference.string()},
                "neither this folder nor " + actual.string() + " holds a file", "Check the paths.");
  }
  std::vector<FileComparison> files;
  std::size_t differing = 0;
  for (const auto& [name, pair] : pairs) {
    FileComparison& file = files.emplace_back();
    if (pair[1].empty()) {
      file = {.counts = {.missing = 1}, .notes = {"the actual folder lacks this file"}};
    } else if (pair[0].empty()) {
      file = {.counts = {.extra = 1}, .notes = {"the reference folder lacks this file"}};
    } else {
      file = compare_files(pair[0], pair[1], leniency);
    }
    file.name = name;
    if (!file.examples.empty() && ++differing > kFilesWithExamples) {
      file.examples = {};
    }
  }
  return files;
}

}  // namespace

Comparison compare_paths(const fs::path& reference, const fs::path& actual,
                         const compare::CompareOptions& options) {
  const compare::Leniency leniency(options);
  if (reference == "-" && actual == "-") {
    throw Error("only one side can be standard input", "Name a file for the other.");
  }
  if (options.last && options.keys.empty()) {
    throw Error("--last needs to know which rows belong together",
                "Add --key, such as --key tick.");
  }
  Comparison comparison{options.tolerance, options.ignore, options.keys, {}, options.last};
  if (fs::is_directory(reference) && fs::is_directory(actual)) {
    comparison.files = compare_folders(reference, actual, leniency);
  } else {
    comparison.files.push_back(compare_files(reference, actual, leniency));
  }
  if (std::error_code absent; fs::equivalent(reference, actual, absent)) {
    comparison.files.front().notes.emplace_back("both paths name the same thing on disk");
  }
  return comparison;
}

}  // namespace gdparity::foreign
