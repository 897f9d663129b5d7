#include "game_checks.hpp"

namespace gdparity::runner {
namespace {

/// The rest of the line `config/features=PackedStringArray("4.6", "C#")`, from its first word.
std::string features_of(const fs::path& settings) {
  const std::string text = read_plain_text(settings);
  for (std::string_view rest = text; !rest.empty();) {
    if (const std::string_view line = take_line(rest); line.starts_with("config/features")) {
      return std::string(line.substr(std::min(line.size(), line.find_first_of("0123456789"))));
    }
  }
  return "";
}

bool is_lfs_pointer(const fs::path& file) {
  constexpr std::uintmax_t kLargestPointer = 1024;
  return fs::file_size(file) < kLargestPointer &&
         read_plain_text(file).starts_with("version https://git-lfs.github.com/spec/");
}

/// Without those under a .gdignore, where a port may lie.
std::vector<std::string> names_ending(const GameFiles& files, std::string_view ending) {
  std::vector<std::string> names;
  for (const auto& [name, file] : files) {
    bool is_seen = name.ends_with(ending) && !name.starts_with("../");
    for (std::size_t end = 0; is_seen && (end = name.find('/', end + 1)) != std::string::npos;) {
      is_seen = !files.contains(name.substr(0, end) + "/.gdignore");
    }
    if (is_seen) {
      names.push_back(name);
    }
  }
  return names;
}

}  // namespace

std::vector<std::string> check_game(const Godot& godot, const Game& game, const GameFiles& files) {
  const fs::path settings = game.folder / "project.godot";
  const std::string features = features_of(settings);
  if (features.find("\"Double Precision\"") != std::string::npos) {
    refuse_double_precision({settings.string()});
  }
  std::vector<std::string> notes;
  if (const auto minor = minor_version(features); minor && minor != minor_version(godot.version)) {
    notes.push_back(fmt::format(
        "{} was made for Godot {}, and this is {}. Some bits differ between versions, so name the "
        "one that the game ships with: --godot PATH.",
        game.folder.string(), features.substr(0, features.find('"')), godot.version));
  }
  std::vector<std::string> pointers;
  for (const auto& [name, file] : files) {
    if (is_lfs_pointer(file)) {
      pointers.push_back("res://" + name);
    }
  }
  if (!pointers.empty()) {
    notes.push_back("Git LFS pointers stand in place of " + some_of(pointers, 3) +
                    ", so the game reads the pointers or fails. Run `git lfs pull`.");
  }
  if (const auto scripts = names_ending(files, ".cs"); !scripts.empty() && !godot.has_dotnet) {
    notes.push_back("this Godot cannot run C#, so what loads " + some_of(scripts, 3) +
                    " fails. Name Godot's .NET build with --godot PATH.");
  }
  if (const auto models = names_ending(files, ".blend"); !models.empty()) {
    notes.push_back("Blender's files are not imported, so what loads " + some_of(models, 3) +
                    " fails. If a rule needs one, export it as glTF.");
  }
  return notes;
}

void copy_assemblies(const Godot& godot, const Game& game, const GameFiles& files,
                     const fs::path& copy) {
  const std::vector<std::string> scripts = names_ending(files, ".cs");
  if (!godot.has_dotnet || scripts.empty()) {
    return;
  }
  const fs::path assemblies = "mono/temp/bin";
  const fs::path built =
      game.folder / (fs::exists(game.folder / ".godot") ? ".godot" : "godot") / assemblies;
  auto latest = fs::file_time_type::min();
  std::error_code was_never_built;
  for (const auto& entry : fs::directory_iterator(built / "Debug", was_never_built)) {
    latest = std::max(latest, entry.last_write_time());
  }
  for (const std::string& name : scripts) {
    if (fs::last_write_time(files.at(name)) > latest) {
      throw Error({files.at(name).string()}, "the game's C# has not been built since this changed",
                  "Build it in Godot's editor, or run `dotnet build` in the game's folder.");
    }
  }
  fs::remove_all(copy / ".godot" / assemblies);
  fs::create_directories(copy / ".godot" / assemblies);
  fs::copy(built, copy / ".godot" / assemblies, fs::copy_options::recursive);
}

}  // namespace gdparity::runner
