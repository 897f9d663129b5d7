#pragma once

#include "formats/run.hpp"

// The result of one `explain`.
namespace gdparity::inline formats {

struct SourceLine {
  Place place;
  /// These two may be unknown.
  std::string function;
  std::string text;

  bool operator==(const SourceLine& other) const {
    return place.file == other.place.file && place.line == other.place.line;
  }
};

/// How the original came to one value, or to several by the same lines.
struct ValueOrigin {
  enum class Role : std::uint8_t {
    kWritten,    ///< The line that last wrote it, returned it or emitted it.
    kFrom,       ///< Where the line before had it from.
    kUsing,      ///< Where a part of the formula came from.
    kChosen,     ///< What put an object where it was read.
    kCondition,  ///< What let that line run.
    kNotRun,     ///< A line that could have written what was left alone.
  };
  struct Step {
    Role role = Role::kWritten;
    SourceLine line;
    /// As "amount = 3", if it is known.
    std::string value = {};
  };

  std::vector<std::string> paths;
  std::vector<Step> steps;
  /// Of the line that computed it, the nearest first.
  std::vector<SourceLine> callers;
  /// Stands for the steps where nothing wrote it.
  std::string remark;
};

struct Draw {
  /// As GDScript names it.
  std::string call;
  /// An array stands as its size.
  Array bounds;
  /// Null for `shuffle` and `pick_random`.
  Value result;
  SourceLine line;
};

struct Explanation {
  std::string name;
  /// Nothing if the port matches.
  std::optional<Example> example;
  std::vector<std::string> input_names;
  std::vector<ValueOrigin> origins;
  /// Nothing for a side that does not tell.
  std::optional<std::vector<Draw>> original_draws;
  std::optional<std::vector<Draw>> port_draws;
  std::optional<std::size_t> first_differing_draw;
  std::vector<std::string> notes;
  /// False if the original could not be followed. A note says why.
  bool is_conclusive = true;
};

}  // namespace gdparity::inline formats
