#include "foreign/stored_values.hpp"

#include <cstring>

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

class StoredAsJson : public ByteConverter {
 public:
  explicit StoredAsJson(InputFile file) : ByteConverter(std::move(file)) {}

 private:
  static bool has_pairs(const StoredValue& value) { return !value.has_object_keys; }

  /// Writes one part of the innermost value that is open, or else the next value.
  bool convert(std::string& block) override {
    if (open_.empty()) {
      std::optional<StoredValue> value = values_.next();
      if (!value) {
        return false;
      }
      start(*std::move(value), block);
    } else if (StoredValue& value = open_.back(); value.parts.empty()) {
      block += has_pairs(value)                 ? "]]}"
               : value.has_keys()               ? "}"
               : value.packed_type() != nullptr ? "]}"
                                                : "]";
      open_.pop_back();
    } else {
      block += is_first_part_ ? "" : (has_pairs(value) ? "],[" : ",");
      if (has_pairs(value)) {
        block.append(to_json(value.take_key())) += ',';
      } else if (value.has_keys()) {
        write_json_string(block, value.take_key().as_text());
        block += ':';
      }
      start(value.take_part(), block);
    }
    if (open_.empty()) {
      block += '\n';
      values_.bytes = std::vector<char>();
    }
    return true;
  }

  void start(StoredValue&& value, std::string& block) {
    is_first_part_ = value.is_split();
    if (!value.is_split()) {
      return write_json(block, value.whole);
    }
    if (const EngineType* packed = value.packed_type()) {
      block += fmt::format(R"({{"${}":[)", packed->name);
    } else {
      block += has_pairs(value) ? R"({"$dict":[[)" : (value.has_keys() ? "{" : "[");
    }
    open_.push_back(std::move(value));
  }

  StoredValues values_{source_};
  std::vector<StoredValue> open_;
  bool is_first_part_ = false;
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

StoredValues::StoredValues(InputFile& file) : file_(file) {
  file_.append_to(next_length_, kWordSize);
}

std::optional<StoredValue> StoredValues::next() {
  if (is_at_end()) {
    return std::nullopt;
  }
  const Place place{file_.name(), ++count_};
  const std::size_t size = next_length_.size() == kWordSize ? first_word(next_length_) : 1;
  for (bytes.clear(); bytes.size() < size;) {
    // A damaged length must not decide how much memory is filled.
    const std::size_t start = bytes.size();
    bytes.reserve(start > 0 ? std::min(size, kMaxTextSize) : 0);
    bytes.resize(std::min(size, start + InputFile::kHeadSize));
    if (file_.read(&bytes[start], bytes.size() - start) < bytes.size() - start) {
      throw Error(place, "this stored value is cut off",
                  "Close the file before the game ends, and write only `store_var` to it.");
    }
  }
  next_length_.clear();
  file_.append_to(next_length_, kWordSize);
  try {
    return read_stored_variant({bytes.data(), size});
  } catch (const Error& error) {
    throw Error(place, error.problem(), "Write plain values with Godot 4's `store_var` alone.");
  }
}

InputFile stored_as_json(InputFile file) {
  const std::string name = file.name();
  return {name, std::make_unique<StoredAsJson>(std::move(file))};
}

}  // namespace gdparity::foreign
