// Text that is encoded as another type than String. Elsewhere a std::string serves for both.
#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>

#include <gdparity/godot/hash.hpp>

namespace gd {

/// GDScript's `&"name"`.
class StringName {
 public:
  StringName() = default;
  explicit StringName(std::string_view text) : text_(text) {}

  operator std::string_view() const { return text_; }
  std::int64_t hash() const {
    return text_.empty() && detail::is_before(4) ? 0 : detail::hash_string(text_);
  }
  bool operator==(std::string_view other) const { return text_ == other; }
  bool operator==(const StringName& other) const { return text_ == other.text_; }

 private:
  std::string text_;
};

namespace detail {

/// Calls `use` with each piece that is not empty.
void each_name(std::string_view text, char separator, auto use) {
  while (!text.empty()) {
    const std::string_view name = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(name.size() + 1, text.size()));
    if (!name.empty()) {
      use(name);
    }
  }
}

/// "/root/Player:position:x" has the names "root/Player" and the subnames "position:x".
struct PathParts {
  constexpr explicit PathParts(std::string_view path)
      : is_absolute(path.starts_with('/')),
        names(path.substr(0, path.find(':')).substr(is_absolute ? 1 : 0)),
        subnames(path.substr(std::min(path.find(':'), path.size() - 1) + 1)) {}

  std::uint32_t hash() const {
    if (is_before(6)) {
      std::uint32_t folded = is_absolute ? 1 : 0;
      const auto fold = [&folded](std::string_view name) { folded ^= hash_string(name); };
      each_name(names, '/', fold);
      each_name(subnames, ':', fold);
      return folded;
    }
    const std::uint32_t mixed =
        hash_integer(to_int(std::uint64_t{hash_string(names)} << 32 | hash_string(subnames)));
    return is_absolute ? mixed : names.empty() && subnames.empty() ? 0 : ~mixed;
  }

  bool is_absolute;
  std::string_view names;
  std::string_view subnames;
};

}  // namespace detail

/// GDScript's `^"Player:position"`, as a value only. It drops spare separators, and is empty if it
/// has "::".
class NodePath {
 public:
  NodePath() = default;

  template <class = void>
  explicit NodePath(std::string_view path) {
    const detail::PathParts parts(path.find("::") == path.npos ? path : "");
    text_ = parts.is_absolute ? "/" : "";
    detail::each_name(parts.names, '/', [this](std::string_view name) {
      text_.append(text_.empty() || text_.ends_with('/') ? "" : "/").append(name);
    });
    detail::each_name(parts.subnames, ':',
                      [this](std::string_view name) { text_.append(":").append(name); });
  }

  std::string_view text() const { return text_; }
  std::int64_t hash() const { return detail::PathParts(text_).hash(); }
  bool operator==(const NodePath& other) const { return text_ == other.text_; }

 private:
  std::string text_;
};

}  // namespace gd
