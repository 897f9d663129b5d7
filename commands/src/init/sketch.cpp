#include "init/sketch.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include <gdparity/godot/string/case.hpp>

#include "base/lists.hpp"
#include "gdparity/protocol/value_json.hpp"

namespace gdparity::commands {
namespace {

/// A count of 2^62 is a hang, so a larger number is tried, and no range is built around it.
constexpr double kLargestBound = 1e6;
/// A shorter domain reads better where it is used.
constexpr std::size_t kShortestNamed = 28;

std::string with_parts(const Sketch& sketch, const auto& text_of_part) {
  std::string text;
  auto part = sketch.parts.begin();
  for (const char letter : sketch.pattern) {
    if (letter == kPartMark) {
      text += text_of_part(*part++);
    } else {
      text += letter;
    }
  }
  return text;
}

Sketch sketch_of_number(std::string_view type, const std::string& name, const Clue& clue,
                        bool is_narrow) {
  const bool is_int = type == "int";
  std::set<double> numbers;
  double largest = 0;
  // A float cannot hold these.
  std::set<std::int64_t> huge;
  for (const Value& value : clue.values) {
    if (is_int && value.is_int() && std::abs(value.as_float()) >= 1e15) {
      huge.insert(value.as_int());
    }
    const double number = value.is_number() ? value.as_float() : 0;
    // 0 and 1 are among every range's edges.
    if (is_int ? std::abs(number) > 1 && std::abs(number) < 1e15 : number != 0) {
      numbers.insert(is_int ? std::trunc(number) : number);
      largest = std::max(largest, std::abs(number) <= kLargestBound ? std::abs(number) : 0);
    }
  }
  const auto range = [&](double min, double max, std::string_view more = {}) {
    return fmt::format(R"({{"type": "{}", "min": {}, "max": {}{}}})", type, min, max, more);
  };
  if (!is_int && (name == "delta" || name == "_delta")) {
    return {"Delta", range(0, 0.1)};
  }
  const Sketch small{is_int ? "SmallInt" : "SmallFloat", range(0, 5)};
  // Loops within loops would take most of a recording's time, and show no more for it.
  if (numbers.empty() && is_int && clue.is_count && !is_narrow) {
    return {"Count", range(-2, 12)};
  }
  if ((numbers.empty() && huge.empty()) || (is_narrow && (!is_int || largest <= 5))) {
    return is_narrow ? small : Sketch{is_int ? "Int" : "Float", range(-100, 100)};
  }
  auto texts =
      list_of<std::string>(numbers, [](double number) { return fmt::format("{}", number); });
  append(texts, list_of<std::string>(huge, [](std::int64_t number) { return to_json(number); }));
  const std::string listed = fmt::format("[{}]", separated(texts, ", "));
  if (is_narrow) {
    return {name, "{\"any_of\": [\1, {\"one_of\": " + listed + "}]}", {small}};
  }
  if (numbers.empty()) {
    return {name, range(-100, 100, ", \"also\": " + listed)};
  }
  const double max = largest <= 1 && !is_int ? 2 : std::max(10.0, std::ceil(2 * largest));
  return {name, range(*numbers.begin() < 0 ? -max : -std::ceil(max / 10), max,
                      is_int && huge.empty() && max == 10 && *numbers.rbegin() < 10 &&
                              *numbers.begin() > -10
                          ? ""
                          : ", \"also\": " + listed)};
}

Sketch sketch_of_text(std::string_view type, const std::string& name, const Clue& clue,
                      bool is_narrow) {
  Array texts;
  std::ranges::copy_if(clue.values, std::back_inserter(texts),
                       [](const Value& value) { return value.is_text() && value != Value(""); });
  const bool is_common = texts.empty();
  for (const char* shared : kSharedTexts) {
    if (std::ranges::count(texts, Value(shared)) == 0) {
      texts.emplace_back(shared);
    }
  }
  // A text may be looked for at either end of a longer one.
  std::size_t longest = 12;
  for (Value& text : texts) {
    longest = std::max(longest, text.as_text().size() + 2);
    text = type == "String" ? text : Value::engine(type, {text});
  }
  Sketch choices = sketch_of_choices(is_common ? "Word" : name, texts);
  if (is_narrow || type == "NodePath") {
    return choices;
  }
  return {is_common ? "Text" : name,
          fmt::format(R"({{"any_of": [{}, {{"type": "{}", "size": [0, {}]}}]}})", choices.pattern,
                      type, longest)};
}

Sketch sketch_of_engine_value(const EngineType& type, bool is_narrow) {
  std::string options = type.name.find("Color") != std::string_view::npos
                            ? R"(, "min": 0, "max": 1)"
                        : is_narrow ? R"(, "min": 0, "max": 5)"
                                    : R"(, "min": -100, "max": 100)";
  if (type.part == Part::kText || type.part == Part::kByte) {
    options.clear();
  }
  if (type.is_packed()) {
    options += is_narrow ? R"(, "size": 6)" : R"(, "size": [0, 6])";
  }
  return {fmt::format("{}{}", is_narrow ? "Small" : "Any", type.name),
          fmt::format(R"({{"type": "{}"{}}})", type.name, options)};
}

}  // namespace

std::string Sketch::text() const {
  return with_parts(*this, [](const Sketch& part) { return part.text(); });
}

Sketch sketch_of_members(std::string name, std::string before, Members members,
                         std::string_view after) {
  Sketch sketch{std::move(name), std::move(before) + '{'};
  for (auto& member : members) {
    sketch.pattern +=
        fmt::format("{}{}: {}", sketch.parts.empty() ? "" : ", ", to_json(member.first), kPartMark);
    sketch.parts.push_back(std::move(member.second));
  }
  sketch.pattern.append("}").append(after);
  return sketch;
}

Sketch sketch_of_choices(std::string name, const Array& values) {
  std::vector<std::string> texts;
  for (const Value& value : values) {
    texts.push_back(to_json(value));
  }
  return {std::move(name), fmt::format(R"({{"one_of": [{}]}})", separated(texts, ", "))};
}

Sketch sketch_of_shared(const std::string& path) {
  return {{}, fmt::format(R"({{"same_as": {}}})", to_json(path))};
}

std::optional<Sketch> sketch_of_plain(const gdscript::Type& type, const std::string& name,
                                      const Clue& clue, bool is_narrow) {
  if (type.enumeration != nullptr && !type.enumeration->values.empty()) {
    std::set<std::int64_t> members;
    for (const auto& [member, number] : type.enumeration->values) {
      members.insert(number);
    }
    const std::string& own = type.enumeration->name;
    const std::string title = own.empty() ? name : own.substr(own.rfind('.') + 1);
    if (members.size() > 6 && *members.begin() == 0 &&
        *members.rbegin() == std::ssize(members) - 1) {
      return Sketch{title,
                    fmt::format(R"({{"type": "int", "min": 0, "max": {}}})", *members.rbegin())};
    }
    return sketch_of_choices(title, {members.begin(), members.end()});
  }
  if (type.name == "bool") {
    return Sketch{name, "\"bool\""};
  }
  if (clue.grid == Clue::Grid::kExtent) {
    return Sketch{"Extent", R"({"type": "int", "min": 2, "max": 3})"};
  }
  if (clue.grid == Clue::Grid::kPlace && (type.name == "int" || type.name.ends_with('i'))) {
    Sketch inside{fmt::format("Inside{}", type.name),
                  fmt::format(R"({{"type": "{}", "min": 0, "max": 2}})", type.name)};
    return is_narrow ? inside
                     : Sketch{name,
                              "{\"any_of\": [\1, \1]}",
                              {*sketch_of_plain(type, name, {clue.values}, false), inside}};
  }
  if (type.is_number()) {
    Sketch number = sketch_of_number(type.name, name, clue, is_narrow);
    if (!clue.is_index || type.name != "int" || is_narrow) {
      return number;
    }
    // Containers are short. The wide range is first, since the search stays in the first that fits.
    return Sketch{name,
                  "{\"any_of\": [\1, {\"type\": \"int\", \"min\": 0, \"max\": 5}]}",
                  {std::move(number)}};
  }
  if (type.name == "String" || type.name == "StringName" || type.name == "NodePath") {
    return sketch_of_text(type.name, name, clue, is_narrow);
  }
  const EngineType* engine = find_engine_type(type.name);
  return engine == nullptr ? std::nullopt
                           : std::optional(sketch_of_engine_value(*engine, is_narrow));
}

void SketchWriter::count(const Sketch& sketch) {
  if (++seen_[sketch.text()].uses == 1) {
    for (const Sketch& part : sketch.parts) {
      count(part);
    }
  }
}

std::string SketchWriter::write(const Sketch& sketch) {
  Seen& seen = seen_[sketch.text()];
  if (seen.name.empty()) {
    std::string text = with_parts(sketch, [this](const Sketch& part) { return write(part); });
    if (seen.uses < 2 || sketch.name.empty() || text.size() < kShortestNamed) {
      return text;
    }
    std::string name = gd::to_pascal_case(sketch.name);
    if (name.empty() || gdscript::engine_class(name) != nullptr ||
        find_engine_type(name) != nullptr) {
      name = "Any" + name;
    }
    std::string free = name;
    for (int copy = 2; !names_.insert(free).second; ++copy) {
      free = name + std::to_string(copy);
    }
    seen.name = to_json(free);
    definitions_.push_back(seen.name + ": " + text);
  }
  return seen.name;
}

}  // namespace gdparity::commands
