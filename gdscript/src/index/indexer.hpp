#pragma once

#include <gdscript/game.hpp>

#include "index/sections.hpp"

namespace gdparity::gdscript {

/// The plain res:// path for one that stands in the file `from`.
std::string resolve_game_path(const std::string& path, const std::string& from,
                              const std::map<std::string, std::string>& paths_by_uid);

/// Fills a Game from its texts.
class Indexer {
 public:
  explicit Indexer(Game& game) : game_(game) {}

  void run();

 private:
  const Script* add_script(const std::string& path, std::string text);
  void add_class(const Script& script, const Node& node, const Class* outer);
  void add_member(Class& owner, const Node& node);
  const Function* add_function(const Class& owner, const Node& node);
  void link_bases();
  bool link_base(Class& derived);
  void link_accessors();
  void number_enums();

  void add_scene(const std::string& path, const std::string& text);
  std::string referred_path(const std::string& path, const Section& section, std::string_view key);
  Class* script_in(const std::string& path, const Section& section, int depth);
  Class* root_script(const std::string& path, int depth);
  /// Each node's script or null, by its path, with the nodes of the scenes that it instantiates.
  using Nodes = std::map<std::string, Class*>;
  const Nodes& nodes_of(const std::string& scene);
  void link_scenes();
  void link_nodes();
  void add_autoloads();

  Game& game_;
  std::map<std::string, std::vector<Section>> scenes_;
  std::map<std::string, Nodes> nodes_;
};

}  // namespace gdparity::gdscript
