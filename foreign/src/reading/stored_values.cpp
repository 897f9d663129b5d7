#include "foreign/stored_values.hpp"

#include <cstring>

#include "formats/value_text.hpp"
#include "formats/variant_bytes.hpp"
#include "gdparity/protocol/value_json.hpp"
#include "reading/foreign_file.hpp"

namespace gdparity::foreign {
namespace {

constexpr std::size_t kWordSize = sizeof(std::uint32_t);

std::uint32_t first_word(std::string_view bytes) {
  std::uint32_t word = 0;
  std::memcpy(&word, bytes.data(), kWordSize);
  return word;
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
      // Among other keys, "1" keeps its quotes, or it would pass for 1.
      const bool is_bare =
          key.is_text() && (is_plain || key.as_text().find_first_of("-0123456789") != 0);
      write_json_string(out.append(out.back() == '{' ? "" : ","),
                        is_bare ? key.as_text() : describe(key));
      write_as_row(out.append(":"), member);
    }
    out += is_plain ? "}" : "}}";
  } else {
    write_json(out, value);
  }
}

class StoredAsJson : public ByteConverter {
 public:
  StoredAsJson(InputFile file, bool as_rows) : ByteConverter(std::move(file)), as_rows_(as_rows) {
    waiting_.push_back(*values_.next());
    if (std::optional<Value> second = values_.next()) {
      waiting_.push_back(*std::move(second));
    } else if (as_rows && waiting_[0].kind() == Value::Kind::kArray) {
      // As in JSON, the cases of one list are its elements.
      waiting_ = Array(std::move(waiting_[0].as_array()));
    }
  }

 private:
  bool convert(std::string& block) override {
    const std::optional<Value> value =
        taken_ < waiting_.size() ? std::move(waiting_[taken_++]) : values_.next();
    if (value) {
      as_rows_ ? write_as_row(block, *value) : write_json(block, *value);
      block += '\n';
    }
    return value.has_value();
  }

  bool as_rows_;
  StoredValues values_{source_};
  Array waiting_;
  std::size_t taken_ = 0;
};

}  // namespace

bool StoredValues::are_in(InputFile& file) {
  // A length in whole words, and a type and flags that no text has, not even UTF-16.
  const std::string_view start = file.head(2 * kWordSize);
  return start.size() == 2 * kWordSize && first_word(start) > 0 &&
         first_word(start) % kWordSize == 0 && first_word(start) <= kMaxTextSize &&
         static_cast<unsigned char>(start[4]) < 64 && start[5] == '\0' &&
         static_cast<unsigned char>(start[6]) < 16 && start[7] == '\0';
}

std::optional<Value> StoredValues::next() {
  std::string bytes;
  if (file_.append_to(bytes, kWordSize) == 0) {
    return std::nullopt;
  }
  const Place place{file_.name(), ++count_};
  const std::size_t size = kWordSize + (bytes.size() == kWordSize ? first_word(bytes) : 0);
  // A damaged length must not decide how much memory is taken.
  while (bytes.size() < size) {
    if (file_.append_to(bytes, std::min(size - bytes.size(), InputFile::kHeadSize)) == 0) {
      throw Error(place, "this stored value is cut off",
                  "Close the file before the game ends, and write only `store_var` to it.");
    }
  }
  try {
    return read_stored_variant(std::string_view(bytes).substr(kWordSize));
  } catch (const Error& error) {
    throw Error(place, error.problem(), "Write plain values with Godot 4's `store_var` alone.");
  }
}

InputFile stored_as_json(InputFile file, bool as_rows) {
  const std::string name = file.name();
  return {name, std::make_unique<StoredAsJson>(std::move(file), as_rows)};
}

}  // namespace gdparity::foreign
