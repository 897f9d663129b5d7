// Named domains, and the domains of objects.

#include <algorithm>

#include "base/lists.hpp"
#include "formats/domain.hpp"
#include "gdparity/protocol/value_json.hpp"

namespace gdparity::inline formats {
namespace {

constexpr std::size_t kMostExpansions = 100'000;

std::string read_game_path(const Node& node, std::string_view example) {
  if (!node.text().starts_with("res://")) {
    node.fail(fmt::format("\"{}\" is no path in the game", node.text()),
              fmt::format("Write it like \"res://{}\".", example));
  }
  return node.text();
}

ObjectSource read_object_source(const Node& node) {
  ObjectSource source{.class_name = node.text_or("class", ""),
                      .node = node.text_or("node", ""),
                      .ready = node.flag_or("ready", false)};
  for (const Node& glob : node.list("files")) {
    source.files.push_back(read_game_path(glob, "weapons/*.tres"));
  }
  if (const Node* scene = node.find("scene")) {
    source.scene = read_game_path(*scene, "units/guard.tscn");
  } else if (const Node* path = node.find("node")) {
    path->fail(R"("node" is a path in a scene, and none is given)", R"(Add "scene".)");
  }
  if (const Node* arguments = node.find("new")) {
    source.arguments = list_of<Value>(arguments->elements(), &Node::value);
  }
  if (!source.files.empty() + !source.scene.empty() + source.arguments.has_value() > 1) {
    node.fail("this object is made in more than one way",
              R"(Keep one of "files", "scene" and "new".)");
  }
  return source;
}

bool is_type_name(std::string_view name) {
  constexpr std::string_view kTypes[] = {"bool",   "int",   "float",     "float32",
                                         "String", "Array", "Dictionary"};
  return std::ranges::count(kTypes, name) > 0 || find_engine_type(name) != nullptr;
}

}  // namespace

void add_named_domains(const std::vector<Node>& domains, NamedDomains& named) {
  for (const Node& node : domains) {
    if (is_type_name(node.key())) {
      node.fail(fmt::format("\"{}\" is the name of a type", node.key()), "Choose another.");
    }
    if (const auto [first, is_new] = named.emplace(node.key(), node); !is_new) {
      node.fail(
          fmt::format("the name \"{}\" is taken, at {}", node.key(), first->second.place().text()),
          "Rename one of the two.");
    }
  }
  for (const Node& node : domains) {
    DomainReader(named).read(node);
  }
}

Domain DomainReader::read_object(const Node& node) {
  if (node.is_text() && named_.contains(node.text())) {
    return read_named(node, &DomainReader::read_object);
  }
  if (!node.is_object()) {
    node.fail("this is no object's domain",
              R"(Write {"fields": {...}}, or the name of one from "domains".)");
  }
  if (node.find("same_as") != nullptr) {
    return read(node);
  }
  if (const Node* choices = node.find("any_of"); choices != nullptr) {
    Domain any = read(node);
    std::ranges::transform(choices->elements(), any.parts.begin(),
                           [&](const Node& choice) { return read_object(choice); });
    return any;
  }
  node.allow_only({"class", "fields", "files", "scene", "node", "ready", "new", "or_null"});
  Domain object{.kind = Domain::Kind::kObject, .source = read_object_source(node)};
  object.names = list_of<std::string>(node.entries("fields"), &Node::key);
  object.parts = read_each(node.entries("fields"));
  if (!node.flag_or("or_null", false)) {
    return object;
  }
  return {.kind = Domain::Kind::kAnyOf,
          .parts = {std::move(object), {.kind = Domain::Kind::kOneOf, .values = {Value()}}}};
}

Domain DomainReader::read_named(const Node& name, Domain (DomainReader::*read_as)(const Node&)) {
  if (std::ranges::count(open_, name.text()) > 0) {
    name.fail(fmt::format("\"{}\" holds itself, through {}", name.text(), separated(open_, ", ")),
              R"(End the chain with another domain, or point back with {"same_as": "self"}.)");
  }
  if (++expansions_ > kMostExpansions) {
    name.fail("these domains, written out, would be too large", "Nest fewer of them.");
  }
  const Node& definition = named_.find(name.text())->second;
  used_.emplace(name.text(), &definition);
  open_.push_back(name.text());
  Domain domain = (this->*read_as)(definition);
  open_.pop_back();
  return domain;
}

std::string DomainReader::definitions() const {
  std::string text;
  for (const auto& [name, definition] : used_) {
    write_json_member(text, name, definition->value());
  }
  return text;
}

}  // namespace gdparity::inline formats
