#include "formats/domain.hpp"

#include <algorithm>
#include <cfloat>
#include <cmath>
#include <set>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "gdparity/protocol/value_json.hpp"

namespace gdparity::inline formats {
namespace {

constexpr std::int64_t kMaxSize = 1'000'000;
constexpr std::size_t kMaxLeaves = 10'000'000;

void require_order(bool in_order, const Node& options) {
  if (!in_order) {
    options.fail("the minimum is above the maximum", "Swap them.");
  }
}

Domain int_domain(const Node& options, std::int64_t lowest, std::int64_t highest) {
  Domain domain{.min_int = options.integer_or("min", lowest, lowest, highest),
                .max_int = options.integer_or("max", highest, lowest, highest)};
  require_order(domain.min_int <= domain.max_int, options);
  if (const Node* step = options.find("step")) {
    domain.step = step->integer(1, std::int64_t{1} << 53);
  }
  return domain;
}

Domain float_domain(const Node& options, Domain::Kind kind) {
  Domain domain{.kind = kind, .finite = options.flag_or("finite", false)};
  const double largest = kind == Domain::Kind::kFloat32 ? FLT_MAX : DBL_MAX;
  const auto bound = [&](const Node* node, double otherwise) {
    const double number = node != nullptr ? node->number() : otherwise;
    if (!(std::abs(number) <= largest)) {
      node->fail("a bound must be finite", R"(Leave it out, or list the value under "also".)");
    }
    return kind == Domain::Kind::kFloat32 ? static_cast<float>(number) : number;
  };
  if (options.has("min") || options.has("max")) {
    domain.min = bound(options.find("min"), -largest);
    domain.max = bound(options.find("max"), largest);
    domain.finite = true;
    require_order(*domain.min <= *domain.max, options);
  }
  if (const Node* step = options.find("step")) {
    domain.step = step->number();
    if (!(*domain.step > 0) || !domain.min ||
        !((*domain.max - *domain.min) / *domain.step < 1e15)) {
      step->fail("this step does not fit", R"(Give "min", "max" and a positive step between.)");
    }
  }
  return domain;
}

void read_size(const Node& options, Domain& domain) {
  const Node* size = options.find("size");
  if (size == nullptr) {
    return;
  }
  size->require(!size->is_array() || size->elements().size() == 2, "a number, or [least, most]");
  domain.min_size = (size->is_array() ? size->elements()[0] : *size).integer(0, kMaxSize);
  domain.max_size = (size->is_array() ? size->elements()[1] : *size).integer(0, kMaxSize);
  require_order(domain.min_size <= domain.max_size, *size);
}

Domain string_domain(const Node& options) {
  options.allow_only({"type", "also", "size", "alphabet"});
  Domain domain{.kind = Domain::Kind::kString};
  read_size(options, domain);
  if (const Node* alphabet = options.find("alphabet")) {
    for (std::string_view rest = alphabet->text(); !rest.empty();) {
      const std::size_t bytes = std::max<std::size_t>(first_character(rest).size, 1);
      domain.alphabet.emplace_back(rest.substr(0, bytes));
      rest.remove_prefix(bytes);
    }
  }
  return domain;
}

Domain engine_domain(DomainReader& reader, const EngineType& type, const Node& options);

/// A component of a vector, or an element of a packed array.
Domain part_domain(DomainReader& reader, const EngineType& type, const Node& options) {
  if (const Node* of = options.find("of")) {
    Domain part = reader.read(*of);
    if (part.engine != nullptr &&
        (type.part != Part::kNested || part.engine->name != type.element)) {
      of->fail(fmt::format("a {} holds no {}", type.name, part.engine->name), "Use an Array.");
    }
    return part;
  }
  switch (type.part) {
    case Part::kByte:
      return int_domain(options, 0, 255);
    case Part::kInt32:
      return int_domain(options, INT32_MIN, INT32_MAX);
    case Part::kInt64:
      return int_domain(options, INT64_MIN, INT64_MAX);
    case Part::kFloat32:
      return float_domain(options, Domain::Kind::kFloat32);
    case Part::kFloat64:
      return float_domain(options, Domain::Kind::kFloat);
    case Part::kText:
      return string_domain(type.is_packed() ? kEmptyObject : options);
    case Part::kNested:
      break;
  }
  return engine_domain(reader, *find_engine_type(type.element), options);
}

Domain engine_domain(DomainReader& reader, const EngineType& type, const Node& options) {
  Domain domain{.kind = type.is_packed() ? Domain::Kind::kArray : Domain::Kind::kTuple,
                .engine = &type};
  if (const Node* items = options.find("items"); items != nullptr && !type.is_packed()) {
    domain.parts = reader.read_each(items->elements());
    if (domain.parts.size() != type.size) {
      items->fail(fmt::format("{} has {} parts", type.name, type.size), "Give a domain for each.");
    }
  } else {
    domain.parts.assign(std::max<std::size_t>(type.size, 1), part_domain(reader, type, options));
  }
  read_size(options, domain);
  return domain;
}

bool has_named_keys(const Node& options) {
  return options.has("fields") || options.has("optional");
}

Domain record_domain(DomainReader& reader, const Node& options) {
  options.allow_only({"type", "also", "fields", "optional"});
  const Node& needed = options.has("fields") ? options.at("fields") : kEmptyObject;
  Domain domain{.kind = Domain::Kind::kRecord,
                .parts = reader.read_each(needed.members()),
                .names = list_of<std::string>(needed.members(), &Node::key)};
  for (const Node& field :
       (options.has("optional") ? options.at("optional") : kEmptyObject).members()) {
    if (needed.has(field.key())) {
      field.fail(fmt::format(R"("{}" is also under "fields")", field.key()), "Delete one.");
    }
    domain.names.push_back(field.key());
    domain.parts.push_back(reader.read(field));
    ++domain.optional_keys;
  }
  return domain;
}

Domain table_domain(DomainReader& reader, const Node& options) {
  options.allow_only({"type", "also", "of", "keys"});
  const Array keys = options.at("keys").value().as_array();
  std::set<std::string> seen;
  for (const Value& key : keys) {
    if (!seen.insert(dictionary_key(key)).second) {
      options.at("keys").fail("a key is listed twice", "Delete one.");
    }
  }
  return {.kind = Domain::Kind::kMap,
          .min_size = keys.size(),
          .max_size = keys.size(),
          .parts = {{.kind = Domain::Kind::kOneOf, .values = keys}, reader.read(options.at("of"))},
          .has_listed_keys = true};
}

Domain container_domain(DomainReader& reader, const std::string& type, const Node& node) {
  const Node& options = node.is_object() ? node : kEmptyObject;
  const bool is_array = type == "Array";
  if (const Node* items = options.find("items"); items != nullptr && is_array) {
    options.allow_only({"type", "also", "items"});
    return {.kind = Domain::Kind::kTuple, .parts = reader.read_each(items->elements())};
  }
  if (!is_array && has_named_keys(options)) {
    return record_domain(reader, options);
  }
  if (!options.has("of")) {
    node.fail(fmt::format("this {} does not say what it holds", type),
              is_array ? R"(Write {"type": "Array", "of": "int"}, or "items": [...].)"
                       : R"(Write {"type": "Dictionary", "of": "int"}, or "fields": {...}.)");
  }
  if (!is_array && options.has("keys") && options.at("keys").is_array()) {
    return table_domain(reader, options);
  }
  options.allow_only({"type", "also", "size", "of", is_array ? "items" : "keys"});
  Domain domain{.kind = is_array ? Domain::Kind::kArray : Domain::Kind::kMap};
  if (!is_array) {
    const Node* keys = node.find("keys");
    domain.parts.push_back(keys != nullptr ? reader.read(*keys) : string_domain(kEmptyObject));
  }
  domain.parts.push_back(reader.read(node.at("of")));
  read_size(options, domain);
  return domain;
}

Domain typed_domain(DomainReader& reader, const std::string& type, const Node& node) {
  const Node& options = node.is_object() ? node : kEmptyObject;
  if (type == "bool") {
    options.allow_only({"type"});
    return {.kind = Domain::Kind::kBool};
  }
  if (type == "int") {
    options.allow_only({"type", "also", "min", "max", "step"});
    return int_domain(options, INT64_MIN, INT64_MAX);
  }
  if (type == "float" || type == "float32") {
    options.allow_only({"type", "also", "min", "max", "step", "finite"});
    return float_domain(options, type == "float" ? Domain::Kind::kFloat : Domain::Kind::kFloat32);
  }
  if (type == "String") {
    return string_domain(options);
  }
  if (type == "Array" || type == "Dictionary") {
    return container_domain(reader, type, node);
  }
  const EngineType* engine = find_engine_type(type);
  if (engine == nullptr) {
    node.fail(fmt::format("\"{}\" is no type of input", type),
              "Write bool, int, float, float32, String, Array, Dictionary, a value type such as "
              R"(Vector2, a name from "domains", or {"class": "Name"} for an object.)");
  }
  options.allow_only({"type", "also", "min", "max", "step", "finite", "size", "of",
                      engine->part == Part::kText ? "alphabet" : "items"});
  return engine_domain(reader, *engine, options);
}

const Node& read_choices(const Node& node, std::string_view key) {
  node.allow_only({key});
  if (node.at(key).elements().empty()) {
    node.fail("there is nothing to choose from", "List at least one choice.");
  }
  return node.at(key);
}

/// How many numbers and characters its largest value holds.
std::size_t most_leaves(const Domain& domain) {
  std::size_t leaves = 0;
  for (const Domain& part : domain.parts) {
    const std::size_t of_part = most_leaves(part);
    leaves = domain.kind == Domain::Kind::kAnyOf ? std::max(leaves, of_part) : leaves + of_part;
  }
  const bool is_sized = domain.kind == Domain::Kind::kString ||
                        domain.kind == Domain::Kind::kArray || domain.kind == Domain::Kind::kMap;
  return std::max<std::size_t>(leaves, 1) *
         (is_sized ? std::max<std::size_t>(domain.max_size, 1) : 1);
}

}  // namespace

Domain DomainReader::read(const Node& node) {
  if (!node.is_object()) {
    return named_.contains(node.text()) ? read_named(node, &DomainReader::read)
                                        : typed_domain(*this, node.text(), node);
  }
  if (const Node* path = node.find("same_as")) {
    node.allow_only({"same_as"});
    return {.kind = Domain::Kind::kSameAs, .path = path->text()};
  }
  if (node.has("class") || node.has("files") || node.has("scene")) {
    return read_object(node);
  }
  if (node.has("one_of")) {
    return {.kind = Domain::Kind::kOneOf,
            .values = read_choices(node, "one_of").value().as_array()};
  }
  if (node.has("any_of")) {
    return {.kind = Domain::Kind::kAnyOf,
            .parts = read_each(read_choices(node, "any_of").elements())};
  }
  const bool is_record = has_named_keys(node) && !node.has("type");
  Domain domain = typed_domain(*this, is_record ? "Dictionary" : node.at("type").text(), node);
  if (most_leaves(domain) > kMaxLeaves) {
    node.fail("one such input could hold more than ten million values",
              R"(Sizes multiply, and are up to 24 by default: give a smaller "size".)");
  }
  for (const Node& extra : node.list("also")) {
    const bool is_float =
        domain.kind == Domain::Kind::kFloat || domain.kind == Domain::Kind::kFloat32;
    domain.values.push_back(is_float ? extra.number() : extra.value());
  }
  return domain;
}

std::vector<Domain> DomainReader::read_each(const std::vector<Node>& nodes) {
  return list_of<Domain>(nodes, [this](const Node& node) { return read(node); });
}

bool Domain::has_objects() const {
  return kind == Kind::kObject || std::ranges::any_of(parts, &Domain::has_objects);
}

std::string Domain::gdscript_type() const {
  if (kind == Kind::kObject || kind == Kind::kSameAs) {
    return "Object";
  }
  if (engine != nullptr) {
    return std::string(engine->name);
  }
  constexpr const char* kNames[] = {"bool",  "int",   "float",      "float",     "String",
                                    "Array", "Array", "Dictionary", "Dictionary"};
  std::vector<std::string> types;
  if (kind == Domain::Kind::kAnyOf) {
    std::ranges::transform(parts, std::back_inserter(types), &Domain::gdscript_type);
  } else if (kind != Domain::Kind::kOneOf) {
    types.emplace_back(kNames[static_cast<int>(kind)]);
  }
  for (const Value& value : values) {
    types.emplace_back(value.is_null() ? "Variant" : value.type_name());
  }
  return std::ranges::count(types, types.front()) == std::ssize(types) ? types.front() : "Variant";
}

std::string dictionary_key(const Value& key) {
  if (key.is_float()) {
    return std::isnan(key.as_float()) ? "nan" : to_json(key.as_float() + 0.0);
  }
  return key.is_text() ? to_json(key.as_text()) : to_json(key);
}

bool Domain::holds_number(const Value& value) const {
  if (kind == Domain::Kind::kInt && value.is_int()) {
    const std::uint64_t offset = static_cast<std::uint64_t>(value.as_int()) - min_int;
    return min_int <= value.as_int() && value.as_int() <= max_int &&
           offset % static_cast<std::uint64_t>(step.value_or(1)) == 0;
  }
  if ((kind != Domain::Kind::kFloat && kind != Domain::Kind::kFloat32) || !value.is_float()) {
    return false;
  }
  const double number = value.as_float();
  if (!std::isfinite(number)) {
    return !finite;
  }
  if (kind == Domain::Kind::kFloat32 && value.as_float32() != number) {
    return false;
  }
  if (min && (number < *min || number > *max)) {
    return false;
  }
  double on_step = step ? *min + std::round((number - *min) / *step) * *step : number;
  // Three steps of 0.1 pass 0.3 by a rounding.
  if (step && on_step > *max && on_step - *max <= 1e-9 * *step) {
    on_step = *max;
  }
  return number == (kind == Domain::Kind::kFloat32 ? static_cast<float>(on_step) : on_step);
}

}  // namespace gdparity::inline formats
