#pragma once

#include <map>
#include <optional>
#include <set>

#include "init/clues.hpp"

// Domains on their way to being a project's text.
namespace gdparity::commands {

/// Stands in a sketch's pattern for its next part. JSON's text never holds it.
inline constexpr char kPartMark = '\1';

/// All texts' domains have these, so that a key is sometimes found and two ids sometimes agree.
inline constexpr const char* kSharedTexts[] = {"a", "b"};

struct Sketch {
  /// What to call it if it is used twice.
  std::string name;
  /// JSON, with a mark for each part.
  std::string pattern;
  std::vector<Sketch> parts;

  /// Written out whole.
  std::string text() const;
};

using Members = std::vector<std::pair<std::string, Sketch>>;

/// `before`, a JSON object of the members, then `after`.
Sketch sketch_of_members(std::string name, std::string before, Members members,
                         std::string_view after);
Sketch sketch_of_choices(std::string name, const Array& values);
Sketch sketch_of_shared(const std::string& path);

/// The domain of a type that is neither an object, an Array nor a Dictionary, around the clue's
/// values. A narrow one has few numbers and none below 0. Nothing for a Callable and the like.
std::optional<Sketch> sketch_of_plain(const gdscript::Type& type, const std::string& name,
                                      const Clue& clue, bool is_narrow);

/// Writes the sketches of one file, with a name for each that is long and used twice.
class SketchWriter {
 public:
  explicit SketchWriter(std::set<std::string> taken) : names_(std::move(taken)) {}

  void count(const Sketch& sketch);
  /// Only once all are counted.
  std::string write(const Sketch& sketch);
  /// The members of "domains" that what was written needs.
  const std::vector<std::string>& definitions() const { return definitions_; }

 private:
  struct Seen {
    int uses = 0;
    std::string name;
  };

  std::map<std::string, Seen> seen_;
  std::set<std::string> names_;
  std::vector<std::string> definitions_;
};

}  // namespace gdparity::commands
