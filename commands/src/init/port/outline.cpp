#include "init/port/outline.hpp"

#include <gdscript/clock.hpp>

#include "base/text.hpp"

namespace gdparity::commands::port {
namespace {

std::string class_key(const gdscript::Class& owner) {
  if (owner.outer == nullptr) {
    return owner.name().empty() ? owner.id() : std::string(owner.name());
  }
  const bool follows_path = owner.outer->outer == nullptr && owner.outer->name().empty();
  return fmt::format("{}{}{}", class_key(*owner.outer), follows_path ? ':' : '.', owner.name());
}

std::string excerpt(const gdscript::Class& owner, const gdscript::Node& node) {
  constexpr std::size_t kLongest = 48;
  const std::string_view text = owner.script->text(node);
  std::string line;
  for (std::string_view rest = text; !rest.empty() && line.size() <= kLongest;) {
    line.append(line.empty() ? "" : " ").append(trimmed(take_line(rest)));
  }
  return fmt::format("`{}`", printable(line, kLongest));
}

}  // namespace

std::string comment(std::string_view text) {
  const bool could_continue = text.ends_with('\\') || text.ends_with("?\?/");
  return fmt::format("// {}{}", printable(text), could_continue ? "." : "");
}

std::string comment_line(std::string_view text, std::size_t indent) {
  return text.empty() ? "" : std::string(indent, ' ') + comment(text) + '\n';
}

std::string comment_lines(const std::vector<std::string>& texts, std::size_t indent) {
  std::string lines;
  for (const std::string& text : texts) {
    lines += comment_line(text, indent);
  }
  return lines;
}

std::string Method::heading(bool (*has_default)(const Method&, std::size_t)) const {
  std::string text = place;
  for (std::size_t index = 0; index < parameters.size(); ++index) {
    if (!parameters[index].note.empty() && !has_default(*this, index)) {
      text += fmt::format(", {} = {}", parameters[index].name, parameters[index].note);
    }
  }
  return text;
}

Outliner::Outliner(const PortPlan& plan, const Dialect& dialect)
    : game_(plan.analysis->game()),
      resolver_(plan.analysis->resolver()),
      dialect_(dialect),
      properties_(plan),
      names_(game_, properties_, dialect.style),
      values_(plan),
      signatures_(plan, values_) {}

Variable Outliner::variable(const gdscript::Node& node, const Type& type, std::string name,
                            const gdscript::Class& scope) const {
  Variable result{type, speller(&scope).type(type), std::move(name), std::string(node.name)};
  if (const gdscript::Node* start = node.value()) {
    const bool is_later = node.has(gdscript::kOnReady);
    result.value = is_later ? "" : speller(&scope).expression(*start, type, 4).value_or("");
    result.note = excerpt(game_.class_of(node), *start);
  }
  return result;
}

Variable Outliner::field(const gdscript::Field& field) const {
  Variable result =
      variable(*field.node, signatures_.of(field), names_.of(*field.node), *field.owner);
  std::vector<std::string> notes;
  if (!result.note.empty() && result.value.empty()) {
    notes.push_back((field.node->has(gdscript::kOnReady) ? "Once ready: " : "In Godot: ") +
                    result.note + '.');
  }
  for (const auto& [verb, accessor] : {std::pair("Set", field.setter), {"Read", field.getter}}) {
    if (accessor != nullptr) {
      notes.push_back(fmt::format("{} through {}.", verb, names_.of(*accessor->node)));
    }
  }
  result.note = separated(notes, " ");
  return result;
}

Method Outliner::method(const gdscript::Node& node, const Signature& signature) const {
  const gdscript::Class& owner = game_.class_of(node);
  Method result{.node = &node,
                .name = names_.of(node),
                .dispatch = signature.dispatch,
                .result = {signature.result, speller(&owner).type(signature.result)},
                .place = owner.script->place(node).text()};
  const auto declared = signature.declaration->parameters();
  const std::vector<std::string> names =
      names_.parameters(*signature.declaration, signature.parameters.size(), owner);
  for (const Parameter& parameter : signature.parameters) {
    const std::size_t index = result.parameters.size();
    result.parameters.push_back(
        index < declared.size()
            ? variable(*declared[index], parameter.type, names[index], owner)
            : Variable{parameter.type, speller(&owner).type(parameter.type), names[index]});
    result.parameters.back().is_changed = parameter.is_changed;
  }
  return result;
}

Method Outliner::method(const gdscript::Function& function) const {
  return method(*function.node, signatures_.of(function));
}

void Outliner::add_constant(const gdscript::Node& node, Struct& to) const {
  const std::optional<Value> value = values_.of(node);
  const Speller spelling = speller(to.source);
  if (value && fits(*value, {}, false)) {
    const Type type = values_.type_of(*value, &node);
    to.constants.push_back({type, spelling.type(type), names_.of(node), std::string(node.name),
                            spelling.value(*value, type, 4)});
  } else if (node.value() != nullptr && !resolver_.type_of(node).is_class) {
    to.notes.push_back(
        fmt::format("Left out: {} = {}.", node.name, excerpt(*to.source, *node.value())));
  }
}

std::vector<std::string> Outliner::copies(const gdscript::Class* owner, bool has_setters) const {
  std::vector<std::string> steps;
  // As in Godot, a base's come last.
  for (; owner != nullptr; owner = owner->base) {
    for (const gdscript::Field* each : owner->fields) {
      if (each->node->has(gdscript::kExported)) {
        const std::string& name = names_.of(*each->node);
        steps.push_back(each->setter != nullptr && has_setters
                            ? fmt::format("{}({})", names_.of(*each->setter->node), name)
                            : fmt::format("{0} = {0}", name));
      }
    }
  }
  return steps;
}

Struct Outliner::empty(const Type& type) const {
  const std::optional<Type> base = base_of(type);
  Struct result{names_.of(type),
                type.script != nullptr ? class_key(*type.script) : std::string(type.name),
                base ? names_.of(*base) : "", type.script};
  if (properties_.duplicates() && gdscript::inherits(type.name, "Resource")) {
    result.copies = copies(type.script, true);
  }
  return result;
}

Struct Outliner::bare(const Type& type) const {
  if (type.script != nullptr) {
    Struct result = whole(*type.script);
    // A field may start as a number of its class.
    std::erase_if(result.constants, [](const Variable& each) { return !each.is_scalar(); });
    result.statics.clear();
    result.methods.clear();
    result.notes.clear();
    if (result.copies) {
      result.copies = copies(type.script, false);
    }
    return result;
  }
  Struct result = empty(type);
  const Speller spelling = speller(nullptr);
  for (const auto& [name, held, first] : properties_.of(type.name)) {
    const bool is_given = !first.is_null() && fits(first, held, true);
    result.fields.push_back({held, spelling.type(held), names_.property(type.name, name), name,
                             is_given ? spelling.value(first, held) : ""});
  }
  return result;
}

Struct Outliner::whole(const gdscript::Class& owner) const {
  Struct result = empty(Type::of(owner));
  for (const gdscript::Node* member : owner.node->children) {
    if (member->kind == Kind::kConstant) {
      add_constant(*member, result);
    } else if (member->is(Kind::kEnum, "")) {
      for (const gdscript::Node* each : member->children) {
        add_constant(*each, result);
      }
    } else if (member->kind == Kind::kSignal) {
      result.signals.push_back(method(*member, signatures_.of_signal(*member)));
      result.signals.back().emitter = names_.emitter(*member);
    } else if (member->kind == Kind::kFunction) {
      result.methods.push_back(method(game_.function_of(*member)));
    } else if (member->kind == Kind::kVariable) {
      const gdscript::Field& each = *game_.field_of(*member);
      (each.is_static() ? result.statics : result.fields).push_back(field(each));
      for (const gdscript::Function* accessor : {each.setter, each.getter}) {
        if (accessor != nullptr && accessor->node->parent == member) {
          result.methods.push_back(method(*accessor));
        }
      }
    }
  }
  result.statics_type = result.statics.empty() ? "" : names_.statics(owner);
  return result;
}

Struct Outliner::clock() const {
  Struct result{.original = std::string(gdscript::kClockGlobal), .statics_type = names_.clock()};
  for (const auto& [name, type] : gdscript::kClockFields) {
    result.statics.push_back({{type},
                              speller(nullptr).type({type}),
                              names_.property(result.original, name),
                              std::string(name)});
  }
  return result;
}

std::vector<Enumeration> Outliner::enumerations() const {
  std::vector<Enumeration> all;
  for (const gdscript::Class& owner : game_.classes()) {
    for (const gdscript::Node* member : owner.node->children) {
      if (member->kind != Kind::kEnum || member->name.empty()) {
        continue;
      }
      Enumeration& added = all.emplace_back();
      added.name = names_.of(Type{"int", nullptr, &game_.enum_of(*member)});
      added.place = owner.script->place(*member).text();
      for (const gdscript::Node* each : member->children) {
        if (const std::optional<Value> value = values_.of(*each)) {
          added.members.push_back(names_.of(*each) + " = " +
                                  speller(nullptr).value(*value, {"int"}));
        }
      }
    }
  }
  return all;
}

}  // namespace gdparity::commands::port
