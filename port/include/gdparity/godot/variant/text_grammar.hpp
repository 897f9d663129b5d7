// The form in which Godot writes values as text: JSON with constructors, typed containers, comments
// and keys of any type.
#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>

#include <gdparity/godot/variant/quoted.hpp>
#include <gdparity/godot/variant/type.hpp>

namespace gd::detail {

/// `Builder` derives from this, says what a word and a comment are, and makes the values:
///   starts_comment(rest), word_size(rest), is_constructor(word), kNameMarks, kNesting;
///   word(name), text(VariantType, string), call(name, arguments, has_last_comma),
///   typed(container, key type's name, value type's name), list(), append(list, item),
///   dictionary(), add(dictionary, key, key's source, value), finish(dictionary);
///   refuse(problem), expected(what), refuse_object(name), refuse_nesting().
/// One that returns from those last four calls `stop`.
template <class Builder, class Value>
class TextGrammar {
 public:
  explicit TextGrammar(std::string_view source) : source_(source), rest_(source) {}

  Value read(int depth = 0) {
    if (depth > Builder::kNesting) {
      builder().refuse_nesting();
    }
    return take('{') ? entries(depth) : take('[') ? elements(']', depth) : named(depth);
  }

 protected:
  /// The next character that is neither blank nor in a comment, or 0 at the end.
  char peek() {
    while (!rest_.empty()) {
      if (Builder::starts_comment(rest_)) {
        rest_.remove_prefix(std::min(rest_.find('\n'), rest_.size()));
      } else if (rest_[0] != '\0' && static_cast<unsigned char>(rest_[0]) <= ' ') {
        rest_.remove_prefix(1);
      } else {
        return rest_[0];
      }
    }
    return '\0';
  }

  bool take(char wanted) {
    const bool is_next = peek() == wanted;
    rest_.remove_prefix(is_next ? 1 : 0);
    return is_next;
  }

  void expect(char wanted) {
    if (!take(wanted)) {
      const char quoted[] = {'\'', wanted, '\''};
      builder().expected({quoted, sizeof quoted});
    }
  }

  std::string read_quoted() {
    expect('"');
    QuotedReader<false> quoted(rest_);
    std::string content = quoted.read();
    if (quoted.problem != nullptr) {
      builder().refuse(quoted.problem);
    }
    return content;
  }

  /// With nothing left to read, every loop ends.
  void stop() { rest_.remove_prefix(rest_.size()); }
  std::size_t offset() const { return source_.size() - rest_.size(); }

  std::string_view source_;
  std::string_view rest_;

 private:
  Builder& builder() { return static_cast<Builder&>(*this); }

  std::string_view read_word() {
    peek();
    const std::string_view word = rest_.substr(0, Builder::word_size(rest_));
    if (word.empty()) {
      builder().expected("a value");
    } else if (word == "Object" || word == "Resource" || word == "ExtResource" ||
               word == "SubResource") {
      builder().refuse_object(word);
    } else {
      rest_.remove_prefix(word.size());
    }
    return word;
  }

  Value named(int depth) {
    const bool is_name =
        rest_.size() > 1 && rest_[1] == '"' && Builder::kNameMarks.find(rest_[0]) != rest_.npos;
    rest_.remove_prefix(is_name ? 1 : 0);
    if (rest_.starts_with('"')) {
      return builder().text(is_name ? TYPE_STRING_NAME : TYPE_STRING, builder().read_quoted());
    }
    const std::string_view name = read_word();
    if ((name == "Array" || name == "Dictionary") && take('[')) {
      return typed_container(name == "Array", depth);
    }
    if (!builder().is_constructor(name)) {
      return builder().word(name);
    }
    expect('(');
    bool has_last_comma = false;
    Value arguments = elements(')', depth, &has_last_comma);
    return builder().call(name, std::move(arguments), has_last_comma);
  }

  Value typed_container(bool is_array, int depth) {
    const std::string_view first = read_word();
    const std::string_view second = is_array ? first : (expect(','), read_word());
    for (const char punctuation : {']', '(', is_array ? '[' : '{'}) {
      expect(punctuation);
    }
    Value container = is_array ? elements(']', depth) : entries(depth);
    expect(')');
    return builder().typed(std::move(container), is_array ? "Variant" : first, second);
  }

  /// Returns whether the last item had a comma after it.
  bool each_item(char close, auto read_item) {
    bool has_comma = false;
    while (!take(close)) {
      read_item();
      has_comma = take(',');
      if (!has_comma) {
        expect(close);
        break;
      }
    }
    return has_comma;
  }

  Value elements(char close, int depth, bool* has_last_comma = nullptr) {
    Value list = builder().list();
    const bool has_comma = each_item(close, [&] { builder().append(list, read(depth + 1)); });
    if (has_last_comma != nullptr) {
      *has_last_comma = has_comma;
    }
    return list;
  }

  Value entries(int depth) {
    Value dictionary = builder().dictionary();
    each_item('}', [&] {
      const std::size_t start = offset();
      Value key = read(depth + 1);
      const std::string_view key_source = source_.substr(start, offset() - start);
      expect(':');
      builder().add(dictionary, std::move(key), key_source, read(depth + 1));
    });
    builder().finish(dictionary);
    return dictionary;
  }
};

}  // namespace gd::detail
