#include "driver_passes.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "gdparity/protocol/value_json.hpp"

namespace gdparity::runner {
namespace {

using gdscript::Kind;
using gdscript::preloaded;

/// Just after the colon that ends the header of a function with a parameter.
std::uint32_t end_of_header(const gdscript::Script& script, const gdscript::Node& function) {
  std::size_t at = (function.type != nullptr ? function.type : function.parameters().back())->end;
  const std::string_view text = script.text();
  while (text[at = text.find_first_of(":#", at)] == '#') {
    at = text.find('\n', at);
  }
  return static_cast<std::uint32_t>(at + 1);
}

/// An expression for what a field holds that runs no getter, or "" if there is none.
std::string stored_value(const gdscript::Field& field) {
  if (field.getter == nullptr) {
    return std::string(field.name());
  }
  if (const gdscript::Node* body = field.getter->node->body();
      body != nullptr && (*body)[0].kind == Kind::kReturn && !(*body)[0].children.empty() &&
      (*body)[0][0].is(Kind::kName, field.name()) && field.getter->node->has(gdscript::kGetter)) {
    return std::string(field.name());
  }
  const bool is_built_in = field.owner->script->path().find("::") != std::string::npos;
  return field.is_static() || is_built_in
             ? ""
             : fmt::format("inst_to_dict(self)[&\"{}\"]", field.name());
}

std::vector<const gdscript::Field*> fields_set_by(const gdscript::Function& function) {
  std::vector<const gdscript::Field*> fields;
  const gdscript::Node& node = *function.node;
  for (const gdscript::Class* owner = function.owner; owner != nullptr; owner = owner->base) {
    for (const gdscript::Field* field : owner->fields) {
      const gdscript::Function* setter = field->setter;
      const bool is_override = setter != nullptr && !setter->node->has(gdscript::kSetter) &&
                               !node.has(gdscript::kSetter) && setter->name() == function.name();
      if ((setter == &function || is_override) && field->name() != node.parameters()[0]->name) {
        fields.push_back(field);
      }
    }
  }
  return fields;
}

/// Writes a statement as an `else` below a function, if that line holds no code.
bool add_else(const gdscript::Script& script, const gdscript::Node& function,
              const std::string& statement, gdscript::Edits& edits) {
  const std::string_view text = script.text();
  const std::size_t line_end = std::min(text.find('\n', function.end), text.size());
  const std::size_t at = std::min(line_end + 1, text.size());
  const std::size_t next = text.find_first_not_of(" \t\r", at);
  if (next != std::string_view::npos && text[next] != '\n' && text[next] != '#') {
    return false;
  }
  const std::string_view header = text.substr(text.rfind('\n', function.begin) + 1);
  edits.replace(static_cast<std::uint32_t>(at), static_cast<std::uint32_t>(at),
                fmt::format("{}{}else: {}", at == line_end ? "\n" : "",
                            header.substr(0, header.find_first_not_of(" \t")), statement));
  return true;
}

// Only a setter can store its field directly. No line is free for an `if` of its own, so the
// header's line stores and then opens an `if` whose block is the setter's body. One that must
// return a value, or cannot read its field, stores in an `else`.
void open_setter(const gdscript::Function& function, gdscript::Edits& edits) {
  const gdscript::Node& node = *function.node;
  if (node.kind != Kind::kFunction || node.body() == nullptr || node.parameters().size() != 1) {
    return;
  }
  const gdscript::Script& script = *function.owner->script;
  const std::string_view value = node.parameters()[0]->name;
  const std::string_view result = node.type != nullptr ? node.type->name : "void";
  const std::vector<const gdscript::Field*> fields = fields_set_by(function);
  std::string stores;
  for (const gdscript::Field* field : fields) {
    if (result == "void" && !stored_value(*field).empty()) {
      stores += fmt::format(" {0} = {1} if {2} == &\"{0}\" else {3};", field->name(), value,
                            preloaded("raw_field"), stored_value(*field));
    }
  }
  const auto store_and_return = [&] {
    const std::string given = result == "void"   ? ""
                              : result == "bool" ? "false"
                              : result == "int" || result == "Error"
                                  ? "OK"
                                  : fmt::format("[{}][0]", value);
    return fmt::format("{} = {}; return {}", fields[0]->name(), value, given);
  };
  if (!stores.empty() ||
      (fields.size() == 1 && add_else(script, node, store_and_return(), edits))) {
    const std::uint32_t at = end_of_header(script, node);
    edits.replace(at, at, fmt::format("{} if not {}:", stores, preloaded("raw_field")));
  }
}

// A call that is awaited must stay bare. If it waits, it does so at an `await` of its own.
void watch_awaits(const gdscript::Script& script, gdscript::Edits& edits) {
  gdscript::walk(script.root(), [&](const gdscript::Node& node) {
    if (node.kind == Kind::kAwait && node[0].bare().kind != Kind::kCall) {
      edits.wrap(node[0], preloaded("awaited("),
                 fmt::format(", {})", to_json(script.place(node).text())));
    }
  });
}

}  // namespace

std::vector<gdscript::Pass> driver_passes(const gdscript::Game& game) {
  std::multimap<const gdscript::Script*, const gdscript::Function*> functions;
  for (const gdscript::Function& function : game.functions()) {
    functions.emplace(function.owner->script, &function);
  }
  const auto open_setters = [functions = std::move(functions)](const gdscript::Script& script,
                                                               gdscript::Edits& edits) {
    const auto [first, last] = functions.equal_range(&script);
    std::for_each(first, last, [&](const auto& each) { open_setter(*each.second, edits); });
  };
  return {open_setters, watch_awaits};
}

}  // namespace gdparity::runner
