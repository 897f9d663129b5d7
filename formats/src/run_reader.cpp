#include <algorithm>
#include <cmath>
#include <utility>

#include "base/text.hpp"
#include "formats/dump.hpp"
#include "gdparity/protocol/value_json.hpp"
#include "run_fields.hpp"

namespace gdparity::inline formats {
namespace {

/// Small enough that no file can hold counts whose sum overflows.
constexpr std::int64_t kLargestCount = 1'000'000'000'000;

/// Reads with the lenient cursor, since a port's error message may be any bytes at all.
class RunReader {
 public:
  RunReader(JsonCursor& cursor, std::string_view text) : cursor_(cursor), text_(text) {}

  void get(std::string& string) { string = std::string(cursor_.string(scratch_)); }
  /// A value may nest as deeply here as anywhere, so its depth is counted by a cursor of its own.
  void get(Value& value) {
    const std::string_view rest = text_.substr(cursor_.offset());
    JsonCursor own(rest);
    value = read_value(own);
    cursor_.take(rest.substr(0, own.offset()));
  }
  void get(Dictionary& entries) {
    Value value;
    get(value);
    entries = std::move(value.as_dictionary());
  }
  void get(double& number) { number = read_value(cursor_).as_float(); }
  void get(std::int64_t& number) { number = read_value(cursor_).as_int(); }
  void get(std::uint64_t& number) { number = integer(0, kLargestCount); }
  void get(int& number) { number = static_cast<int>(integer(1, 1'000'000)); }

  template <class T>
  void get(std::optional<T>& field) {
    get(field.emplace(T{}));
  }

  template <class T>
  void get(std::vector<T>& list) {
    cursor_.each_element([&] { get(list.emplace_back()); });
  }

  void get(std::map<int, std::uint64_t>& histogram) {
    cursor_.each_member([&](std::string_view key) {
      get(histogram[static_cast<int>(within(decode_word(key), 0, 64))]);
    });
  }

  template <class T>
  void get(T& field) {
    if constexpr (std::is_enum_v<T>) {
      field = static_cast<T>(choice(names_of(field)));
    } else {
      record(field);
    }
  }

 private:
  /// Takes 151.0 too, which is how a count comes out of Godot's JSON.
  static std::int64_t within(const Value& value, std::int64_t min, std::int64_t max) {
    const double number = value.is_number() ? value.as_float() : -1;
    if (number != std::floor(number) || number < min || number > max) {
      throw Error(fmt::format("a whole number from {} to {} belongs here", min, max));
    }
    return static_cast<std::int64_t>(number);
  }

  std::int64_t integer(std::int64_t min, std::int64_t max) {
    return within(read_value(cursor_), min, max);
  }

  std::ptrdiff_t choice(std::span<const std::string_view> names) {
    const auto found = std::ranges::find(names, cursor_.string(scratch_));
    if (found == names.end()) {
      throw Error(fmt::format("one of {} belongs here", separated(names, ", ")));
    }
    return found - names.begin();
  }

  /// A field with its type erased, so that one loop serves every kind of record.
  struct Slot {
    std::string_view key;
    void* field;
    void (*read)(RunReader&, void* field);
    bool is_required;
  };

  void fill(std::span<const Slot> slots, bool has_version) {
    std::uint32_t seen = 0;
    std::size_t at = 0;
    cursor_.each_member([&](std::string_view key) {
      // Keys mostly come in the slots' order, so the search goes on from the latest.
      for (std::size_t tries = slots.size(); tries > 0; --tries) {
        const std::size_t index = std::exchange(at, at + 1 < slots.size() ? at + 1 : 0);
        if (slots[index].key.size() == key.size() && slots[index].key == key) {
          if ((std::exchange(seen, seen | 1U << index) >> index & 1) != 0) {
            throw Error(repeated_key(key).problem());
          }
          return slots[index].read(*this, slots[index].field);
        }
      }
      if (has_version && key == "gdparity") {
        require_format_version(integer(0, kLargestCount), {});
      } else {
        cursor_.skip();
      }
    });
    for (std::size_t index = 0; index < slots.size(); ++index) {
      if (slots[index].is_required && (seen >> index & 1) == 0) {
        throw Error(fmt::format("the object that ends here lacks \"{}\"", slots[index].key));
      }
    }
  }

  template <class T>
  void record(T& object) {
    std::array<Slot, Counted<T> ? 32 : 16> slots;
    std::size_t count = 0;
    const auto add = [&]<class Field>(std::string_view key, Field& field, bool required = false) {
      const auto read = [](RunReader& reader, void* to) { reader.get(*static_cast<Field*>(to)); };
      slots.at(count++) = {key, &field, read, required};
    };
    each_field(object, add);
    std::uint64_t total = 0;
    if constexpr (Counted<T>) {
      add("total", total, kRequired);
      for (std::size_t status = 0; status < kStatusNames.size(); ++status) {
        add(kStatusNames[status], object.counts.by_status[status]);
      }
    }
    fill({slots.data(), count}, Is<T, Run>);
    if constexpr (Counted<T>) {
      if (total != object.counts.total()) {
        throw Error(fmt::format("the counts of {} do not add up: the total is {}, their sum {}",
                                to_json(object.name), total, object.counts.total()));
      }
    }
  }

  JsonCursor& cursor_;
  std::string_view text_;
  std::string scratch_;
};

[[noreturn]] void refuse(const Place& place, const std::string& problem) {
  throw Error(place, problem, kWriteRunAgain);
}

void check_stages(const Run& run, const Place& place) {
  std::map<std::string_view, Counts> sums;
  for (const Stage& stage : run.stages) {
    if (!sums.emplace(stage.name, Counts{}).second) {
      refuse(place, fmt::format("the stage {} stands twice", to_json(stage.name)));
    }
  }
  for (const Item& item : run.items) {
    const auto sum = sums.find(item.stage);
    if (sum == sums.end()) {
      refuse(place,
             fmt::format("the counts do not add up: the stage {} of {} is missing from \"stages\"",
                         to_json(item.stage), to_json(item.name)));
    }
    sum->second += item.counts;
  }
  for (const Stage& stage : run.stages) {
    if (!run.items.empty() && sums[stage.name] != stage.counts) {
      refuse(place, fmt::format("the counts of the stage {} do not add up to those of its items",
                                to_json(stage.name)));
    }
  }
}

}  // namespace

Run read_unjudged_run(const fs::path& path) {
  const std::string text = read_file(path);
  const std::string_view json = without_byte_order_mark(text);
  JsonCursor cursor(json);
  Run run;
  try {
    RunReader(cursor, json).get(run);
    cursor.finish();
  } catch (const Error& error) {
    const auto breaks = std::ranges::count(json.substr(0, cursor.offset()), '\n');
    throw Error({path.string(), static_cast<std::size_t>(breaks) + 1}, error.problem(),
                error.cure().empty() ? kWriteRunAgain : error.cure());
  }
  if (run.shard && run.shard->index > run.shard->count) {
    refuse({path.string()},
           fmt::format("there is no shard {} of {}", run.shard->index, run.shard->count));
  }
  check_stages(run, {path.string()});
  return run;
}

}  // namespace gdparity::inline formats
