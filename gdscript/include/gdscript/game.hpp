#pragma once

#include <map>
#include <memory>
#include <set>
#include <unordered_map>

#include <gdscript/syntax.hpp>

namespace gdparity::gdscript {

/// A game's files, by their res:// paths.
using Texts = std::map<std::string, std::string>;

struct Class;

struct Function {
  const Class* owner = nullptr;
  /// A kFunction, or the kClass for the function that gives the fields their first values.
  const Node* node = nullptr;
  std::size_t index = 0;  ///< In Game::functions().

  std::string_view name() const { return node->name; }
  bool is_static() const { return node->has(kStatic); }
  /// As "res://a.gd:f", "res://a.gd:Inner.f", "res://a.gd:hp.set" or "res://a.gd:(fields)".
  std::string id() const;
  Place place() const;
};

/// A member variable. Its node has kStatic, kOnReady and kExported.
struct Field {
  const Class* owner = nullptr;
  const Node* node = nullptr;
  const Function* setter = nullptr;
  const Function* getter = nullptr;

  std::string_view name() const { return node->name; }
  bool is_static() const { return node->has(kStatic); }
};

/// An enum of the game or, with no owner, of the engine.
struct Enum {
  std::string name;  ///< Empty for `enum {A, B}`. The engine's read "Node.ProcessMode".
  const Class* owner = nullptr;
  std::vector<std::pair<std::string_view, std::int64_t>> values;
};

struct SceneNode {
  std::string scene;
  std::string path;
};

/// A script, or a class inside one. Its lists hold what it declares itself, in the text's order.
struct Class {
  const Script* script = nullptr;
  const Node* node = nullptr;
  const Class* outer = nullptr;
  const Class* base = nullptr;  ///< Null where it extends a class of the engine.
  /// The engine's class at the top of its chain.
  std::string_view engine_base = "RefCounted";
  /// Its chain ends in a class that is neither read nor the engine's. `engine_base` is "Object".
  bool has_unknown_base = false;
  std::vector<const Class*> derived;       ///< Those that extend it directly.
  std::vector<const Function*> functions;  ///< Those declared with `func`.
  std::vector<const Field*> fields;
  std::vector<const Enum*> enums;
  const Function* initializer = nullptr;  ///< Its fields' first values, but for @onready ones.
  std::vector<std::string> scenes;        ///< Those whose root node has this script.
  std::vector<std::string> resources;     ///< The .tres files that have this script.
  /// Its first node below the root of each small scene, the smallest scene first.
  std::vector<SceneNode> nodes;
  std::unordered_map<std::string_view, const Node*> members;

  /// Its class_name, or its name as an inner class. It may be empty.
  std::string_view name() const { return node->name; }
  /// As "res://a.gd", "res://a.gd:Outer.Inner" or "res://a.tscn::GDScript_x".
  std::string id() const;
  /// The declaration of a member, also of an inherited one.
  const Node* find(std::string_view member) const;
  /// Whether it is `other` or descends from it.
  bool extends(const Class& other) const;
  bool extends(std::string_view engine_class) const;
  /// Whether it is a Control, a Window or a CanvasLayer.
  bool is_ui() const;
};

struct Autoload {
  std::string name;
  std::string path;               ///< Of its script or scene.
  const Class* script = nullptr;  ///< Null if it has none that was read.
};

/// A scene's `[connection]`. `target` is null where the node's script is not known.
struct Connection {
  std::string signal;
  std::string method;
  const Class* target = nullptr;
  Place place;
};

/// A script that a scene or resource holds, and the bytes between its quotes there.
struct BuiltIn {
  const Script* script = nullptr;
  std::string file;
  std::size_t begin = 0;
  std::size_t end = 0;
};

/// All of a game's scripts, read and linked to each other. It reads no file by itself.
class Game {
 public:
  /// Whether a file's text is needed: scripts, .uid files, text scenes and resources, and
  /// project.godot.
  static bool needs_text(std::string_view path);
  /// Whether a file is C# or declares a native extension. Hand it over, with any text.
  static bool is_foreign_code(std::string_view path);

  explicit Game(Texts texts);
  Game(const Game&) = delete;
  Game& operator=(const Game&) = delete;

  const Texts& texts() const { return texts_; }
  /// By path. A built-in script's is "res://a.tscn::ID", and its lines count from its own start.
  const std::map<std::string, std::unique_ptr<Script>>& scripts() const { return scripts_; }
  /// Why each script that is missing from `scripts` could not be read.
  const std::vector<Error>& unreadable() const { return unreadable_; }
  const std::vector<BuiltIn>& built_ins() const { return built_ins_; }
  const std::deque<Class>& classes() const { return classes_; }
  /// With accessors and initializers. Class::functions has only the plain ones.
  const std::deque<Function>& functions() const { return functions_; }
  const std::deque<Field>& fields() const { return fields_; }
  const std::vector<Autoload>& autoloads() const { return autoloads_; }
  const std::vector<Connection>& connections() const { return connections_; }
  /// By scene or resource, the engine's classes that it gives its nodes and resources.
  const std::map<std::string, std::set<std::string>>& types() const { return types_; }

  /// By class_name or by id. These lookups give null for what is not there.
  const Class* find_class(std::string_view name) const;
  /// By id, where the function may also be one that the class inherits.
  const Function* find_function(std::string_view id) const;
  const Autoload* find_autoload(std::string_view name) const;
  /// The script at a path, or that of a scene's root or of a resource.
  const Class* script_of(const std::string& path) const;
  /// The res:// path for a uid:// or a relative path that stands in `from`.
  std::string resolve_path(const std::string& path, const Script& from) const;

  /// The innermost class that holds a node. A kClass gives itself.
  const Class& class_of(const Node& node) const;
  /// The function that holds a node, through any lambdas.
  const Function& function_of(const Node& node) const;
  const Field* field_of(const Node& declaration) const;
  /// Of a kEnum or a kEnumValue.
  const Enum& enum_of(const Node& declaration) const;
  Place place(const Node& node) const { return class_of(node).script->place(node); }

 private:
  friend class Indexer;

  Texts texts_;
  std::map<std::string, std::unique_ptr<Script>> scripts_;
  std::vector<Error> unreadable_;
  std::vector<BuiltIn> built_ins_;
  std::deque<Class> classes_;
  std::deque<Function> functions_;
  std::deque<Field> fields_;
  std::vector<Autoload> autoloads_;
  std::vector<Connection> connections_;
  std::map<std::string, std::set<std::string>> types_;
  std::map<std::string, Class*, std::less<>> classes_by_name_;
  std::map<std::string, Class*> scripts_of_files_;
  std::map<std::string, std::string> paths_by_uid_;
  std::unordered_map<const Node*, Class*> classes_by_node_;
  std::unordered_map<const Node*, const Function*> functions_by_node_;
  std::unordered_map<const Node*, const Field*> fields_by_node_;
  std::unordered_map<const Node*, Enum> enums_;
};

}  // namespace gdparity::gdscript
