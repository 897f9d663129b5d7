#pragma once

#include <functional>
#include <optional>

#include "base/files.hpp"
#include "formats/version.hpp"
#include "gdparity/protocol/json_cursor.hpp"

// Dumps: a header, then one case a line. A table of constants is a dump whose inputs are names.
namespace gdparity::inline formats {

/// One call and all that followed from it.
struct Case {
  Array in;
  Value out;
  /// In place of `out`, where the call raised one.
  std::optional<std::string> error;
  /// What the global generator was seeded with. Stored where the call moved it, and
  /// with an error whose seed does not follow from its position.
  std::optional<std::int64_t> seed;
  /// How far the global generator moved.
  std::int64_t draws = 0;
  /// All the arguments afterwards, where the call changed any.
  std::optional<Array> args;
  /// `self` and the globals before the call, by name.
  Dictionary state;
  /// The same afterwards. What it leaves out is unchanged.
  Dictionary changes;
  /// Each is a list of the emitter's path with the signal's name, then the arguments.
  Array signals;
};

/// Appends a case's line, with its end.
void write_case(std::string& out, const Case& item);
/// Reads a case's line, in any spelling.
Case parse_case(std::string_view line);

/// A constant's name. Any further inputs are the keys of a part of it: "WEAPONS.sword.script".
std::string constant_name(const Case& constant);

/// How a probe's results are compared. The defaults are the strict ones.
struct Rules {
  /// The int 1 equals the float 1.0.
  bool numbers_by_value = false;
  /// A Dictionary's order does not count.
  bool ignore_order = false;
  /// By value too, 0 is not -0.0: a log's writer may spell the float 0.0 so.
  bool zero_has_sign = false;
  /// Globs of the paths of objects' fields and signals that do not count.
  std::vector<std::string> ignore_fields;
  /// Whether a difference at this path will be passed over; may be empty. Where an array's missing
  /// element would be, what follows it differs too, so that ignoring one index hides no shift.
  std::function<bool(const std::string&)> is_ignored;
};

struct DumpHeader {
  std::string probe;
  std::size_t cases = 0;
  Rules rules;
  /// Where the cases come from: "engine" and "libm" fingerprints, or "port".
  Value source = Dictionary{};
  /// Whether any case has an object, a state or a signal. That takes format version 2.
  bool has_objects = false;
};

/// The header's line, with its end.
std::string header_line(const DumpHeader& header);
DumpHeader parse_dump_header(std::string_view line, const Place& place);

/// Calls `visit(key, cursor)`, which must step over the value, for each member of the object that
/// starts `text`. Returns false where the text stops being JSON.
bool each_member_so_far(std::string_view text, const auto& visit) {
  try {
    JsonCursor cursor(text);
    cursor.each_member([&](std::string_view key) { visit(key, cursor); });
    return true;
  } catch (const Error&) {
    return false;
  }
}

/// Reads a dump in flat memory. One that is empty or cut off, or has more cases than its header
/// says, throws.
class DumpReader {
 public:
  explicit DumpReader(const fs::path& path);

  const DumpHeader& header() const { return header_; }
  /// The next case's line, unparsed, valid until the next call.
  std::optional<std::string_view> next_line();
  std::optional<Case> next();
  Place place() const { return lines_.place(); }

 private:
  LineReader lines_;
  DumpHeader header_;
  std::size_t read_ = 0;
};

/// Throws unless a dump holds as many cases as its header says, and at least one.
void require_case_count(const DumpHeader& header, std::size_t found, const Place& place);

Error repeated_key(std::string_view key, const Place& place = {});

/// Refuses a key that stands twice in one object, where the second would hide the first.
class KeysOnce {
 public:
  void add(std::string_view key);

 private:
  std::vector<std::size_t> hashes_;
};

/// The error for a line of one of our files that could not be read.
Error damaged_line(const Place& place, const Error& cause);

}  // namespace gdparity::inline formats
