#include "request_paths.hpp"

#include <charconv>

#include "gdparity/protocol/object.hpp"
#include "gdparity/protocol/value_json.hpp"

namespace gdparity::detail {
namespace {

const Value* below(const Value& parent, std::string_view path);

/// Follows `path` if its first step is `length` characters long and leads to `child`.
const Value* through(const Value& child, std::string_view path, std::size_t length) {
  if (length == path.size()) {
    return &child;
  }
  return path[length] == '.' ? below(child, path.substr(length + 1)) : nullptr;
}

const Value* among(const Array& elements, std::string_view path) {
  std::size_t index = 0;
  const auto [end, error] = std::from_chars(path.data(), path.data() + path.size(), index);
  return error == std::errc{} && index < elements.size()
             ? through(elements[index], path, end - path.data())
             : nullptr;
}

const Value* below(const Value& parent, std::string_view path) {
  if (!parent.is_dictionary()) {
    return parent.is_array() ? among(parent.as_array(), path) : nullptr;
  }
  // A key may hold dots, so the path cannot be split beforehand.
  for (const auto& [key, child] : parent.as_dictionary()) {
    const std::string step = step_of(key);
    if (const Value* found = path.starts_with(step) ? through(child, path, step.size()) : nullptr) {
      return found;
    }
  }
  return nullptr;
}

bool search(const Value& parent, const Value* wanted, std::string& path);

bool search_elements(const Array& elements, const Value* wanted, std::string& path) {
  for (std::size_t index = 0; index < elements.size(); ++index) {
    if (search(elements[index], wanted, path)) {
      path.insert(0, '.' + std::to_string(index));
      return true;
    }
  }
  return false;
}

bool search(const Value& parent, const Value* wanted, std::string& path) {
  if (&parent == wanted) {
    return true;
  }
  if (!parent.is_dictionary()) {
    return parent.kind() == Value::Kind::kArray && search_elements(parent.as_array(), wanted, path);
  }
  for (const auto& [key, child] : parent.as_dictionary()) {
    if (search(child, wanted, path)) {
      path.insert(0, '.' + step_of(key));
      return true;
    }
  }
  return false;
}

/// A snapshot's references were written when it was an answer's `out`.
bool holds_snapshot(const Request& request) {
  return request.operation == Operation::kRestore && !request.in.empty();
}

}  // namespace

std::string step_of(const Value& key) { return key.is_text() ? key.as_text() : to_json(key); }

const Value* value_at(const Request& request, std::string_view path) {
  if (holds_snapshot(request)) {
    return path.starts_with(kOut) ? through(request.in[0], path, kOut.size()) : nullptr;
  }
  const Value* found = below(request.state, path);
  return found != nullptr ? found : among(request.in, path);
}

std::string path_of(const Request& request, const Value* value) {
  std::string path;
  if (holds_snapshot(request)) {
    return search(request.in[0], value, path) ? std::string(kOut) + path : path;
  }
  if (search(request.state, value, path) || search_elements(request.in, value, path)) {
    path.erase(0, 1);
  }
  return path;
}

}  // namespace gdparity::detail
