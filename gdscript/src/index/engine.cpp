#include <gdscript/engine.hpp>

#include <charconv>

#include "index/words.hpp"

namespace gdparity::gdscript {

const std::map<std::string, std::string_view>& engine_api_files();

namespace {

using EngineClasses = std::unordered_map<std::string_view, EngineClass>;

// GDScript's own functions and constants, which the engine's listing leaves out.
constexpr std::string_view kLanguageLine =
    "@ - PI=float TAU=float INF=float NAN=float Color8(int,int,int,int)Color assert(bool)void "
    "char(int)String convert()Variant dict_to_inst(Dictionary)Object get_stack()Array "
    "inst_to_dict(Object)Dictionary is_instance_of()bool len()int load(String)Resource "
    "ord(String)int preload(String)Resource print_debug()void print_stack()void "
    "range(int,int,int)Array[int] type_exists(StringName)bool";

// scripts/engine-api.jq describes the spellings.
std::pair<const std::string_view, EngineMember>& add_member(EngineClass& owner,
                                                            std::string_view word) {
  EngineMember member{EngineMember::Sort::kConstant, owner.name};
  member.changes_value = word.starts_with('!');
  const bool is_signal = word.starts_with('^');
  word.remove_prefix(member.changes_value || is_signal ? 1 : 0);
  const std::size_t mark = word.find_first_of(":(=#");
  member.type = word.substr(mark + 1);
  if (is_signal) {
    member.sort = EngineMember::Sort::kSignal;
    member.type = "Signal";
  } else if (word[mark] == ':') {
    member.sort = EngineMember::Sort::kProperty;
  } else if (word[mark] == '(') {
    member.sort = EngineMember::Sort::kFunction;
    member.parameters = split(take_until(member.type, ')'), ',');
  } else if (word[mark] == '#') {
    std::from_chars(member.type.data(), word.data() + word.size(), member.number.emplace());
    member.type = "int";
  }
  return *owner.members.emplace(word.substr(0, mark), std::move(member)).first;
}

void add_enum(EngineClass& owner, std::string_view word) {
  const std::string_view name = take_until(word, '{');
  Enum& added = owner.enums[name];
  added.name = owner.name == kGlobalScope ? "" : std::string(owner.name) + '.';
  added.name += name;
  for (const std::string_view entry : split(take_until(word, '}'), ',')) {
    auto& [key, member] = add_member(owner, entry);
    member.type = added.name;
    added.values.emplace_back(key, member.number.value_or(0));
  }
}

void add_class(EngineClasses& classes, std::string_view line) {
  const std::string_view name = take_until(line, ' ');
  const std::string_view base = take_until(line, ' ');
  EngineClass& added = classes[name];
  added.name = name;
  added.base = base.size() > 1 ? &classes[base] : nullptr;
  for (const std::string_view word : split(line, ' ')) {
    if (word == "*") {
      added.is_singleton = true;
    } else if (word.ends_with('}')) {
      add_enum(added, word);
    } else {
      add_member(added, word);
    }
  }
}

}  // namespace

const EngineClass* engine_class(std::string_view name) {
  static const EngineClasses classes = [] {
    EngineClasses all;
    for (const std::string_view line : split(engine_api_files().at("engine.txt"), '\n')) {
      add_class(all, line);
    }
    add_class(all, kLanguageLine);
    return all;
  }();
  return find_in(classes, name);
}

const EngineMember* engine_member(std::string_view owner, std::string_view name) {
  for (const EngineClass* at = engine_class(owner); at != nullptr; at = at->base) {
    if (const EngineMember* found = find_in(at->members, name)) {
      return found;
    }
  }
  return nullptr;
}

const Enum* engine_enum(std::string_view owner, std::string_view name) {
  for (const EngineClass* at = engine_class(owner); at != nullptr; at = at->base) {
    if (const Enum* found = find_in(at->enums, name)) {
      return found;
    }
  }
  return nullptr;
}

bool is_draw_of_array(std::string_view name) { return among(name, "shuffle pick_random"); }

bool is_draw(std::string_view name) {
  return among(name, "randi randf randi_range randf_range randfn rand_weighted") ||
         is_draw_of_array(name);
}

bool inherits(std::string_view name, std::string_view base) {
  const EngineClass* at = engine_class(name);
  while (at != nullptr && at->name != base) {
    at = at->base;
  }
  return at != nullptr;
}

}  // namespace gdparity::gdscript
