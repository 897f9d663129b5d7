// The domains of Arrays and Dictionaries.
#include <algorithm>

#include "base/lists.hpp"
#include "gdparity/protocol/value_json.hpp"
#include "init/sketcher.hpp"

namespace gdparity::commands {
namespace {

/// Saved data may hold its own kind.
constexpr std::size_t kDeepestContainer = 3;
constexpr std::size_t kMostKeys = 32;
constexpr std::int64_t kLongestStart = 16;

bool has_use(const std::vector<Entry>& entries, Entry::Use use) {
  return std::ranges::count(entries, use, &Entry::use) > 0;
}

}  // namespace

std::vector<Entry> Sketcher::entries_of(const Clue& clue) const {
  std::vector<Entry> reached;
  std::ranges::copy_if(clue.entries, std::back_inserter(reached), [&](const Entry& entry) {
    return entry.use == Entry::Use::kStarts || demands_.reaches(entry.function);
  });
  return reached;
}

bool Sketcher::is_record(const gdscript::Type& type, const Clue& clue) const {
  return (type.name == "Dictionary" || !type.known()) &&
         std::ranges::any_of(entries_of(clue), [](const Entry& it) { return it.key.is_text(); });
}

Clue Sketcher::clue_of_values(const std::vector<Entry>& entries) const {
  Clue all;
  for (const Entry& entry : entries) {
    if (entry.use != Entry::Use::kTests) {
      all.merge(clues_.of(*entry.part));
      append(all.casts, clues_.of(*entry.part).casts);
    }
  }
  return all;
}

std::optional<Sketch> Sketcher::part(const gdscript::Type& type, const std::string& name,
                                     const Clue& clue) {
  const Clue known = ++containers_ < kDeepestContainer ? clue : Clue{clue.values};
  std::optional<Sketch> sketch =
      value(completed(is_record(type, known) && !type.known() ? gdscript::Type{"Dictionary"} : type,
                      known),
            name, known, {});
  --containers_;
  return sketch;
}

Sketch Sketcher::with_other(const gdscript::Type& type, const std::string& name,
                            const std::string& path, Sketch list) {
  const std::size_t like = *holder_of(type);
  const std::size_t first_holder = std::exchange(first_holder_, like);
  const Approach approach = approach_;
  approach_.depth = holders_.size() + 2;
  approach_.has_others = false;
  const Sketch other = object(type, path + ".0");
  Sketch pair{name,
              "{\"type\": \"Array\", \"items\": [\1, \1]}",
              {other, sketch_of_shared(holders_[like].second)}};
  // An inventory holds no owner of its own.
  Sketch alone{name, "{\"type\": \"Array\", \"items\": [\1]}", {other}};
  approach_ = approach;
  first_holder_ = first_holder;
  others_[{type.script, holders_.back().second}] = path + ".0";
  return approach_.is_narrow
             ? pair
             : Sketch{
                   name, "{\"any_of\": [\1, \1, \1]}", {std::move(list), pair, std::move(alone)}};
}

Sketch Sketcher::list(const std::string& name, Sketch of, std::int64_t least,
                      std::int64_t most) const {
  const bool is_full = least == most || approach_.is_narrow;
  return {name,
          fmt::format(R"({{"type": "Array", "of": {}, "size": {}}})", kPartMark,
                      is_full ? std::to_string(most) : fmt::format("[{}, {}]", least, most)),
          {std::move(of)}};
}

std::optional<Sketch> Sketcher::container(const gdscript::Type& type, const std::string& name,
                                          const Clue& clue, const std::string& path) {
  const bool is_array = type.name == "Array";
  const gdscript::Type element = type.elements.empty() ? gdscript::Type() : type.elements.back();
  if (std::optional<Sketch> any = is_array ? asset(element, false) : std::nullopt) {
    return list(name, std::move(*any), 1, 2);
  }
  if (element.is_object() && (holders_.size() >= approach_.depth || !can_be_made(element))) {
    return Sketch{{}, is_array ? R"({"one_of": [[]]})" : R"({"fields": {}})"};
  }
  if (is_record(type, clue) && !element.is_object()) {
    return record(element, name, clue);
  }
  const std::vector<Entry> entries = entries_of(clue);
  if (!is_array && has_use(entries, Entry::Use::kStarts)) {
    return table(name, entries);
  }
  const bool is_grid = clue.grid == Clue::Grid::kCells;
  Clue keys{clue.values};
  Clue of_element = clue_of_values(entries);
  if (is_array) {
    of_element.merge(keys);
    of_element.merge(clue.loop != nullptr ? clues_.of(*clue.loop) : Clue());
  }
  const std::size_t before = largest_;
  std::optional<Sketch> of = part(element, name + "_item", of_element);
  const bool is_rows = containers_ > 0 || element.name == "Array";
  std::int64_t most = is_grid                                         ? 9
                      : largest_ == before && !holds_objects(element) ? 6
                      : is_rows                                       ? 4
                                                                      : 2;
  for (const Entry& entry : entries) {
    keys.add(entry.key);
    const bool is_index = is_array && entry.key.is_int() && entry.key.as_int() < 16;
    most = is_index ? std::max(most, entry.key.as_int() + 1) : most;
  }
  // One that is indexed has the places that it starts with, such as one for each level.
  const std::int64_t least =
      has_use(entries, Entry::Use::kNeeds) || has_use(entries, Entry::Use::kStores)
          ? std::min(clue.first_size, kLongestStart)
          : 0;
  most = std::max(most, least);
  largest_ = before + (largest_ - before) * most;
  if (of && is_array) {
    const Sketch plain = list(name, std::move(*of), is_grid ? most : least, most);
    return approach_.has_others && !is_grid && !path.empty() && holder_of(element)
               ? with_other(element, name, path, plain)
               : plain;
  }
  const bool has_key = type.elements.size() == 2 && type.elements[0].known();
  const gdscript::Type key_type = has_key ? type.elements[0] : gdscript::Type{"String"};
  // The search needs room for the ids that it meets elsewhere.
  const bool is_narrow = approach_.is_narrow || !key_type.name.starts_with("String");
  const std::optional<Sketch> key = sketch_of_plain(key_type, name + "_key", keys, is_narrow);
  if (!of || !key) {
    return std::nullopt;
  }
  return Sketch{
      name,
      fmt::format(R"({{"type": "Dictionary", "keys": {0}, "of": {0}, "size": [{1}, {2}]}})",
                  kPartMark, approach_.is_narrow ? 2 : 0, most),
      {*key, *of}};
}

std::optional<Sketch> Sketcher::table(const std::string& name, const std::vector<Entry>& entries) {
  Array keys;
  for (const Entry& entry : entries) {
    // The rows of a table share one clue.
    if (entry.use == Entry::Use::kStarts && std::ranges::count(keys, entry.key) == 0) {
      keys.push_back(entry.key);
    }
  }
  const gdscript::Type& type = std::ranges::find(entries, Entry::Use::kStarts, &Entry::use)->type;
  const std::optional<Sketch> of = part(type, name + "_item", clue_of_values(entries));
  const std::string pattern =
      fmt::format(R"({{"type": "Dictionary", "keys": {}, "of": {}}})", to_json(keys), kPartMark);
  return of ? std::optional(Sketch{name, pattern, {*of}}) : of;
}

Sketch Sketcher::record(const gdscript::Type& element, const std::string& name, const Clue& clue) {
  using enum Entry::Use;
  std::vector<std::pair<std::string, std::vector<Entry>>> keys;
  const std::vector<Entry> entries = entries_of(clue);
  const auto add = [&](const std::string& key, const Entry& entry) {
    const auto same = std::ranges::find(keys, key, &decltype(keys)::value_type::first);
    if (same != keys.end() || keys.size() < kMostKeys) {
      (same == keys.end() ? keys.emplace_back(key, std::vector<Entry>()) : *same)
          .second.push_back(entry);
    }
  };
  for (Entry entry : entries) {
    if (entry.key.is_text()) {
      add(entry.key.as_text(), entry);
    } else if (entry.key.is_null() && !has_use(entries, kStarts)) {
      entry.use = entry.use == kNeeds ? kGets : entry.use;
      for (const char* shared : kSharedTexts) {
        add(shared, entry);
      }
    }
  }
  Members needed;
  Members optional;
  for (const auto& [key, uses] : keys) {
    const Entry* typed =
        find_first(uses, [&](const Entry& it) { return settled(it.type, {}).known(); });
    const gdscript::Type& type = element.known()    ? element
                                 : typed != nullptr ? typed->type
                                                    : clue.element;
    const bool is_needed =
        approach_.is_narrow || has_use(uses, kStarts) ||
        (has_use(uses, kNeeds) && !has_use(uses, kTests) && !has_use(uses, kGets));
    if (std::optional<Sketch> sketch = part(type, key, clue_of_values(uses))) {
      (is_needed ? needed : optional).emplace_back(key, std::move(*sketch));
    }
  }
  Members groups;
  if (!needed.empty() || optional.empty()) {
    groups.emplace_back("fields", sketch_of_members({}, {}, std::move(needed), {}));
  }
  if (!optional.empty()) {
    groups.emplace_back("optional", sketch_of_members({}, {}, std::move(optional), {}));
  }
  return sketch_of_members(name, {}, std::move(groups), {});
}

}  // namespace gdparity::commands
