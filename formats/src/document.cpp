#include "formats/document.hpp"

#include <algorithm>

#include "base/lists.hpp"
#include "formats/value_text.hpp"
#include "gdparity/protocol/value_json.hpp"

namespace gdparity::inline formats {

const Node kEmptyObject({}, 0, Node::Shape::kObject);

Node Node::read_versioned(const fs::path& path) {
  Node root = read(path);
  const Node* version = root.is_object() ? root.find("gdparity") : nullptr;
  if (version == nullptr) {
    root.fail("the file has no format version", R"(Start it with { "gdparity": 1, ... }.)");
  }
  require_format_version(version->integer(), version->place());
  return root;
}

Node& Node::add(Node&& child, std::string key) {
  child.key_ = std::move(key);
  children_.reserve(4);
  return children_.emplace_back(std::move(child));
}

const std::vector<Node>& Node::elements() const {
  require(is_array(), "a list in [ ]");
  return children_;
}

const std::vector<Node>& Node::members() const {
  require(is_object(), "an object in { }");
  return children_;
}

const Node* Node::find(std::string_view key) const {
  return find_first(members(), [&](const Node& member) { return member.key_ == key; });
}

const Node& Node::at(std::string_view key) const {
  const Node* found = find(key);
  if (found == nullptr) {
    fail(fmt::format("\"{}\" is missing", key), "Add it to the object that starts here.");
  }
  return *found;
}

void Node::allow_only(std::initializer_list<std::string_view> keys) const {
  for (const Node& member : members()) {
    if (std::ranges::find(keys, member.key_) == keys.end()) {
      member.fail(fmt::format("unknown key \"{}\"", member.key_),
                  fmt::format("The keys here are: {}.", separated(keys, ", ")));
    }
  }
}

const std::string& Node::text() const {
  require(is_text(), "text in quotes");
  return scalar_.as_text();
}

std::int64_t Node::integer(std::int64_t min, std::int64_t max) const {
  const std::optional<std::int64_t> whole = whole_number(value());
  require(whole.has_value(), "a whole number");
  if (*whole < min || *whole > max) {
    wrong_type(fmt::format("a whole number from {} to {}", min, max));
  }
  return *whole;
}

double Node::number() const {
  const Value any = value();
  require(any.is_number(), "a number");
  return any.as_float();
}

bool Node::flag() const {
  require(scalar_.is_bool(), "true or false");
  return scalar_.as_bool();
}

Value Node::value() const {
  Array parts;
  Dictionary entries;
  for (const Node& child : children_) {
    if (is_array()) {
      parts.push_back(child.value());
    } else {
      entries.emplace_back(child.key_, child.value());
    }
  }
  try {
    if (shape_ == Shape::kScalar) {
      return is_text() ? decode_string(text()) : scalar_;
    }
    return is_array() ? Value(std::move(parts)) : decode_object(std::move(entries));
  } catch (const Error& error) {
    fail(error.problem(), error.cure());
  }
}

const std::vector<Node>& Node::list(std::string_view key) const {
  return has(key) ? at(key).elements() : kEmptyObject.members();
}

const std::vector<Node>& Node::entries(std::string_view key) const {
  return (has(key) ? at(key) : kEmptyObject).members();
}

std::vector<std::string> Node::texts(std::string_view key) const {
  return list_of<std::string>(list(key), &Node::text);
}

void Node::fail(const std::string& problem, const std::string& cure) const {
  throw Error(place(), problem, cure);
}

void Node::wrong_type(std::string_view wanted) const {
  fail(
      key_.empty() ? "this value does not fit here" : fmt::format("\"{}\" has a wrong value", key_),
      fmt::format("Write {}.", wanted));
}

std::vector<fs::path> files_below(const fs::path& path) {
  if (!fs::is_directory(path)) {
    return {path};
  }
  std::vector<fs::path> files;
  for (fs::recursive_directory_iterator entry(path,
                                              fs::directory_options::follow_directory_symlink);
       entry != fs::recursive_directory_iterator(); ++entry) {
    const fs::path name = entry->path().filename();
    if (name == ".git" || name == ".gitkeep" || name == ".gitignore" || name == ".gitattributes" ||
        name == ".DS_Store") {
      entry.disable_recursion_pending();
    } else if (!entry->is_directory()) {
      files.push_back(entry->path());
    }
  }
  std::ranges::sort(files);
  return files;
}

bool has_json_name(const fs::path& file) {
  const fs::path name = lower_case(file.filename().string());
  const fs::path extension = (name.extension() == ".gz" ? name.stem() : name).extension();
  return !name.string().starts_with('.') && (extension == ".json" || extension == ".jsonc");
}

}  // namespace gdparity::inline formats
