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
  /// Whether cases give a Node its children, and vary the tables that the game changes in play.
  bool makes_contents = true;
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
  Sketcher(const gdscript::Analysis& analysis, const Clues& clues, const Demands& demands,
           const Approach& approach, Proposal& proposal)
      : analysis_(analysis),
        clues_(clues),
        demands_(demands),
        approach_(approach),
        proposal_(proposal) {}

  /// What a variable is taken to hold: a class that can be made, or a container with its types.
  gdscript::Type type_of(const gdscript::Node& declaration) const;
  /// Whether it is a Dictionary in which the call looks up constant texts, each of its own type.
  bool is_record(const gdscript::Type& type, const Clue& clue) const;
  /// `path` is where a `same_as` finds it, or empty. Nothing if no case can hold such a value.
  std::optional<Sketch> value(const gdscript::Type& type, const std::string& name, const Clue& clue,
                              const std::string& path);
  /// A child is in the tree exactly if its parent is.
  Sketch object(const gdscript::Type& type, const std::string& path, bool may_be_null = false,
                std::optional<bool> is_parent_in_tree = {});
  Sketch global(const PlannedGlobal& global);

  std::size_t objects() const { return objects_; }
  /// Such a proposal is made again with less depth.
  bool is_too_large() const { return objects_ > kMostObjects || largest_ > kLargestCase; }

 private:
  static constexpr std::size_t kMostObjects = 32;
  static constexpr std::size_t kLargestCase = 80;

  gdscript::Type completed(gdscript::Type type, const Clue& clue) const;
  gdscript::Type settled(gdscript::Type type, const Clue& clue) const;
  Sketch reference(const gdscript::Type& type, const Clue& clue, const std::string& path);
  /// The place among the holders of the nearest one that a reference of this type may point back
  /// to.
  std::optional<std::size_t> holder_of(const gdscript::Type& type) const;
  /// The class of the children that a case gives such an object, if it gives any.
  std::optional<gdscript::Type> child_of(const gdscript::Type& type) const;
  bool needs_tree(const gdscript::Type& type) const;
  /// A few of the class's .tres files, as JSON.
  std::string some_files(const gdscript::Class& owner);
  std::string source_of(const gdscript::Type& type, bool is_self, bool is_in_tree, bool has_scene);
  Members fields(const gdscript::Type& type, const std::string& path, bool is_global);
  /// The .tres file of the engine's Resource that a field starts as and keeps, or "".
  std::string preloaded(const gdscript::Field& field, const gdscript::Type& type) const;
  /// One of the game's images, sounds or scenes, which the call may pass on.
  std::optional<Sketch> asset(const gdscript::Type& type, bool may_be_null) const;
  bool keeps_its_start(const gdscript::Field& field, const gdscript::Type& type,
                       bool is_global) const;

  std::optional<Sketch> container(const gdscript::Type& type, const std::string& name,
                                  const Clue& clue, const std::string& path);
  /// Those that the call can reach.
  std::vector<Entry> entries_of(const Clue& clue) const;
  Clue clue_of_values(const std::vector<Entry>& entries) const;
  /// An element of a container.
  std::optional<Sketch> part(const gdscript::Type& type, const std::string& name, const Clue& clue);
  Sketch list(const std::string& name, Sketch of, std::int64_t least, std::int64_t most) const;
  Sketch with_other(const gdscript::Type& type, const std::string& name, const std::string& path,
                    Sketch list);
  /// A Dictionary with the keys that it starts with, which are no texts.
  std::optional<Sketch> table(const std::string& name, const std::vector<Entry>& entries);
  Sketch record(const gdscript::Type& element, const std::string& name, const Clue& clue);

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
  /// How many containers lie between the value being made and its object.
  std::size_t containers_ = 0;
  /// The objects that the domains describe, and how many of them one case could hold.
  std::size_t objects_ = 0;
  std::size_t largest_ = 0;
};

bool holds_objects(const gdscript::Type& type);
/// Of the engine's own objects, only some have fields that a case can carry.
bool can_be_made(const gdscript::Type& type);

/// The class itself or, if it is abstract, the first descendant that is not. Null if there is none.
/// With `function`, that must not be overridden on the way.
const gdscript::Class* concrete_class(const gdscript::Class& owner,
                                      const gdscript::Function* function = nullptr);

}  // namespace gdparity::commands
