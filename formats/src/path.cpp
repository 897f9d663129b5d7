#include "formats/path.hpp"

#include "base/text.hpp"
#include "formats/value_text.hpp"

namespace gdparity::inline formats {
namespace {

constexpr std::string_view kAxes = "xyzw";

bool has_axes(const Value& value) {
  const EngineType* type = value.engine_type();
  return type != nullptr && type->name.starts_with("Vector");
}

/// Moves `at` past the step. Out of line, or every plain step would pay for its registers.
[[gnu::noinline]] std::string_view unescape_step(std::string_view path, std::size_t& at,
                                                 std::string& step) {
  for (step.clear(); at < path.size() && path[at] != '.'; ++at) {
    at += path[at] == '\\' && at + 1 < path.size() ? 1 : 0;
    step += path[at];
  }
  ++at;
  return step;
}

}  // namespace

std::string key_text(const Value& key) { return key.is_text() ? key.as_text() : describe(key); }

std::string path_step(const Value& key) {
  std::string step;
  for (const char character : key_text(key)) {
    if (character == '.' || character == '\\') {
      step += '\\';
    }
    step += character;
  }
  return step;
}

std::string part_step(const Value& container, std::size_t index) {
  return has_axes(container) ? std::string(1, kAxes[index]) : std::to_string(index);
}

std::string join_path(std::string_view parent, std::string_view step) {
  return std::string(parent).append(parent.empty() ? "" : ".").append(step);
}

std::string_view PathSteps::next() {
  start_ = next_;
  std::size_t end = start_;
  while (end < path_.size() && path_[end] != '.' && path_[end] != '\\') {
    ++end;
  }
  if (end < path_.size() && path_[end] == '\\') {
    return unescape_step(path_, next_, unescaped_);
  }
  next_ = end + 1;
  return {path_.data() + start_, end - start_};
}

std::vector<std::string> steps_of(std::string_view path) {
  std::vector<std::string> steps;
  for (PathSteps rest(path); !path.empty() && !rest.done();) {
    steps.emplace_back(rest.next());
  }
  return steps;
}

const Value* find_child(const Value& parent, std::string_view step) {
  if (parent.is_dictionary()) {
    for (const auto& [key, value] : parent.as_dictionary()) {
      if (key.is_text() ? key.as_text() == step : describe(key) == step) {
        return &value;
      }
    }
    return nullptr;
  }
  if (!parent.is_array() && parent.engine_type() == nullptr) {
    return nullptr;
  }
  const std::size_t index = has_axes(parent) && step.size() == 1
                                ? kAxes.find(step)
                                : parse_integer<std::size_t>(step).value_or(SIZE_MAX);
  return index < parent.as_array().size() ? &parent.as_array()[index] : nullptr;
}

const Value* find_path(const Value& root, std::string_view path) {
  const Value* value = &root;
  for (PathSteps steps(path); value != nullptr && !steps.done();) {
    value = find_child(*value, steps.next());
  }
  return value;
}

Value* find_path(Value& root, std::string_view path) {
  return const_cast<Value*>(find_path(std::as_const(root), path));
}

bool matches_glob(std::string_view pattern, std::string_view name) {
  // Only the latest star is ever widened, which keeps the time quadratic at worst.
  std::size_t star = std::string_view::npos;
  std::size_t resume = 0;
  std::size_t at = 0;
  for (std::size_t index = 0; index < name.size();) {
    if (at < pattern.size() && pattern[at] == '*') {
      star = at++;
      resume = index;
    } else if (at < pattern.size() && (pattern[at] == '?' || pattern[at] == name[index])) {
      ++at;
      ++index;
    } else if (star != std::string_view::npos) {
      at = star + 1;
      index = ++resume;
    } else {
      return false;
    }
  }
  return pattern.find_first_not_of('*', at) == std::string_view::npos;
}

}  // namespace gdparity::inline formats
