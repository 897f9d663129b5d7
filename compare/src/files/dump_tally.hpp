#pragma once

#include "compare/diagnosis.hpp"
#include "compare/files.hpp"
#include "formats/dump_blocks.hpp"

namespace gdparity::compare {

/// A block of each dump, holding the same cases, and what comparing them found.
struct BlockPair {
  DumpBlock reference;
  DumpBlock actual;
  /// The lines of each case that differs.
  std::vector<std::pair<std::string_view, std::string_view>> changed;
  std::uint64_t tolerated = 0;
  std::uint64_t ignored = 0;
};

/// Adds up the comparison of two dumps.
class DumpTally {
 public:
  DumpTally(const DumpHeader& header, const Leniency& leniency)
      : rules_(header.rules), cases_(header.cases), leniency_(leniency) {
    rules_.ignore_fields = leniency.options().ignore_fields;
    rules_.is_ignored = leniency.ignored_under();
  }

  /// Finds the cases that differ. Any number of threads may do so at once.
  void compare(BlockPair& pair) const;
  /// Takes compared blocks in the order of the files.
  void add(const BlockPair& pair);
  /// Takes a block of one case that the other dump lacks.
  void add_unpaired(const DumpBlock& block, bool is_missing);
  FileComparison finish() &&;

 private:
  Example& add_example(const Case& item, std::uint64_t number, const Place& place);
  void compare_lines(std::string_view expected, std::string_view actual, BlockPair& pair) const;
  std::vector<Difference> differences(const Case& expected, const Case& actual) const;

  Rules rules_;
  std::size_t cases_;
  const Leniency& leniency_;
  FileComparison result_;
  Diagnosis diagnosis_;
  bool have_other_inputs_ = false;
};

/// Whether two lines of dumps are one case in two spellings, found without building their values.
/// False proves nothing: the lines must then be parsed. Each must be followed by a line feed
/// somewhere in its buffer, and that by 32 readable bytes.
bool are_spellings_of_one_case(std::string_view first, std::string_view second);

}  // namespace gdparity::compare
