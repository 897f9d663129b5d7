// What a program needs to read and write Godot's encodings with a value type of its own, as the
// gdparity command does. It uses nothing else of `detail`.
#pragma once

#include <gdparity/godot/variant/byte_reader.hpp>
#include <gdparity/godot/variant/text_grammar.hpp>

namespace gd::encoding {

using detail::ByteReader;
using detail::ByteWriter;
using detail::Flat;
using detail::is_packed;
using detail::Layout;
using detail::Output;
using detail::TextGrammar;
using detail::Typing;

}  // namespace gd::encoding
