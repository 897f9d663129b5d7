#pragma once

#include "init/demands.hpp"
#include "init/proposal.hpp"

namespace gdparity::commands {

/// How the inputs of one proposal are chosen.
struct Approach {
  /// Small numbers, full containers and no null.
  bool is_narrow = false;
  /// Whether Resources start from the game's files.
  bool uses_files = true;
  enum class Scenes : std::uint8_t { kWhereNeeded, kForSelf, kNever } scenes = Scenes::kWhereNeeded;
  /// For a parameter of which the text tells nothing.
  std::string_view guess = "int";
  /// References that lie deeper are null.
  std::size_t depth = 4;
  /// Whether a list that an object is in, such as a map's actors, also holds another like it.
  bool has_others = true;
  /// Where `self` is taken from, if it needs the nodes around it.
  const gdscript::SceneNode* node = nullptr;
};

/// Makes the domains of one proposal.
class Sketcher {
 public:
  /// A proposal with more is tried with less depth.
  static constexpr std::size_t kMostObjects = 32;

  Sketcher(const gdscript::Analysis& analysis, const Clues& clues, const Demands& demands,
           const Approach& approach, Proposal& proposal)
      : analysis_(analysis),
        clues_(clues),
        demands_(demands),
        approach_(approach),
        proposal_(proposal) {}

  /// What a variable is taken to hold: a class that can be made, or a container with its types.
  gdscript::Type type_of(const gdscript::Node& declaration) const;
  /// `path` is where a `same_as` finds it, or empty. Nothing if no case can hold such a value.
  std::optional<Sketch> value(const gdscript::Type& type, const std::string& name, const Clue& clue,
                              const std::string& path);
  Sketch object(const gdscript::Type& type, const std::string& path, bool may_be_null = false);
  Sketch global(const PlannedGlobal& global);

  std::size_t objects() const { return objects_; }

 private:
  gdscript::Type settled(gdscript::Type type, const Clue& clue) const;
  Sketch reference(const gdscript::Type& type, const Clue& clue, const std::string& path);
  std::optional<Sketch> container(const gdscript::Type& type, const std::string& name,
                                  const Clue& clue, const std::string& path);
  /// The place among the holders of the nearest one that a reference of this type may point back
  /// to.
  std::optional<std::size_t> holder_of(const gdscript::Type& type) const;
  Sketch with_other(const gdscript::Type& type, const std::string& name, const std::string& path,
                    Sketch list);
  std::optional<Sketch> record(const std::string& name, const Clue& clue);
  std::string source_of(const gdscript::Type& type, bool is_self);
  Members fields(const gdscript::Type& type, const std::string& path, bool is_global);
  /// The .tres file of the engine's Resource that a field starts as and keeps, or "".
  std::string preloaded(const gdscript::Field& field, const gdscript::Type& type) const;
  /// One of the game's images, sounds or scenes, for a field that the call may pass on, or "".
  std::string asset_for(const gdscript::Field& field, const gdscript::Type& type) const;
  bool keeps_its_start(const gdscript::Field& field, const gdscript::Type& type,
                       bool is_global) const;

  const gdscript::Analysis& analysis_;
  const Clues& clues_;
  const Demands& demands_;
  Approach approach_;
  Proposal& proposal_;
  /// The objects that hold the one being made, outermost first, with their paths.
  std::vector<std::pair<const gdscript::Class*, std::string>> holders_;
  /// The other objects of lists: each one's path, by its class and the path of the list's owner.
  std::map<std::pair<const gdscript::Class*, std::string>, std::string> others_;
  /// While another is being made, the holders before this are parts of the one that it is like.
  std::size_t first_holder_ = 0;
  std::size_t records_ = 0;
  std::size_t objects_ = 0;
};

/// The class itself or, if it is abstract, the first descendant that is not. Null if there is none.
/// With `function`, that must not be overridden on the way.
const gdscript::Class* concrete_class(const gdscript::Class& owner,
                                      const gdscript::Function* function = nullptr);

}  // namespace gdparity::commands
