#include "gdparity/protocol/value_json.hpp"
#include "run_fields.hpp"

namespace gdparity::inline formats {
namespace {

template <class T>
bool is_empty(const T& field) {
  if constexpr (requires { field.has_value(); }) {
    return !field.has_value();
  } else if constexpr (requires { field.empty(); }) {
    return field.empty();
  } else if constexpr (std::integral<T>) {
    return field == 0;
  } else {
    return false;
  }
}

/// Gives each of the run's keys, stages and items a line, so that two files can be diffed.
class RunWriter {
 public:
  std::string text;

  void put(const std::string& string) { write_json_string(text, string); }
  void put(const Value& value) { write_json(text, value); }
  void put(const Dictionary& entries) { write_json(text, entries); }

  template <class T>
  void put(const std::optional<T>& field) {
    if (field) {
      put(*field);
    }
  }

  template <class T>
  void put(const std::vector<T>& list) {
    text += '[';
    for (const T& element : list) {
      text += &element == list.data() ? "" : ",";
      text += Counted<T> || Is<T, Finding> || Is<T, CoveredScript> ? "\n" : "";
      put(element);
    }
    text += ']';
  }

  void put(const std::map<int, std::uint64_t>& histogram) {
    text += '{';
    for (const auto& [bucket, count] : histogram) {
      member(std::to_string(bucket), count);
    }
    text += '}';
  }

  template <class T>
  void put(const T& field) {
    if constexpr (std::is_arithmetic_v<T>) {
      write_json(text, field);
    } else if constexpr (std::is_enum_v<T>) {
      write_json_string(text, names_of(field)[static_cast<int>(field)]);
    } else {
      record(field);
    }
  }

 private:
  template <class T>
  void record(const T& object) {
    text += '{';
    if constexpr (Is<T, Run>) {
      member("gdparity", kFormatVersion);
    }
    each_field(object, [&](std::string_view key, const auto& field, bool required = false) {
      if (required || !is_empty(field)) {
        member(key, field, Is<T, Run> ? ",\n" : ",");
      }
    });
    if constexpr (Counted<T>) {
      member("total", object.counts.total());
      for (std::size_t status = 0; status < kStatusNames.size(); ++status) {
        if (Is<T, Stage> || object.counts.by_status[status] != 0) {
          member(kStatusNames[status], object.counts.by_status[status]);
        }
      }
    }
    text += '}';
  }

  void member(std::string_view key, const auto& field, std::string_view separator = ",") {
    text += text.back() == '{' ? "" : separator;
    write_json_string(text, key);
    text += ':';
    put(field);
  }
};

std::string json_of(const auto& field) {
  RunWriter writer;
  writer.put(field);
  return std::move(writer.text);
}

}  // namespace

std::string examples_json(const std::vector<Example>& examples) { return json_of(examples); }
std::string causes_json(const std::vector<Cause>& causes) { return json_of(causes); }

void write_run(const fs::path& path, const Run& run) { write_file(path, json_of(run) + '\n'); }

}  // namespace gdparity::inline formats
