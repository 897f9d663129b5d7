#pragma once

#include <gdscript/marks.hpp>

#include "base/text.hpp"

// What the two kinds of marks share.
namespace gdparity::gdscript {

/// Whether Godot may work it out as it compiles. A mark in it would stop that.
bool is_fixed(const Resolver& resolver, const Node& expression);
/// Whether a bracket may follow it: one that ends in a lambda ends with that lambda's block.
bool can_be_wrapped(const Node& expression);
/// Whether it or a node below it, outside any lambda, is of this kind.
bool holds(const Node& node, Kind kind);
/// The children of a node that run as part of its function, and may be marked.
std::vector<const Node*> running_parts(const Node& node);

void mark_comparisons(const Resolver& resolver, const Function& function, Marks& marks);

}  // namespace gdparity::gdscript
