#include "foreign/stored_values.hpp"
#include "formats/value_text.hpp"
#include "gdparity/protocol/value_json.hpp"
#include "reading/row_readers.hpp"

namespace gdparity::foreign {
namespace {

/// Among other keys, "1" keeps its quotes, or it would pass for 1.
std::string name_of_key(const Value& key, bool has_object_keys) {
  const auto may_spell_a_value = [](const std::string& text) {
    return text.find_first_of("-0123456789[{\"") == 0 || text == "true" || text == "false" ||
           text == "null" || (text.ends_with(')') && text.find('(') > 0);
  };
  const bool is_bare = key.is_text() && (has_object_keys || !may_spell_a_value(key.as_text()));
  return is_bare ? key.as_text() : describe(key);
}

/// Our JSON, but a `$dict` holds an object too, so that its keys are paths and match JSON's.
void write_as_row(std::string& out, const Value& value) {
  if (value.kind() == Value::Kind::kArray) {
    out += '[';
    for (const Value& element : value.as_array()) {
      write_as_row(out.append(out.back() == '[' ? "" : ","), element);
    }
    out += ']';
  } else if (value.is_dictionary()) {
    const bool is_plain =
        std::ranges::all_of(value.as_dictionary(), is_object_key, &Dictionary::value_type::first);
    out += is_plain ? "{" : R"({"$dict":{)";
    for (const auto& [key, member] : value.as_dictionary()) {
      write_json_string(out.append(out.back() == '{' ? "" : ","), name_of_key(key, is_plain));
      write_as_row(out.append(":"), member);
    }
    out += is_plain ? "}" : "}}";
  } else {
    write_json(out, value);
  }
}

/// A value that is split becomes a folded field, which lies in `storage` or outlasts the row.
void fill_row(Row& row, const StoredValue& value, std::size_t line,
              std::vector<char> storage = {}) {
  if (!value.is_split()) {
    std::string text;
    write_as_row(text, value.whole);
    row.reset(text, line);
    JsonCursor cursor(row.text());
    return parse_json_row(row, cursor);
  }
  row.reset(std::move(storage), value.parts, line);
  RowField field{.kind = value.has_keys() ? RowField::Kind::kRecord : RowField::Kind::kList,
                 .is_folded = true,
                 .stored_type = value.type,
                 .has_object_keys = value.has_object_keys,
                 .text = value.parts};
  row.fields.clear();
  if (const EngineType* packed = value.packed_type(); packed != nullptr || !value.has_object_keys) {
    row.fields.push_back({.kind = RowField::Kind::kRecord,
                          .stored_type = value.type,
                          .size = 2,
                          .text = value.parts});
    field.name = row.keep(fmt::format("${}", packed != nullptr ? packed->name : "dict"));
  }
  row.fields.push_back(field);
}

class StoredRows : public RowReader {
 public:
  explicit StoredRows(InputFile file) : file_(std::move(file)) {}

  bool next(Row& row) override {
    if (!list_.parts.empty()) {
      fill_row(row, list_.take_part(), ++count_);
      return true;
    }
    const std::optional<StoredValue> value = values_.next();
    if (!value) {
      return false;
    }
    // As in JSON, the cases of one list are its elements.
    if (count_ == 0 && values_.is_at_end() && is_list(*value)) {
      list_ = value->is_split()
                  ? *value
                  : read_stored_variant({values_.bytes.data(), values_.bytes.size()}, 0);
      return next(row);
    }
    fill_row(row, *value, ++count_,
             value->is_split() ? std::move(values_.bytes) : std::vector<char>());
    return true;
  }

 private:
  static bool is_list(const StoredValue& value) {
    return value.is_split() ? !value.has_keys() && value.packed_type() == nullptr
                            : value.whole.kind() == Value::Kind::kArray;
  }

  InputFile file_;
  StoredValues values_{file_};
  StoredValue list_;
  std::size_t count_ = 0;
};

}  // namespace

const RowField* Parts::unfold_stored() {
  StoredValue rest{
      {}, whole_.text.substr(position - 1), whole_.stored_type, whole_.has_object_keys};
  if (rest.parts.empty()) {
    return nullptr;
  }
  const std::string name =
      rest.has_keys() ? name_of_key(rest.take_key(), rest.has_object_keys) : "";
  fill_row(*unfolded_, rest.take_part(), 0);
  if (!name.empty()) {
    unfolded_->fields[0].name = unfolded_->keep(name);
  }
  position = 1 + whole_.text.size() - rest.parts.size();
  return unfolded_->fields.data();
}

std::unique_ptr<RowReader> open_stored(InputFile file) {
  return std::make_unique<StoredRows>(std::move(file));
}

}  // namespace gdparity::foreign
